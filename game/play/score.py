"""The score follows from the moves that stand, so taking a move back takes its points too."""

from typing import NamedTuple

from game.play.moves import Moved

# The cards of any win are worth more than a whole win was before release 1.2, so one best serves.
HOME_POINTS, TURN_POINTS = 100, 100
DECISION_POINTS = 2500
TIME_BONUS, POINTS_PER_SECOND = 1800, 2
MOST_STARS = 3


class Tally(NamedTuple):
    """The moves made so far, and the points for the cards that they turned or sent home."""

    moves: int = 0
    points: int = 0

    def after(self, moved: Moved) -> "Tally":
        """Dealing earns its cards' points, but counts as no move."""
        return Tally(self.moves + (not moved.before.pack), self.points + points_for(moved))


def points_for(moved: Moved) -> int:
    return HOME_POINTS * moved.cards_home + TURN_POINTS * bool(moved.turned)


def time_bonus(seconds: float) -> int:
    return max(0, TIME_BONUS - POINTS_PER_SECOND * int(seconds))
