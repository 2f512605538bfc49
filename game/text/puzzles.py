"""What is said of puzzles."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.message import Message, Plural

if TYPE_CHECKING:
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
SKIPPED = Message("A skip counts as a miss.")

THEME = Message("Theme: {name}")
TURNED = Message("That turned {card} over.")
SENT_HOME = Plural("That sent {count} card home.", "That sent {count} cards home.")
FREED = Message("Now {card} can move, and every move is safe.")
ALL_SAFE = Message("Now every move is safe.")

RATING = Message("Rating")
RATING_CHANGE = Message("Rating {rating} ({change})")
RATED = Message("Rated {rating}")
NO_ATTEMPTS = Message("Solve a puzzle to get a rating")
THEME_SOLVED = Message("{solved} of {tried} solved")
PRACTISE = Message("Practise: {theme}")
THEME_STRENGTH = Message("Strength {rating}, {solved} of {tried} solved")
GRAPH = Message("Your rating went from {first} to {last}")
THEMES = Message("Themes")
SHOW_RATING, HIDE_RATING = Message("Show rating"), Message("Hide rating")
NEXT_PUZZLES = Message("Next puzzles")
LEVELS = {
    "easier": Message("Easier", "puzzles"),
    "usual": Message("My level", "puzzles"),
    "harder": Message("Harder", "puzzles"),
}

MULTIPLIER = Message("Points ×{times}")
PAUSED = Message("The clock is stopped")
THE_ROUND = Message("This round")
MISSED = Message("Missed")
REPLAY_MISSED = Message("Replay the missed")
ALL_REPLAYED = Message("All replayed")


def name_of(themes: "Sequence[Theme]") -> str:
    """A puzzle is called after the theme that is taught last."""
    return THEME_NAMES[max(themes, key=list(THEME_NAMES).index)]()
