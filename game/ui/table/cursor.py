"""Playing by keyboard: a focus that moves over the cards, and can pick one up."""

from typing import TYPE_CHECKING

from game.rules.cards import Card
from game.rules.position import Move

if TYPE_CHECKING:
    from game.ui.table.screen import Table

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_EXPOSED = 999


class Cursor:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self.visible = False
        self._column, self._depth = 0, _EXPOSED
        self.drops: list[Move] = []

    @property
    def column(self) -> int:
        return self._column % self._table.session.game.rules.column_count

    @property
    def card(self) -> Card | None:
        cards = self._table.session.game.position.columns[self.column]
        return cards[self._within(self._depth)] if cards else None

    def _within(self, depth: int) -> int:
        position = self._table.session.game.position
        last = len(position.columns[self.column]) - 1
        return min(max(depth, position.face_down[self.column]), last)

    def press(self, key: str) -> None:
        """The first key only brings the focus into view."""
        was_visible, self.visible = self.visible, True
        if not was_visible:
            return
        if key in ARROWS:
            self._step(*ARROWS[key])
        elif self.drops:
            self._table.play(self.drops[0])
        elif (card := self.card) and key == "space":
            game = self._table.session.game
            self.drops = game.rules.drops(game.position, card)
            if self.drops:
                self._table.sound("lift", 1)
            else:
                self._table.tap(card)
        elif card:
            self._table.tap(card)

    def _step(self, across: int, down: int) -> None:
        if self.drops:
            self.drops = self.drops[across + down :] + self.drops[: across + down]
        elif across:
            self._column, self._depth = self.column + across, _EXPOSED
        else:
            self._depth = self._within(self._within(self._depth) + down)
