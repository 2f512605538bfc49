"""A run of small positions, one after another. Its place is stored at every move."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Literal

from game.modes.mode import Mode
from game.modes.task_run.tasks import Task
from game.notation.transcript import Transcript
from game.play.events import Movement, Played
from game.play.game import Game, ModeKey
from game.play.history import History
from game.play.player import Player
from game.play.settings import Settings
from game.rules.errors import BadInputError
from game.rules.position import Move
from game.solver.puzzles.mistake import Mistake
from game.solver.results import Refutation

_SECONDS_BEFORE_A_GLOW = 5.0
_HIGHEST_COUNT = 10**11


class Round:
    """What is stored of a run. A subclass adds fields, each a count, a flag or a text."""

    number = mistakes = hints = 0
    moves = ""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        """A field that is missing or makes no sense keeps its default, and the others stand."""
        for name, value in stored.items():
            kind = type(getattr(type(self), name, None)) if name[:1].isalpha() else None
            if kind is str and isinstance(value, str):
                setattr(self, name, value)
            elif kind in (int, bool) and isinstance(value, int) and 0 <= value < _HIGHEST_COUNT:
                setattr(self, name, bool(value) if kind is bool else int(value))


class Moment(Enum):
    """The events of a run. A solved task is `CLEARED` away after it has been cheered."""

    SOLVED = auto()
    CLEARED = auto()
    MISTAKE = auto()
    REFUTED = auto()
    STALLED = auto()
    ENDED = auto()


class TaskMode(Mode, ABC):
    """A move that solves the task or is refuted gives an `outcome`, which stands until `go_on`.

    The counts have already moved on by then, so that a kill neither loses a solution nor forgives a
    mistake. A solved position stays for `longest_cheer` seconds, or less if its cards have landed.
    """

    round: Round
    round_type = Round
    shortest_cheer, longest_cheer = 0.9, 2.0

    def __init__(self, player: Player, key: ModeKey) -> None:
        super().__init__(player, key)
        self.outcome: Literal["solved"] | Refutation | None = None
        self.mistake: Mistake | None = None  # The latest, until the next sound move or task.
        self.refuted = False  # The table has come to rest at the end of the mistake's line.
        self._last_sound_turn, self._waited = 0, 0.0
        self.round = self.round_type(player.store.rounds.load(key))
        if self.finished:
            self.round = self.round_type({})
        self._deal()

    @abstractmethod
    def _task(self) -> Task:
        """The one that the round's `number` stands for."""

    @property
    def finished(self) -> bool:
        return False

    @property
    def is_over(self) -> bool:
        return self.finished and self.outcome is None

    @property
    def takes_moves(self) -> bool:
        return not (self.outcome or self.finished)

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
        return bool(self.outcome) or points_soon

    def go_on(self) -> None:
        if self.outcome == "solved":
            self.events.append(Moment.CLEARED)
        self.outcome, self.refuted = None, False
        if self.finished:
            self.events.append(Moment.ENDED)
        elif self.retries:
            self.session.go_back_to(self._last_sound_turn)
        else:
            self._deal()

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
            if self._waited > (self.shortest_cheer if settled else self.longest_cheer):
                self.go_on()
        elif outcome and not self.refuted and settled:
            self.refuted, self._waited = True, 0.0
            self.events.append(Moment.REFUTED)
        elif self.stalled and not stalled:
            self.events.append(Moment.STALLED)

    def _deal(self) -> None:
        self.task, self.task_number, self.mistake = self._task(), self.round.number, None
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
        self._store()

    def _judge(self, event: Played) -> None:
        first, self.mistake = event.moves[0], None
        if refutation := self.task.refutation(first.before, first.move):
            self.outcome, self.mistake = refutation, Mistake(first.before, first.move, refutation)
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

    def _finish(self) -> None:
        """Keep what a finished run has earned."""

    def _store(self) -> None:
        if self.finished:
            self._finish()
        self.player.store.rounds.save(self.key, {} if self.finished else dict(vars(self.round)))
