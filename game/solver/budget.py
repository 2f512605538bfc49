import math
import time

from game.solver.results import Limit

_POSITIONS_PER_LOOK = 128
_SEARCHING_SHARE = 0.96  # the rest of the time goes on checking the line and freeing memory


class OutOfBudgetError(Exception):
    """The search must stop without an answer."""


class Budget:
    """Counts the positions of one search against its limit."""

    def __init__(self, limit: Limit) -> None:
        self.spent = 0
        self._most = math.inf if limit.positions is None else limit.positions
        seconds = math.inf if limit.seconds is None else limit.seconds
        self._deadline = time.monotonic() + seconds * _SEARCHING_SHARE
        self._cancelled = limit.cancelled
        self._next_look = 0.0

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self._next_look:
            out_of_time = time.monotonic() > self._deadline
            if self.spent > self._most or out_of_time or (self._cancelled and self._cancelled()):
                raise OutOfBudgetError
            self._next_look = min(self._most, self.spent + _POSITIONS_PER_LOOK)
