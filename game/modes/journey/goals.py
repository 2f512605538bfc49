"""What a level's deal asks for beside the win."""

from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from game.notation.transcript import Transcript
from game.play.moves import Moved, traced
from game.rules.cards import KING, SUITS

Kind = Literal["no-undo", "suit-first", "spaces", "run", "few-moves", "first-deal"]


class Standing(NamedTuple):
    """How a game stands against its goal."""

    met: bool | None  # None while it can still go either way.
    reached: int = 0
    wanted: int = 0


class Goal(NamedTuple):
    """Something to achieve on the way to a win."""

    kind: Kind
    figure: int = 0  # The count to reach or keep within, or a suit's place in `SUITS`.

    def standing(self, game: Transcript, undone: bool = False) -> Standing:
        position, won = game.position, game.position.won
        if self.kind == "no-undo":
            return Standing(False if undone else won or None)
        reached = measure(self.kind, game)
        if self.kind == "suit-first":
            suit = SUITS[self.figure]
            home = sum(card.suit == suit for pile in position.foundations for card in pile)
            return Standing(None if reached < 0 else reached == self.figure, home, KING)
        if self.kind == "few-moves":
            return Standing(False if reached > self.figure else won or None, reached, self.figure)
        closed = position.gathers > 0 if self.kind == "first-deal" else not any(position.face_down)
        met = reached >= self.figure or (False if closed or won else None)
        return Standing(met, reached, self.figure)


def measure(kind: Kind, game: Transcript) -> int:
    """A game's figure so far. For `suit-first` it is the first suit home, or -1 until one is."""
    moves = traced(game.rules, game.start, game.moves)
    match kind:
        case "suit-first":
            kings = (m.card for m in game.moves if m.goes_home and m.card and m.card.rank == KING)
            return next((SUITS.index(king.suit) for king in kings), -1)
        case "spaces":
            return max((m.after.columns.count(()) for m in _in_the_dark(moves)), default=0)
        case "run":
            runs = groupby(moved.move.goes_home for moved in _in_the_dark(moves))
            return max((len(list(run)) for home, run in runs if home), default=0)
        case "first-deal":
            first = takewhile(lambda moved: not moved.after.gathers, moves)
            return max((moved.after.home for moved in first), default=game.start.home)
    return sum(not move.goes_home for move in game.moves)


def _in_the_dark(moves: Iterable[Moved]) -> Iterator[Moved]:
    """The moves that were made while any card was still face down."""
    return takewhile(lambda moved: any(moved.before.face_down), moves)
