"""What reserve.py and dailies.py share: finding proved Russian deals. Use the compiled core."""

import math
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count

from game.rules.cards import KING
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.core.chance import Chance
from game.solver.core.russian_codes import loaded
from game.solver.core.russian_trials import THOUGHTLESS_PLAYS, sift_provable, thoughtless_wins
from game.solver.deals.grades import BANDS, grade_of
from game.solver.deals.proving import prove
from game.solver.results import Grade, Limit, Proof

SHARES: dict[Grade, tuple[float, float]] = {
    "easy": (0.75, 0.97),
    "medium": (0.3, 0.65),
    "hard": (0, 0.23),
    "expert": (0, 0.045),
}
"""Thoughtless wins: inside each grade, so that a sample of plays mostly agrees."""
KING_TRAPS = 0.4  # the least share of a list, from Medium up, in which a King is among the traps
_DEALS_AT_ONCE, _PLAYS, _MARGIN, _MOST_POSITIONS = 100_000, 100, 0.06, 60_000


def proved_deals(first: int, wanted: Mapping[Grade, int]) -> dict[Grade, dict[Deal, Proof]]:
    """So many of each grade, from that number up."""
    found: dict[Grade, dict[Deal, Proof]] = {grade: {} for grade in wanted}
    kingless = {g: n if g == "easy" else int(n * (1 - KING_TRAPS)) for g, n in wanted.items()}
    for start in count(first, _DEALS_AT_ONCE):
        if not (short := [grade for grade in wanted if len(found[grade]) < wanted[grade]]):
            break
        for deal, grade, proof in _sifted(start, short):
            has_king = any(card.rank == KING for card in proof.traps)
            if len(found[grade]) < wanted[grade] and (has_king or kingless[grade]):
                found[grade][deal] = proof
                kingless[grade] -= not has_king
        print(f"\r{start:,}:", *map(len, found.values()), end=" ", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    return found


def _sifted(first: int, grades: list[Grade]) -> Iterator[tuple[Deal, Grade, Proof]]:
    most = max(SHARES[grade][1] for grade in grades) + _MARGIN
    most_wins = min(THOUGHTLESS_PLAYS - 1, math.ceil(most * THOUGHTLESS_PLAYS))
    for deal in map(Deal, sift_provable(first, first + _DEALS_AT_ONCE - 1, most_wins)):
        start = RUSSIAN.start(deal)
        share = thoughtless_wins(loaded(start), _PLAYS, Chance(0)) / _PLAYS
        if likely := [grade for grade in grades if _is_within(share, grade, _MARGIN)]:
            with suppress(OutOfBudgetError):
                deepest = max(BANDS[grade].deepest for grade in likely)
                proof = prove(start, Budget(Limit(positions=_MOST_POSITIONS)), deepest)
                grade = grade_of(proof) if proof else None
                if proof and grade in grades and _is_within(proof.thoughtless, grade):
                    yield deal, grade, proof


def _is_within(share: float, grade: Grade, margin: float = 0) -> bool:
    least, most = SHARES[grade]
    return least - margin <= share <= most + margin
