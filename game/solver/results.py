"""What the solver is asked and what it answers. Light enough for the window to import."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.rules.position import Move

Verdict = Literal["winnable", "unwinnable", "unknown"]
Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")


class Limit(NamedTuple):
    """When to give up. With `positions` alone, the answer is the same on every machine."""

    seconds: float | None = None
    positions: int | None = None
    cancelled: Callable[[], bool] | None = None


class Solution(NamedTuple):
    """`moves` is every move to the win when the verdict is winnable, and otherwise empty."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
