"""The line that a hint shows, and what it opens. Only face-up cards are ever moved or named."""

from collections.abc import Sequence

from game.rules.cards import KING
from game.rules.position import Move
from game.rules.view import View
from game.solver.analysis.odds import BlindSearch
from game.solver.analysis.sight import Sight
from game.solver.results import Plan


def plan_from(
    search: BlindSearch, view: View, sight: Sight, firsts: Sequence[Move], proved: bool
) -> Plan:
    """The line that turns a card soonest, or wins a King's space back, or else the first move.

    Only on a proved deal is a line that passes no trap sure to keep the win. On any other, it is
    shown only if nothing after its first move can do harm.
    """
    first = firsts[0]
    line = sight.plan(firsts)
    if not line and first.card and first.card.rank == KING and not first.goes_home:
        line = sight.way_to_a_space(first)
    if not line or not (proved or _is_harmless_after_the_first(search, view, line)):
        line = (first,)
    return _described(search, view, line)


def _is_harmless_after_the_first(search: BlindSearch, view: View, line: Sequence[Move]) -> bool:
    position = search.rules.apply(view.any_layout(), line[0])
    for move in line[1:]:
        if not (move.goes_home or move in search.harmless_moves(View.of(position))):
            return False
        position = search.rules.apply(position, move)
    return True


def _described(search: BlindSearch, view: View, line: tuple[Move, ...]) -> Plan:
    start = view.any_layout()
    end = search.rules.replay(start, line)
    under = start.beneath(line[0].card) if line[0].card else None
    emptied = (n for n, cards in enumerate(end.columns) if start.columns[n] and not cards)
    turns = sum(start.face_down) - sum(end.face_down)
    return Plan(line, turns, tuple(emptied), None if under in view.unseen else under)
