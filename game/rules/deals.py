"""Deal numbers and their shuffles. A number means the same cards for ever: change nothing here."""

import random
import string
from collections.abc import Callable
from typing import NamedTuple

from game.data.composed_deals import DEALS
from game.rules.cards import ACE, KING, Card, ordered_pack

MAX_DEAL = 2**31 - 1
HIGHEST_RANDOM_DEAL = 9_999_999  # short enough to read out to a friend
OWN, COMPOSED, PYSOL, PYSOL_MS, KPAT = "", "composed:", "pysol:", "pysol:ms", "kpat:"
# A composed deal is listed as its mark, a space, and a letter for each card in dealing order.
CARD_LETTERS = string.ascii_uppercase + string.ascii_lowercase
_LISTING = len("e ") + len(CARD_LETTERS) + len("\n")
COMPOSED_MARKS = DEALS[::_LISTING]
RANGES = {
    OWN: (1, MAX_DEAL),
    COMPOSED: (1, len(COMPOSED_MARKS)),
    PYSOL: (0, 10**20),
    PYSOL_MS: (0, 2**33 - 1),
    KPAT: (1, MAX_DEAL),
}
_FIRST_MERSENNE_DEAL = 32000
_WORD = 0xFFFFFFFF


class Deal(NamedTuple):
    """The name of a deal: a number, and the scheme that turns it into cards."""

    number: int
    scheme: str = OWN

    def __str__(self) -> str:
        return f"{self.scheme}{self.number}"

    @property
    def as_json(self) -> int | str:
        return self.number if self.scheme == OWN else str(self)


def dealing_order(deal: Deal, packs: int = 1) -> list[Card]:
    """The cards of a deal, the first to be dealt first."""
    if deal.scheme == COMPOSED:
        cards, end = ordered_pack(), deal.number * _LISTING
        return [cards[CARD_LETTERS.index(c)] for c in DEALS[end - _LISTING : end].split()[1]]
    if deal.scheme == OWN:
        cards = [card for copy in range(packs) for card in ordered_pack(copy)]
        pick = _mulberry32(deal.number)
    elif deal.scheme in (PYSOL_MS, KPAT) or deal.number < _FIRST_MERSENNE_DEAL:
        cards = [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in "CDHS"]
        pick = _congruential(deal.number)
    else:
        cards = ordered_pack(suits="CSHD")
        pick = _mersenne(deal.number)
    for i in range(len(cards) - 1, 0, -1):
        j = pick(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards[::-1]


def _mulberry32(state: int) -> Callable[[int], int]:
    def pick(choices: int) -> int:
        nonlocal state
        state = (state + 0x6D2B79F5) & _WORD
        mixed = ((state ^ state >> 15) * (state | 1)) & _WORD
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & _WORD
        return ((mixed ^ mixed >> 14) * choices) >> 32

    return pick


def _congruential(number: int) -> Callable[[int], int]:
    state = number & _WORD

    def pick(choices: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**33
        high = state >> 16
        if number < 2**31:
            return high % 32768 % choices
        if number < 2**32:
            return (high % 32768 + 32768) % choices
        return (high % 65536 + 1) % choices

    return pick


def _mersenne(number: int) -> Callable[[int], int]:
    generator = random.Random(number)
    return lambda choices: int(generator.random() * choices)
