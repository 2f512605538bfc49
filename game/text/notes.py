"""The sentence for each thing that the reader of a typed game may assume."""

from game.notation.transcript import Assumption, Note
from game.text.message import Message

SENTENCES = {
    Assumption.DEALT_FACE_DOWN: Message(
        "No card is marked face down, so the 21 that a deal hides are taken as face down. "
        "Add the line 'face up: all' if they are not."
    ),
    Assumption.DEALT_UNKNOWN: Message(
        "These are the 31 face-up cards of a new deal, so 21 unknown cards are taken to lie "
        "under them."
    ),
    Assumption.SAVED_FACE_UP: Message(
        "This game was saved or played with every card face up, and opens so. "
        "Put any face-down cards in brackets."
    ),
    Assumption.OPENING_GRID: Message(
        "The rows have the lengths of a new deal, so each is taken to end in column 7."
    ),
    Assumption.PACK: Message("This is taken as a pack, and dealt row by row from its first line."),
    Assumption.GAME_IN_TITLE: Message("The game is taken to be {subject}, as the title says."),
    Assumption.PYSOL_NUMBER: Message(
        "That number is too long to be one of ours, so it opens as PySolFC's, {subject}."
    ),
}


def note_sentence(note: Note) -> str:
    return SENTENCES[note.assumption](subject=note.subject)
