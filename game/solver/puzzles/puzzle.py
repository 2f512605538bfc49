"""A position in which one move keeps the win and the face-up cards refute every other."""

import random
from typing import Literal, NamedTuple, get_args

from game.rules.cards import SUITS, Card
from game.rules.position import Cards, Move, Position
from game.rules.russian import RUSSIAN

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


Line = tuple[Move, ...]


def settled(position: Position) -> tuple[Line, Position]:
    """The moves home that make themselves, and where they lead."""
    line = []
    while moves := RUSSIAN.home_moves(position):
        move = moves[0]
        assert move.card
        line.append(move)
        position = position.moved(move.card, move.target)
    return tuple(line), position


def choices(position: Position) -> list[Move]:
    """One move for each card that can move, in an order that is not that of the columns."""
    firsts = {move.card: move for move in reversed(RUSSIAN.legal_moves(position)) if move.card}
    return [firsts[card] for card in sorted(firsts)]


def turn(position: Position, move: Move) -> tuple[Line, Position]:
    """A legal move with those that follow by themselves, and where they lead."""
    assert move.card
    following, position = settled(position.moved(move.card, move.target))
    return (move, *following), position


def followed(position: Position, path: str) -> tuple[Line, Position]:
    """Every move along a path, in which each digit is a place among the `choices`."""
    line, position = settled(position)
    for digit in path:
        moves, position = turn(position, choices(position)[int(digit)])
        line += moves
    return line, position
