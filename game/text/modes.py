"""What the home page, the lessons, the two-pack puzzles and Rush say."""

from game.rules.cards import read_card
from game.solver.results import Grade
from game.text.cards import label
from game.text.message import Message, Plural

HOME = Message("Home", "page")
TITLES = {
    "classic": Message("Play"),
    "rush": Message("Rush"),
    "journey": Message("Journey"),
    "daily": Message("Daily"),
    "puzzles": Message("Puzzles"),
    "lessons": Message("Lessons"),
    "patience": Message("Two-pack"),
}
TWO_MINUTES = Message("Two minutes")
BEST_SCORE = Message("Best {score:,}")
FIND_THE_MOVE = Message("Find the move")
SOLVED_SO_FAR = Plural("{count:,} solved", "{count:,} solved")
IN_A_MINUTE = Message("Learn in a minute")
QUIET_GAME = Message("A full game")
GAMES = Message("Games")

_FIRST_CARDS = {"suit": "7H", "pile": "9C", "king": "KS", "packing": "2H", "vacancy": "QS"}
_TOPICS = {
    "suit": Message("A card goes on the next higher card of its own suit. Move {card}."),
    "pile": Message("Any face-up card lifts, with the whole pile on it. Move {card}."),
    "turn": Message("Uncover a face-down card, and it turns over. Then play it."),
    "king": Message("Only a King goes to an empty column. Move {card}."),
    "home": Message("You win by sending each suit home, Ace first. Send these home."),
    "trap": Message(
        "Look first: a trap here buries a card you need. A trap is taken back, and costs a doll."
    ),
    "yukon": Message("This is Yukon. A card goes on the next higher card of the other colour."),
    "which-king": Message(
        "A King can lose the game by taking a space. Choose the one that earns you another."
    ),
    "make-a-space": Message(
        "A King needs a space. Move a whole column to make one, then choose its King with care."
    ),
    "move-it-first": Message(
        "A card under the card that it needs is stuck. Move it out before you cover it."
    ),
    "run-it-home": Message(
        "Find the card that a foundation needs next. Uncover it, and a whole run follows it home."
    ),
    "long-lock": Message(
        "A move can look safe and lock the game a few moves on. Follow each one to its end."
    ),
    "sides": Message(
        "Each suit has two foundations: up from the Ace, and down from the King. Send these home."
    ),
    "packing": Message(
        "One card at a time goes on its own suit, a rank higher or lower. Dig out {card}."
    ),
    "vacancy": Message("Any card may go to an empty column. Make one, and use it to free {card}."),
    "gather": Message(
        "No move is left, so choose Gather to deal the columns again. You may do that twice."
    ),
    "last-deal": Message("The last deal. Empty a column: a careless move blocks them all."),
    "find": Message("Only one move is safe. Any other loses."),
}
LESSON = Message("Lesson")
PUZZLE, PUZZLES = Message("Puzzle"), Message("Puzzles")
HOW_TO_PLAY = Message("How to play")
LEVEL = Message("Level {number}")
OF = Message("{number} of {total}")
NUMBER = Message("No. {number}")
SKIP = Message("Skip")
SOLVED = Message("Solved")
WELL_DONE = Message("Well done!")
WRONG_MOVE = Message("Wrong move.")
MISTAKES = Message("Mistakes")
HINTS = Message("Hints")
TRY_THIS = Message("Try {card}")
LESSONS_DONE = Message("You know the game!")
LESSONS_HINT = Message("New deals can be won by thought alone.")

LEARN_IT = Message("Learn it")
LAST_DEALS = Message("Last deals")
WORK_FOR_A_VACANCY = Message("In every deal, work for an empty column.")
BLOCKED = Message("Then the deal is blocked. No line gets further than this.")
TRY_GATHER = Message("Try Gather")

RUSH_WAITS = Message("The clock starts when you do. {topic}")
RUSH_UNTIMED = Message("No clock, so no ranking. {topic}")
UNRANKED = Message("This round is not ranked")
NO_CLOCK = Message("No clock")
TIME_UP = Message("Time!")
OUT_OF_DOLLS = Message("No dolls left")
QUICK = Message("Quick!")
SECONDS_WON = Message("+{seconds} s")
TIME_LEFT = Message("{time} left")
PUZZLES_SOLVED = Message("Puzzles solved")
LONGEST_STREAK = Message("Longest streak")
NEW_BEST = Message("New best!")
MOST_SOLVED = Message("Most solved!")
AGAIN = Message("Again")
RESTART = Message("Restart")
FULL_GAME = Message("Full game")

EVERY_STAR = Message("No mistake and no hint wins every star.")

GRADES: dict[Grade, Message] = {
    "easy": Message("Easy", "grade"),
    "medium": Message("Medium", "grade"),
    "hard": Message("Hard", "grade"),
    "expert": Message("Expert", "grade"),
}
REVIEW = Message("Review")
PLAY_ON = Message("Play on")
EARLIER = Message("Back", "review")
JUDGING = Message("Judging each move…")
ABOUT_MOVE = Message("Move {number} ({card}). {comment}")
STRIP = Message("The moves of the game")
TRAPS = Message("Traps")
AVOIDED = Message("Avoided", "traps")
WON_AFTER_A_LOSS = Message("You won, after taking back a move that lost.")
GUESSES = Message("Guesses")


def topic(name: str) -> str:
    first = _FIRST_CARDS.get(name)
    return _TOPICS[name](card=first and label(read_card(first)))
