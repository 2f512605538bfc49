"""Errors hold facts and no sentences. `game.text.errors` words them."""

from enum import Enum, auto


class Problem(Enum):
    """Something that can be wrong with input. Each package lists its own in a subclass."""


class CardProblem(Problem):
    """What can be wrong with the name of a card or a deal."""

    NOT_A_CARD = auto()
    ONE_PACK_DEAL = auto()


class MoveProblem(Problem):
    """Why a move cannot be read or made."""

    NOT_A_ONE_PACK_MOVE = auto()
    NOT_A_TWO_PACK_MOVE = auto()
    NOT_IN_THIS_GAME = auto()
    NO_SUCH_PLACE = auto()
    ALREADY_HOME = auto()
    NOT_IN_A_COLUMN = auto()
    FACE_DOWN = auto()
    SAME_COLUMN = auto()
    NEEDS_KING = auto()
    DOES_NOT_FIT = auto()
    COVERED = auto()
    COVERED_BY = auto()
    TOO_EARLY_FOR_HOME = auto()
    WRONG_FOUNDATION = auto()
    NOT_NEXT = auto()
    EMPTY_COLUMN = auto()
    BUILD_DURING_DEAL = auto()
    MOVE_DURING_DEAL = auto()
    GATHER_DURING_DEAL = auto()
    PACK_IS_OUT = auto()
    GATHERS_USED = auto()
    GAME_IS_WON = auto()


class BadInputError(ValueError):
    """Something a person gave us cannot be used.

    Among the facts, `text` is their own untrusted text, and `cause` an error that this one places.
    """

    def __init__(self, problem: Problem, **facts: object) -> None:
        super().__init__(problem, facts)
        self.problem, self.facts = problem, facts


class IllegalMoveError(BadInputError):
    """A move that the rules do not allow in this position."""
