"""What can be wrong with a text, and where. `game.text.errors` has the sentences."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import auto

from game.rules.errors import BadInputError, Problem


class TextProblem(Problem):
    """What can be wrong with a game as text, or with an argument that names one."""

    ON_LINE = auto()
    IN_ARGUMENT = auto()
    AT_MOVE = auto()
    NOT_A_SOURCE = auto()
    NOT_A_NAME = auto()
    NOT_MOVES = auto()
    NOT_SECONDS = auto()
    NOT_A_SEED = auto()
    UNREADABLE = auto()
    TOO_LARGE = auto()
    TOO_MANY_MOVES = auto()
    NUL_BYTE = auto()
    NOT_TEXT = auto()
    BINARY = auto()
    EMPTY = auto()
    NO_GAME = auto()
    NOT_A_GAME = auto()
    OTHER_GAME = auto()
    NOT_A_DEAL = auto()
    DEAL_OUT_OF_RANGE = auto()
    NEWER_DEAL = auto()
    DEAL_AND_COLUMNS = auto()
    NEEDS_A_DEAL = auto()
    REPEATED_KEY = auto()
    NO_KEY = auto()
    NO_SUCH_COLUMN = auto()
    REPEATED_CARD = auto()
    MISSING_CARD = auto()
    MISSING_CARDS = auto()
    STRAY_BRACKET = auto()
    OPEN_BRACKET = auto()
    FACE_DOWN_ON_TOP = auto()
    TOO_MANY_LINES = auto()
    DEAL_TOO_LARGE = auto()
    TWO_DEALS = auto()
    UNCLEAR_LINK = auto()
    UNCLEAR_TITLE = auto()
    ACE_OR_TEN = auto()
    COLUMNS_OR_GRID = auto()
    COLUMNS_OR_PACK = auto()
    NOT_SEVEN_ROWS = auto()
    UNCLEAR_GRID = auto()
    UNCLEAR_BAR = auto()
    TOP_CARD_FIRST = auto()
    NOT_A_WHOLE_PACK = auto()
    PACK_ON_ONE_LINE = auto()
    ALL_IN_BRACKETS = auto()
    NOT_A_FACING = auto()
    FACING_DIFFERS = auto()
    UNKNOWN_ON_TOP = auto()
    UNKNOWN_EXPOSED = auto()
    UNKNOWN_AT_HOME = auto()
    UNKNOWN_COUNT = auto()
    TURNS_UNKNOWN = auto()
    NEEDS_THE_CARDS = auto()


class ArchiveProblem(Problem):
    """What can be wrong with an exported record."""

    NOT_A_RECORD = auto()
    EMPTY = auto()
    TOO_LARGE = auto()
    TOO_MANY = auto()
    BROKEN = auto()
    NEWER = auto()
    NOT_A_LIST = auto()
    BAD_ROW = auto()
    UNKNOWN_GAME = auto()


class NotationError(BadInputError):
    """Text that is not a game."""


@contextmanager
def found_at(where: int | str) -> Iterator[None]:
    """Adds to any error where it was found: a line's number, or an argument's name."""
    try:
        yield
    except BadInputError as error:
        if isinstance(where, int):
            raise NotationError(TextProblem.ON_LINE, line=where, cause=error) from None
        raise NotationError(TextProblem.IN_ARGUMENT, name=where, cause=error) from None
