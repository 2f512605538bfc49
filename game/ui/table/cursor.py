"""Playing by keyboard: a focus that moves over the cards, and can pick one up."""

from collections.abc import Callable

from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Move, Pile, Position, column
from game.ui.table.intents import Attempt, Lift, Tap
from game.ui.toolkit.input import ARROWS

_EXPOSED = 999


class Cursor:
    def __init__(self) -> None:
        self.visible = False
        self._column, self._depth = 0, _EXPOSED
        self.drops: list[Move] = []

    def hide(self) -> None:
        self.visible, self.drops = False, []

    def go_to(self, column: int, depth: int | None = None) -> None:
        """With no depth, to the column's last card."""
        self.visible, self.drops = True, []
        self._column, self._depth = column, _EXPOSED if depth is None else depth

    def column(self, position: Position) -> int:
        return self._column % len(position.columns)

    def card(self, position: Position) -> Card | None:
        cards = position.columns[self.column(position)]
        return cards[self._within(position, self._depth)] if cards else None

    def _within(self, position: Position, depth: int) -> int:
        column = self.column(position)
        return min(max(depth, position.face_down[column]), len(position.columns[column]) - 1)

    def press(self, key: str, rules: Rules, position: Position, in_a_row: int) -> Attempt | None:
        """The first key only brings the focus into view. `in_a_row` counts columns."""
        was_visible, self.visible = self.visible, True
        if not was_visible:
            return None
        if key in ARROWS:
            self._step(position, in_a_row, *ARROWS[key])
            return None
        if self.drops:
            return self.drops[0]
        card = self.card(position)
        if card and key == "space":
            self.drops = rules.drops(position, card)
        return card and (Lift(card) if self.drops else Tap(card))

    def keep_to(self, shown: Callable[[Pile], bool], position: Position, way: int) -> None:
        """Pass over the columns that are not on the screen."""
        self.drops = [move for move in self.drops if shown(move.target)]
        while not shown(column(self.column(position))):
            self._column += way

    def _step(self, position: Position, in_a_row: int, across: int, down: int) -> None:
        if self.drops:
            self.drops = self.drops[across + down :] + self.drops[: across + down]
        elif across:
            self._column, self._depth = self.column(position) + across, _EXPOSED
        else:
            depth, beyond = (
                self._within(position, self._depth),
                self.column(position) + down * in_a_row,
            )
            self._depth = self._within(position, depth + down)
            if self._depth == depth and 0 <= beyond < len(position.columns):
                self._column, self._depth = beyond, 0 if down > 0 else _EXPOSED
