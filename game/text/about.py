"""The words of the About page."""

from game.text.message import Message

ABOUT = Message("About")
VERSION = Message("Version {version}")
THE_GAME = Message(
    "Russian Solitaire is the strict form of Yukon: a card goes only on its own suit. Most "
    "shuffles cannot be won, so this game deals ones that can, and shows you the move that lost."
)
HISTORY = Message(
    "Patience appears in German books of games in the 1780s. A collection came out in Moscow in "
    "1826, and Victorian England took it up. The two-pack game here is from Mary Whitmore Jones's "
    "Games of Patience."
)
NOTICES = Message("Notices")
OTHERS_WORK = Message(
    "The game is built with the work of others, listed on the next pages. Each release has "
    "their licences in full, in the file licences.txt."
)
LICENCES = Message("Read the licences")
COPYRIGHT = Message("Copyright {holders}")
PUBLIC_DOMAIN = Message("In the public domain")
LICENCE = Message("Licence: {names}")
