"""Between the rules' cards and positions, and the numbers that the Russian search works on."""

from collections.abc import Iterable

from game.rules.cards import Card, ordered_pack
from game.rules.position import Position
from game.solver.core.russian_search import RussianSearch

CARDS = ordered_pack()
CODES = {card: code for code, card in enumerate(CARDS)}


def loaded(position: Position) -> RussianSearch:
    search = RussianSearch()
    search.load(as_codes(position), list(position.face_down))
    return search


def as_codes(position: Position) -> list[list[int]]:
    return [list(map(CODES.__getitem__, cards)) for cards in position.columns]


def as_bits(cards: Iterable[Card]) -> int:
    return sum(1 << CODES[card] for card in set(cards))


def as_cards(bits: int) -> tuple[Card, ...]:
    return tuple(card for code, card in enumerate(CARDS) if bits >> code & 1)
