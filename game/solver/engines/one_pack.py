"""What Russian and Yukon share. Each supplies a search, and a tally over imagined layouts."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Protocol

from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis import advice, review
from game.solver.analysis.locks import nearest_lock
from game.solver.analysis.odds import Effort, Line, WinCounts
from game.solver.analysis.traps import Glance, Sight
from game.solver.budget import Budget
from game.solver.core.lines import Step, played, trimmed
from game.solver.engine import BlindEngine, Cancelled
from game.solver.results import BlindAdvice, Explanation, GameReview, Limit


class Trials(Protocol):
    """A core's search through imagined layouts of the face-down cards."""

    def work(self) -> int: ...
    def try_more(self, winnable: int, work: int, positions: int, /) -> bool: ...


def try_layouts(
    layouts: Trials, arrangements: int, effort: Effort, turn: int, per_search: int, budget: Budget
) -> None:
    """In turns of so many positions, between which the budget may end it."""
    more = True
    while more and (done := layouts.work()) < effort.positions:
        goal = min(effort.positions, done + turn)
        more = layouts.try_more(arrangements or effort.layouts, goal, per_search)
        budget.spend(layouts.work() - done)


class OnePackEngine(BlindEngine):
    """The solver of a one-pack game."""

    effort: Effort
    """What one piece of advice may cost."""
    advice_per_review: int
    """A review may cost as much as this many."""

    @abstractmethod
    def _search(self, position: Position, budget: Budget) -> list[Step] | None: ...

    @abstractmethod
    def tally(
        self, view: View, lines: Sequence[Line], seed: int, effort: Effort, budget: Budget
    ) -> WinCounts: ...

    @abstractmethod
    def can_win(self, position: Position, budget: Budget) -> bool: ...

    def sight(self, view: View) -> Sight:
        return Glance(self.rules, view)

    def harmless_moves(self, view: View) -> list[Move]:
        position = view.any_layout()
        return [m for m in self.rules.home_moves(position) if self.rules.is_safe(position, m)]

    def _winning_line(self, position: Position, budget: Budget, by_hand: bool) -> list[Move] | None:
        steps = self._search(position, budget)
        if steps is None:
            return None
        line, end = played(self.rules, position, trimmed(position, steps, blocks=True))
        assert end.won
        return line

    def explain(self, position: Position, limit: Limit) -> Explanation:
        return nearest_lock(self.rules, position, limit)

    def advise(
        self, view: View, seed: int = 0, cancelled: Cancelled = None, proved: bool = False
    ) -> BlindAdvice:
        budget = Budget(Limit(cancelled=cancelled))
        return advice.advise(self, view, seed, self.effort, budget, proved)

    def follow_advice(
        self, position: Position, seed: int = 0, proved: bool = False
    ) -> tuple[list[Move], int]:
        steps = list(advice.advised(self, position, seed, self.effort, Budget(Limit()), proved))
        return [move for move, _ in steps], sum(guess for _, guess in steps)

    def review(
        self,
        start: Position,
        moves: Sequence[Move],
        cancelled: Cancelled = None,
        proved: bool = False,
    ) -> GameReview:
        allowed = self.advice_per_review
        return review.review(self, start, moves, self.effort, allowed, cancelled, proved)
