"""What Russian and Yukon share. Each supplies a search, and a tally over imagined layouts."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Protocol

from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis import advice, review
from game.solver.analysis.locks import nearest_lock
from game.solver.analysis.odds import Effort, Line, Tally
from game.solver.budget import Budget
from game.solver.core.lines import Step, played, trimmed
from game.solver.deals.fairness import Offer, is_fair
from game.solver.engine import BlindEngine, Cancelled
from game.solver.results import Advice, Explanation, GameReview, Grade, Limit

_FIRST_PLAYOUTS, _FIRST_MARGIN, _PLAYOUTS = 30, 0.12, 300


class Trials(Protocol):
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
    effort: Effort
    """What one piece of advice may cost."""
    advice_per_review: int
    """A review may cost as much as this many."""
    offer: Offer

    @abstractmethod
    def _search(self, position: Position, budget: Budget) -> list[Step] | None: ...

    @abstractmethod
    def tally(
        self, view: View, lines: Sequence[Line], seed: int, effort: Effort, budget: Budget
    ) -> Tally: ...

    @abstractmethod
    def can_win(self, position: Position, budget: Budget) -> bool: ...

    def offered_as(
        self, position: Position, grades: Sequence[Grade], budget: Budget
    ) -> Grade | None:
        shares = self.offer.shares
        for playouts, margin in ((_FIRST_PLAYOUTS, _FIRST_MARGIN), (_PLAYOUTS, 0)):
            share = self.thoughtless_share(position, playouts, budget)
            grades = [g for g in grades if shares[g][0] - margin <= share <= shares[g][1] + margin]
            if not grades:
                return None
        return grades[0] if self._is_fair(position, budget) else None

    def _is_fair(self, start: Position, budget: Budget) -> bool:
        return is_fair(self, start, self.offer.glance, self.offer.hint, self.offer.proof, budget)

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

    def advise(self, view: View, seed: int = 0, cancelled: Cancelled = None) -> Advice:
        return advice.advise(self, view, seed, self.effort, Budget(Limit(cancelled=cancelled)))

    def follow_advice(self, position: Position, seed: int = 0) -> tuple[list[Move], int]:
        steps = list(advice.advised(self, position, seed, self.effort, Budget(Limit())))
        return [move for move, _ in steps], sum(guess for _, guess in steps)

    def review(
        self, start: Position, moves: Sequence[Move], cancelled: Cancelled = None
    ) -> GameReview:
        return review.review(self, start, moves, self.effort, self.advice_per_review, cancelled)
