"""What a duel says."""

from typing import NamedTuple

from game.text.message import Message


class Rival(NamedTuple):
    """A rival doll's name, and what the doll says at each turn of a duel."""

    name: Message
    greets: Message
    solves: Message
    slips: Message
    is_pulled: Message
    wins: Message
    loses: Message


TITLE = Message("Duel")
TWO_PLAYERS = Message("Two players")
ONE_PLAYER = Message("One player")
SIDES = (Message("Red", "side"), Message("Blue", "side"))
YOU = Message("You")
RIVALS = {
    "masha": Rival(
        Message("Masha"),
        Message("Can I play? I know all the cards!"),
        Message("I did it!"),
        Message("Oops."),
        Message("Wait for me!"),
        Message("I'm telling Granny I won!"),
        Message("Again! Again!"),
    ),
    "vanya": Rival(
        Message("Vanya"),
        Message("Nobody in the village beats me."),
        Message("Too easy!"),
        Message("I meant to do that."),
        Message("Pure luck!"),
        Message("I'll write a song about this!"),
        Message("My cap was in my eyes."),
    ),
    "zoya": Rival(
        Message("Granny Zoya"),
        Message("One game before tea, dear."),
        Message("There we are."),
        Message("These spectacles!"),
        Message("Well, I never!"),
        Message("Sixty years of practice, dear."),
        Message("You have earned the last bun."),
    ),
}
STRENGTHS = (Message("Gentle", "rival"), Message("Quick", "rival"), Message("Fierce", "rival"))
ONCE_MORE = Message("Once more?")

RULE = Message("Put a lit card on the next higher card of its suit. Only one move is right.")
KEYS = Message("Red can play with the arrows and Enter, or each side with a pad.")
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
YOU_WIN, RIVAL_WINS = Message("You win!"), Message("{name} wins!")
WELL_FOUGHT = Message("Well fought")
DRAW = Message("A draw")
SERIES = Message("Duels won: {ours} – {theirs}")
NEW_DUEL = Message("New duel")
REMATCH = Message("Rematch")
