"""Why a position that has been proved lost is lost."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heappush

from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Position
from game.solver import board as one_pack
from game.solver import two_pack
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.knots import best_case
from game.solver.results import Explanation, Limit, Wait, Why

_MOST_POSITIONS = 150_000
_CLUMSINESS = {"partner": 10, "home": 15, "covered": 15}


def explain(rules: Rules, position: Position, limit: Limit) -> Explanation:
    total = len(position.all_cards())
    if not rules.has_pack and (knot := _shortest_ring(_waits(rules, position))):
        return Explanation(knot=knot)
    if position.pack:
        return Explanation(total=total)
    half = Limit(
        limit.seconds and limit.seconds / 2, limit.positions or _MOST_POSITIONS, limit.cancelled
    )
    for exact in (True,) if rules.has_pack else (True, False):
        with suppress(OutOfBudgetError):
            if rules.has_pack:
                buried, fewest_left = _follow_two_pack(position, Budget(half))
            else:
                buried, fewest_left = _follow_one_pack(rules, position, Budget(half), exact)
            return Explanation((), tuple(sorted(buried)), total - fewest_left, total, exact)
    return Explanation(total=total)


_Link = tuple[int, Card, Wait]
"""How clumsy a wait is to put in words, the card that it waits on, and the wait."""


def _waits(rules: Rules, position: Position) -> dict[Card, list[_Link]]:
    """For each card that can never leave the one beneath it, the ways to say why."""
    uncovered, blocked = best_case(one_pack.packing(rules), *one_pack.packed(position))
    pinned: dict[Card, list[Card]] = {}
    for cards, hidden in zip(position.columns, position.face_down, strict=True):
        for depth, card in enumerate(cards):
            if not uncovered[one_pack.CODES[card]]:
                # Face-down cards cannot carry their covers away, so any of those may be named.
                covers = enumerate(cards[depth + 1 : max(depth + 1, hidden) + 1], depth)
                pinned[card] = [c for i, c in covers if not uncovered[one_pack.CODES[cards[i]]]]
    lowest = {first.suit: first for code in blocked if (first := one_pack.CARDS.get(code))}

    def links(card: Card) -> Iterator[_Link]:
        hidden = not position.is_face_up(card)
        resting_on = position.beneath(card) if rules.rests_on_partner(position, card) else None
        wanted = [other for other in rules.partners(position, card) if other != resting_on]
        why: Why = "partner"
        if not wanted or not all(other in pinned for other in wanted):
            covered = card in pinned and (hidden or lowest[card.suit] == card)
            why, wanted = ("covered", [card]) if covered else ("home", [lowest[card.suit]])
        nearest = [(other, pinned[other][0]) for other in wanted]
        for index, other in enumerate(wanted):
            for cover in pinned[other]:
                needs = (*nearest[:index], (other, cover), *nearest[index + 1 :])
                yield _CLUMSINESS[why] + hidden, cover, Wait(card, why, needs)

    return {covers[0]: list(links(covers[0])) for covers in pinned.values()}


def _shortest_ring(waits: dict[Card, list[_Link]]) -> tuple[Wait, ...]:
    best: tuple[Wait, ...] = ()
    least = float("inf")
    for first in waits:
        frontier: list[tuple[int, Card, tuple[Wait, ...]]] = [(0, first, ())]
        visited = set()
        while frontier:
            cost, card, ring = heappop(frontier)
            if ring and card == first:
                if cost < least:
                    best, least = ring, cost
                break
            if card not in visited:
                visited.add(card)
                for clumsiness, cover, wait in waits[card]:
                    if cost + clumsiness < least:
                        heappush(frontier, (cost + clumsiness, cover, (*ring, wait)))
    return best


def _follow_one_pack(
    rules: Rules, position: Position, budget: Budget, exact: bool
) -> tuple[set[Card], int]:
    """The cards that no line uncovers, and the fewest that any line leaves in the columns.

    Unless `exact`, a line is followed only to its first knot, and the best is assumed from there.
    """
    moves, waiting = one_pack.packing(rules), [one_pack.packed(position)]
    seen: set[bytes] = set()
    exposed: set[int] = set()
    fewest = len(one_pack.CARDS)
    while waiting:
        board, due = waiting.pop()
        if not exact:
            uncovered, blocked = best_case(moves, board, due)
            if left := one_pack.cards_left(blocked):
                exposed.update(code for code in one_pack.CARDS if uncovered[code])
                fewest = min(fewest, left)
                continue
        exposed.update(cards[-1] for cards in board.split(one_pack.EDGE) if cards)
        fewest = min(fewest, one_pack.cards_left(due))
        for child, next_due, *_ in moves.children(board, due):
            if (key := one_pack.sorted_columns(child)) not in seen:
                budget.spend()
                seen.add(key)
                waiting.append((child, next_due))
    cards = {card for column in position.columns for card in column}
    return cards - {one_pack.CARDS[code] for code in exposed}, fewest


def _follow_two_pack(position: Position, budget: Budget) -> tuple[set[Card], int]:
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
