"""Parts of the last frame, so that what lies still is not worked out again."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Part = TypeVar("Part")


class Kept:
    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[object, Any]] = {}

    def part(self, name: Hashable, facts: object, make: Callable[[], Part]) -> Part:
        """It is made afresh unless all the `facts` that it depends on are as they were."""
        kept = self._parts.get(name)
        if kept is None or kept[0] != facts:
            kept = self._parts[name] = facts, make()
        part: Part = kept[1]
        return part
