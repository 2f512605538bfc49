STEP = 1 / 120
LONGEST_FRAME = 0.25


class Accumulator:
    """Cuts real time into equal steps. Of a long stall, only LONGEST_FRAME is made up."""

    def __init__(self) -> None:
        self.left_over = 0.0

    def steps(self, seconds: float) -> int:
        whole, self.left_over = divmod(self.left_over + min(max(0.0, seconds), LONGEST_FRAME), STEP)
        return int(whole)
