"""Reviews the last deal of a two-pack game, in which every card is in view and nothing is luck."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from game.rules.cards import Card
from game.rules.position import Move, Position
from game.solver.budget import OutOfBudgetError
from game.solver.engine import Cancelled, Engine
from game.solver.results import GameReview, Judged, Limit, Mark, Option, Solution, Verdict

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
