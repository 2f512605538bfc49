"""The puzzles that ship, easiest first. Choosing one needs no cards, and reading one no search."""

from binascii import crc_hqx
from collections.abc import Collection
from functools import cache, lru_cache
from heapq import nsmallest
from random import Random
from typing import NamedTuple

from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.solver.puzzles.puzzle import THEMES, Puzzle, Theme
from game.solver.puzzles.turns import followed

_NEAREST, _AS_GOOD = 40, 60


class Listing(NamedTuple):
    """`path` leads from the deal to the puzzle, and `answer` through it. `cards` are not home."""

    rating: int
    themes: tuple[Theme, ...]
    odds: int
    cards: int
    deal: int
    path: str
    answer: str

    @property
    def id(self) -> str:
        """It is made from the puzzle itself, so no later collection can give it to another."""
        return f"{self.deal}-{crc_hqx(f'{self.path} {self.answer}'.encode(), 0):04x}"

    @property
    def length(self) -> int:
        return len(self.answer)

    def __str__(self) -> str:
        themes = "".join(str(THEMES.index(theme)) for theme in self.themes)
        return " ".join(map(str, (self.rating, themes, *self[2:])))

    @classmethod
    def read(cls, text: str) -> "Listing":
        rating, themes, odds, cards, deal, path, answer = text.split(" ")
        named = tuple(THEMES[int(digit)] for digit in themes)
        return cls(int(rating), named, int(odds), int(cards), int(deal), path, answer)


@cache
def listings() -> dict[str, Listing]:
    """By their ids."""
    from game.data.puzzles import PUZZLES

    return {each.id: each for each in map(Listing.read, PUZZLES.splitlines())}


@lru_cache(16)
def puzzle_of(listing: Listing) -> Puzzle:
    position = followed(RUSSIAN.start(Deal(listing.deal)), listing.path)[1]
    moves = followed(position, listing.answer)[0]
    line = tuple(move.card for move in moves if move.card and not move.goes_home)
    return Puzzle(listing.id, position, line, listing.themes, listing.rating, listing.odds)


def pick(
    rating: float,
    chance: Random,
    theme: Theme | None = None,
    avoid: Collection[str] = (),
    most_cards: int = 52,
    least_odds: int = 2,
) -> Puzzle:
    """One of those nearest to a rating. The ids to `avoid` come only when no other is left."""
    fitting = (
        (name in avoid, abs(each.rating - rating) // _AS_GOOD, chance.random(), each)
        for name, each in listings().items()
        if each.cards <= most_cards and each.odds >= least_odds and theme in (None, *each.themes)
    )
    nearest = nsmallest(_NEAREST, fitting)
    return puzzle_of(chance.choice([each for seen, *_, each in nearest if seen == nearest[0][0]]))
