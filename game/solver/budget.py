"""Limits on a search."""

import math
import time

from game.solver.results import Limit, Stop

_POSITIONS_PER_LOOK = 128
_SEARCHING_SHARE = 0.96  # the rest of the time goes on checking the line and freeing memory


class OutOfBudgetError(Exception):
    """The search must stop without an answer."""

    def __init__(self, stop: Stop) -> None:
        super().__init__(stop)
        self.stop = stop


class Budget:
    """A count of one search's positions, which ends the search at its limit."""

    def __init__(self, limit: Limit) -> None:
        self.spent = 0
        self._most = math.inf if limit.positions is None else limit.positions
        seconds = math.inf if limit.seconds is None else limit.seconds
        # On Windows, time.monotonic moves only every 16 ms.
        self._deadline = time.perf_counter() + seconds * _SEARCHING_SHARE
        self._cancelled = limit.cancelled
        self._next_look = 0.0

    def allowance(self, positions: int) -> int:
        """How many of these positions may be searched before the next `spend`. It spends one."""
        self.spend()
        return int(min(positions, self._most - self.spent + 1))

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self._next_look:
            if self._cancelled and self._cancelled():
                raise OutOfBudgetError("cancelled")
            if self.spent > self._most:
                raise OutOfBudgetError("positions")
            if time.perf_counter() >= self._deadline:
                raise OutOfBudgetError("time")
            self._next_look = min(self._most, self.spent + _POSITIONS_PER_LOOK)
