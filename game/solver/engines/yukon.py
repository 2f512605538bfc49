"""The solver of Yukon."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.deals import Deal
from game.rules.position import Position
from game.rules.view import View
from game.solver.analysis.advice import advised
from game.solver.analysis.odds import (
    BlindSearch,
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
from game.solver.core.yukon_trials import YukonLayouts, least_risk, thoughtless_wins
from game.solver.engine import Cancelled
from game.solver.engines.one_pack import OnePackEngine, try_layouts
from game.solver.results import Grade, Limit, Verdict


class Offer(NamedTuple):
    """What a deal must pass to be offered by grade. The efforts are for three blind games."""

    shares: dict[Grade, tuple[float, float]]
    """Thoughtless wins, well inside each grade so that another thoughtless player would agree."""
    glance: Effort
    hint: Effort
    proof: Effort


def is_won_blind(search: BlindSearch, start: Position, offer: Offer, budget: Budget) -> bool:
    """Three games must be won by moves that lose in no layout tried, turning cards first."""
    return (
        _is_won_turning(search, start, random.Random(0), offer.glance, budget)
        and _is_won_by_hints(search, start, offer.hint, budget)
        and _is_won_turning(search, start, random.Random(1), offer.proof, budget)
    )


def _is_won_by_hints(search: BlindSearch, start: Position, hint: Effort, budget: Budget) -> bool:
    line = list(takewhile(lambda step: not step[1], advised(search, start, 0, hint, budget)))
    return search.rules.replay(start, (move for move, _ in line)).won


def _is_won_turning(
    search: BlindSearch, position: Position, chance: random.Random, effort: Effort, budget: Budget
) -> bool:
    """Takes the first move that loses in no layout. A few layouts show up most of the others."""
    rules = search.rules
    stages = [Effort(effort.layouts // part, effort.positions // part) for part in (12, 4, 1)]

    def is_safe(view: View, line: Line) -> bool:
        tallies = (search.tally(view, [line], chance.getrandbits(32), e, budget) for e in stages)
        return all(tally.kept[0] == tally.layouts > 0 for tally in tallies)

    while not position.won:
        if move := rules.safe_home_move(position):
            position = rules.apply(position, move)
            continue
        view, lines = View.of(position), within_reach(rules, position)[0]
        order = chance.sample(list(lines), len(lines))
        order.sort(key=lambda made: position.beneath(made.card) not in view.unseen)
        if not (made := next((made for made in order if is_safe(view, lines[made])), None)):
            return False
        position = rules.replay(position, lines[made])
    return True


_CARDS = [Card(rank, suit) for suit in SUITS for rank in range(1, 14)]
_CODES = {card: code for code, card in enumerate(_CARDS)}
_POSITIONS_PER_TURN = 300
_POSITIONS_IN_A_QUICK_WIN = 3000
_FEWEST_SEARCHES = 40  # so that no one layout can use up the effort
_CAREFUL_PLAYS, _MOST_RISK = 8, 165
_FIRST_PLAYOUTS, _FIRST_MARGIN, _PLAYOUTS = 30, 0.12, 300
_HINT = Effort(200, 300_000)


def _board(position: Position) -> YukonBoard:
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
    effort = _HINT if IS_COMPILED else _HINT._replace(positions=10_000)
    advice_per_review = 12 if IS_COMPILED else 4
    offer = Offer(
        {"easy": (0.9, 1), "medium": (0.65, 0.85), "hard": (0, 0.6)},
        glance=Effort(120, 120_000),
        hint=_HINT,
        proof=Effort(300, 600_000),
    )

    def _search(self, position: Position, budget: Budget) -> list[Step] | None:
        search, steps = YukonSearch(_board(position)), list[Step]()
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
        return _is_won(YukonSearch(_board(position)), budget)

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

    def offered_as(
        self, position: Position, grades: Sequence[Grade], budget: Budget
    ) -> Grade | None:
        """The blind games are slow, so only the likeliest deals are given them."""
        if least_risk(_board(position), _CAREFUL_PLAYS, Chance(0)) > _MOST_RISK:
            return None
        shares = self.offer.shares
        for playouts, margin in ((_FIRST_PLAYOUTS, _FIRST_MARGIN), (_PLAYOUTS, 0)):
            share = self.thoughtless_share(position, playouts, budget)
            grades = [g for g in grades if shares[g][0] - margin <= share <= shares[g][1] + margin]
            if not grades:
                return None
        return grades[0] if is_won_blind(self, position, self.offer, budget) else None

    def thoughtless_share(self, position: Position, playouts: int, budget: Budget) -> float:
        budget.spend(playouts)
        return thoughtless_wins(_board(position), playouts, Chance(0)) / playouts

    def tally(
        self, view: View, lines: Sequence[Line], seed: int, effort: Effort, budget: Budget
    ) -> WinCounts:
        position, arrangements = view.any_layout(), arrangements_to_try(view, effort)
        moves = [self._last_move(position, line) for line in lines]
        layouts = YukonLayouts(_board(position), moves, Chance(seed), arrangements)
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
