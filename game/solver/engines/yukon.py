"""The solver of Yukon."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.rules.cards import Card
from game.rules.deals import Deal
from game.rules.position import Position
from game.rules.view import View
from game.solver.analysis.odds import (
    Commitment,
    Effort,
    Line,
    WinCounts,
    arrangements_to_try,
    commitment,
    landing,
    within_reach,
)
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.core import IS_COMPILED, bits
from game.solver.core.chance import Chance
from game.solver.core.lines import UPWARDS, Step
from game.solver.core.yukon_board import SUITS, YukonBoard
from game.solver.core.yukon_search import YukonSearch
from game.solver.core.yukon_trials import YukonLayouts
from game.solver.engine import Cancelled
from game.solver.engines.one_pack import OnePackEngine, try_layouts
from game.solver.results import Limit, Verdict

_CARDS = [Card(rank, suit) for suit in SUITS for rank in range(1, 14)]
_CODES = {card: code for code, card in enumerate(_CARDS)}
_POSITIONS_PER_TURN = 300
_POSITIONS_IN_A_QUICK_WIN = 3000
_FEWEST_SEARCHES = 40  # so that no one layout can use up the effort
HINT = Effort(200, 300_000)


def as_board(position: Position) -> YukonBoard:
    columns = [[_CODES[card] for card in cards] for cards in position.columns]
    return YukonBoard(columns, list(position.face_down))


def _is_won(search: YukonSearch, budget: Budget) -> bool:
    while True:
        before = search.visited
        outcome = search.outcome(budget.allowance(_POSITIONS_PER_TURN))
        budget.spend(max(0, search.visited - before - 1))
        if outcome != bits.STOPPED:
            return outcome == bits.WON


class YukonEngine(OnePackEngine):
    """The solver of Yukon."""

    deals_per_batch, deals_per_count = 5, 500 if IS_COMPILED else 5
    effort = HINT if IS_COMPILED else HINT._replace(positions=10_000)
    advice_per_review = 12 if IS_COMPILED else 4

    def _search(self, position: Position, budget: Budget) -> list[Step] | None:
        search, steps = YukonSearch(as_board(position)), list[Step]()
        if not _is_won(search, budget):
            return None
        for card, target in search.winning_moves():
            position = self._played(position, self._line_to(position, _CARDS[card], target), steps)
        self._played(position, (), steps)
        return steps

    def _line_to(self, position: Position, card: Card, target: int) -> Line:
        """The search's move, after any shifts that it needs."""

        def fits(made: Commitment | None) -> bool:
            if not made or made.card != card or made.goes_home != (target == bits.HOMEWARD):
                return False
            return target >= len(_CARDS) or made.onto == _CARDS[target]

        for move in self.rules.legal_moves(position):
            if move.card == card and fits(commitment(self.rules, position, move)):
                return (move,)
        lines = within_reach(self.rules, position)[0]
        return next(line for made, line in lines.items() if fits(made))

    def _played(self, position: Position, line: Line, steps: list[Step]) -> Position:
        """Plays the line and then every safe move home, and adds them all to `steps`."""
        moves = iter(line)
        while move := next(moves, None) or self.rules.safe_home_move(position):
            assert move.card
            steps.append(Step(move.card, UPWARDS if move.goes_home else landing(position, move)))
            position = position.moved(move.card, move.target)
        return position

    def can_win(self, position: Position, budget: Budget) -> bool:
        return _is_won(YukonSearch(as_board(position)), budget)

    def count(self, numbers: range, seconds: float) -> Counter[Verdict]:
        return Counter(self._verdict(Deal(number), Limit(seconds)) for number in numbers)

    def candidates(self, numbers: range, cancelled: Cancelled = None) -> list[Deal]:
        limit = Limit(None, _POSITIONS_IN_A_QUICK_WIN, cancelled)
        return [deal for deal in map(Deal, numbers) if self._verdict(deal, limit) == "winnable"]

    def _verdict(self, deal: Deal, limit: Limit) -> Verdict:
        try:
            won = self.can_win(self.rules.start(deal), Budget(limit))
        except OutOfBudgetError:
            return "unknown"
        return "winnable" if won else "unwinnable"

    def tally(
        self, view: View, lines: Sequence[Line], seed: int, effort: Effort, budget: Budget
    ) -> WinCounts:
        position, arrangements = view.any_layout(), arrangements_to_try(view, effort)
        moves = [self._last_move(position, line) for line in lines]
        layouts = YukonLayouts(as_board(position), moves, Chance(seed), arrangements)
        per_search = effort.positions // (_FEWEST_SEARCHES if view.unseen else 4)
        try_layouts(layouts, arrangements, effort, _POSITIONS_PER_TURN, per_search, budget)
        estimate = partial(estimated_wins, layouts.winnable)
        return WinCounts(layouts.winnable, list(map(estimate, layouts.kept, layouts.undecided)))

    def _last_move(self, position: Position, line: Line) -> tuple[int, int]:
        made = commitment(self.rules, self.rules.replay(position, line[:-1]), line[-1])
        assert made
        across = _CODES[made.onto] if made.onto else bits.ANYWHERE
        return _CODES[made.card], bits.HOMEWARD if made.goes_home else across


def estimated_wins(layouts: int, won: int, undecided: int) -> int:
    """Half of the undecided layouts count as won, rounded so that the move is never safe by them.

    Nor is it left with none, unless its only layout is undecided.
    """
    return min(won + (undecided + 1) // 2, layouts - bool(undecided))
