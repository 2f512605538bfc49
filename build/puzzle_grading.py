"""Names the themes of a run of moves, and rates it by what must be seen."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from game.rules.cards import KING, Card
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.solver.puzzles.puzzle import THEMES, Theme, choices, turn
from game.solver.results import Refutation

_DEEP, _LONG_LOCK, _LONG_RUN = 3, 4, 3
_LEAST_RATING, _PER_CARD, _PER_MOVE, _PER_TRAP, _PER_DEPTH = 100, 14, 90, 180, 110
_MANY = 20


class Decision(NamedTuple):
    """A position with one right move, and the refutation of each other."""

    position: Position
    right: Move
    traps: dict[Move, Refutation]


def step_at(position: Position) -> Decision | None:
    """None unless the face-up cards refute every move but one."""
    look = Lookahead(View.of(position))
    rest = [move for move in choices(position) if look.depth(move) is None]
    if len(rest) != 1:
        return None
    traps = {move: found for move in choices(position) if (found := look.refutation(move))}
    return Decision(position, rest[0], traps)


def themes_of(steps: Sequence[Decision]) -> tuple[Theme, ...]:
    """Those of the first move come first. A swap is one only if it is there from the start."""
    found = [theme for step in steps for theme in sorted(_themes(step), key=THEMES.index)]
    if "swap" not in _themes(steps[0]):
        found = [theme for theme in found if theme != "swap"]
    if any(_empties_a_column(step) and _is_king(then.right) for step, then in pairwise(steps)):
        found.append("make-a-space")
    return tuple(dict.fromkeys(found))


def _themes(step: Decision) -> set[Theme]:
    position, right, traps = step
    found, moves = set[Theme](), (right, *traps)
    if any(_cross(position, move, other) for move, other in combinations(moves, 2)):
        found.add("swap")
    for move, refutation in traps.items():
        if _is_king(move):
            found.add("which-king")
        elif not any(_cross(position, move, other) for other in moves):
            found.add("move-it-first")
        if refutation.depth >= _DEEP or len(refutation.lock) >= _LONG_LOCK:
            found.add("long-lock")
    if traps and len(turn(position, right)[0]) > _LONG_RUN:
        found.add("run-it-home")
    return found


def _empties_a_column(step: Decision) -> bool:
    return all(step.position.columns) and not all(turn(step.position, step.right)[1].columns)


def _is_king(move: Move) -> bool:
    return move.card is not None and move.card.rank == KING


def _cross(position: Position, move: Move, other: Move) -> bool:
    """Whether each of two columns can move onto the other."""
    columns = position.columns
    return other.card in columns[move.target.number] and move.card in columns[other.target.number]


def rating_of(steps: Sequence[Decision]) -> int:
    """A rating by the cards in view, the moves and the traps.

    A trap that stays on offer counts once. The hardest counts in full, and the others half. Among
    few cards, moves and traps are easier to see.
    """
    start, traps = steps[0].position, dict[Card | None, int]()
    for move, refutation in (trap for each in steps for trap in each.traps.items()):
        effort = _PER_TRAP + _PER_DEPTH * refutation.depth
        traps[move.card] = max(effort, traps.get(move.card, 0))
    cards, in_view = sum(map(len, start.columns)), len(list(start.face_up_cards()))
    seeing = (max(traps.values()) + sum(traps.values())) // 2
    effort = (_PER_MOVE * len(steps) + seeing) * min(cards, _MANY) // _MANY
    return round(_LEAST_RATING + _PER_CARD * in_view + effort, -1)
