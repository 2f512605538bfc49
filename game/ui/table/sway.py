"""How a held pile leans. It hangs from the finger, and each card follows the one above it."""

import math
from collections import deque
from collections.abc import Iterator
from itertools import chain, repeat

from game.layout.fan import Spot

_STEEPEST, _WIDEST_SWING = 7.0, 0.25  # in degrees, and in card widths at the pile's foot
_BRISK = 7.0  # in card widths a second
_SMOOTHING = 0.06  # in seconds, to hide the steps in which a finger is reported
_SPRING, _DAMPING = 500.0, 30.0
_STEPS_REMEMBERED = 16
# The lean goes by notches, and stays in one until it is nearly at the next. So a steady drag
# does not flicker, and turns no picture afresh.
_NOTCH, _GRIP = 1 / 7, 0.85


def steepest(spot: Spot) -> float:
    """In degrees. The more that lies on a card, the less it leans, so a long pile bends."""
    return min(_STEEPEST, math.degrees(_WIDEST_SWING * spot.box.w / max(1, spot.reach)))


class Sway:
    """`x` is how far the pile has been carried, in card widths."""

    def __init__(self) -> None:
        self.x = self._smoothed = self._lean = self._speed = 0.0
        self._leans = deque([0.0] * _STEPS_REMEMBERED, _STEPS_REMEMBERED)

    @property
    def moving(self) -> bool:
        return any(self._leans)

    def leans(self) -> Iterator[float]:
        """For each card from the finger down: about 1 at most, when carried to the right."""
        return chain(self._leans, repeat(self._leans[-1]))

    def advance(self, seconds: float) -> None:
        speed = (self.x - self._smoothed) / _SMOOTHING
        self._smoothed += speed * min(seconds, _SMOOTHING)
        wanted, seconds = math.tanh(speed / _BRISK), min(seconds, _SMOOTHING)
        self._speed += (_SPRING * (wanted - self._lean) - _DAMPING * self._speed) * seconds
        self._lean += self._speed * seconds
        shown = self._leans[0]
        if abs(self._lean - shown) > _GRIP * _NOTCH:
            shown = _NOTCH * round(self._lean / _NOTCH)
        self._leans.appendleft(shown)
