"""Tells a visitor's touches from a drop of water, or a sleeve, that touches one spot for ever."""

import math

from game.layout.geometry import Point, Viewport
from game.ui.toolkit.double_tap import same_spot

_MOST_IDLE_TOUCHES, _SECONDS_APART = 6, 5.0


class Activity:
    def __init__(self) -> None:
        self._at: Point = (0, 0)
        self._touches, self._age = 0, math.inf

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def clear(self) -> None:
        """The last touch did something."""
        self._touches = 0

    def counts(self, at: Point, viewport: Viewport) -> bool:
        if self._age > _SECONDS_APART or not same_spot(at, self._at, viewport):
            self._at, self._touches = at, 0
        self._touches, self._age = self._touches + 1, 0.0
        return self._touches <= _MOST_IDLE_TOUCHES
