"""The solver of the two-pack game, in both its forms."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate

from game.rules.cards import Card
from game.rules.deals import Deal
from game.rules.position import Move, Position
from game.solver.analysis.ways import follow_two_pack
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.core import two_pack
from game.solver.deals.playouts import is_easy, thoughtless_share
from game.solver.engine import Cancelled, Engine
from game.solver.results import (
    Explanation,
    GameReview,
    Grade,
    Judged,
    Limit,
    Mark,
    Option,
    Solution,
    Verdict,
)

_MOST_POSITIONS_FOLLOWED = 150_000
_LEAST_HOME_FOR_MEDIUM = {"two-pack": 0.38, "two-pack-strict": 0.34}


class TwoPackEngine(Engine):
    """The solver of the two-pack games, which knows the order of the pack."""

    def _winning_line(self, position: Position, budget: Budget, by_hand: bool) -> list[Move] | None:
        return two_pack.search(self.rules, position, budget, by_hand)

    def offered_as(
        self, position: Position, grades: Sequence[Grade], budget: Budget
    ) -> Grade | None:
        """Thoughtless play wins no two-pack deal, so it only tells Medium from Hard."""
        grade: Grade = "easy"
        if not is_easy(self.rules, position, budget):
            share = thoughtless_share(self.rules, position, budget)
            grade = "medium" if share >= _LEAST_HOME_FOR_MEDIUM[self.rules.name] else "hard"
        return grade if grade in grades else None

    def offered_among(
        self, numbers: range, grades: Sequence[Grade], cancelled: Cancelled = None
    ) -> list[tuple[Grade, Deal]]:
        """One deal in several hundred is Easy, and that is quicker to rule out than to solve."""
        if tuple(grades) != ("easy",):
            return super().offered_among(numbers, grades, cancelled)
        budget, start = Budget(Limit(cancelled=cancelled)), self.rules.start
        easy = (deal for deal in map(Deal, numbers) if is_easy(self.rules, start(deal), budget))
        return [("easy", deal) for deal in easy if self.is_quickly_won(start(deal), cancelled)]

    def review(
        self,
        start: Position,
        moves: Sequence[Move],
        cancelled: Cancelled = None,
        proved: bool = False,
    ) -> GameReview:
        return review_last_deal(self, start, moves, cancelled)

    def explain(self, position: Position, limit: Limit) -> Explanation:
        total = len(position.all_cards())
        budget = Budget(limit._replace(positions=limit.positions or _MOST_POSITIONS_FOLLOWED))
        if not self.rules.pack_move(position):
            with suppress(OutOfBudgetError):
                buried, fewest_left = follow_two_pack(position, budget)
                return Explanation((), tuple(sorted(buried)), total - fewest_left, total)
        return Explanation(total=total)


_POSITIONS = 300_000


def review_last_deal(
    engine: Engine, start: Position, moves: Sequence[Move], cancelled: Cancelled
) -> GameReview:
    """Raises OutOfBudgetError if cancelled."""
    limit = Limit(None, _POSITIONS, cancelled)
    positions = list(accumulate(moves, engine.rules.apply, initial=start))

    @cache
    def solved(index: int) -> Solution:
        if (solution := engine.solve(positions[index], limit)).stop == "cancelled":
            raise OutOfBudgetError("cancelled")
        return solution

    def is_lost(index: int) -> bool:
        return solved(index).verdict == "unwinnable"

    last, end = len(moves), solved(len(moves)).verdict
    first_lost = bisect_left(range(last), True, key=is_lost) if is_lost(last) else last + 1
    alive = min(first_lost - 1, last)
    known = alive >= 0 and solved(alive).verdict == "winnable"
    before: Mark = "safe" if known else "open"
    marks = [Judged(move, before if i < alive else "lost") for i, move in enumerate(moves)]
    losing = alive if known and alive < last else None
    if losing is not None:
        buried = _wanted_in_vain(engine, positions[first_lost], limit)
        played = Option(moves[losing], 0, False, ground="blocks", other=buried)
        better = Option(solved(losing).moves[0], 1, True, certain=True)
        marks[losing] = Judged(moves[losing], "mistake", played, better)
    elif 0 <= alive < last:
        marks[alive] = Judged(moves[alive], "open")
    began: Verdict = "winnable" if known else "unknown" if first_lost else "unwinnable"
    return GameReview(tuple(marks), began, end, positions[-1].won, losing, last_deal=True)


def _wanted_in_vain(engine: Engine, position: Position, limit: Limit) -> Card | None:
    """The least deep of the cards that a foundation needs next and that no line uncovers."""
    piles = range(len(position.foundations))
    needed = {str(engine.rules.foundation_needs(position, pile)) for pile in piles}
    wanted = (card for card in engine.explain(position, limit).buried if str(card) in needed)
    return min(wanted, key=lambda card: len(position.block(card)), default=None)
