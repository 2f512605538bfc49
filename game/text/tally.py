"""Words for points, combos, a game's moments and its tally."""

from game.play.record import Best
from game.text.message import Message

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
TIME_BONUS = Message("Time bonus")
LONGEST_COMBO = Message("best ×{streak}")
STARS = Message("Stars: {won} of {most}")
MORE_STARS_UNHELPED = Message("Win without help for more stars")
LAST_STAR_IN_TIME = Message("Win within {time} for the third star")
FIRST_WIN_COUNTS = Message("A game's first win is the one that counts")
BESTS: dict[Best, Message] = {
    "first": Message("Your first record!"),
    "time": Message("Best time!"),
    "moves": Message("Fewest moves!"),
    "score": Message("Best score!"),
}
