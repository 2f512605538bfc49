"""Follows every line of a lost position, to see how far any of them gets."""

from itertools import compress, count
from typing import NamedTuple

from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Position
from game.solver import board as one_pack
from game.solver import two_pack
from game.solver.budget import Budget
from game.solver.knots import best_case
from game.solver.russian import harmless


class _Hope(NamedTuple):
    """The best that could come of a position: the cards uncovered, and how many left behind."""

    uncovered: set[int]
    left: int


def follow_one_pack(
    rules: Rules, position: Position, budget: Budget, exact: bool
) -> tuple[set[Card], int]:
    """The cards that no line uncovers, and the fewest that any line leaves in the columns.

    Unless `exact`, a line is followed only to its first knot, and the best is assumed from there.
    """
    moves, russian = one_pack.packing(rules), rules.runs_stay_together
    waiting: list[tuple[bytes, one_pack.Due, _Hope | None]] = [(*one_pack.packed(position), None)]
    seen: set[bytes] = set()
    exposed, fewest = {one_pack.GROUND}, len(one_pack.CARDS)
    while waiting:
        board, due, hope = waiting.pop()
        if hope is None:
            uncovered, blocked = best_case(moves, board, due)
            hope = _Hope(set(compress(count(), uncovered)), one_pack.cards_left(blocked))
            if hope.left and not exact:
                exposed, fewest = exposed | hope.uncovered, min(fewest, hope.left)
        if hope.left >= fewest and hope.uncovered <= exposed:
            continue  # nothing from here can add to what is known
        exposed.update([cards[-1] for cards in board.split(one_pack.EDGE) if cards])
        fewest = min(fewest, one_pack.cards_left(due))
        options = moves.children(board, due)
        if russian and len(options) > 1:
            options = harmless(board, options) or options
        for child, next_due, kind, _, _ in options:
            if (key := one_pack.sorted_columns(child)) not in seen:
                budget.spend()
                seen.add(key)
                dims_hope = kind & one_pack.FILLS_SPACE if russian else kind != one_pack.OFF_PARTNER
                waiting.append((child, next_due, None if dims_hope else hope))
    cards = {card for column in position.columns for card in column}
    return {card for card in cards if one_pack.CODES[card] not in exposed}, fewest


def follow_two_pack(position: Position, budget: Budget) -> tuple[set[Card], int]:
    """As for one pack. Twins look alike when packed, so columns are followed by their depth."""
    waiting = [two_pack.packed(position)]
    seen = set(waiting)
    shallowest = [len(cards) for cards in position.columns]
    fewest = sum(shallowest)
    while waiting:
        columns, due = waiting.pop()
        shallowest = list(map(min, shallowest, map(len, columns)))
        fewest = min(fewest, sum(map(len, columns)))
        for child, next_due, *_ in two_pack.children(columns, due):
            if (child, next_due) not in seen:
                budget.spend()
                seen.add((child, next_due))
                waiting.append((child, next_due))
    kept = zip(position.columns, shallowest, strict=True)
    return {card for cards, depth in kept for card in cards[: max(0, depth - 1)]}, fewest
