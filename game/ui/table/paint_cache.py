"""Parts of the last frame, so that what lies still is not worked out again."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from game.text.language import current
from game.ui.toolkit.canvas import Canvas

Part = TypeVar("Part")


class PaintCache:
    """The sprites and nodes of one table's parts, each with the facts that it was made from.

    Without it a frame of play costs half as much again (tests/benchmarks/frames_beside.py).
    """

    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[object, Any]] = {}

    def part(self, name: Hashable, facts: object, make: Callable[[], Part]) -> Part:
        """The part is made afresh unless all the `facts` that it depends on are as they were."""
        last = self._parts.get(name)
        if last is None or last[0] != facts:
            last = self._parts[name] = facts, make()
        part: Part = last[1]
        return part

    def paint(
        self, canvas: Canvas, name: Hashable, facts: object, paint: Callable[[], None]
    ) -> None:
        """The same for what is painted. The canvas's own state need not be among the facts."""
        lists: tuple[list[Any], ...] = canvas.sprites, canvas.nodes, canvas.cut_short
        starts = [len(each) for each in lists]

        def painted() -> list[list[Any]]:
            paint()
            return [each[start:] for each, start in zip(lists, starts, strict=True)]

        state = canvas.theme, canvas.scale, canvas.layer, current()
        parts = self.part(name, (facts, state), painted)
        for each, start, part in zip(lists, starts, parts, strict=True):
            each[start:] = part
