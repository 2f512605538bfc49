"""What the kiosk says to visitors, and what `scores` says to its owner."""

from game.text.message import Message, Plural

TOUCH_TO_PLAY = Message("Touch to play")
HOW_TO_PLAY = Message("How to play")
STILL_THERE = Message("Still playing?")
TOUCH_TO_STAY = Message("Touch to keep your game")
RUSH_MOTTO = Message("Two minutes. How many can you solve?")
GAME_MOTTO = Message("Can you bring every card home?")

SCORES = Message("Best scores")
WHO_LEADS = Message("Today and all time")
FINISH = Message("Finish")
BOARD_TITLES = {
    "rush": Message("Best at Rush"),
    "classic": Message("Best full games"),
    "old_rush": Message("Old Rush"),
}
SPANS = (Message("Today"), Message("All time"))
BE_FIRST = Message("Be the first!")
HELPED_LINES = Message("Dimmed scores had help")
RANKS = (Message("No. {place:,} today"), Message("No. {place:,} of all time"))
BOTH_RANKS = Message("No. {today:,} today, and No. {ever:,} of all time")
SIGN = Message("Sign", "verb")
ADD_SCORE = Message("Add score")
SEE_BOARD = Message("Scores")
SIGN_TITLE = Plural("Sign your {count:,} point", "Sign your {count:,} points")
NO_NAME = Message("No initials")
OTHER_INITIALS = Message("Those letters are not available. Please try others.")

# Commands speak only English.
BOARDS = {"rush": "Rush", "classic": "Full game", "old_rush": "Rush, old puzzles"}
CLEAR_QUESTION = "Erase every score on these boards: {boards}?"
NOT_CLEARED = "Nothing was changed."
OWNERS_HEADING, NO_SCORES, WITH_HELP = "{board}: {span}", "No scores", "with help"
BLOCKED, NO_INITIALS_TAKEN = "Blocked initials: {initials}", "Initials are off."
VISITS_HEADING = "Day         Visits  Median  Rounds  Duels  Left at"
VISITS_ROW = "{day}  {visits:6}  {length:>6}  {rounds:6}  {duels:5}  {left}"
NO_VISITS = "No visits are in {path}"
