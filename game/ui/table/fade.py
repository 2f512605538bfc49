"""One thing at a time, which fades in as the one before it fades out."""

import math
from typing import Generic, TypeVar

Shown = TypeVar("Shown")

_SECONDS, _FIRST_OPACITY = 0.16, 0.3  # The very first frame already shows what has come.


class Fade(Generic[Shown]):
    def __init__(self) -> None:
        self._shown: Shown | None = None
        self._gone: Shown | None = None
        self._ends = -math.inf

    def show(self, thing: Shown | None, now: float, at_once: bool) -> None:
        if thing != self._shown:
            self._gone, self._shown = self._shown, thing
            self._ends = now if at_once else now + _SECONDS

    def moving(self, now: float) -> bool:
        return now < self._ends

    def opacity(self, thing: Shown, now: float) -> float:
        """What it has not been told of is fully there. So is what takes another's place."""
        coming = thing == self._shown and self._gone is None
        return 1 - (1 - _FIRST_OPACITY) * self._left(now) * coming

    def going(self, now: float) -> tuple[Shown, float] | None:
        """What has just gone, with its opacity."""
        left = self._left(now)
        return (self._gone, left) if left and self._gone and self._shown is None else None

    def _left(self, now: float) -> float:
        return min(1.0, max(0.0, (self._ends - now) / _SECONDS))
