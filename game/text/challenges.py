"""Opening a deal that someone has named, sending a result as a challenge, and racing one."""

from game.text.message import Message

COMPOSED = Message("Composed", "kind of deal")
COMPOSED_RANGE = Message("Composed deals run from 1 to {highest:,}")
NEWER_DEAL = Message("It may need a newer release: this one's end at {highest:,}")

SEND = Message("Challenge", "verb")
SEND_BACK = Message("Answer", "verb, a challenge")
TITLE = Message("Challenge a friend")
ABOUT = Message("They play the same cards against your ghost. Add your name if you like.")
ANSWER_TITLE = Message("Answer the challenge")
ABOUT_AN_ANSWER = Message("They will see who won. Add your name if you like.")
SHARE_LINK = Message("Send the link")
COPY_CODE = Message("Copy the code")
CODE_COPIED = Message("Code copied. Your friend pastes it into their game.")
RACE_IT = Message("Race it yourself")
YOU = Message("You")
RIVAL = Message("Rival")
# Translators: the name of the player's own earlier result, in eight letters at most.
GHOST = Message("Ghost")
BEGUN = Message("The same cards. {name} made {result}.")
BEGUN_UNWON = Message("The same cards. {name} did not win them.")
A_CHALLENGE = Message("A challenge")
IN_PLAY = Message("You have these cards in play, with {time} on the clock. That game is kept.")
GO_ON = Message("Go on from {time}")
AFRESH = Message("Start afresh")
THE_ANSWER = Message("The answer")
RACE_AGAIN = Message("Race again")
NOT_WON = Message("got {percent}% of the way")
DAMAGED = Message("That challenge is damaged or cut short. Ask for it again.")
NEWER = Message("That challenge needs a newer release of the game.")
RETIRED = Message("That challenge is of Rush's old puzzles, which are gone. Ask for a new one.")
REFUSALS = {"damaged": DAMAGED, "newer": NEWER, "retired": RETIRED}
NOT_IN_A_KIOSK = Message("A kiosk deals its own games, so that challenge was not opened.")
WITH_HELP = Message("{result}, with help")
HELPED = Message("With help: {names}")
WON, LOST, TIED = Message("You win the race!"), Message("{name} wins the race"), Message("A tie!")
AHEAD, BEHIND = Message("You are ahead."), Message("{name} is ahead.")
LEVEL = Message("You are level with {name}.")

# The keys that a name is typed on, in each language that has letters besides A to Z.
ALPHABETS = {
    "ru": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "de": "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ",
    "fr": "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÂÇÉÈÊËÎÏÔÙÛÜ",
    "es": "ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ",
}
