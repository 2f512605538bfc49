"""The deals that were chosen ahead of time, for New and for the daily, so that neither waits."""

import datetime
import math
from functools import cache
from itertools import accumulate

from game.rules.deals import COMPOSED, COMPOSED_MARKS, Deal
from game.solver.results import COMMON_GRADES, GRADES, Checked, Grade

PROVED_GAME = "russian"  # Its graded deals are composed and proved, and so are its dailies.
SIEVED_GAMES = ("russian", "yukon")  # Their graded deals are too rare to look for during play.
UNGRADED = "winnable"

GRADE_OF_MARK = dict(zip("emhx", GRADES, strict=True))
FIRST_COMPOSED_DAILY = datetime.date(2027, 1, 3)
DAILY_WEEK = "MEEMMHX"  # the marks of a week's dailies, from that Sunday on
_SHUFFLED_DAILIES = {
    datetime.date(2027, 1, 1): Deal(11869710),
    datetime.date(2027, 1, 2): Deal(11872091),
}
_MIXER = 0x9E3779B97F4A7C15


def grades_of(game: str) -> tuple[Grade, ...]:
    return GRADES if game == PROVED_GAME else COMMON_GRADES


@cache
def _composed(marks: str) -> list[Deal]:
    return [Deal(n, COMPOSED) for n, mark in enumerate(COMPOSED_MARKS, 1) if mark in marks]


@cache
def deals_in_reserve(game: str, grade: Grade | None) -> list[Deal]:
    """The list that New deals from. A grade of None means any deal that can be won."""
    if grade and game == PROVED_GAME:
        return _composed(next(mark for mark, each in GRADE_OF_MARK.items() if each == grade))
    if not grade and game not in SIEVED_GAMES:
        return [deal for each in grades_of(game) for deal in deals_in_reserve(game, each)]
    from game.data.reserve_deals import RESERVE  # A composed deal has no need of it.

    return list(map(Deal, accumulate(map(int, RESERVE[game, grade or UNGRADED].split()))))


def nth_deal(game: str, grade: Grade | None, seed: int, index: int) -> Deal:
    """Counting `index` up from 0 gives every deal once, in the seed's order, and then again."""
    deals = deals_in_reserve(game, grade)
    mixed, start = divmod((seed + 1) * _MIXER % 2**64 >> 16, len(deals))
    step = mixed % len(deals)
    while math.gcd(step, len(deals)) != 1:
        step += 1
    return deals[(start + index * step) % len(deals)]


def listed_daily(day: datetime.date) -> Deal | None:
    """None for a day before the lists begin. Past their last whole week, they begin again."""
    if day < FIRST_COMPOSED_DAILY:
        return _SHUFFLED_DAILIES.get(day)
    deals = _composed(DAILY_WEEK)
    return deals[(day - FIRST_COMPOSED_DAILY).days % (len(deals) // 7 * 7)]


@cache
def _listed_shuffles(game: str) -> dict[Deal, Grade | None]:
    if game == PROVED_GAME:
        dailies: dict[Deal, Grade | None] = dict.fromkeys(_SHUFFLED_DAILIES.values(), "hard")
        return dict.fromkeys(deals_in_reserve(game, None)) | dailies
    return {d: grade for grade in (None, *grades_of(game)) for d in deals_in_reserve(game, grade)}


def checked(game: str, deal: Deal) -> Checked | None:
    """What the lists say of a deal. None if it is in none of them."""
    if deal.scheme == COMPOSED and game == PROVED_GAME:
        return Checked(True, GRADE_OF_MARK[COMPOSED_MARKS[deal.number - 1].lower()])
    shuffles = _listed_shuffles(game)
    return Checked(False, shuffles[deal]) if deal in shuffles else None
