"""Why a position that has been proved lost is lost."""

from contextlib import suppress

from game.rules.base import Rules
from game.rules.position import Position
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.reach import follow_one_pack, follow_two_pack
from game.solver.results import Explanation, Limit
from game.solver.rings import ring_of

_MOST_POSITIONS = 150_000


def explain(rules: Rules, position: Position, limit: Limit) -> Explanation:
    total = len(position.all_cards())
    if not rules.has_pack and (knot := ring_of(rules, position)):
        return Explanation(knot=knot)
    if position.pack:
        return Explanation(total=total)
    half = Limit(
        limit.seconds and limit.seconds / 2, limit.positions or _MOST_POSITIONS, limit.cancelled
    )
    for exact in (True,) if rules.has_pack else (True, False):
        with suppress(OutOfBudgetError):
            if rules.has_pack:
                buried, fewest_left = follow_two_pack(position, Budget(half))
            else:
                buried, fewest_left = follow_one_pack(rules, position, Budget(half), exact)
            return Explanation((), tuple(sorted(buried)), total - fewest_left, total, exact)
    return Explanation(total=total)
