"""What a button, a menu item or a shortcut asks for."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from game.notation.transcript import Transcript
from game.play.ports import GameListing
from game.rules.base import Rules
from game.ui.toolkit.input import Key

if TYPE_CHECKING:
    from game.notation.challenges import Challenge


class Action(Enum):
    """A command that needs no argument."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()
    REVIEW = auto()
    NEW = auto()
    USE_PACK = auto()
    SEND_HOME = auto()
    RESTART = auto()
    TRY_AGAIN = auto()  # The same cards as a new game, where Restart keeps the game.
    FINISH = auto()
    SKIP = auto()
    GO_ON = auto()
    COPY_RESULT = auto()
    CLOSE_REVIEW = auto()
    SHOW_ME = auto()
    PAUSE = auto()
    WAY_BACK = auto()
    STOP_ADVICE = auto()
    WHY = auto()
    ACCEPT_HELP = auto()
    ALWAYS_HELP = auto()
    COACH_LIVE = auto()  # Shows the Live mark in this game, which is help.
    MUTE = auto()
    COPY_DEAL = auto()
    COPY_GAME = auto()
    PASTE = auto()
    SHARE = auto()
    CHALLENGE = auto()
    RACE_BEST = auto()
    FULLSCREEN = auto()
    QUIT = auto()
    LEAVE = auto()
    PREVIOUS_PAGE = auto()
    CLOSE_PAGES = auto()
    CLICK = auto()  # It follows the command of a button, and makes the button's sound.
    LET_GO = auto()


class OpenPage(Enum):
    """A command to open one of the pages that every mode shares."""

    HOME = auto()
    MENU = auto()
    GAMES = auto()
    IN_PLAY = auto()
    KEYPAD = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    HELP = auto()
    LANGUAGE = auto()
    ABOUT = auto()


class OnPage(NamedTuple):
    """A choice, such as a tab, that only the page or screen on top understands."""

    choice: Hashable


class ChangeSetting(NamedTuple):
    """A command to store a setting and apply it."""

    name: str
    value: object


class PushPage(NamedTuple):
    """A command to open a page that a mode or the kiosk brings."""

    make: Callable[[Any], Any]  # It makes the page from the `Context`.


class OpenMode(NamedTuple):
    """A command to open a mode."""

    name: str = ""  # Empty for the main mode.
    part: str = ""  # Such as a date or a level. If it is empty, the mode chooses.
    rules: Rules | None = None  # Asks for the mode's game of this rule set.


class OpenGame(NamedTuple):
    """A command to open a game from its cards and moves."""

    transcript: Transcript
    undoing: str = ""  # If this is the key of the game in hand, that goes back to these moves.


class OpenChallenge(NamedTuple):
    """A command to race a result."""

    challenge: "Challenge"
    is_own: bool = False  # The result is the player's own best.
    afresh: bool | None = None  # Whether to deal cards that are in play anew. None asks the player.


class TakeUp(NamedTuple):
    """A command to go on with a game that is in play, or that was given up."""

    kept: GameListing


class GiveUp(NamedTuple):
    """A command to end a game that is in play."""

    kept: GameListing


class OpenReview(NamedTuple):
    """A command to review the game in hand, or one in the record."""

    key: str


class SignScore(NamedTuple):
    """A command to put initials to a score."""

    initials: str
    then: Any = None  # A command to carry out afterwards, in place of showing the board.


Command = (
    Action
    | OpenPage
    | PushPage
    | OnPage
    | ChangeSetting
    | OpenMode
    | OpenGame
    | OpenChallenge
    | TakeUp
    | GiveUp
    | OpenReview
    | SignScore
)

SHORTCUTS: dict[Key, Action | OpenPage] = {
    Key("z", command=True): Action.UNDO,
    Key("z", command=True, shift=True): Action.REDO,
    Key("y", command=True): Action.REDO,
    Key("c", command=True): Action.COPY_GAME,
    Key("v", command=True): Action.PASTE,
    Key("n", command=True): Action.NEW,
    Key("q", command=True): Action.QUIT,
    Key("h"): Action.HINT,
    Key("hint"): Action.HINT,  # A pad's own buttons arrive as keys with these three names.
    Key("undo"): Action.UNDO,
    Key("redo"): Action.REDO,
    Key("r"): Action.REVIEW,
    Key("w"): Action.WHY,
    Key("n"): Action.NEW,
    Key("g"): Action.USE_PACK,
    Key("a"): Action.SEND_HOME,
    Key("right click"): Action.SEND_HOME,
    Key("m"): Action.MUTE,
    Key("escape"): OpenPage.MENU,
    Key("home"): OpenPage.HOME,
    Key("f1"): OpenPage.HELP,
    Key("f11"): Action.FULLSCREEN,
}
ANYWHERE = (Action.FULLSCREEN, Action.QUIT, Action.MUTE)
"""Their shortcuts work over a page too."""
COLUMN_KEYS = tuple("1234567890")
READING_KEYS = frozenset(
    [*map(Key, (*COLUMN_KEYS, *"ctlfs")), *(Key(name, shift=True) for name in (*COLUMN_KEYS, "f"))]
)
"""For a screen reader. A digit counts with Shift too, as a French keyboard needs."""
