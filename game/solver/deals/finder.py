"""Finds deals to offer."""

import random
from collections.abc import Callable
from contextlib import suppress

from game.rules.deals import HIGHEST_RANDOM_DEAL, Deal
from game.solver.budget import OutOfBudgetError
from game.solver.engine import Engine
from game.solver.results import Grade


def find_deal(
    engine: Engine, grade: Grade | None, chance: random.Random, cancelled: Callable[[], bool]
) -> Deal | None:
    """With no grade, any deal that can be won."""
    with suppress(OutOfBudgetError):
        while not cancelled():
            number = chance.randint(1, HIGHEST_RANDOM_DEAL)
            numbers = range(number, number + 1)
            if grade is None and engine.candidates(numbers, cancelled):
                return Deal(number)
            if grade and engine.offered_among(numbers, [grade], cancelled):
                return Deal(number)
    return None
