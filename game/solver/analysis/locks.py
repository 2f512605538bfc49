"""Finds the cards of a one-pack position that lock each other, in a form that can be told."""

from collections import deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise

from game.rules.base import Rules
from game.rules.cards import KING, Card, ordered_pack
from game.rules.position import Move, Position
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.results import Explanation, Limit, Wait, Why

_CLUMSINESS = {"partner": 10, "home": 15, "covered": 15}
_NEXT_FOR_HOME = 22  # added when a player would ask why the card needs a partner at all
_POSITIONS_BY_BREADTH, _MOST_POSITIONS = 300, 2000

_Link = tuple[int, Card, Wait]
"""How clumsy a wait is to put in words, the card that it waits on, and the wait."""


def shortest_lock(
    rules: Rules, position: Position, unseen: Collection[Card] = ()
) -> tuple[Wait, ...]:
    """The shortest cycle of waits, or none. The lock holds wherever the `unseen` cards lie."""
    table = _BestCase(rules, position, frozenset(unseen))
    return _shortest_cycle({card: list(table.links(card)) for card in table.stuck})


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
                continue
            budget.spend()
            for move in rules.legal_moves(position):
                if (later := rules.apply(position, move)) not in seen:
                    seen.add(later)
                    waiting.append((later, (*line, move)))
    return min(found, key=lambda why: len(why.lock), default=Explanation())


@cache
def _partners(rules: Rules) -> dict[Card, list[Card]]:
    pack = ordered_pack()
    return {card: [other for other in pack if rules.packs_on(card, other)] for card in pack}


class _BestCase:
    """Assumes that no move gets in the way of another. `stuck` cards still never leave their place.

    Unseen cards are taken to be free, and are not counted as lying anywhere.
    """

    def __init__(self, rules: Rules, position: Position, unseen: frozenset[Card]) -> None:
        self._partners = _partners(rules)
        self._columns = [[c for c in cards if c not in unseen] for cards in position.columns]
        self._face_up = set(position.face_up_cards())
        self._places = {
            card: (number, depth)
            for number, cards in enumerate(self._columns)
            for depth, card in enumerate(cards)
        }
        self._cover = {under: card for cards in self._columns for under, card in pairwise(cards)}
        self._under = {card: under for under, card in self._cover.items()}
        self._grounded = {cards[0] for cards in position.columns if cards}
        self._unseen, self._not_home = unseen, unseen.union(self._places)
        self._space = not all(self._columns)
        self.stuck = dict.fromkeys(self._places)
        while self._free_some():
            pass

    def _is_pinned(self, card: Card) -> bool:
        return self._cover.get(card) in self.stuck

    def _free_some(self) -> bool:
        before = len(self.stuck)
        self._lowest_pinned: dict[str, Card] = {}
        for card in sorted(filter(self._is_pinned, self._cover), reverse=True):
            self._lowest_pinned[card.suit] = card
        for card in reversed(list(self.stuck)):
            if self._can_leave(card):
                del self.stuck[card]
                self._space |= card not in self._under
        return len(self.stuck) < before

    def _can_leave(self, card: Card) -> bool:
        lowest = self._lowest_pinned.get(card.suit)
        if lowest is None or card.rank < lowest.rank:
            return True
        if card not in self._face_up and self._is_pinned(card):
            return False
        if card.rank == KING:
            return self._space and card not in self._grounded
        return any(
            other in self._unseen
            or (other in self._places and not (self._is_pinned(other) or self._rides(other, card)))
            for other in self._partners[card]
        )

    def _rides(self, partner: Card, card: Card) -> bool:
        """Whether the partner lies above the card, and nothing between them ever leaves."""
        (column, depth), (its_column, its_depth) = self._places[card], self._places[partner]
        between = self._columns[column][depth + 1 : its_depth + 1]
        return column == its_column and depth < its_depth and all(c in self.stuck for c in between)

    def _holders(self, wanted: Card, card: Card) -> list[Card]:
        """The stuck cards that may be named as keeping `wanted` from `card`, the nearest first."""
        holders, under = [], wanted
        # Face-down cards cannot carry their covers away, so any of those may be named.
        while self._is_pinned(under) and (under == wanted or under not in self._face_up):
            under = self._cover[under]
            holders.append(under)
        if wanted in self._partners[card] and self._rides(wanted, card):
            holders.append(wanted)
        return holders

    def links(self, card: Card) -> Iterator[_Link]:
        """The ways to say why a stuck card is stuck."""
        hidden, lowest = card not in self._face_up, self._lowest_pinned[card.suit]
        resting_on = under if (under := self._under.get(card)) in self._face_up else None
        wanted = [p for p in self._partners[card] if p in self._places and p != resting_on]
        why: Why = "partner"
        if not wanted or not all(self._holders(other, card) for other in wanted):
            covered = self._is_pinned(card) and (hidden or lowest == card)
            why, wanted = ("covered", [card]) if covered else ("home", [lowest])
        clumsiness = _CLUMSINESS[why] + hidden
        if why == "partner" and Card(card.rank - 1, card.suit) not in self._not_home:
            clumsiness += _NEXT_FOR_HOME
        holders = [self._holders(other, card) for other in wanted]
        nearest = [(other, some[0]) for other, some in zip(wanted, holders, strict=True)]
        for index, other in enumerate(wanted):
            for holder in holders[index]:
                needs = (*nearest[:index], (other, holder), *nearest[index + 1 :])
                yield clumsiness, holder, Wait(card, why, needs)


def _shortest_cycle(waits: dict[Card, list[_Link]]) -> tuple[Wait, ...]:
    best: tuple[Wait, ...] = ()
    least = float("inf")
    for first in waits:
        frontier: list[tuple[int, Card, tuple[Wait, ...]]] = [(0, first, ())]
        visited = set()
        while frontier:
            cost, card, cycle = heappop(frontier)
            if cycle and card == first:
                if cost < least:
                    best, least = cycle, cost
                break
            if card not in visited:
                visited.add(card)
                for clumsiness, cover, wait in waits[card]:
                    if cost + clumsiness < least:
                        heappush(frontier, (cost + clumsiness, cover, (*cycle, wait)))
    return best
