"""What is said around the two-pack game's lessons and puzzles."""

from game.text.message import Message

TITLE = Message("Two-pack")
LESSONS, PUZZLES = Message("Lessons"), Message("Puzzles")
LEARN_IT = Message("Learn it")
LAST_DEALS = Message("Last deals")
WORK_FOR_A_VACANCY = Message("In every deal, work for an empty column.")
BLOCKED = Message("Then the deal is blocked. No line gets further than this.")
TRY_GATHER = Message("Try Gather")
