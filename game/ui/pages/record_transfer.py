"""The record to and from files and the clipboard."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from pathlib import Path

from game.play.ports import Store
from game.play.record import MOST_ARCHIVE_BYTES, new_archive_name
from game.rules.errors import BadInputError
from game.text import record as words
from game.text.errors import describe
from game.text.message import sentences
from game.text.table import EMPTY_CLIPBOARD, NO_CLIPBOARD
from game.ui.toolkit.platform import Browser, Desktop, RecordFiles

Told = Callable[[], str]
"""What to tell the player. It is put into words later, since an import may change the language."""

Export = Generator[None, None, Told]
"""An export under way. Each step makes one piece of it, so that the frames go on meanwhile."""


def save(pieces: Iterator[str], files: RecordFiles) -> Export:
    try:
        path = yield from files.save(pieces)
    except OSError as error:
        return partial(words.NOT_SAVED, cause=error.strerror)
    return partial(words.SAVED, name=path.name, folder=path.absolute().parent.name)


def download(pieces: Iterator[str], browser: Browser) -> Export:
    text, name = (yield from _gathered(pieces)), new_archive_name()
    return partial(words.DOWNLOADED, name=name) if browser.download(name, text) else words.ABOUT


def copy(pieces: Iterator[str], desktop: Desktop) -> Export:
    return words.COPIED if desktop.copy((yield from _gathered(pieces))) else NO_CLIPBOARD


def _gathered(pieces: Iterator[str]) -> Generator[None, None, str]:
    gathered = [next(pieces)]
    for piece in pieces:
        yield
        gathered.append(piece)
    return "".join(gathered)


def ask_for(ask: Callable[[], None]) -> Told:
    """A browser answers later, if at all."""
    ask()
    return words.ABOUT


def paste(store: Store, desktop: Desktop) -> Told:
    text = desktop.pasted()
    if text and text.strip():
        return take_in(store, text)
    return NO_CLIPBOARD if text is None else EMPTY_CLIPBOARD


def import_latest(store: Store, files: RecordFiles) -> Told:
    return take_in(store, path) if (path := files.latest()) else words.NO_FILE


def take_in(store: Store, record: str | Path) -> Told:
    """Imports a record, from its text or its file."""
    try:
        if isinstance(record, str):
            data, name = record.encode(errors="replace"), ""
        else:
            with record.open("rb") as file:
                data, name = file.read(MOST_ARCHIVE_BYTES + 1), record.name
        finished, in_play = store.archive.merge(data)
    except OSError as error:
        return partial(words.NOT_IMPORTED, cause=error.strerror)
    except BadInputError as error:
        return partial(words.NOT_IMPORTED, cause=describe(error))

    def told() -> str:
        added = (words.IMPORTED_FILE if name else words.IMPORTED)(name=name, count=finished)
        return sentences(added, words.IMPORTED_IN_PLAY(count=in_play)) if in_play else added

    return told
