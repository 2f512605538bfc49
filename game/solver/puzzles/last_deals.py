"""Two-pack puzzles from real last deals: empty a column, where a careless move blocks them all."""

from collections import Counter
from functools import cache
from string import ascii_letters
from typing import NamedTuple

from game.rules.cards import ACE, KING, SUITS, Card, ordered_pack, read_card
from game.rules.position import Position
from game.rules.two_pack import TWO_PACK

_NAMES = dict(zip(ascii_letters, map(str, ordered_pack()), strict=True))
_LETTERS = {name: letter for letter, name in _NAMES.items()}


class LastDeal(NamedTuple):
    """A position from a last deal, in which a column can be emptied."""

    length: int  # How many moves that takes.
    odds: int  # Random moves get through it once in so many tries.
    deal: int
    heights: str  # The foundations, as `two_pack_table` reads them.
    columns: str  # A letter stands for each card, and slashes part the columns.

    @property
    def position(self) -> Position:
        columns = ("".join(map(_NAMES.__getitem__, text)) for text in self.columns.split("/"))
        return two_pack_table("/".join(columns), self.heights)

    @classmethod
    def of(cls, length: int, odds: int, deal: int, position: Position) -> "LastDeal":
        heights = "".join(f"{len(pile):x}" for pile in position.foundations)
        columns = "/".join("".join(_LETTERS[str(c)] for c in cards) for cards in position.columns)
        return cls(length, odds, deal, heights, columns)


def two_pack_table(columns: str, heights: str, gathers: int = TWO_PACK.max_gathers) -> Position:
    """Slashes part the columns. `heights` has a hexadecimal digit for each foundation."""
    copies = Counter[Card]()

    def next_copy(card: Card) -> Card:
        copies[card] += 1
        return card._replace(copy=copies[card] - 1)

    sides = range(ACE, KING + 1), range(KING, ACE - 1, -1)
    piles = [[Card(rank, suit) for rank in ranks] for ranks in sides for suit in SUITS]
    foundations = tuple(
        tuple(map(next_copy, pile[: int(height, 16)]))
        for pile, height in zip(piles, heights, strict=True)
    )
    cards = tuple(
        tuple(next_copy(read_card(text[at : at + 2])) for at in range(0, len(text), 2))
        for text in columns.split("/")
    )
    rows = max(map(len, cards))
    return Position(cards, (0,) * len(cards), foundations, (), rows, gathers)


@cache
def last_deals() -> tuple[LastDeal, ...]:
    """All of them, the easiest first."""
    from game.data.last_deals import LAST_DEALS

    lines = map(str.split, LAST_DEALS.splitlines())
    return tuple(LastDeal(int(a), int(b), int(deal), *table) for a, b, deal, *table in lines)
