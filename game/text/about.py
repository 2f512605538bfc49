"""The words of the About page."""

from game.text.message import Message

ABOUT = Message("About")
VERSION = Message("Version {version}")
OTHERS_WORK = Message(
    "The game is built with the work of others, listed on the next pages. Each release has "
    "their licences in full, in the file licences.txt."
)
LICENCES = Message("Read the licences")
COPYRIGHT = Message("Copyright {holders}")
PUBLIC_DOMAIN = Message("In the public domain")
LICENCE = Message("Licence: {names}")
