"""Lines of play: trimming what a search stumbled through, and checking it by the real rules."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Move, Position, column

UPWARDS, DOWNWARDS = 1, -1
Trail = tuple[int, int, "Trail"] | None
"""A search's latest move, as two numbers, and the trail that led to it."""


class Step(NamedTuple):
    """A move that keeps its meaning when others are dropped.

    `onto` is a card, the direction of a foundation, or None for the first empty column.
    """

    card: Card
    onto: Card | int | None


def unwound(trail: Trail) -> list[tuple[int, int]]:
    """The first move first."""
    backwards = []
    while trail:
        moved, target, trail = trail
        backwards.append((moved, target))
    return backwards[::-1]


def played(rules: Rules, position: Position, steps: Sequence[Step]) -> tuple[list[Move], Position]:
    moves = []
    for card, onto in steps:
        if isinstance(onto, int):
            move = next(
                home
                for home in rules.home_moves(position)
                if home.card == card and rules.foundation_step(home.target.number) == onto
            )
        else:
            tops = [cards[-1] if cards else None for cards in position.columns]
            move = rules.move_to(position, card, column(tops.index(onto)))
        moves.append(move)
        position = position.moved(card, move.target)
    return moves, position


class _Table:
    """Which card lies on which. Steps already pair cards that fit, so it needs no rule set."""

    def __init__(
        self, columns: list[list[Card]], hidden: set[Card], places: dict[Card, int], blocks: bool
    ) -> None:
        self._columns, self._hidden, self._places, self._blocks = columns, hidden, places, blocks

    @classmethod
    def of(cls, position: Position, blocks: bool) -> "_Table":
        columns = [list(cards) for cards in position.columns]
        places = {card: number for number, cards in enumerate(columns) for card in cards}
        return cls(columns, set(places) - set(position.face_up_cards()), places, blocks)

    def copy(self) -> "_Table":
        columns = list(map(list.copy, self._columns))
        return _Table(columns, self._hidden.copy(), self._places.copy(), self._blocks)

    def after(self, steps: Sequence[Step]) -> list[Step] | None:
        """Take the steps, and return those that changed anything; None if one is impossible."""
        columns, places, taken = self._columns, self._places, []
        for step in steps:
            card, onto = step
            source = columns[places[card]]
            depth = source.index(card)
            goes_home = isinstance(onto, int)
            if not goes_home and (source[depth - 1] if depth else None) == onto:
                if onto not in self._hidden:
                    continue
                return None
            if card in self._hidden or (source[-1] != card and (goes_home or not self._blocks)):
                return None
            if not goes_home:
                tops = [cards[-1] if cards else None for cards in columns]
                if onto not in tops or onto == source[-1]:
                    return None
                target = tops.index(onto if isinstance(onto, Card) else None)
                columns[target] += source[depth:]
                places.update(dict.fromkeys(source[depth:], target))
            del source[depth:]
            self._hidden.difference_update(source[-1:])
            taken.append(step)
        return taken


def trimmed(position: Position, steps: Sequence[Step], blocks: bool) -> list[Step]:
    """The same cards sent home, with no step left that could be dropped or joined to a later one.

    `blocks` says whether a card may move with others on it.
    """
    line, length = list(steps), -1
    while len(line) != length:
        length, table, taken, index = len(line), _Table.of(position, blocks), 0, 0
        while index < len(line):
            if not isinstance(line[index].onto, int):
                table.after(line[taken:index])
                taken, shorter = index, _without_first(table, line[index], line[index + 1 :])
                if shorter is not None:
                    line[index:] = shorter
                    continue
            index += 1
    return line


def _without_first(table: _Table, first: Step, rest: list[Step]) -> list[Step] | None:
    dropped = table.copy().after(rest)
    if dropped is not None:
        return dropped
    again = next((i for i, step in enumerate(rest) if step.card == first.card), None)
    if again is None or isinstance(rest[again].onto, int):
        return None
    return table.copy().after([rest[again], *rest[:again], *rest[again + 1 :]])
