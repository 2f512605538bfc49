"""Words for a game's moments and its tally."""

from game.play.record import Best
from game.text.message import Message

PASSED = Message("Trap avoided!")
SUIT_FINISHED = {
    "S": Message("A full suit of Spades!"),
    "H": Message("A full suit of Hearts!"),
    "D": Message("A full suit of Diamonds!"),
    "C": Message("A full suit of Clubs!"),
}

COMPOSED_DEAL = Message("Composed deal")
GRADE = Message("Grade")
TRAPS_AVOIDED = Message("Traps avoided")
CARDS = Message("Cards", "score")
TIME_BONUS = Message("Time bonus")
STARS = Message("Stars: {won} of {most}")
PRACTICE_DONE = Message("Solved in practice")
STAR_FOR_EACH_DOLL = Message("A star for each doll left")
ONE_STAR_WITH_HELP = Message("A win with help earns one star")
LOST_WITH_THE_DOLLS = Message("The game was lost with its last doll")
LAST_STAR = Message("A losing move cost the third star")
FIRST_WIN_COUNTS = Message("A game's first win is the one that counts")
BESTS: dict[Best, Message] = {
    "first": Message("Your first record!"),
    "time": Message("Best time!"),
    "moves": Message("Fewest moves!"),
    "score": Message("Best score!"),
}
