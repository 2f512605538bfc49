import math

STEP = 1 / 120
LONGEST_FRAME = 0.25
GLANCE = 0.1
"""How often to look at something that waits for a time, where a little lateness does not show."""


class Accumulator:
    """Cuts real time into equal steps. Of a long stall, only LONGEST_FRAME is made up."""

    def __init__(self) -> None:
        self.left_over = self._expected = 0.0

    def expect(self, seconds: float) -> None:
        """The next gap is meant. Through an endless one, nothing is counting the time."""
        self._expected = seconds if math.isfinite(seconds) else 0.0

    def steps(self, seconds: float) -> int:
        most, self._expected = LONGEST_FRAME + self._expected, 0.0
        whole, self.left_over = divmod(self.left_over + min(max(0.0, seconds), most), STEP)
        return int(whole)
