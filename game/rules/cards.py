"""Cards, packs, and cards' names as people write them."""

from functools import cache
from typing import NamedTuple

from game.rules.errors import BadInputError, CardProblem

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_SYMBOLS = "♠♥♦♣"
ACE, KING = 1, 13

_SUIT_LETTERS = str.maketrans(SUIT_SYMBOLS + "♤♡♢♧❤", SUITS * 2 + "H", "\ufe0e\ufe0f")
# Russian initials, and the Cyrillic letters that look like ours.
_CYRILLIC_RANKS = str.maketrans("ТКДВА", "AKQJA")
_CYRILLIC_SUITS = str.maketrans("ПЧБТКНС", "SHDCCHC")


class Card(NamedTuple):
    """A playing card."""

    rank: int  # from 1 to 13
    suit: str  # one of SHDC
    copy: int = 0  # which of two packs it comes from

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def red(self) -> bool:
        return self.suit in "HD"


def rank_label(rank: int) -> str:
    return "10" if rank == 10 else RANKS[rank - 1]


def ordered_pack(copy: int = 0, suits: str = SUITS) -> list[Card]:
    return [card for suit in suits for card in _whole_suit(suit, copy)]


@cache
def _whole_suit(suit: str, copy: int) -> tuple[Card, ...]:
    return tuple(Card(rank, suit, copy) for rank in range(ACE, KING + 1))


def plain_suits(text: str) -> str:
    """Upper case, with suit symbols spelled as letters."""
    return text.translate(_SUIT_LETTERS).upper()


def read_card(text: str) -> Card:
    name = plain_suits(text).replace("10", "T")
    if not name.isascii():
        name = name[:1].translate(_CYRILLIC_RANKS) + name[1:].translate(_CYRILLIC_SUITS)
    if len(name) != 2 or name[0] not in RANKS or name[1] not in SUITS:
        raise BadInputError(CardProblem.NOT_A_CARD, text=text)
    return Card(RANKS.index(name[0]) + 1, name[1])
