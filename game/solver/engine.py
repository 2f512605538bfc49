"""What the solver can do for a rule set."""

import gc
import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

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


class Engine(ABC):
    """The solver of one rule set."""

    deals_per_batch = deals_per_count = 1
    """How many deals are worth sending to another process at once, to solve or only to count."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def _winning_line(self, position: Position, budget: Budget, by_hand: bool) -> list[Move] | None:
        """The moves to a win, or None if there is no win. Raises OutOfBudgetError."""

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
        """Judges each move of a game. Raises OutOfBudgetError if cancelled."""

    def solve(
        self, position: Position, limit: Limit = USUAL_LIMIT, by_hand: bool = False
    ) -> Solution:
        """Looks for a win. Unless `by_hand`, a two-pack line deals as automatic dealing does."""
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

    def candidates(self, numbers: range, cancelled: Cancelled = None) -> list[Deal]:
        """The deals among these that are quickly won."""
        deals, start = map(Deal, numbers), self.rules.start
        return [deal for deal in deals if self.is_quickly_won(start(deal), cancelled)]

    def offered_among(
        self, numbers: range, grades: Sequence[Grade], cancelled: Cancelled = None
    ) -> list[tuple[Grade, Deal]]:
        """The deals that New may offer under one of these grades. Raises OutOfBudgetError."""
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
        """A deal's proof. None if bad luck can lose it, or if the game has no such proof."""
        return None

    def offered_as(
        self, position: Position, grades: Sequence[Grade], budget: Budget
    ) -> Grade | None:
        """The one of these grades under which New may offer a winnable shuffle, if any."""
        return None


class BlindEngine(Engine):
    """An engine that can also judge moves without seeing the face-down cards."""

    @abstractmethod
    def advise(
        self, view: View, seed: int = 0, cancelled: Cancelled = None, proved: bool = False
    ) -> BlindAdvice:
        """Rates each move, by these arguments alone. Raises OutOfBudgetError if cancelled.

        Here and below, `proved` says that the game began as a proved deal.
        """

    @abstractmethod
    def follow_advice(
        self, position: Position, seed: int = 0, proved: bool = False
    ) -> tuple[list[Move], int]:
        """The moves of a player who takes the best advice to the end, and how many are guesses."""
