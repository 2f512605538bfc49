"""Labels and notices at the table."""

from typing import NamedTuple

from game.rules.deals import COMPOSED, Deal
from game.solver.results import Checked, Grade
from game.text.message import Message, Plural, Wording

PRODUCT = Message("Russian Solitaire")


class GameWords(NamedTuple):
    """What a rule set is called, and what a newcomer is told of it."""

    title: Message
    blurb: Message
    welcome: Message
    spaces_take_kings: bool = False


_TWO_PACK_WELCOME = Message(
    "Build up from the Aces and down from the Kings. Pack one card at a time on its suit, "
    "up or down. Stuck? Gather and deal again, twice."
)
GAMES = {
    "russian": GameWords(
        PRODUCT,
        Message("Build down by suit. Every move counts."),
        Message(
            "Any face-up card lifts with everything on it, in order or not. "
            "It lands on the next higher card of its suit. Tap it or drag it."
        ),
        spaces_take_kings=True,
    ),
    "yukon": GameWords(
        Message("Yukon"),
        Message("Build down in alternate colours. Kinder."),
        Message(
            "Any face-up card lifts with everything on it, in order or not. "
            "It lands on the next higher card of the other colour. Tap it or drag it."
        ),
        spaces_take_kings=True,
    ),
    "two-pack": GameWords(
        Message("Two-pack"),
        Message("Victorian: two packs, three deals."),
        _TWO_PACK_WELCOME,
    ),
    "two-pack-strict": GameWords(
        Message("Strict two-pack"),
        Message("The same, with fewer Aces and Kings dealt home."),
        _TWO_PACK_WELCOME,
    ),
}

BUTTONS = {
    "undo": Message("Undo"),
    "redo": Message("Redo"),
    "hint": Message("Hint"),
    "new": Message("New"),
    "menu": Message("Menu"),
}
MOVES = Message("Moves")
TIME = Message("Time")
SCORE = Message("Score")
DEAL = Message("Deal", "verb")
GATHER = Message("Gather")
LAST_DEAL = Message("Last deal")
WHICH_DEAL = Message("Deal {number} of {total}")
_DEAL = Message("Deal {deal}")
TYPED_POSITION = Message("Typed in")

FINISH = Message("Finish", "verb")
PRACTICE = Message("Practice", "noun")
DOLLS_LEFT = Message("Dolls: {left} of 3")
COST_A_DOLL = Plural(
    "That trap cost a doll. You have {count} left.", "That trap cost a doll. You have {count} left."
)
NEVER_COSTS_TWICE = Message("The same trap never costs a second doll.")
LAST_DOLL = Message("That was your last doll. The game is lost.")
SEND_HOME_FIRST = Message("That loses, but costs no doll. Send {card} home first, and see why.")
NO_TRAP_LEFT = Message("No trap is left. Finish plays the rest for you.")
DOLLS_STAY_LOST = Message("Dolls that you lost with these cards stay lost.")
DOLLS_TURNED_OFF = Message("The dolls are off. With these cards, another trap counts as help.")
LIVE_IS_HELP = Message("The Live mark is help.")
COST_OF_HELP = Message("With help, this deal never earns more than one star.")

WON = Message("You won!")
WON_WITH_HELP = Message("Won, with help")
NEW_GAME = Message("New game")
STATISTICS = Message("Statistics")

_PROVED: dict[Grade | None, Message] = {
    None: Message("A deal proved to need no luck."),
    "easy": Message("An easy deal, proved to need no luck."),
    "medium": Message("A medium deal, proved to need no luck."),
    "hard": Message("A hard deal, proved to need no luck."),
    "expert": Message("An expert deal, proved to need no luck."),
}
_COMPOSED: dict[Grade | None, Message] = {
    "easy": Message("An easy composed deal. It needs no luck, but mind the traps."),
    "medium": Message("A medium composed deal. It needs no luck, but mind the traps."),
    "hard": Message("A hard composed deal. It needs no luck, but mind the traps."),
    "expert": Message("An expert composed deal. It needs no luck, but mind the traps."),
}
# Translators: the table's heading, on two lines of about 10 letters, broken at the first space.
COMPOSED_TITLES: dict[Grade | None, Message] = {
    "easy": Message("Composed Easy"),
    "medium": Message("Composed Medium"),
    "hard": Message("Composed Hard"),
    "expert": Message("Composed Expert"),
}
_WINNABLE: dict[Grade | None, Message] = {
    None: Message("A winnable deal, which may need luck."),
    "easy": Message("An easy deal: winnable, but it may need luck."),
    "medium": Message("A medium deal: winnable, but it may need luck."),
    "hard": Message("A hard deal: winnable, but it may need luck."),
}
_UNCHECKED = Message("A plain shuffle, which may not be winnable.")
LAST_GAME_KEPT = Message("You can take the last game back in the menu.")
GAME_UNREADABLE = Message("That game cannot be read")
NO_MOVES_KEPT = Message("That game has no moves to review")
NOTHING_SAFE = Message("No card can safely go home yet")
COPIED_DEAL = Message("Deal number copied")
COPIED_GAME = Message("Game copied as text")
NO_CLIPBOARD = Message("The clipboard cannot be reached")
EMPTY_CLIPBOARD = Message("The clipboard holds no text")
NOT_A_FILE = Message("that is not a file")
NOT_OPENED = Message("Not opened: {cause}")
MUTED = Message("Sound off")
UNMUTED = Message("Sound on")

TROUBLES = {
    "damaged": Message(
        "Your saved data was damaged. It is kept as {name}, and what could be read is back."
    ),
    "restored": Message("Your saved data was missing or incomplete. It is back from its backup."),
    "newer": Message(
        "Your saved data is from a newer release, so it is left alone. Nothing is saved."
    ),
    "unwritable": Message(
        "Cannot save: the disk is full or the folder is read-only. You can play on."
    ),
    "locked": Message(
        "Another program has locked your saved data. Play on: it will be saved later."
    ),
    "slow": Message("Your saved data is slow to open. Play on: it will catch up."),
    "caught_up": Message("Saving works again, and nothing was lost."),
}

SOLVER_LOST = Message("The solver keeps stopping, so help may not come. You can play on.")

# For the terminal, and so only in English.
NO_DISPLAY = "there is no display to play on ({cause}); show, solve, study and stats need none"
CRASHED = "an unexpected error stopped the game, which is saved: {error}"
KIOSK_RECOVERED = "an unexpected error sent the kiosk back to its attract screen: {error}"
LOGGED = "; the details are in {path}"


def deal_label(deal: Deal | None) -> str:
    return written_deal(deal and str(deal))


def written_deal(deal: str | None) -> str:
    if deal is None:
        return TYPED_POSITION()
    short = f"#{deal}" if deal.isdecimal() else deal.replace(COMPOSED, "c")
    return Wording.of(short, lambda _: _DEAL(deal=short.removeprefix("#")))


def checked(known: Checked | None, is_composed: bool = False) -> str:
    """What the player may expect of a deal."""
    if known is None:
        return _UNCHECKED()
    return (_COMPOSED if is_composed else _PROVED if known.proved else _WINNABLE)[known.grade]()
