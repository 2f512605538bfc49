"""The grades of proved deals."""

from typing import NamedTuple

from game.solver.results import Grade, Proof


class Band(NamedTuple):
    """The chance of a thoughtless win, the fewest cards that can be a trap, and the most moves
    that a refutation may take.
    """

    least: float
    most: float
    traps: int
    deepest: int

    def holds(self, proof: Proof) -> bool:
        within = self.least <= proof.thoughtless <= self.most
        return within and len(proof.traps) >= self.traps and proof.deepest <= self.deepest


BANDS: dict[Grade, Band] = {
    "easy": Band(0.7, 1, 1, 2),
    "medium": Band(0.25, 0.7, 2, 4),
    "hard": Band(0, 0.25, 3, 6),
    "expert": Band(0, 0.05, 4, 8),
}


def grade_of(proof: Proof) -> Grade | None:
    """Expert, if it is also Hard. None for a deal with too few traps, or too deep ones."""
    return next((grade for grade in reversed(BANDS) if BANDS[grade].holds(proof)), None)
