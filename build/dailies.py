"""Adds weeks to the list of daily deals, until it reaches a date. It never changes one listed."""

import argparse
import datetime
import math
import sys
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from proved_deals import proved_deals
from sieve import as_python

from game.data.daily_deals import JANUARY, WEEKDAYS
from game.rules.deals import Deal
from game.solver.deals.daily import FIRST_PROVED, WEEK
from game.solver.deals.packed import DealList
from game.solver.results import Grade, Proof

FIRST_DEAL = 200_000_000  # far past the reserve, so that New never spoils a daily
EASIEST_FIRST = 0, 1, 2, 6, 3, 4, 5  # the weekdays: Sunday lies between Wednesday and Thursday
HEADER = '''"""The daily deals of January 2027, and then each weekday's. Change none.

build/dailies.py adds weeks.
"""

'''


def by_weekday(found: Mapping[Grade, Mapping[Deal, Proof]], weeks: int) -> list[list[Deal]]:
    """Days that share a grade divide its deals by how often thoughtless play wins them."""
    left = {g: sorted(deals, key=lambda d: -deals[d].thoughtless) for g, deals in found.items()}
    days: list[list[Deal]] = [[] for _ in WEEK]
    for day in EASIEST_FIRST:
        deals = left[WEEK[day]]
        days[day], deals[:weeks] = sorted(deals[:weeks]), []
    return days


def write(january: list[Deal], weekdays: list[list[Deal]]) -> None:
    days = "".join(f"    {as_python(deals, 4)},\n" for deals in weekdays)
    text = f"{HEADER}JANUARY = {as_python(january, 0)}\nWEEKDAYS = (\n{days})\n"
    (ROOT / "game" / "data" / "daily_deals.py").write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("until", type=datetime.date.fromisoformat, metavar="YYYY-MM-DD")
    listed = [list(DealList(text)) for text in WEEKDAYS]
    weeks = math.ceil(((parser.parse_args().until - FIRST_PROVED).days + 1) / 7) - len(listed[0])
    if weeks > 0:
        first = max((deal.number + 1 for deals in listed for deal in deals), default=FIRST_DEAL)
        more = by_weekday(proved_deals(first, Counter(WEEK * weeks)), weeks)
        write(list(DealList(JANUARY)), [old + new for old, new in zip(listed, more, strict=True)])


if __name__ == "__main__":
    main()
