"""What a duel says."""

from game.text.message import Message

TITLE = Message("Duel")
TWO_PLAYERS = Message("Two players")
ONE_PLAYER = Message("One player")
SIDES = (Message("Red", "side"), Message("Blue", "side"))
YOU = Message("You")
DOLLS = (Message("Little doll"), Message("Middle doll"), Message("Big doll"))

RULE = Message("Put a lit card on the next higher card of its suit. Only one move is right.")
KEYS = Message("Red can play with the arrows and Enter.")
READY = Message("Ready!")
AIM = Message("Each puzzle that you solve pulls the doll your way.")
SET_UP = Message("Set up", "duel")
START = Message("Start", "verb")
RACE_A_DOLL = Message("Race a doll")
PAUSED = Message("Paused")
TURNS = (Message("Red's turn"), Message("Blue's turn"))
LOOK_AWAY = Message("The other player looks away.")
GO = Message("Go!")
PULL = Message("Pull!")
NEXT_WINS = Message("The next pull wins!")

OPPONENT = Message("Opponent")
HANDICAP = Message("Handicap")
EVEN = Message("None", "handicap")
PULLS_HARDER = Message("{name}: every pull ×{times}")
FACE_TO_FACE = Message("Face to face")

SCORE = Message("{first} {ours}, {second} {theirs}")
WINS = (Message("Red wins!"), Message("Blue wins!"))
AGAINST_A_DOLL = (Message("You win!"), Message("The doll wins"))
DRAW = Message("A draw")
SERIES = Message("Duels won: {ours} – {theirs}")
NEW_DUEL = Message("New duel")
REMATCH = Message("Rematch")
