"""The daily deal. A date means the same deal for ever."""

import datetime
from collections.abc import Callable
from functools import cache
from itertools import count

from game.data.daily_deals import JANUARY, WEEKDAYS
from game.rules.deals import Deal
from game.solver.deals.packed import DealList
from game.solver.engine import Engine
from game.solver.results import Checked, Grade, Limit

FIRST_LISTED, FIRST_PROVED = datetime.date(2027, 1, 1), datetime.date(2027, 2, 1)
WEEK: tuple[Grade, ...] = ("easy", "easy", "medium", "medium", "hard", "expert", "medium")
"""Monday first. The first proved daily is a Monday's."""

_listed = cache(DealList)


def first_candidate(day: datetime.date) -> int:
    return (day.year * 10_000 + day.month * 100 + day.day) * 100


def daily_grade(day: datetime.date) -> Grade | None:
    """None for a day before the lists begin."""
    grade = WEEK[day.weekday()] if day >= FIRST_LISTED else None
    return "hard" if grade == "expert" and day < FIRST_PROVED else grade


def listed_daily(day: datetime.date) -> Deal | None:
    """Needs no search. Past the end of the proved weeks, they begin again."""
    if day < FIRST_PROVED:
        return _listed(JANUARY)[(day - FIRST_LISTED).days] if day >= FIRST_LISTED else None
    deals = _listed(WEEKDAYS[day.weekday()])
    return deals[(day - FIRST_PROVED).days // 7 % len(deals)]


def checked_daily(deal: Deal) -> Checked | None:
    """Of a deal that is some day's listed daily."""
    for grade, text in zip(WEEK, WEEKDAYS, strict=True):
        if deal in _listed(text):
            return Checked(True, grade)
    for days, each in enumerate(_listed(JANUARY)):
        if each == deal:
            return Checked(False, daily_grade(FIRST_LISTED + datetime.timedelta(days)))
    return None


def daily_deal(engine: Callable[[], Engine], day: datetime.date) -> Deal:
    """Before the list begins, it is the first winnable deal from a number made of the date."""
    if listed := listed_daily(day):
        return listed
    solver = engine()
    deals, start = map(Deal, count(first_candidate(day))), solver.rules.start
    return next(deal for deal in deals if solver.solve(start(deal), Limit()).verdict == "winnable")
