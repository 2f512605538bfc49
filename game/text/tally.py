"""Words for points, combos, a game's moments and its tally."""

from collections.abc import Sequence

from game.play.record import Best
from game.text.message import Message
from game.text.modes import OF

COMBO = Message("Combo ×{streak}")
COLUMN_FREED = Message("Column free!")
ONLY_MOVE = Message("The only move!")
SUIT_FINISHED = {
    "S": Message("A full suit of Spades!"),
    "H": Message("A full suit of Hearts!"),
    "D": Message("A full suit of Diamonds!"),
    "C": Message("A full suit of Clubs!"),
}

CARDS_HOME = Message("Cards home")
CARDS_TURNED = Message("Cards turned")
COMBOS = Message("Combos")
TRAPS_AVOIDED = Message("Traps avoided")
_NONE_MET = Message("none met", "traps")
TIME_BONUS = Message("Time bonus")
LONGEST_COMBO = Message("best ×{streak}")
STARS = Message("Stars: {won} of {most}")
MORE_STARS_UNHELPED = Message("Win without help for more stars")
LAST_STAR = Message("A losing move cost the third star")
FIRST_WIN_COUNTS = Message("A game's first win is the one that counts")
BESTS: dict[Best, Message] = {
    "first": Message("Your first record!"),
    "time": Message("Best time!"),
    "moves": Message("Fewest moves!"),
    "score": Message("Best score!"),
}


def avoided(traps: Sequence[bool]) -> str:
    return OF(number=sum(traps), total=len(traps)) if traps else _NONE_MET()
