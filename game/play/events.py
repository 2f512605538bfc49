"""What happens in a game in progress."""

from typing import NamedTuple

from game.play.game import Game
from game.play.moves import Moved
from game.rules.position import Move, Position
from game.solver.results import Refutation


class Seated(NamedTuple):
    """A game came to the table."""

    game: Game
    position: Position
    moves: tuple[Moved, ...]  # The moves that then made themselves, such as an Ace going home.
    fresh: bool  # The cards are seen being dealt.


class Played(NamedTuple):
    """One turn was made, or made again."""

    game: Game
    moves: tuple[Moved, ...]


class Undone(NamedTuple):
    """The game went back to an earlier turn."""

    game: Game


class Called(NamedTuple):
    """A trap was called, and has been taken back."""

    before: Position
    move: Move
    refutation: Refutation | None  # None if it hangs on a card that a move home would turn over.
    cost_a_doll: bool


class Passed(NamedTuple):
    """So many decisions have just come to an end with none of their traps played."""

    game: Game
    decisions: int


Movement = Seated | Played | Undone
