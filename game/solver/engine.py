"""What the solver can do for a rule set."""

import gc
import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.rules.base import Rules
from game.rules.deals import HIGHEST_RANDOM_DEAL, Deal
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.results import (
    BlindAdvice,
    Explanation,
    GameReview,
    Grade,
    Limit,
    Proof,
    Solution,
    Verdict,
)

USUAL_LIMIT = Limit(seconds=10)
_POSITIONS_IN_A_QUICK_PROOF = 4000  # so that the first Show me in any deal offered comes at once

Cancelled = Callable[[], bool] | None


class GradeScale(NamedTuple):
    playouts: int
    least_for_easy: float
    least_for_medium: float


class Engine(ABC):
    deals_per_batch = deals_per_count = 1
    """How many deals are worth sending to another process at once, to solve or only to count."""

    def __init__(self, rules: Rules, scale: GradeScale) -> None:
        self.rules, self._scale = rules, scale

    @abstractmethod
    def _winning_line(self, position: Position, budget: Budget, by_hand: bool) -> list[Move] | None:
        """None when there is none. Raises OutOfBudgetError."""

    @abstractmethod
    def thoughtless_share(self, position: Position, playouts: int, budget: Budget) -> float:
        """How well seeded play without thought goes, from 0 to 1."""

    @abstractmethod
    def explain(self, position: Position, limit: Limit) -> Explanation:
        """Why a position that has been proved lost is lost."""

    @abstractmethod
    def review(
        self,
        start: Position,
        moves: Sequence[Move],
        cancelled: Cancelled = None,
        proved: bool = False,
    ) -> GameReview:
        """Raises OutOfBudgetError if cancelled."""

    def solve(
        self, position: Position, limit: Limit = USUAL_LIMIT, by_hand: bool = False
    ) -> Solution:
        """Unless `by_hand`, a two-pack line deals just as automatic dealing does."""
        if position.won:
            return Solution("winnable")
        budget, collecting = Budget(limit), gc.isenabled()
        # The collector would walk every remembered position again and again, and free none.
        gc.disable()
        try:
            line = self._winning_line(position, budget, by_hand)
        except OutOfBudgetError as error:
            return Solution("unknown", (), budget.spent, error.stop)
        finally:
            if collecting:
                gc.enable()
        if line is None:
            return Solution("unwinnable", positions=budget.spent)
        return Solution("winnable", tuple(line), budget.spent)

    def count(self, numbers: range, seconds: float) -> Counter[Verdict]:
        starts = (self.rules.start(Deal(number)) for number in numbers)
        return Counter(self.solve(start, Limit(seconds), True).verdict for start in starts)

    def is_quickly_won(self, position: Position, cancelled: Cancelled = None) -> bool:
        limit = Limit(None, _POSITIONS_IN_A_QUICK_PROOF, cancelled)
        return self.solve(position, limit).verdict == "winnable"

    def grade(self, position: Position, budget: Budget | None = None) -> Grade:
        """How much thought a winnable position takes."""
        playouts, easy, medium = self._scale
        share = self.thoughtless_share(position, playouts, budget or Budget(Limit()))
        return "easy" if share >= easy else "medium" if share >= medium else "hard"

    def candidates(self, numbers: range, cancelled: Cancelled = None) -> list[Deal]:
        """The deals among these that are quickly won."""
        deals, start = map(Deal, numbers), self.rules.start
        return [deal for deal in deals if self.is_quickly_won(start(deal), cancelled)]

    def offered_among(
        self, numbers: range, grades: Sequence[Grade], cancelled: Cancelled = None
    ) -> list[tuple[Grade, Deal]]:
        """Those that New may offer under one of these grades. Raises OutOfBudgetError."""
        budget, deals = Budget(Limit(cancelled=cancelled)), self.candidates(numbers, cancelled)
        graded = ((self.offered_as(self.rules.start(deal), grades, budget), deal) for deal in deals)
        return [(grade, deal) for grade, deal in graded if grade]

    def find_deal(
        self, grade: Grade | None, chance: random.Random, cancelled: Callable[[], bool]
    ) -> Deal | None:
        """A random deal of that grade, or with no grade any that can be won. None if cancelled."""
        with suppress(OutOfBudgetError):
            while not cancelled():
                number = chance.randint(1, HIGHEST_RANDOM_DEAL)
                numbers = range(number, number + 1)
                if grade is None and self.candidates(numbers, cancelled):
                    return Deal(number)
                if grade and self.offered_among(numbers, [grade], cancelled):
                    return Deal(number)
        return None

    def prove(self, start: Position, budget: Budget) -> Proof | None:
        """None if bad luck can lose it, or if the game has no such proof."""
        return None

    def offered_as(
        self, position: Position, grades: Sequence[Grade], budget: Budget
    ) -> Grade | None:
        """The one of these grades under which New may offer a winnable deal, if any."""
        grade = self.grade(position, budget)
        return grade if grade in grades else None


class BlindEngine(Engine):
    """An engine that can also judge moves without seeing the face-down cards."""

    @abstractmethod
    def advise(
        self, view: View, seed: int = 0, cancelled: Cancelled = None, proved: bool = False
    ) -> BlindAdvice:
        """Nothing but these arguments decides the answer. Raises OutOfBudgetError if cancelled.

        Here and below, `proved` says that the game began as a proved deal.
        """

    @abstractmethod
    def follow_advice(
        self, position: Position, seed: int = 0, proved: bool = False
    ) -> tuple[list[Move], int]:
        """The moves of a player who takes the best advice to the end, and how many are guesses."""
