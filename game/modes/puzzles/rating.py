"""The player's rating, worked out afresh from the attempts, so that two records simply merge."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from game.play.ports import Attempt
from game.solver.puzzles.collection import Listing, listings
from game.solver.puzzles.puzzle import Theme

RATED_MODE, FIRST_RATING, LEAST_RATING = "puzzles", 700, 100
_SCALE = 400
_FIRST_STEP, _LEAST_STEP, _ATTEMPTS_TO_HALVE_IT = 190, 40, 20
_THEME_ATTEMPTS, _THEME_SWING, _THEME_CAUTION = 30, 700, 5


class RatedTry(NamedTuple):
    """`surprise` is the score less what was expected, and `rating` is the player's after it."""

    listing: Listing
    solved: bool
    surprise: float
    rating: float


class Strength(NamedTuple):
    rating: int
    solved: int
    tried: int


def expected(rating: float, listing: Listing) -> float:
    """Elo's chance, and luck for those who do not see it, so that guessing earns nothing."""
    sees = 1 / (1 + 10 ** ((listing.rating - rating) / _SCALE))
    return float(sees + (1 - sees) / listing.odds)


class Rating:
    """Only the first sight of a puzzle counts, and only in Puzzles. A hint makes it a miss."""

    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self.results, seen, rating = list[RatedTry](), set[str](), float(FIRST_RATING)
        for attempt in sorted(attempts, key=lambda attempt: (attempt.at, attempt.key)):
            listing = listings().get(attempt.puzzle)
            if listing and attempt.mode == RATED_MODE and attempt.puzzle not in seen:
                solved = attempt.solved and not attempt.helped
                surprise = solved - expected(rating, listing)
                step = _FIRST_STEP / (1 + len(self.results) / _ATTEMPTS_TO_HALVE_IT)
                rating = max(LEAST_RATING, rating + max(step, _LEAST_STEP) * surprise)
                self.results.append(RatedTry(listing, solved, surprise, rating))
            seen.add(attempt.puzzle)
        self.now = round(rating)

    @property
    def history(self) -> list[int]:
        return [FIRST_RATING, *(round(result.rating) for result in self.results)]

    @property
    def in_a_row(self) -> int:
        return len(list(takewhile(lambda result: result.solved, reversed(self.results))))

    def of(self, theme: Theme) -> Strength:
        """The rating, moved by how the theme's latest puzzles went against what was expected."""
        results = [result for result in self.results if theme in result.listing.themes]
        latest = results[-_THEME_ATTEMPTS:]
        lead = _THEME_SWING * sum(r.surprise for r in latest) / (len(latest) + _THEME_CAUTION)
        solved = sum(result.solved for result in results)
        return Strength(max(LEAST_RATING, round(self.now + lead)), solved, len(results))
