"""The services that every mode is given."""

import datetime
import random
from collections.abc import Callable
from typing import NamedTuple

from game.jobs.runner import Runner
from game.play.deal_source import DealSource


class Services(NamedTuple):
    """What play needs from outside: the solver, new deals and the date."""

    runner: Runner
    deals: DealSource
    today: Callable[[], datetime.date]

    @classmethod
    def of(
        cls, runner: Runner, chance: random.Random, today: Callable[[], datetime.date]
    ) -> "Services":
        return cls(runner, DealSource(runner, chance), today)
