"""Time as the screens get it: in equal steps, however fast or slow the frames are."""

import math

STEP = 1 / 120
LONGEST_FRAME = 0.25
GLANCE = 0.1
"""How often to look at something that waits for a time, where a little lateness does not show."""


class Accumulator:
    """Cuts real time into equal steps. Of a long stall, only LONGEST_FRAME is made up."""

    def __init__(self) -> None:
        self.left_over = self._rest = 0.0

    def expect(self, seconds: float) -> None:
        """The screens have said that nothing changes for so long, so the next gap is no stall."""
        self._rest = seconds

    def steps(self, seconds: float) -> list[float]:
        """The steps of a long rest come as one, since taking each would keep the processor busy.

        Through an endless rest, nothing is counting the time.
        """
        rest, self._rest = self._rest, 0.0
        most = LONGEST_FRAME + (rest if math.isfinite(rest) else 0.0)
        whole, self.left_over = divmod(self.left_over + min(max(0.0, seconds), most), STEP)
        return [whole * STEP] if whole and rest > GLANCE else [STEP] * int(whole)
