from collections.abc import Iterable
from typing import NamedTuple

from game.notation.transcript import Transcript
from game.play.moves import traced
from game.play.score import Tally
from game.rules.base import Rules
from game.rules.deals import Deal
from game.rules.position import Move, Position
from game.rules.view import View


class Turn(NamedTuple):
    """What one Undo takes back: a move and all that it set off.

    `seconds` is the game's clock when it was made, or None if nobody timed it.
    """

    moves: tuple[Move, ...]
    position: Position
    tally: Tally
    seconds: float | None = None


class History:
    """Every turn of a game, and a cursor. Turn 0 is the start, and has no moves."""

    def __init__(self, rules: Rules, deal: Deal | None, start: Position) -> None:
        self.rules, self.deal, self.start = rules, deal, start
        self.turns = [Turn((), start, Tally())]
        self.cursor = 0

    @classmethod
    def of(cls, transcript: Transcript) -> "History":
        """Each move becomes a turn, but automatic dealing joins the turn that set it off."""
        history = cls(transcript.rules, transcript.deal, transcript.start)
        for move in transcript.moves:
            if history.cursor and move == history.rules.dealing_move(history.position):
                history.turns.append(history._turn(history.turns.pop(), [move]))
            else:
                history.push([move])
        return history

    @property
    def position(self) -> Position:
        return self.turns[self.cursor].position

    @property
    def view(self) -> View:
        return View.of(self.position)

    @property
    def tally(self) -> Tally:
        return self.turns[self.cursor].tally

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns) - 1

    @property
    def can_be_reviewed(self) -> bool:
        """Of a game with gathers, only the moves of the last deal are."""
        before = self.turns[self.cursor - 1].position
        return self.can_undo and before.gathers == self.rules.max_gathers and not before.pack

    def push(self, moves: Iterable[Move], seconds: float | None = None) -> None:
        """Raises IllegalMoveError, and then changes nothing."""
        turn = self._turn(Turn((), self.position, self.tally, seconds), moves)
        self.cursor += 1
        self.turns[self.cursor :] = [turn]

    def _turn(self, begun: Turn, moves: Iterable[Move]) -> Turn:
        made, position, tally = list(begun.moves), begun.position, begun.tally
        for moved in traced(self.rules, position, moves):
            position, tally = moved.after, tally.after(moved)
            made.append(moved.move)
        return Turn(tuple(made), position, tally, begun.seconds)

    def has_chosen_move(self, cursor: int) -> bool:
        """Whether the turns up to there hold any move that did not make itself."""
        if cursor != 1:
            return cursor > 1
        automatic = self.rules.dealing_move(self.start), self.rules.safe_home_move(self.start)
        return self.turns[1].moves[0] not in automatic

    def earlier_views(self) -> set[View]:
        return {View.of(turn.position) for turn in self.turns[: self.cursor]}

    def transcript(self) -> Transcript:
        moves = tuple(move for turn in self.turns[: self.cursor + 1] for move in turn.moves)
        return Transcript(self.rules, self.deal, self.start, moves, self.position)
