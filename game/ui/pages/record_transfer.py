"""The record to and from files and the clipboard. Each function returns what to tell the player."""

from collections.abc import Callable
from pathlib import Path

from game.play.ports import Store
from game.play.record import MOST_ARCHIVE_BYTES, new_archive_name
from game.rules.errors import BadInputError
from game.text import record as words
from game.text.errors import describe
from game.text.message import sentences
from game.text.table import EMPTY_CLIPBOARD, NO_CLIPBOARD
from game.ui.toolkit.platform import Browser, Desktop, RecordFiles


def save(store: Store, files: RecordFiles) -> str:
    try:
        path = files.save(store.archive.text())
    except OSError as error:
        return words.NOT_SAVED(cause=error.strerror)
    return words.SAVED(name=path.name, folder=path.absolute().parent.name)


def download(store: Store, browser: Browser) -> str:
    downloaded = browser.download(name := new_archive_name(), store.archive.text())
    return words.DOWNLOADED(name=name) if downloaded else words.ABOUT()


def ask_for(ask: Callable[[], None]) -> str:
    """A browser answers later, if at all."""
    ask()
    return words.ABOUT()


def copy(store: Store, desktop: Desktop) -> str:
    return words.COPIED() if desktop.copy(store.archive.text()) else NO_CLIPBOARD()


def paste(store: Store, desktop: Desktop) -> str:
    text = desktop.pasted()
    if text and text.strip():
        return import_text(store, text)
    return NO_CLIPBOARD() if text is None else EMPTY_CLIPBOARD()


def import_latest(store: Store, files: RecordFiles) -> str:
    return import_file(store, path) if (path := files.latest()) else words.NO_FILE()


def import_text(store: Store, text: str) -> str:
    return _import(store, text.encode(errors="replace"), "")


def import_file(store: Store, path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_ARCHIVE_BYTES + 1)
    except OSError as error:
        return words.NOT_IMPORTED(cause=error.strerror)
    return _import(store, data, path.name)


def _import(store: Store, data: bytes, name: str) -> str:
    try:
        added = store.archive.merge(data)
    except BadInputError as error:
        return words.NOT_IMPORTED(cause=describe(error))
    told = (words.IMPORTED_FILE if name else words.IMPORTED)(name=name, count=added.finished)
    return sentences(told, words.IMPORTED_IN_PLAY(count=added.in_play)) if added.in_play else told
