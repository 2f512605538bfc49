"""The daily deal: the first winnable one at or above a number made from the date."""

import datetime
from itertools import count

from game.rules.deals import Deal
from game.rules.games import DAILY
from game.solver.results import Limit


def first_candidate(day: datetime.date) -> int:
    return int(day.strftime("%Y%m%d")) * 100


def daily_deal(day: datetime.date) -> Deal:
    from game.solver.search import solve  # not needed for the first frame

    deals = map(Deal, count(first_candidate(day)))
    return next(d for d in deals if solve(DAILY, DAILY.start(d), Limit()).verdict == "winnable")


def todays_deal() -> Deal:
    return daily_deal(datetime.date.today())
