"""Positions and moves. Neither ever changes once it is made."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from game.rules.cards import Card

Cards = tuple[Card, ...]


class Area(Enum):
    """A kind of place on the table."""

    COLUMN = "column"
    FOUNDATION = "foundation"
    PACK = "pack"

    __hash__ = object.__hash__  # Enum's own is written in Python, and piles are keys everywhere.


class Pile(NamedTuple):
    """A place on the table. `number` counts from 0."""

    area: Area
    number: int = 0


PACK = Pile(Area.PACK)


def column(number: int) -> Pile:
    return Pile(Area.COLUMN, number)


def foundation(number: int) -> Pile:
    return Pile(Area.FOUNDATION, number)


class Move(NamedTuple):
    """A card and where it goes. Dealing and gathering have no card, and the pack for a target."""

    notation: str
    card: Card | None
    target: Pile

    def __str__(self) -> str:
        return self.notation

    @property
    def goes_home(self) -> bool:
        return self.target.area is Area.FOUNDATION


class Position(NamedTuple):
    """Where every card lies. A pile has its deepest card first, and the pack its next."""

    columns: tuple[Cards, ...]
    face_down: tuple[int, ...]
    foundations: tuple[Cards, ...]
    pack: Cards = ()
    row: int = 0
    gathers: int = 0

    @property
    def home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return not self.pack and not any(self.columns)

    def find(self, card: Card) -> tuple[int, int] | None:
        """The column and depth of a card, or None if it is in no column."""
        for number, cards in enumerate(self.columns):
            if card in cards:
                return number, cards.index(card)
        return None

    def is_face_up(self, card: Card) -> bool:
        """Whether the card lies face up in a column."""
        place = self.find(card)
        return place is not None and place[1] >= self.face_down[place[0]]

    def block(self, card: Card) -> Cards:
        """The card and everything on it."""
        place = self.find(card)
        return self.columns[place[0]][place[1] :] if place else ()

    def beneath(self, card: Card) -> Card | None:
        place = self.find(card)
        return self.columns[place[0]][place[1] - 1] if place and place[1] else None

    def face_up_cards(self) -> Iterator[Card]:
        for cards, hidden in zip(self.columns, self.face_down, strict=True):
            yield from cards[hidden:]

    def all_cards(self) -> list[Card]:
        return [card for pile in (*self.columns, *self.foundations, self.pack) for card in pile]

    def moved(self, card: Card, target: Pile) -> "Position":
        """The card and its block moved, with no rule checked. An uncovered card turns over."""
        place = self.find(card)
        assert place is not None
        source, depth = place
        columns, foundations = list(self.columns), list(self.foundations)
        block = columns[source][depth:]
        columns[source] = columns[source][:depth]
        piles = columns if target.area is Area.COLUMN else foundations
        piles[target.number] += block
        face_down = list(self.face_down)
        face_down[source] = min(face_down[source], max(depth - 1, 0))
        return Position(
            tuple(columns), tuple(face_down), tuple(foundations), self.pack, self.row, self.gathers
        )
