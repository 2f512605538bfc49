"""Finds the cards of a one-pack position that lock each other, in a form that can be told."""

from collections import deque
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from typing import get_args

from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Move, Position
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.core.lock_finder import LockFinder
from game.solver.core.russian_codes import CARDS, as_bits, as_codes
from game.solver.results import Explanation, Limit, Wait, Why

_POSITIONS_BY_BREADTH, _MOST_POSITIONS = 300, 2000
_WHYS = get_args(Why)


def shortest_lock(
    rules: Rules, position: Position, unseen: Collection[Card] = ()
) -> tuple[Wait, ...]:
    """The lock that is shortest to tell, or none. It holds wherever the `unseen` cards lie."""
    columns = as_codes(position)
    waits = LockFinder(_partners(rules)).lock(columns, position.face_down, as_bits(unseen))
    return tuple(
        Wait(CARDS[card], _WHYS[why], tuple((CARDS[a], CARDS[b]) for a, b in needs))
        for card, why, needs in waits
    )


def nearest_lock(rules: Rules, position: Position, limit: Limit) -> Explanation:
    """For a lost position: its lock, or else the shortest among those fewest moves away."""
    budget = Budget(limit._replace(positions=limit.positions or _MOST_POSITIONS))
    waiting: deque[tuple[Position, tuple[Move, ...]]] = deque([(position, ())])
    seen, found = {position}, list[Explanation]()
    with suppress(OutOfBudgetError):
        while waiting and not (found and len(waiting[0][1]) != len(found[0].after)):
            deep = budget.spent > _POSITIONS_BY_BREADTH and not found
            position, line = waiting.pop() if deep else waiting.popleft()
            if lock := shortest_lock(rules, position):
                found.append(Explanation(lock, after=line))
            if found:
                continue
            budget.spend()
            for move in rules.legal_moves(position):
                assert move.card
                if (later := position.moved(move.card, move.target)) not in seen:
                    seen.add(later)
                    waiting.append((later, (*line, move)))
    return min(found, key=lambda why: len(why.lock), default=Explanation())


@cache
def _partners(rules: Rules) -> list[int]:
    return [as_bits(other for other in CARDS if rules.packs_on(card, other)) for card in CARDS]
