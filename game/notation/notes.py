"""What had to be assumed to read a text. `game.text.notes` puts it into words."""

from enum import Enum, auto
from typing import NamedTuple


class Assumption(Enum):
    DEALT_FACE_DOWN = auto()
    DEALT_UNKNOWN = auto()
    SAVED_FACE_UP = auto()
    OPENING_GRID = auto()
    PACK = auto()
    GAME_IN_TITLE = auto()
    PYSOL_NUMBER = auto()


class Note(NamedTuple):
    """`subject` is the game or the deal that was assumed, where there is one."""

    assumption: Assumption
    subject: str = ""
