"""The two-pack game: search each deal for its best standstills, and try those through the gather.

A packed card is 16 times its suit plus its rank, so that cards which pack differ by one.
"""

import random
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise

from game.rules.base import Rules
from game.rules.cards import ACE, KING, SUITS, Card
from game.rules.position import Move, Position
from game.solver.budget import Budget
from game.solver.core.lines import DOWNWARDS, UPWARDS, Step, Trail, played, trimmed, unwound

Columns = tuple[bytes, ...]
Due = tuple[int, ...]
Child = tuple[Columns, Due, int, int]
"""The new columns and due cards, the column that a card left, and where it went."""

_ACE_SIDE, _KING_SIDE = -1, -2
_FIRST_EFFORT, _GREATEST_EFFORT, _MOST_REMEMBERED = 250, 8000, 150_000
_EFFORT_GROWTH, _STANDSTILLS_TRIED = 1.2, 2
_COST_OF_DEALING = 40


def packed(position: Position) -> tuple[Columns, Due]:
    columns = tuple(bytes(map(code_of, cards)) for cards in position.columns)
    heights = [len(pile) for pile in position.foundations]
    up = (16 * suit + ACE + heights[suit] for suit in range(4))
    down = (16 * suit + KING - heights[4 + suit] for suit in range(4))
    return columns, (*up, *down)


def code_of(card: Card) -> int:
    return 16 * SUITS.index(card.suit) + card.rank


def children(columns: Columns, due: Due) -> Iterator[Child]:
    """Every move once the pack is out, but to one empty column only."""
    tops = [cards[-1] if cards else -2 for cards in columns]
    space = tops.index(-2) if -2 in tops else None
    for source, card in enumerate(tops):
        if card < 0:
            continue
        lifted = (*columns[:source], columns[source][:-1], *columns[source + 1 :])
        for pile, side, change in ((card >> 4, _ACE_SIDE, 1), (4 + (card >> 4), _KING_SIDE, -1)):
            if due[pile] == card:
                yield lifted, (*due[:pile], card + change, *due[pile + 1 :]), source, side
        targets = []
        if card + 1 in tops or card - 1 in tops:
            targets = [target for target, top in enumerate(tops) if abs(top - card) == 1]
        if space is not None and lifted[source]:
            targets.append(space)
        for target in targets:
            landed = columns[target] + columns[source][-1:]
            yield (*lifted[:target], landed, *lifted[target + 1 :]), due, source, target


def disorder(cards: bytes) -> int:
    """Lower for a column that is short, in sequence or empty."""
    if not cards:
        return -4
    breaks = sum(abs(card - under) != 1 for under, card in pairwise(cards))
    return 3 * len(cards) + 2 * breaks


class _Disorders(dict[bytes, int]):
    """The disorder of each column, worked out when it is first asked for."""

    def __missing__(self, cards: bytes) -> int:
        self[cards] = value = disorder(cards)
        return value


class _Planner:
    """A best-first search of one deal's play."""

    def __init__(self, rules: Rules, budget: Budget, by_hand: bool) -> None:
        self._rules, self._budget, self._by_hand = rules, budget, by_hand
        self._chance = random.Random(0)

    def attempt(self, position: Position, effort: int, varied: bool) -> list[Move] | None:
        dealing, position = self._dealt(position, varied and self._by_hand)
        ends, _ = self.explore(position, effort, 4 * varied)
        for trail in ends:
            steps = trimmed(position, steps_of(position, unwound(trail)), blocks=False)
            line, reached = played(self._rules, position, steps)
            if reached.won:
                return dealing + line
            gather = self._rules.pack_move(reached)
            if gather is None:
                return None
            rest = self.attempt(self._rules.apply(reached, gather), effort, varied)
            if rest is not None:
                return [*dealing, *line, gather, *rest]
        return None

    def _dealt(self, position: Position, choosy: bool) -> tuple[list[Move], Position]:
        self._budget.spend(_COST_OF_DEALING)
        line = []
        while move := self._rules.dealing_move(position):
            if choosy and self._chance.random() < 0.15:
                move = self._chance.choice(self._rules.legal_moves(position))
            line.append(move)
            position = self._rules.apply(position, move)
        return line, position

    def explore(self, position: Position, effort: float, noise: float) -> tuple[list[Trail], bool]:
        """The ways to a win or to the best standstills, and whether every position was seen."""
        start, due = packed(position)
        cost_of, draw = _Disorders().__getitem__, self._chance.random
        frontier: list[tuple[float, int, Columns, Due, int, Trail]] = [(0, 0, start, due, 0, None)]
        seen = {(tuple(sorted(start)), due)}
        best: dict[Due, tuple[int, Trail]] = {due: (sum(map(cost_of, start)), None)}
        while frontier and effort > 0 and len(seen) < _MOST_REMEMBERED:
            effort -= 1
            self._budget.spend(2)
            _, _, columns, due, depth, trail = heappop(frontier)
            if not any(columns):
                return [trail], False
            for child, next_due, source, target in children(columns, due):
                key = tuple(sorted(child)), next_due
                if key not in seen:
                    seen.add(key)
                    cost, went = sum(map(cost_of, child)), (source, target, trail)
                    if target < 0 and next_due not in best:
                        best[next_due] = cost, went
                    order = cost + noise * draw() + depth / 8
                    heappush(frontier, (order, -len(seen), child, next_due, depth + 1, went))
        ranked = sorted(best.values(), key=lambda end: end[0] + noise * draw())
        return [trail for _, trail in ranked[:_STANDSTILLS_TRIED]], not frontier


def search(rules: Rules, position: Position, budget: Budget, by_hand: bool) -> list[Move] | None:
    """A winning line, or None when there is none."""
    planner = _Planner(rules, budget, by_hand)
    last_deal, proof_tried = position.gathers == rules.max_gathers, False
    effort, varied = float(_FIRST_EFFORT), False
    while (line := planner.attempt(position, int(effort), varied)) is None:
        # Before the last deal a proof seldom ends, so it gets one try, after many attempts to win.
        if last_deal or (effort == _GREATEST_EFFORT and not proof_tried):
            if _is_lost(rules, position, planner, budget, 20 * int(effort)):
                return None
            proof_tried = True
        effort, varied = min(_GREATEST_EFFORT, effort * _EFFORT_GROWTH), True
    return line


def _is_lost(
    rules: Rules, position: Position, planner: _Planner, budget: Budget, effort: int
) -> bool:
    """Whether every way of coming to the last deal's end leaves a search that runs dry."""
    waiting, seen, stop = [position], {position}, budget.spent + 2 * effort
    while waiting and budget.spent < stop:
        position = waiting.pop()
        budget.spend(_COST_OF_DEALING // 4)
        if pack_move := rules.pack_move(position):
            # Drops, unlike the listed moves, include a lone card's, which alters the gather.
            exposed = (cards[-1] for cards in position.columns if cards)
            moves = [*(move for card in exposed for move in rules.drops(position, card)), pack_move]
            reached = {rules.apply(position, move): None for move in moves}
            waiting += [later for later in reached if later not in seen]
            seen.update(reached)
        elif not planner.explore(position, effort, 0)[1]:
            return False
    return not waiting


def steps_of(position: Position, moves: list[tuple[int, int]]) -> list[Step]:
    columns, steps = [list(cards) for cards in position.columns], []
    for source, target in moves:
        card = columns[source].pop()
        if target < 0:
            steps.append(Step(card, UPWARDS if target == _ACE_SIDE else DOWNWARDS))
        else:
            steps.append(Step(card, columns[target][-1] if columns[target] else None))
            columns[target].append(card)
    return steps
