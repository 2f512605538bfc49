"""The player's rating, worked out from the attempts alone, so that two records simply merge."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from game.play.ports import Attempt
from game.solver.puzzles.collection import Listing, listings
from game.solver.puzzles.puzzle import THEMES, Theme

RATED_MODE, FIRST_RATING, LEAST_RATING = "puzzles", 700, 100
_SCALE = 400
_FIRST_STEP, _LEAST_STEP, _ATTEMPTS_TO_HALVE_IT = 190, 40, 20
_THEME_ATTEMPTS, _THEME_SWING, _THEME_CAUTION = 30, 700, 5


class Strength(NamedTuple):
    """How the player has done at one theme."""

    rating: int
    solved: int
    tried: int


def expected(rating: float, listing: Listing) -> float:
    """Elo's chance, and luck for those who do not see it, so that guessing earns nothing."""
    sees = 1 / (1 + 10 ** ((listing.rating - rating) / _SCALE))
    return float(sees + (1 - sees) / listing.odds)


class Rating:
    """What the attempts at puzzles add up to.

    Only the first sight of a puzzle is rated, and only in Puzzles. A hint makes it a miss.
    """

    def __init__(self, attempts: Sequence[Attempt]) -> None:
        self._attempts, self._counted = attempts, 0
        self._exact = float(FIRST_RATING)
        self.history = [FIRST_RATING]  # The rating at the start, and after each rated attempt.
        self.in_a_row = 0  # How many rated attempts have been solved since the last miss.
        self.seen = set[str]()  # The ids of the puzzles that have been tried in any mode.
        self.missed = dict[str, float]()  # When each puzzle was missed, unless solved since.
        self._tried, self._solved = Counter[Theme](), Counter[Theme]()
        self._surprises = {theme: deque[float](maxlen=_THEME_ATTEMPTS) for theme in THEMES}
        self.following(attempts)

    def following(self, attempts: Sequence[Attempt]) -> "Rating":
        """The rating after these attempts. If the list has merely grown, only its end is read."""
        if attempts is not self._attempts:
            return Rating(attempts)
        for attempt in attempts[self._counted :]:
            self._count(attempt)
        self._counted = len(attempts)
        return self

    @property
    def now(self) -> int:
        return self.history[-1]

    def of(self, theme: Theme) -> Strength:
        """The rating, moved by how the theme's latest puzzles went against what was expected."""
        latest = self._surprises[theme]
        lead = _THEME_SWING * sum(latest) / (len(latest) + _THEME_CAUTION)
        rating = max(LEAST_RATING, round(self.now + lead))
        return Strength(rating, self._solved[theme], self._tried[theme])

    def _count(self, attempt: Attempt) -> None:
        name, solved = attempt.puzzle, attempt.solved and not attempt.helped
        if attempt.mode == RATED_MODE and name not in self.seen and name in listings():
            self._rate(listings()[name], solved)
        self.seen.add(name)
        self.missed.pop(name, None)
        if not solved:
            self.missed[name] = attempt.at

    def _rate(self, listing: Listing, solved: bool) -> None:
        surprise = solved - expected(self._exact, listing)
        step = _FIRST_STEP / (1 + (len(self.history) - 1) / _ATTEMPTS_TO_HALVE_IT)
        self._exact = max(LEAST_RATING, self._exact + max(step, _LEAST_STEP) * surprise)
        self.history.append(round(self._exact))
        self.in_a_row = self.in_a_row + 1 if solved else 0
        for theme in listing.themes:
            self._surprises[theme].append(surprise)
            self._tried[theme] += 1
            self._solved[theme] += solved
