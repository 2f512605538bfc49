import json
import random
from argparse import Namespace

from game.catalogue import DAILY, DEFAULT, daily_deal
from game.cli.sources import at_most_one
from game.rules.deals import Deal
from game.solver.deals.reserve import deals_in_reserve, grades_of, nth_deal
from game.solver.results import COMMON_GRADES
from game.text.errors import InputError


def run(options: Namespace) -> int:
    numbers = [deal.number for deal in (_daily(options) if options.date else _offered(options))]
    print(json.dumps(numbers) if options.json else "\n".join(map(str, numbers)))
    return 0


def _daily(options: Namespace) -> list[Deal]:
    at_most_one(date=True, grade=options.grade, count=(options.count or 1) > 1)
    if options.game not in (None, DAILY):
        raise InputError(f"the daily deal is {DAILY.name}; {options.game.name} has none")
    return [daily_deal(options.date)]


def _offered(options: Namespace) -> list[Deal]:
    """With no grade, Easy, Medium and Hard take turns."""
    game, count = (options.game or DEFAULT).name, options.count or 1
    seed = random.getrandbits(64) if options.seed is None else options.seed
    grades = [options.grade] if options.grade else COMMON_GRADES
    if options.grade not in (None, *grades_of(game)):
        raise InputError(
            f"{game} has no {options.grade} deals; choose {', '.join(grades_of(game))}"
        )
    most = len(grades) * min(len(deals_in_reserve(game, grade)) for grade in grades)
    if count > most:
        kind = " ".join(filter(None, [options.grade, game]))
        raise InputError(f"--count is too large: the reserve holds {most:,} {kind} deals")
    return [
        nth_deal(game, grades[(seed + index) % len(grades)], seed, index // len(grades))
        for index in range(count)
    ]
