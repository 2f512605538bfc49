"""What is said of puzzles."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.message import Message, Plural, joined
from game.text.reasons import Namer, lock_told

if TYPE_CHECKING:
    from game.solver.puzzles.mistake import Mistake
    from game.solver.puzzles.puzzle import Theme

THEME_NAMES: "dict[Theme, Message]" = {
    "swap": Message("Which way round"),
    "which-king": Message("Which King"),
    "move-it-first": Message("Move it first"),
    "make-a-space": Message("Make a space"),
    "run-it-home": Message("Run it home"),
    "long-lock": Message("The long lock"),
}
THEME_ADVICE: "dict[Theme, Message]" = {
    "swap": Message("Two columns can move onto each other. One way buries a card."),
    "which-king": Message("Give the space to the King that earns you another."),
    "move-it-first": Message("Free a card before you cover it with the card it needs."),
    "make-a-space": Message("Empty a column, then choose its King with care."),
    "run-it-home": Message("Look for the move that sends a run of cards home."),
    "long-lock": Message("Follow each move to its end. One fails only later."),
}
FIND = Plural(
    "Find the {count} move that keeps the win.", "Find the {count} moves that keep the win."
)
MOVES_TO_GO = Plural("Right. {count} move to go.", "Right. {count} moves to go.")
RIGHT_MOVE = Message("The right move is {card}.")
MISSED_BEFORE = Message("You missed this one before.")
OWN_MISTAKE = Message("You lost a game from here. Find a better way.")
TRAP_REMAINS = Message("That is safe, but the trap is still there.")

RATING = Message("Rating")
RATING_CHANGE = Message("Rating {rating} ({change})")
RATED = Message("Rated {rating}")
NO_ATTEMPTS = Message("Solve a puzzle to get a rating")
PRACTISE = Message("Practise: {theme}")
THEME_STRENGTH = Message("Strength {rating}, {solved} of {tried} solved")
GRAPH = Message("Your rating went from {first} to {last}")
THEMES = Message("Themes")

PAUSED = Message("The clock is stopped")
THE_ROUND = Message("This round")
MISSED = Message("Missed")
REPLAY_MISSED = Message("Replay the missed")
ALL_REPLAYED = Message("All replayed")
OLD_BEST = Message("Old best {score:,}")
OLD_BESTS = Message("On the old puzzles: best {score:,}, most solved {solved:,}")
OLD_ROUND = Message("Begun on the old puzzles, so ranked with them")

# Each is for a wrong move that fails at once, and then for one that fails later.
_BURIED = (
    Message("Then {card} is buried for good under {wanted}, the card it needs."),
    Message("Every way on fails. Here {card} is buried under {wanted}, the card it needs."),
)
_SHUT_OUT = (
    Message("Then no move is left. {king} needed that space."),
    Message("Every way on comes to a dead end. {king} needed that space."),
)
_NO_SPACE = Message("{king} has no space.")
_LOCKED = Message("Then {lock}."), Message("Every way on fails. Here {lock}.")
_DEAD_END = Message("Then no move is left."), Message("Every way on comes to a dead end, as here.")
_LONGEST_LOCK = 70


def name_of(themes: "Sequence[Theme]") -> str:
    """A puzzle is called after the theme that is taught last."""
    return THEME_NAMES[max(themes, key=list(THEME_NAMES).index)]()


def refuted(mistake: "Mistake", name: Namer = str) -> str:
    """Why a move was wrong, to stand under the position at the end of its refutation."""
    lock, later = mistake.refutation.lock, mistake.refutation.depth > 0
    if buried := mistake.buried:
        return _BURIED[later](card=name(buried[0]), wanted=name(buried[1]))
    if lock:
        return _LOCKED[later](lock=lock_told(lock, name, _LONGEST_LOCK))
    if king := mistake.shut_out:
        return _SHUT_OUT[later](king=name(king))
    king = mistake.refutation.king
    return joined([_DEAD_END[later](), _NO_SPACE(king=name(king)) if king else ""])
