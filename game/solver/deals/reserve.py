"""Deals found ahead of time, so that New never waits. A grade of None means any winnable deal."""

import math
from functools import cache

from game.data.reserve_deals import RESERVE
from game.rules.deals import COMPOSED, COMPOSED_MARKS, Deal
from game.solver.deals.daily import checked_daily
from game.solver.deals.packed import DealList
from game.solver.results import GRADES, Checked, Grade

_UNGRADED = "winnable"
PROVED_GAME = "russian"
"""Its graded deals are proved, and the dailies are deals of it."""
_MIXER = 0x9E3779B97F4A7C15


def grades_of(game: str) -> tuple[Grade, ...]:
    return tuple(grade for grade in GRADES if (game, grade) in RESERVE)


def has_sieved_deals(game: str) -> bool:
    """Whether graded deals are too rare to find during play, and so no sample of winnable ones."""
    return (game, _UNGRADED) in RESERVE


@cache
def deals_in_reserve(game: str, grade: Grade | None) -> DealList:
    if grade or has_sieved_deals(game):
        return DealList(RESERVE[game, grade or _UNGRADED])
    return DealList(*(RESERVE[game, each] for each in grades_of(game)))


def nth_deal(game: str, grade: Grade | None, seed: int, index: int) -> Deal:
    """Counting `index` up from 0 gives every deal once, in the seed's order, and then again."""
    deals = deals_in_reserve(game, grade)
    mixed, start = divmod((seed + 1) * _MIXER % 2**64 >> 16, len(deals))
    step = mixed % len(deals)
    while math.gcd(step, len(deals)) != 1:
        step += 1
    return deals[(start + index * step) % len(deals)]


def checked(game: str, deal: Deal) -> Checked | None:
    """What is known of a deal in the reserve or among the listed dailies; None for any other."""
    if deal.scheme == COMPOSED and game == PROVED_GAME:
        return Checked(True, GRADES["emhx".index(COMPOSED_MARKS[deal.number - 1].lower())])
    for grade in (*grades_of(game), None):
        if deal in deals_in_reserve(game, grade):
            return Checked(grade is not None and game == PROVED_GAME, grade)
    return checked_daily(deal) if game == PROVED_GAME else None
