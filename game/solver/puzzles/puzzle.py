"""A position in which one move keeps the win and the face-up cards refute every other."""

import random
from typing import Literal, NamedTuple, get_args

from game.rules.cards import SUITS, Card
from game.rules.position import Cards, Position

Theme = Literal["swap", "which-king", "move-it-first", "make-a-space", "run-it-home", "long-lock"]
THEMES: tuple[Theme, ...] = get_args(Theme)


class Puzzle(NamedTuple):
    """A puzzle with its cards, ready to be played."""

    id: str
    position: Position
    line: Cards  # The cards that the player moves between columns. Others go home by themselves.
    themes: tuple[Theme, ...]
    rating: int
    odds: int  # Random legal moves get through it once in so many tries.

    @property
    def length(self) -> int:
        return len(self.line)

    def disguised(self, seed: int) -> "Puzzle":
        """The same puzzle with its suits swapped and its columns in another order."""
        chance, position = random.Random(seed), self.position
        suits = dict(zip(SUITS, chance.sample(SUITS, len(SUITS)), strict=True))
        order = chance.sample(range(len(position.columns)), len(position.columns))

        def swapped(cards: Cards) -> Cards:
            return tuple(Card(card.rank, suits[card.suit]) for card in cards)

        position = Position(
            tuple(swapped(position.columns[number]) for number in order),
            tuple(position.face_down[number] for number in order),
            tuple(map(swapped, position.foundations)),
        )
        return self._replace(position=position, line=swapped(self.line))
