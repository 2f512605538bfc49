"""What the table says about a position: hints, refusals and the bar."""

from collections.abc import Sequence

from game.play.purposes import Purpose
from game.rules.cards import Card
from game.text.cards import label
from game.text.message import Message, Wording, aloud, as_sentence, joined

_PURPOSES: dict[Purpose, Message] = {
    "home": Message("{card} goes home"),
    "turns": Message("Move {card} to turn a card over"),
    "empties": Message("Move {card} to empty a column"),
    "frees": Message("Move {card} to free {under}"),
    "packs": Message("Move {card} to uncover {under}"),
    "shifts": Message("Move {card} to uncover {under}"),
    "deals": Message("Deal from the pack"),
    "gathers": Message("Gather the columns and deal again"),
}

THINKING = Message("Looking for a win…")
WEIGHING = Message("Looking ahead…")
ASK_WHERE = Message("Ask again to see where.")
ASK_WHAT = Message("Ask again for the move.")
ASK_WHY = Message("Ask again to see the trap.")
KNOWS_THE_PACK = Message("{hint}. The coach knows the order of the pack")
UNPROVED = Message("No win found yet. {hint}")
SOLVER_FAILED = Message("The solver failed. Try again.")
FAILED_HINT = Message("The solver failed. {hint}")

FACE_DOWN = Message("That card is face down")
NEEDS_SPACE = Message("A King needs an empty column")
ONLY_EXPOSED = Message("Only the last card of a column can move")
WAIT_FOR_PACK = Message("Until the pack is out, only the lit cards can be built")
NOWHERE = Message("{card} has nowhere to go yet")
_NEEDS = {  # by how many are face up, and how many are not
    (1, 0): Message("{card} needs {wanted}"),
    (2, 0): Message("{card} needs {wanted} or {other}"),
    (0, 1): Message("{card} needs {wanted}, which is face down"),
    (1, 1): Message("{card} needs {wanted}, or {other}, which is face down"),
    (0, 2): Message("{card} needs {wanted} or {other}, both face down"),
}
_HOME_AFTER = Message("{card} goes home after {first}")
_HOME_AFTER_HIDDEN = Message("{card} goes home after {first}, which is face down")
# A screen reader is never given the name of a face-down card.
_NEEDS_HIDDEN = Message("{card} needs a card that is face down")
_NEEDS_ONE_OR_HIDDEN = Message("{card} needs {wanted}, or a card that is face down")
_HOME_AFTER_SOME_HIDDEN = Message("{card} goes home after a card that is face down")
_NEXT_HOME = Message("{card} goes here next")
_NEXT_HOME_UNSEEN = Message("{card} goes here next, but is not in sight")
_SOME_NEXT_HOME_UNSEEN = Message("The card that goes here next is not in sight")
_ANY_ACE = Message("An Ace goes here")
GOES_ON_LIT = Message("{card} can go where it is lit")
STAYS_HOME = Message("Cards stay home. Undo takes a move back")
SUGGEST_GATHER = Message("Nothing more can be gained in this deal. Gather?")

STUCK = Message("No moves left.")
STALEMATE = Message("Stuck: moves only go in circles.")
LOST = Message("This game is lost.")
NEVER_WINNABLE = Message("This deal could never be won.")
WAS_WINNABLE = Message("It could have been won.")
NOT_KNOWN = Message("No earlier win is known.")
LOOKING_BACK = Message("Looking back…")
EXPLAINING = Message("Looking at every card…")
NO_WIN_TO_SHOW = Message("No win was found in time, though there may be one")
SHOWING = Message("Showing the win. You can take over at any time.")
PAUSED = Message("Paused. You can take over at any time.")
LOSING_MOVE = Message("Winnable again. Moving {card} there lost the game")
LOSING_PACK_MOVE = Message("Winnable again. Dealing again from here lost the game")
LAST_PROVED = Message("The last position proved winnable. What came next is unknown")

VERDICTS = {
    "winnable": Message("Winnable", "verdict"),
    "unwinnable": Message("Lost", "verdict"),
    "unknown": Message("Unknown"),
    "failed": Message("Failed"),
}

BAR_BUTTONS = {
    "bar_undo": Message("Undo"),
    "bar_back": Message("Go back"),
    "bar_why": Message("Show why"),
    "bar_review": Message("Review"),
    "bar_new": Message("New"),
    "bar_pause": Message("Pause"),
    "bar_play": Message("Play on"),
    "bar_stop": Message("Take over"),
    "bar_retry": Message("Try again"),
    "bar_go_on": Message("Go on"),
    "bar_take_back": Message("Take it back"),
    "bar_practise": Message("Practise"),
    "bar_try_again": Message("Try again"),
    "bar_help": Message("Help me"),
    "bar_always": Message("Stop asking"),
    "bar_not_now": Message("Not now"),
}
WHY, NEXT_STEP, FROM_THE_START = Message("Why?"), Message("Next", "step"), Message("Again")


def hint(purpose: Purpose, card: Card | None, under: Card | None) -> str:
    return _PURPOSES[purpose](card=card and label(card), under=under and label(under))


def needs(card: Card, seen: Sequence[Card], hidden: Sequence[Card]) -> str:
    shown = list(dict.fromkeys(map(label, seen)))
    wanted = [*shown, *map(label, hidden)]
    fields = {"card": label(card), "wanted": wanted[0], "other": wanted[-1]}
    written = _NEEDS[len(shown), len(hidden)](**fields)
    if not hidden:
        return written
    return _read_as(written, (_NEEDS_ONE_OR_HIDDEN if shown else _NEEDS_HIDDEN)(**fields))


def waits_to_go_home(card: Card, first: Card, hidden: bool) -> str:
    written = (_HOME_AFTER_HIDDEN if hidden else _HOME_AFTER)(card=label(card), first=label(first))
    return _read_as(written, _HOME_AFTER_SOME_HIDDEN(card=label(card))) if hidden else written


def next_home(card: Card | None, in_sight: bool) -> str:
    """What a foundation needs next. With no `card`, any Ace will do."""
    if card is None:
        return _ANY_ACE()
    if in_sight:
        return _NEXT_HOME(card=label(card))
    return _read_as(_NEXT_HOME_UNSEEN(card=label(card)), _SOME_NEXT_HOME_UNSEEN())


def _read_as(written: str, spoken: str) -> str:
    return Wording.of(written, lambda _: aloud(spoken))


def dropped(why_not: str, instead: str) -> str:
    return joined([as_sentence(why_not), instead])
