"""What the player can see. Code that must not peek takes a View and no Position."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.position import Cards, Position


class View(NamedTuple):
    """A position as the player sees it. `face_up` is each column above its `face_down` cards.

    `unseen` holds those and the pack, sorted, so that nothing here tells which lies where.
    """

    face_up: tuple[Cards, ...]
    face_down: tuple[int, ...]
    foundations: tuple[Cards, ...]
    unseen: Cards
    row: int = 0
    gathers: int = 0

    @classmethod
    def of(cls, position: Position) -> "View":
        columns = list(zip(position.columns, position.face_down, strict=True))
        unseen = [card for cards, hidden in columns for card in cards[:hidden]]
        return cls(
            tuple(cards[hidden:] for cards, hidden in columns),
            position.face_down,
            position.foundations,
            tuple(sorted([*unseen, *position.pack])),
            position.row,
            position.gathers,
        )

    def layout(self, order: Sequence[Card]) -> Position:
        """The position with the unseen cards in this order: column by column, then the pack."""
        columns, start = [], 0
        for cards, hidden in zip(self.face_up, self.face_down, strict=True):
            columns.append((*order[start : start + hidden], *cards))
            start += hidden
        pack = tuple(order[start:])
        return Position(
            tuple(columns), self.face_down, self.foundations, pack, self.row, self.gathers
        )

    def any_layout(self) -> Position:
        """One position that looks like this, to ask the rules what all of them have in common."""
        return self.layout(self.unseen)

    def sample(self, chance: random.Random) -> Position:
        """A position that looks like this, each being equally likely."""
        return self.layout(chance.sample(self.unseen, len(self.unseen)))
