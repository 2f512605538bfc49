"""Finds the cards of a one-pack position that wait on each other, in a form that can be told."""

from collections import deque
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from typing import Literal, NamedTuple, get_args

from game.rules.base import Rules
from game.rules.cards import KING, Card
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.core.lock_finder import LockFinder
from game.solver.core.russian_codes import CARDS, as_bits, as_codes
from game.solver.results import Explanation, Limit, Wait, Why

_POSITIONS_BY_BREADTH, _MOST_POSITIONS = 300, 2000
_WHYS = get_args(Why)

End = Literal["moves", "space", "hidden", "home", "loop"]


class Chain(NamedTuple):
    """A card's needs as a player traces them: each link begins with the cover of the one before.

    The `last` card `moves` now, or waits for a `space`, or for a partner that is `hidden`, or can
    only go `home`, or has come up before, in a `loop`.
    """

    links: tuple[Wait, ...]
    last: Card
    end: End


def shortest_lock(
    rules: Rules, position: Position, unseen: Collection[Card] = ()
) -> tuple[Wait, ...]:
    """The lock that is shortest to tell, or none. It holds wherever the `unseen` cards lie."""
    finder = LockFinder(_partners(rules))
    return _as_waits(finder.lock(as_codes(position), position.face_down, as_bits(unseen)))


def stuck_cards(rules: Rules, position: Position, unseen: Collection[Card]) -> dict[Card, Wait]:
    """Every card that can never move, with what it waits for."""
    finder = LockFinder(_partners(rules))
    waits = _as_waits(finder.waits(as_codes(position), position.face_down, as_bits(unseen)))
    return {wait.card: wait for wait in waits}


def _as_waits(coded: list[tuple[int, int, list[tuple[int, int]]]]) -> tuple[Wait, ...]:
    return tuple(
        Wait(CARDS[card], _WHYS[why], tuple((CARDS[a], CARDS[b]) for a, b in needs))
        for card, why, needs in coded
    )


def nearest_lock(rules: Rules, start: Position, limit: Limit) -> Explanation:
    """For a lost position: its lock, or else the shortest among those fewest moves away."""
    budget = Budget(limit._replace(positions=limit.positions or _MOST_POSITIONS))
    waiting: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    seen, found = {start}, list[Explanation]()
    with suppress(OutOfBudgetError):
        while waiting and not (found and len(waiting[0][1]) != len(found[0].after)):
            deep = budget.spent > _POSITIONS_BY_BREADTH and not found
            position, line = waiting.pop() if deep else waiting.popleft()
            if lock := shortest_lock(rules, position):
                found.append(Explanation(lock, after=line, position=start))
            if found:
                continue
            budget.spend()
            for move in rules.legal_moves(position):
                assert move.card
                if (later := position.moved(move.card, move.target)) not in seen:
                    seen.add(later)
                    waiting.append((later, (*line, move)))
    return min(found, key=lambda why: len(why.lock), default=Explanation())


def chain_of(rules: Rules, view: View, card: Card) -> Chain:
    """For a face-up card. It takes no search, and of two partners follows the less covered."""
    position, links = view.any_layout(), list[Wait]()
    movable = {move.card for move in rules.legal_moves(position)}
    while card not in (link.card for link in links):
        if card in movable:
            return Chain(tuple(links), card, "moves")
        under = position.beneath(card)
        wanted = [other for other in CARDS if rules.packs_on(card, other)]
        seen = [other for other in wanted if other != under and position.is_face_up(other)]
        if not seen:
            hidden = any(other in view.unseen for other in wanted)
            end: End = "space" if card.rank == KING and under else "hidden" if hidden else "home"
            return Chain(tuple(links), card, end)
        partner = min(seen, key=lambda other: len(position.block(other)))
        cover = partner if partner in position.block(card) else position.block(partner)[1]
        links.append(Wait(card, "partner", ((partner, cover),)))
        card = cover
    return Chain(tuple(links), card, "loop")


@cache
def _partners(rules: Rules) -> list[int]:
    return [as_bits(other for other in CARDS if rules.packs_on(card, other)) for card in CARDS]
