"""What the web page says itself, some of it before Python has started."""

from game.text import table
from game.text.message import Message

SHORT_NAME = Message("Solitaire")
DESCRIPTION = Message("Russian Solitaire, Yukon and Russian Patience, with deals that can be won.")
LOADING = Message("Loading")
RULE = Message(
    "Any face-up card moves, with all that lies on it, onto the next higher card of its suit."
)
AGAIN = Message("Try again")
NEEDS_SCRIPT = Message("This game needs JavaScript.")

BAD_LINK = Message("That link could not be opened: {cause}")
NO_DEAL_IN_A_KIOSK = Message(
    "A kiosk deals its own games, so the deal in that link was not opened."
)

FOR_SCRIPTS = {
    "notFetched": Message("The game could not be fetched. Check your connection."),
    "tooOld": Message("This browser is too old for the game. Update it, or try another."),
    "notStarted": Message(
        "The game could not start. This browser may be too old, or short of memory."
    ),
    "crashed": Message("An unexpected error stopped the game. Your moves are saved."),
    "refused": Message(
        "Cannot save: this browser's storage is full or switched off. You can play on."
    ),
    "unanswered": Message("Cannot save yet: this browser's storage does not answer. Play on."),
    "elsewhere": Message(
        "Not saved yet: the game is open in another tab. Close that one to save this."
    ),
    "carryOver": Message(
        "This app keeps its own record. To bring yours, open Statistics, then Manage, in the "
        "browser and choose Copy as text. Then choose From copied text here."
    ),
    "exported": Message("Your record is exported."),
    "notExported": Message("Nothing was saved. You can also choose Copy as text."),
    "notHeld": Message("This browser cannot lock rotation."),
    "linkCopied": Message("Link copied"),
    "copyByHand": Message("Copy this link:"),
    "noClipboard": table.NO_CLIPBOARD,
    "emptyClipboard": table.EMPTY_CLIPBOARD,
}
MODE_STANDS_ALONE = Message("A mode chooses its own game, so the mode in that link was not opened.")
NO_SUCH_LANGUAGE = Message("That link names no language. The languages are {languages}.")
NO_SUCH_MODE = Message("That link names no mode. The modes are {modes}.")
