"""Judges a game's moves: it calls the traps, and notes the decisions and the losing moves.

The solver surveys each Russian position while the player is thinking, so a trap is nearly always
known before it is played. When the solver is late, the move waits in a queue and is judged when the
answer comes, even if it has been taken back by then. Nothing here ever waits for the solver.

Without dolls nothing is called, and a losing move only costs the third star. Every move on the way
to a win kept the win, so a losing move can only lie in a line that was taken back. Such a line is
judged while Redo still holds it, and is counted when another move replaces it.
"""

from typing import NamedTuple

from game.jobs.runner import Runner
from game.jobs.work import LosesTheWin, Survey, Surveyed
from game.play.events import Called
from game.play.game import Game
from game.play.history import Turn
from game.play.tickets import Tickets
from game.rules.position import Position
from game.rules.russian import RUSSIAN


class _Unjudged(NamedTuple):
    """A turn that waits for the survey of the position before it."""

    before: Position
    turn: Turn
    may_take_back: bool


class Umpire:
    """The judge of one game. Call `watch` whenever the game has changed, and then `update`."""

    def __init__(self, runner: Runner, game: Game) -> None:
        self.game, self._history, self._tickets = game, game.history, Tickets(runner)
        self._turns = list(game.history.turns)  # As they were when it last looked.
        self._clear: set[Position] = set()  # No trap can arise from these.
        self._replaced: list[LosesTheWin] = []
        # A kill may have left the last move unjudged. Earlier moves, and those that came as text,
        # are judged too but stay, so that opening a game never throws its moves away.
        turns, last = self._turns, game.history.cursor
        self._unjudged = [
            _Unjudged(turns[n - 1].position, turns[n], n == last and turns[n].seconds is not None)
            for n in range(max(1, min(len(game.history.dangers), last)), last + 1)
        ]

    @property
    def is_clear(self) -> bool:
        """Whether no trap can arise, however the game is played on."""
        return self._history.position in self._clear

    @property
    def sees_a_loss(self) -> bool:
        """Whether the face-up cards show that the position is lost."""
        found = self._tickets.answer(self._survey_of(self._history.position))
        return isinstance(found, Surveyed) and found.is_lost

    def watch(self, played: bool) -> None:
        """Takes note of the change. The turn at the cursor has just been `played`, or not."""
        history = self._history
        at, earlier, self._turns = history.cursor, self._turns, list(history.turns)
        self._tickets.forget_failures()
        if played:
            before = history.turns[at - 1].position
            self._unjudged.append(_Unjudged(before, history.turns[at], True))
            if before in self._clear:
                self._clear.add(history.position)
        if self.game.has_dolls:
            return
        if at < len(earlier) and earlier[at] is not history.turns[at]:
            self._replaced.append(self._line(earlier[at - 1], earlier[-1]))
        ahead = [self._line(history.turns[at], history.turns[-1])] if history.can_redo else []
        wanted = ahead + self._replaced
        self._tickets.drop(lambda t: isinstance(t.job, LosesTheWin) and t.job not in wanted)
        for job in ahead:
            self._tickets.ask(job, urgent=False)

    def update(self) -> Called | None:
        """Takes up the solver's answers. A trap that it calls is already out of the history."""
        for job in self._replaced[:]:
            if (ticket := self._tickets.ask(job)).done:
                self._replaced.remove(job)
                self.game.losing_moves += bool(ticket.answer)
        if self.game.rules is not RUSSIAN:
            self._unjudged.clear()
            return None
        call = None
        while not call and self._unjudged and (found := self._survey(self._unjudged[0].before)):
            call = self._judge(self._unjudged.pop(0), found)
        self._survey(self._history.position)
        self._note_dangers()
        return call

    def close(self) -> None:
        self._tickets.drop()

    def _line(self, first: Turn, last: Turn) -> LosesTheWin:
        return LosesTheWin(self.game.rules.name, first.position, last.position)

    def _survey_of(self, position: Position) -> Survey:
        return Survey(position, looks_to_the_end=self.game.has_dolls)

    def _survey(self, position: Position) -> Surveyed | None:
        """Asks for the survey of a position, and returns it if it has come."""
        if position.won or position in self._clear:
            return Surveyed({})
        found = self._tickets.ask(self._survey_of(position)).answer
        if found and found.is_clear:
            self._clear.add(position)
        return found

    def _judge(self, tried: _Unjudged, found: Surveyed) -> Called | None:
        game, move = self.game, tried.turn.moves[0]
        if move.card is None or move.goes_home:
            return None
        refutation, name, dolls = found.traps.get(move.card), str(move.card), game.dolls_left
        if refutation:
            game.sprung |= {name}
            if game.has_dolls and not (game.lost or game.counted_as_won):
                game.called |= {name}
        if not (game.has_dolls and tried.may_take_back):
            return None
        if not (refutation or move.card in found.unseen_traps):
            return None
        self._take_back(tried.turn)
        return Called(tried.before, move, refutation, game.dolls_left < dolls)

    def _take_back(self, trap: Turn) -> None:
        """Removes the turn and all that followed it, unless another has replaced it already."""
        history = self._history
        for number, turn in enumerate(history.turns[:]):
            if turn is trap:
                history.drop_turns_from(number)
        self._turns = list(history.turns)

    def _note_dangers(self) -> None:
        """A trap stays a danger while its card can move, or the reward would say it is safe."""
        dangers = self._history.dangers
        for turn in self._history.turns[len(dangers) : self._history.cursor + 1]:
            if not (found := self._survey(turn.position)):
                return
            cards = set(map(str, found.traps))
            if dangers and dangers[-1] and turn.position not in self._clear:
                movable = (str(move.card) for move in RUSSIAN.legal_moves(turn.position))
                cards |= dangers[-1].intersection(movable)
            dangers.append(frozenset(cards))
