"""Every line of a two-pack table whose pack is out, followed without shortcuts."""

from collections import deque
from collections.abc import Callable, Iterator

from game.rules.cards import Card
from game.rules.position import Move, Position
from game.rules.two_pack import TWO_PACK
from game.solver.budget import Budget
from game.solver.core import two_pack
from game.solver.core.lines import Trail, played, unwound
from game.solver.core.two_pack import Columns

Aim = Callable[[Columns], bool]


def has_vacancy(columns: Columns) -> bool:
    return not all(columns)


def way_to(position: Position, aim: Aim) -> tuple[Move, ...] | None:
    """None if no line reaches the aim."""
    trails = (trail for columns, trail in _reached(position) if aim(columns))
    return next((_line(position, trail) for trail in trails), None)


def way_to_standstill(position: Position) -> tuple[Move, ...]:
    """The line that gets furthest in a blocked deal."""
    _, trail = min(_reached(position), key=lambda end: sum(map(two_pack.disorder, end[0])))
    return _line(position, trail)


def follow_two_pack(position: Position, budget: Budget) -> tuple[set[Card], int]:
    """The cards that no line uncovers, and the fewest that any line leaves in the columns.

    Twins look alike when packed, so columns are followed by their depth.
    """
    waiting = [two_pack.packed(position)]
    seen = set(waiting)
    shallowest = [len(cards) for cards in position.columns]
    fewest = sum(shallowest)
    while waiting:
        columns, due = waiting.pop()
        shallowest = list(map(min, shallowest, map(len, columns)))
        fewest = min(fewest, sum(map(len, columns)))
        for child, next_due, *_ in two_pack.children(columns, due):
            if (child, next_due) not in seen:
                budget.spend()
                seen.add((child, next_due))
                waiting.append((child, next_due))
    kept = zip(position.columns, shallowest, strict=True)
    return {card for cards, depth in kept for card in cards[: max(0, depth - 1)]}, fewest


def _reached(position: Position) -> Iterator[tuple[Columns, Trail]]:
    """The nearest first."""
    start = two_pack.packed(position)
    seen, waiting = {start}, deque[tuple[Columns, two_pack.Due, Trail]]([(*start, None)])
    while waiting:
        columns, due, trail = waiting.popleft()
        yield columns, trail
        for child, next_due, source, target in two_pack.children(columns, due):
            if (child, next_due) not in seen:
                seen.add((child, next_due))
                waiting.append((child, next_due, (source, target, trail)))


def _line(position: Position, trail: Trail) -> tuple[Move, ...]:
    return tuple(played(TWO_PACK, position, two_pack.steps_of(position, unwound(trail)))[0])
