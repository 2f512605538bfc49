"""Exporting, importing and resetting the record."""

from game.text.message import Message

EXPORT = Message("Export")
IMPORT = Message("Import")
TOOLS = {
    "save_file": Message("Save to a file"),
    "copy_record": Message("Copy as text"),
    "open_file": Message("From latest file"),
    "pick_file": Message("From a file"),
    "paste_record": Message("From copied text"),
    "reset": Message("Reset the record"),
    "confirm_reset": Message("Yes, reset it"),
    "keep_record": Message("Keep it"),
}
ABOUT = Message(
    "Take your games, progress and settings to another device. An import only adds to them."
)
EXPORTING = Message("Exporting: {megabytes:,} MB so far")
SAVED = Message("Saved as {name} in {folder}")
DOWNLOADED = Message("Look for {name} in your downloads.")
NOT_SAVED = Message("Not saved: {cause}")
COPIED = Message("Your record is copied as text.")
NO_FILE = Message("No exported record was found. Drop its file on this window.")
IMPORTED = Message("Record imported. New finished games: {count:,}")
IMPORTED_FILE = Message("Imported {name}. New finished games: {count:,}")
IMPORTED_IN_PLAY = Message("New games in play: {count:,}")
NOT_IMPORTED = Message("Not imported: {cause}")
RESET_QUESTION = Message(
    "Erase every finished game, streak, best and daily result, and your puzzle rating? This cannot "
    "be undone. Settings, games in progress and what you have unlocked will stay."
)
WAS_RESET = Message("The record is reset.")
WAS_KEPT = Message("The record is kept.")
