"""What happens in a game in progress."""

from typing import NamedTuple

from game.play.game import Game
from game.play.moves import Moved
from game.play.score import Tally
from game.rules.position import Move, Position


class Seated(NamedTuple):
    """A game came to the table at `position`, and `moves` made themselves.

    A `fresh` one is seen being dealt.
    """

    game: Game
    position: Position
    moves: tuple[Moved, ...]
    fresh: bool


class Played(NamedTuple):
    """One turn, made or made again. `before` is the tally that it started from."""

    game: Game
    moves: tuple[Moved, ...]
    before: Tally


class Undone(NamedTuple):
    game: Game


class OnlyMove(NamedTuple):
    """The move just made was the only one that is no trap."""

    game: Game
    move: Move


Movement = Seated | Played | Undone
