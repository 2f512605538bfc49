"""Finds the move that lost, in a line that the player has taken back."""

from bisect import bisect_left
from typing import NamedTuple

from game.catalogue import GAMES, blind_engine_for, engine_for, offers_advice
from game.jobs.runner import Cancelled
from game.rules.position import Move, Position
from game.solver.results import Limit

_POSITIONS = 3000  # few enough for the window to wait for, if it must


class Loss(NamedTuple):
    move: Move
    was_a_trap: bool


class JudgeTakenBack(NamedTuple):
    """Each of `tried` is a turn's first move and the position before it. `end` follows the last.

    The answer is None unless the line is proved to end lost, from a start that is not.
    """

    game: str
    tried: tuple[tuple[Position, Move], ...]
    end: Position

    def run(self, cancelled: Cancelled) -> Loss | None:
        rules, limit = GAMES[self.game], Limit(None, _POSITIONS, cancelled)

        def is_lost(position: Position) -> bool:
            return engine_for(rules).solve(position, limit, by_hand=True).verdict == "unwinnable"

        if not is_lost(self.end):
            return None
        first_lost = bisect_left(self.tried, True, key=lambda turn: is_lost(turn[0]))
        if not first_lost:
            return None
        losing = self.tried[first_lost - 1]
        traps = blind_engine_for(rules).reckon([losing]).traps if offers_advice(rules) else ()
        return Loss(losing[1], any(not trap.avoided for trap in traps))
