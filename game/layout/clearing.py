"""Where a panel can lie on a crowded table."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.layout.geometry import Box


class Ground(NamedTuple):
    """The table as a panel sees it: what it must not cover, and what it had better not."""

    bounds: Box
    clear: Sequence[Box]  # Nothing may lie on these.
    weighed: Sequence[tuple[Box, float]]  # Covering one costs its weight for each pixel.
    per_step: float  # The cost of each pixel that a panel strays from where it is wanted.


def best_place(wanted: Sequence[tuple[Box, float]], ground: Ground) -> tuple[int, Box] | None:
    """Which of a panel's shapes to use, each given with its own cost, and where to put it."""
    best, least = None, math.inf
    for index, (shape, extra) in enumerate(wanted):
        for x in _lefts(shape, ground):
            if extra + abs(x - shape.x) * ground.per_step >= least:
                break
            for box, covers in _places_at(shape._replace(x=x), ground):
                cost = extra + covers + math.dist(box[:2], shape[:2]) * ground.per_step
                if cost < least:
                    best, least = (index, box), cost
    return best


def _lefts(shape: Box, ground: Ground) -> list[int]:
    """The nearest first. A place that is hemmed in touches something on one side."""
    first, last = ground.bounds.x, ground.bounds.right - shape.w
    beside = (x for box in ground.clear for x in (box.right, box.x - shape.w))
    lefts = (x for x in {shape.x, first, last, *beside} if first <= x <= last)
    return sorted(lefts, key=lambda x: abs(x - shape.x))


def _places_at(shape: Box, ground: Ground) -> Iterator[tuple[Box, float]]:
    """The free places straight above and below it, with the cost of what each covers."""
    left, right, height = shape.x, shape.right, shape.h
    blocked = [(y - height, y + h) for x, y, w, h in ground.clear if left - w < x < right]
    rows = [
        (y, y + h, weight * (min(right, x + w) - max(left, x)))
        for (x, y, w, h), weight in ground.weighed
        if left - w < x < right
    ]
    first, last = ground.bounds.y, ground.bounds.bottom - height
    for y in sorted({shape.y, first, last, *(end for ends in blocked for end in ends)}):
        if first <= y <= last and not any(above < y < below for above, below in blocked):
            foot = y + height
            covers = sum(
                weight * (min(foot, bottom) - max(y, top))
                for top, bottom, weight in rows
                if top < foot and y < bottom
            )
            yield shape._replace(y=y), covers
