"""Shortest ways through a two-pack table whose pack is out. They are for tables with few moves."""

from collections import deque
from collections.abc import Callable, Iterator

from game.rules.position import Move, Position
from game.rules.two_pack import TWO_PACK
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
