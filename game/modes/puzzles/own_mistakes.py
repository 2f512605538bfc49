"""The move that lost one of the player's own games, set as a puzzle."""

from game.modes.task_run.tasks import Task
from game.play.game import Game
from game.play.moves import traced
from game.rules.cards import Card
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.solver.core import bits
from game.solver.core.russian_codes import CODES, loaded
from game.solver.puzzles.turns import choices, settled, turn

_POSITIONS = 2000


def _safe_moves(position: Position, trap: Card) -> list[Move]:
    """None, unless the trap is on offer and every move that the view leaves open keeps the win."""
    look, search, moves = Lookahead(View.of(position)), loaded(position), choices(position)
    safe = {move.card: move for move in moves if move.card and look.depth(move) is None}
    if trap in safe or all(move.card != trap for move in moves):
        return []
    fair = all(search.outcome_after(CODES[card], _POSITIONS) == bits.WON for card in safe)
    return list(safe.values()) if fair else []


class OwnMistake(Task):
    """Any safe move is right. It goes on while the trap is there and no guess is needed."""

    def __init__(self, position: Position, trap: Card) -> None:
        self.position, self._trap = position, trap

    def is_solved(self, position: Position) -> bool:
        return not _safe_moves(position, self._trap)

    def good_move(self, position: Position) -> Move | None:
        safe = _safe_moves(position, self._trap)
        return max(safe, key=lambda move: self.is_solved(turn(position, move)[1]), default=None)


def own_mistake(game: Game) -> OwnMistake | None:
    """For a Russian game. None if it was not lost by a move that the face-up cards refute."""
    for moved in traced(game.rules, game.history.start, game.history.transcript().moves):
        trap, before = moved.move.card, moved.before
        if trap and Lookahead(View.of(before)).depth(moved.move) is not None:
            position = settled(before)[1]
            as_seen = position.face_down == before.face_down
            return OwnMistake(position, trap) if as_seen and _safe_moves(position, trap) else None
    return None
