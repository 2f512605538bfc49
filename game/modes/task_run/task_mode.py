"""A run of small positions, one after another. Its place is stored at every move."""

import datetime
import os
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Literal, NamedTuple

from game.modes.mode import Mode
from game.modes.task_run.tasks import PuzzleTask, Task
from game.notation.transcript import Transcript
from game.play.events import Movement, Played, Seated
from game.play.game import Game, ModeKey
from game.play.history import History
from game.play.player import Player
from game.play.ports import Attempt
from game.play.settings import Settings
from game.rules.cards import Card
from game.rules.errors import BadInputError
from game.rules.position import Move, Position
from game.solver.results import Refutation

_SECONDS_BEFORE_A_GLOW, _SECONDS_TO_LOOK_BACK = 5.0, 1.6
_HIGHEST_COUNT = 10**11


class Round:
    """What is stored of a run. A subclass adds fields, each a count, a flag or a text."""

    number = 0  # Which task is to be played next, from 0.
    mistakes = hints = 0
    moves = ""  # The sound moves that have been made in that task.

    def __init__(self, stored: Mapping[str, Any]) -> None:
        """A field that is missing or makes no sense keeps its default, and the others stand."""
        for name, value in stored.items():
            kind = type(getattr(type(self), name, None)) if name[:1].isalpha() else None
            if kind is str and isinstance(value, str):
                setattr(self, name, value)
            elif kind in (int, bool) and isinstance(value, int) and 0 <= value < _HIGHEST_COUNT:
                setattr(self, name, bool(value) if kind is bool else int(value))


class Mistake(NamedTuple):
    """A wrong move, with the position that it is made in and what refutes it."""

    position: Position
    move: Move
    refutation: Refutation


class Moment(Enum):
    """The events of a run."""

    SOLVED = auto()
    PASSED = auto()  # After a solution, a wrong move that was not played is being shown.
    CLEARED = auto()  # The solved task has been taken off the table.
    MISTAKE = auto()
    REFUTED = auto()  # The table has come to rest after a mistake.
    STALLED = auto()  # A lesson has waited long enough to point at its move.
    ENDED = auto()


class TaskMode(Mode, ABC):
    """A mode that sets tasks, and judges each move in them.

    A move that solves the task or is refuted gives an `outcome`, which stands until `go_on`. The
    counts have moved on by then, so that a kill neither loses a solution nor forgives a mistake.
    """

    round: Round
    round_type = Round
    length = 0  # How many tasks the run has, or 0 if it has no set end.
    # How many seconds a solved position stays: once its cards have landed, and at most.
    shortest_cheer, longest_cheer = 0.9, 2.0
    unhurried = False  # No clock runs, so there is time to look back at a solved puzzle.

    def __init__(self, player: Player, key: ModeKey) -> None:
        super().__init__(player, key)
        self.outcome: Literal["solved"] | Refutation | None = None
        self.mistake: Mistake | None = None  # The latest, until the next sound move or task.
        self.refuted = False  # The table has come to rest at the end of the mistake's line.
        self.passed: Mistake | None = None  # The wrong move that is shown after a solution.
        self.sprung = set[Card | None]()  # The cards that have been moved wrongly in this task.
        self._last_sound_turn, self._waited = 0, 0.0
        self.round = self._opening_round()
        self._deal()

    def _opening_round(self) -> Round:
        """The stored round, unless it has been played to its end."""
        self.round = self.round_type(self.player.store.rounds.load(self.key))
        return self.round_type({}) if self.finished else self.round

    @abstractmethod
    def _task(self) -> Task:
        """The task that the round's `number` stands for."""

    @property
    def finished(self) -> bool:
        return 0 < self.length <= self.round.number

    @property
    def is_over(self) -> bool:
        return self.finished and self.outcome is None

    @property
    def takes_moves(self) -> bool:
        return not (self.outcome or self.finished)

    @property
    def looks_back(self) -> bool:
        """Whether a puzzle has been solved, and the player is being shown why that was right."""
        is_puzzle = isinstance(self.task, PuzzleTask)
        return self.outcome == "solved" and is_puzzle and self.unhurried and self.player.present

    @property
    def retries(self) -> bool:
        """Whether, after this outcome, the same task goes on from before the mistake."""
        return self.round.number == self.task_number

    @property
    def stalled(self) -> bool:
        """Whether a lesson has waited long enough to point at its move."""
        return self.task.is_lesson and self.takes_moves and self._waited >= _SECONDS_BEFORE_A_GLOW

    @property
    def waiting(self) -> bool:
        """Whether time alone will change anything."""
        points_soon = self.task.is_lesson and self.takes_moves and not self.stalled
        return bool(self.outcome and not self.passed) or points_soon

    def go_on(self) -> None:
        if self.looks_back and not self.passed and (passed := self._trap_passed()):
            self.passed = passed
            self.events.append(Moment.PASSED)
            return
        if self.outcome == "solved":
            self.events.append(Moment.CLEARED)
        self.outcome, self.passed, self.refuted = None, None, False
        if self.finished:
            self.events.append(Moment.ENDED)
        elif self.retries:
            self.session.go_back_to(self._last_sound_turn)
        else:
            self._deal()

    def _trap_passed(self) -> Mistake | None:
        """Of the wrong first moves that the player has not tried, the one that fails soonest."""
        start = self.task.position
        moves = (
            move for move in self.task.rules.legal_moves(start) if move.card not in self.sprung
        )
        traps = (Mistake(start, m, why) for m in moves if (why := self.task.refutation(start, m)))
        return min(traps, key=lambda trap: trap.refutation.depth, default=None)

    def skip(self) -> None:
        self.round.number, self.round.moves = self.round.number + 1, ""
        self._store()
        self.go_on()

    def take_hint(self) -> Move | None:
        self.round.hints += 1
        self._store()
        return self.task.good_move(self.game.position)

    def advance(self, seconds: float, settled: bool) -> None:
        outcome, stalled = self.outcome, self.stalled
        self._waited += seconds
        if outcome == "solved":
            cheer = self.shortest_cheer if settled else self.longest_cheer
            if self._waited > cheer + _SECONDS_TO_LOOK_BACK * self.looks_back and not self.passed:
                self.go_on()
        elif outcome and not self.refuted and settled:
            self.refuted, self._waited = True, 0.0
            self.events.append(Moment.REFUTED)
        elif self.stalled and not stalled:
            self.events.append(Moment.STALLED)

    def _deal(self) -> None:
        self.task, self.task_number, self.mistake = self._task(), self.round.number, None
        self.sprung.clear()
        transcript = Transcript(self.task.rules, None, self.task.position, (), self.task.position)
        with suppress(BadInputError):
            resumed = transcript.continued([(self.key.name, self.round.moves)])
            if self.task.good_move(resumed.position):
                transcript = resumed
        self.session.seat(Game(History.of(transcript), self.key), fresh=not transcript.moves)

    def _automatic(self) -> Settings | None:
        sent_home = self.settings._replace(auto_home=True, by_hand=False, coach="request")
        return sent_home if self.task.sends_cards_home else None

    def _hear(self, event: Movement) -> None:
        super()._hear(event)
        history, self._waited = event.game.history, 0.0
        if self.outcome:
            return
        if isinstance(event, Played):
            self._judge(event)
        if self.outcome is None:
            self._last_sound_turn = history.cursor
            self.round.moves = " ".join(map(str, history.transcript().moves))
        elif not self.retries:
            self.round.moves = ""
        # A round that was merely opened is not stored, so that it displaces no other in an import.
        if not isinstance(event, Seated):
            self._store()

    def _judge(self, event: Played) -> None:
        first, self.mistake = event.moves[0], None
        if refutation := self.task.refutation(first.before, first.move):
            self.outcome, self.mistake = refutation, Mistake(first.before, first.move, refutation)
            self.sprung.add(first.move.card)
            self._count_mistake()
            self.events.append(Moment.MISTAKE)
        elif self.task.is_solved(event.game.position):
            self.outcome = "solved"
            self._count_solution()
            self.events.append(Moment.SOLVED)

    def _count_mistake(self) -> None:
        self.round.mistakes += 1

    def _count_solution(self) -> None:
        self.round.number += 1

    def _note_attempt(
        self, puzzle: str, seconds: float, solved: bool, helped: bool = False
    ) -> None:
        now = datetime.datetime.combine(
            self.player.services.today(), datetime.datetime.now().time()
        )
        key, mode = os.urandom(12).hex(), self.key.name
        attempt = Attempt(key, puzzle, mode, now.timestamp(), solved, helped, seconds)
        self.player.store.attempts.add(attempt)

    def _finish(self) -> None:
        """Stores what a finished run has earned."""

    def _store(self) -> None:
        if self.finished:
            self._finish()
        self.player.store.rounds.save(self.key, {} if self.finished else dict(vars(self.round)))
