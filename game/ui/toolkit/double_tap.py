"""The second press of a double click lands on whatever the first one uncovered."""

import math

from game.layout.geometry import Point, Viewport
from game.ui.toolkit.commands import Action
from game.ui.toolkit.scene import Node

_SECONDS = 0.5
_LEAST_RADIUS, _RADIUS = 10, 8  # in points, and in the small stage's pixels


def same_spot(one: Point, other: Point, viewport: Viewport) -> bool:
    return math.dist(one, other) <= max(_LEAST_RADIUS * viewport.density, _RADIUS * viewport.scale)


class DoubleTap:
    """The last tap that changed something, by which to know the second half of a double one."""

    def __init__(self) -> None:
        self._at: Point = (0, 0)
        self._button: Node | None = None
        self._age = math.inf
        self._time: float | None = None

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def tapped(self, at: Point, button: Node | None = None, time: float | None = None) -> None:
        """A tap here has just changed something."""
        self._at, self._button, self._age, self._time = at, button, 0.0, time

    def is_second(
        self, at: Point, button: Node | None, viewport: Viewport, time: float | None = None
    ) -> bool:
        """Whether a press is the second half of a double tap.

        A button that is still there, such as Undo, is taken to be pressed again on purpose.
        Skip is not, for no one skips a puzzle unseen.
        """
        last = None if button and button.command is Action.SKIP else self._button
        again = button and last and (button.name, button.label) == (last.name, last.label)
        age = self._age if time is None or self._time is None else time - self._time
        return age < _SECONDS and same_spot(at, self._at, viewport) and not again
