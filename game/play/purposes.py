"""What a move achieves, judged from face-up cards alone."""

from collections.abc import Container
from typing import Literal

from game.rules.base import Rules
from game.rules.position import Move
from game.rules.view import View

Purpose = Literal["home", "turns", "empties", "frees", "packs", "shifts", "deals", "gathers"]

_BEST_FIRST: tuple[Purpose, ...] = (
    "home",
    "turns",
    "empties",
    "frees",
    "packs",
    "deals",
    "gathers",
    "shifts",
)


def purpose(rules: Rules, view: View, move: Move) -> Purpose:
    """What the move is best for. One that only `shifts` goes from one partner to another."""
    position = view.any_layout()
    if move.card is None:
        return "deals" if position.pack else "gathers"
    if move.goes_home:
        return "home"
    under = position.beneath(move.card)
    if under is None:
        return "empties"
    if not position.is_face_up(under):
        return "turns"
    after = rules.apply(position, move)
    source = position.find(under)
    assert source
    for later in rules.legal_moves(after):
        builds_it = later.card == under and later.goes_home
        lands_on_it = later.card != move.card and later.target == (move.target.area, source[0])
        if builds_it or (
            lands_on_it and later.card and not rules.rests_on_partner(after, later.card)
        ):
            return "frees"
    return "shifts" if rules.rests_on_partner(position, move.card) else "packs"


def may_be_reversible(rules: Rules, view: View, move: Move) -> bool:
    """False for a move that plainly cannot be taken straight back, which spares a search."""
    if move.goes_home or move.card is None:
        return False
    position = view.any_layout()
    return rules.rests_on_partner(position, move.card) or position.beneath(move.card) is None


def plain_hints(rules: Rules, view: View, earlier: Container[View]) -> list[Move]:
    """Every card's most promising legal move, the best first, and any that repeat play last."""
    position = view.any_layout()

    def rank(move: Move) -> tuple[bool, int, int]:
        place = move.card and position.find(move.card)
        hidden = position.face_down[place[0]] if place else 0
        repeats = View.of(rules.apply(position, move)) in earlier
        return repeats, _BEST_FIRST.index(purpose(rules, view, move)), -hidden

    best: dict[object, Move] = {}
    for move in sorted(rules.legal_moves(position), key=rank):
        best.setdefault(move.card, move)
    return list(best.values())
