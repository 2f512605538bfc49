"""What the table is telling the player."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.play.coach import Failed
from game.rules.cards import KING, Card
from game.rules.position import PACK, Move, Pile, column
from game.solver.results import Plan, Refutation, Verdict, Wait

Tone = Literal["hint", "target", "bad"]


class Marks(NamedTuple):
    """Things to light up. A `block` is a card with all that lies on it.

    Each of `arrows` runs from a card to one that it waits for. If it `dims`, all else is dimmed.
    """

    blocks: tuple[tuple[Card, Tone], ...] = ()
    cards: tuple[tuple[Card, Tone], ...] = ()
    piles: tuple[tuple[Pile, Tone], ...] = ()
    arrows: tuple[tuple[Card, Card], ...] = ()
    dims: bool = False


class Preview(NamedTuple):
    """A line played out from the table's position in see-through cards. The game is not changed.

    Each move is lit in the `tone`, and the end has the `marks`. If it `stays`, the cards wait there
    until the prompt changes or the table is touched. Otherwise they return by themselves.
    """

    moves: tuple[Move, ...]
    tone: Tone = "hint"
    marks: Marks = Marks()
    stays: bool = False


class Note(NamedTuple):
    """Words that float over the table. A few kinds have a `name`."""

    text: str
    name: str = ""


class Bar(NamedTuple):
    """`buttons` are names from `hud.BAR_BUTTONS`."""

    text: str
    buttons: tuple[str, ...]
    disabled: tuple[str, ...] = ()


class Prompt(NamedTuple):
    """`verdict` is for the Live mark. While it is `pending`, the solver has yet to answer."""

    note: str = ""
    marks: Marks = Marks()
    bar: Bar | None = None
    revealed: bool = False
    verdict: Verdict | Failed | None = None
    pending: bool = False
    preview: Preview | None = None

    @property
    def dead_end(self) -> bool:
        return self.bar is not None and "bar_new" in self.bar.buttons


def marks_of_choices(moves: Sequence[Move]) -> Marks:
    """Every card that can move, with no hint of which should."""
    cards = dict.fromkeys(move.card for move in moves if move.card)
    return Marks(cards=tuple((card, "target") for card in cards))


def marks_of(move: Move, tone: Tone, target_tone: Tone) -> Marks:
    if move.card is None:
        return Marks(piles=((PACK, tone),))
    return Marks(blocks=((move.card, tone),), piles=((move.target, target_tone),))


def marks_of_lock(lock: Sequence[Wait]) -> Marks:
    """Cards that can never move are red, and those that they wait for are blue."""
    pairs = [(wait.card, wanted) for wait in lock for wanted, _ in wait.needs]
    tones: dict[Card, Tone] = {wanted: "target" for _, wanted in pairs}
    tones |= {wait.card: "bad" for wait in lock}
    arrows = tuple(dict.fromkeys(pair for pair in pairs if pair[0] != pair[1]))
    return Marks(cards=tuple(tones.items()), arrows=arrows, dims=bool(lock))


def preview_of_refutation(refutation: Refutation, move: Move | None = None) -> Preview:
    """Give the `move` that it refutes, unless that has been made. At a standstill all is dimmed."""
    king = None if move and move.card and move.card.rank != KING else refutation.king
    waiting = Marks(cards=((king, "bad"),) if king else (), dims=True)
    moves = (move, *refutation.moves) if move else refutation.moves
    return Preview(
        moves, "bad", marks_of_lock(refutation.lock) if refutation.lock else waiting, True
    )


def preview_of_plan(plan: Plan, stays: bool = False) -> Preview:
    """The spaces that it opens are lit at the end."""
    opened = Marks(piles=tuple((column(number), "hint") for number in plan.empties))
    return Preview(plan.moves, "hint", opened, stays)
