"""The score follows from the moves that stand, so taking a move back takes its points too."""

from typing import NamedTuple

from game.rules.position import Move, Position

HOME_POINTS, TURN_POINTS = 20, 30
STREAK_POINTS, LONGEST_STREAK = 5, 10
TIME_BONUS, POINTS_PER_SECOND = 1800, 2


class Tally(NamedTuple):
    moves: int = 0
    points: int = 0
    streak: int = 0

    def after(self, before: Position, move: Move, position: Position) -> "Tally":
        """Dealing earns its cards' points, but counts no move and keeps no streak."""
        turned = sum(before.face_down) - sum(position.face_down)
        earned = HOME_POINTS * (position.home - before.home) + TURN_POINTS * turned
        if before.pack or move.card is None:
            return Tally(self.moves + (not before.pack), self.points + earned)
        if not earned:
            return Tally(self.moves + 1, self.points)
        bonus = STREAK_POINTS * min(self.streak, LONGEST_STREAK)
        return Tally(self.moves + 1, self.points + earned + bonus, self.streak + 1)


def time_bonus(seconds: float) -> int:
    return max(0, TIME_BONUS - POINTS_PER_SECOND * int(seconds))
