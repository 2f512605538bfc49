import gc

from game.rules.base import Rules
from game.rules.position import Move, Position
from game.solver import russian, two_pack, yukon
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.lines import played, trimmed
from game.solver.results import Limit, Solution

USUAL_LIMIT = Limit(seconds=10)


def solve(
    rules: Rules, position: Position, limit: Limit = USUAL_LIMIT, by_hand: bool = False
) -> Solution:
    """Unless `by_hand`, a two-pack line deals just as automatic dealing does."""
    if position.won:
        return Solution("winnable")
    budget, collecting = Budget(limit), gc.isenabled()
    # The collector would walk every remembered position again and again, and free none.
    gc.disable()
    try:
        line = _winning_line(rules, position, budget, by_hand)
    except OutOfBudgetError:
        return Solution("unknown", positions=budget.spent)
    finally:
        if collecting:
            gc.enable()
    if line is None:
        return Solution("unwinnable", positions=budget.spent)
    return Solution("winnable", tuple(line), budget.spent)


def _winning_line(
    rules: Rules, position: Position, budget: Budget, by_hand: bool
) -> list[Move] | None:
    if rules.has_pack:
        return two_pack.search(rules, position, budget, by_hand)
    search = russian.search if rules.runs_stay_together else yukon.search
    steps = search(rules, position, budget)
    if steps is None:
        return None
    line, end = played(rules, position, trimmed(position, steps, blocks=True))
    assert end.won
    return line
