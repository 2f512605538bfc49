"""What the kiosk says to visitors, and what `scores` says to its owner."""

from game.text.controls import ByDevice
from game.text.message import Message, Plural

TOUCH_TO_PLAY = ByDevice(Message("Touch to play"), Message("Press a button to play"))
STILL_THERE = Message("Still playing?")
TOUCH_TO_STAY = ByDevice(
    Message("Touch to keep your game"), Message("Press a button to keep your game")
)
RUSH_MOTTO = Message("Two minutes. How many can you solve?")
GAME_MOTTO = Message("Can you bring every card home?")

GUIDE = {
    "win": Message("You win by sending every card home, each suit from Ace to King. Play {card}."),
    "build": Message(
        "A card goes on the next higher card of its suit, with all that lies on it. Move {card}."
    ),
    "king": Message("Only a King goes to an empty column. Move {card}."),
    "trap": Message("Some moves lose the game. See one for free: move {card}."),
    "safe": Message("So look at what a move would bury. The safe move is {card}."),
    "finish": Message("Nothing is buried. Move {card}, and the game is won."),
}
TAKE_IT_HOME = Message("Take it home")
SCAN_TO_PLAY = Message("Point your phone's camera at the code, and play in its browser.")
SCAN_TO_RACE = Message("Point your phone's camera at the code, and beat this result at home.")

SCORES = Message("Best scores")
WHO_LEADS = Message("Today and all time")
FINISH = Message("Finish")
BOARD_TITLES = {
    "rush": Message("Best at Rush"),
    "classic": Message("Best full games"),
}
SPANS = (Message("Today"), Message("All time"))
BE_FIRST = Message("Be the first!")
HELPED_LINES = Message("Dimmed scores had help")
RANKS = (Message("No. {place:,} today"), Message("No. {place:,} of all time"))
BOTH_RANKS = Message("No. {today:,} today, and No. {ever:,} of all time")
SIGN = Message("Sign", "verb")
SEE_BOARD = Message("Scores")
SIGN_TITLE = Plural("Sign your {count:,} point", "Sign your {count:,} points")
NO_NAME = Message("No initials")
OTHER_INITIALS = Message("Those letters are not available. Please try others.")

# What is wrong with one of the owner's options.
NOT_A_MODE = Message("{text} is not a mode for a kiosk; choose from {modes}")
NEEDS_A_GAME = Message("{mode} needs {game} among the games")
NOT_AT_LEAST = Message("{text} is not a number of at least {least}")
NOT_BETWEEN = Message("{text} is not a number from {least} to {most}")
CANNOT_DRAW = Message("the game cannot draw {letters}")
TOO_LONG = Message("it is longer than {most} characters")
NOT_AN_ADDRESS = Message("{text} is not a web address; write one such as https://example.org/")

# Commands speak only English.
BOARDS = {"rush": "Rush", "classic": "Full game"}
CLEAR_QUESTION = "Erase every score on these boards: {boards}?"
NOT_CLEARED = "Nothing was changed."
OWNERS_HEADING, NO_SCORES, WITH_HELP = "{board}: {span}", "No scores", "with help"
BLOCKED, NO_INITIALS_TAKEN = "Blocked initials: {initials}", "Initials are off."
VISITS_HEADING = "Day         Visits  Median  Rounds  Duels  Left at"
VISITS_ROW = "{day}  {visits:6}  {length:>6}  {rounds:6}  {duels:5}  {left}"
NO_VISITS = "No visits are in {path}"
