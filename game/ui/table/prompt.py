"""What the table is telling the player."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.play.tickets import Failed
from game.rules.cards import Card
from game.rules.position import PACK, Move, Pile, Position, column
from game.solver.results import Plan, Refutation, Verdict, Wait

Tone = Literal["hint", "target", "bad"]


class Marks(NamedTuple):
    """Things to light up."""

    blocks: tuple[tuple[Card, Tone], ...] = ()  # Each is a card with all that lies on it.
    cards: tuple[tuple[Card, Tone], ...] = ()
    piles: tuple[tuple[Pile, Tone], ...] = ()
    arrows: tuple[tuple[Card, Card], ...] = ()  # From a card to one that it waits for.
    dims: bool = False  # Whether every other card is dimmed.


class Preview(NamedTuple):
    """A line that plays itself out from the table's position. The game is not changed."""

    moves: tuple[Move, ...]
    tone: Tone = "hint"  # Each move is lit in it.
    marks: Marks = Marks()  # What is lit at the end.
    stays: bool = False  # The cards wait at the end, until the prompt changes or they are touched.


class Step(NamedTuple):
    """One sentence of a story, and its picture. The game need never have been in that position."""

    text: str
    position: Position
    marks: Marks


class Note(NamedTuple):
    """A few words. Those that have a `name` are the coach's, and are said in her box."""

    text: str
    name: str = ""


class Bar(NamedTuple):
    """Words in the coach's box, with buttons that are named in `note_panel.BAR_BUTTONS`."""

    text: str
    buttons: tuple[str, ...]


class Prompt(NamedTuple):
    """All that the table is to say and show besides the position."""

    note: str = ""
    marks: Marks = Marks()
    bar: Bar | None = None
    revealed: bool = False  # The face-down cards are shown.
    verdict: Verdict | Failed | None = None  # For the Live mark.
    pending: bool = False  # The solver has yet to answer.
    preview: Preview | None = None
    story: tuple[Step, ...] = ()  # The player turns its steps, whose words take the bar's place.

    @property
    def named(self) -> frozenset[Card]:
        """The cards that its story lights at any step."""
        lit = (pair for step in self.story for pair in (*step.marks.cards, *step.marks.blocks))
        return frozenset(card for card, _ in lit)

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


def marks_of_wait(wait: Wait) -> Marks:
    """One link: an arrow runs from the card to what it needs, and what covers that is lit too."""
    tones: dict[Card, Tone] = {cover: "hint" for _, cover in wait.needs}
    tones.update((wanted, "target") for wanted, _ in wait.needs)
    tones[wait.card] = "bad"
    arrows = tuple((wait.card, wanted) for wanted, _ in wait.needs if wanted != wait.card)
    return Marks(cards=tuple(tones.items()), arrows=arrows, dims=True)


def preview_of_refutation(refutation: Refutation) -> Preview:
    """The line from a two-pack move that has been made to its standstill."""
    return Preview(refutation.moves, "bad", Marks(dims=True), stays=True)


def preview_of_plan(plan: Plan) -> Preview:
    """A hint's moves, with the spaces that they open lit at the end."""
    opened = Marks(piles=tuple((column(number), "hint") for number in plan.empties))
    return Preview(plan.moves, "hint", opened)
