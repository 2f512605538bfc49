"""The tab of Statistics that exports, imports and resets the record."""

from collections.abc import Callable, Generator, Iterator
from enum import Enum
from functools import partial
from pathlib import Path

from game.layout.geometry import Box
from game.play.ports import Store
from game.play.record import MOST_ARCHIVE_BYTES, new_archive_name
from game.rules.errors import BadInputError
from game.text import labels
from game.text import record as words
from game.text.errors import describe
from game.text.message import sentences
from game.text.table import EMPTY_CLIPBOARD, NO_CLIPBOARD
from game.ui.pages.sheet_page import Sheet
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import OnPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Dropped
from game.ui.toolkit.platform import Browser, Desktop, RecordFiles

Told = Callable[[], str]
"""What to tell the player. It is put into words later, since an import may change the language."""

Export = Generator[None, None, Told]
"""An export under way. Each step makes one piece of it, so that the frames go on meanwhile."""


class Tool(Enum):
    """A button of the tab. Its value is its icon."""

    SAVE_FILE = "down"
    COPY_RECORD = "copy"
    OPEN_FILE = "up"
    PICK_FILE = "book"
    PASTE_RECORD = "paste"
    RESET = "restart"
    CONFIRM_RESET = "cross"
    KEEP_RECORD = "check"


_UNDER = {
    **dict.fromkeys((Tool.SAVE_FILE, Tool.COPY_RECORD), words.EXPORT),
    **dict.fromkeys((Tool.OPEN_FILE, Tool.PICK_FILE, Tool.PASTE_RECORD), words.IMPORT),
}


class RecordTools:
    """The buttons of the tab, and what the last one that was used has to say."""

    def __init__(self, context: Context) -> None:
        store, platform = context.player.store, context.platform
        self._store, self._asking = store, False
        self._message: Told = words.ABOUT
        self.export: Export | None = None  # One that is under way.
        self._uses: dict[Tool, Callable[[], Told | Export]] = {
            Tool.RESET: lambda: words.RESET_QUESTION,
            Tool.CONFIRM_RESET: self._reset,
            Tool.KEEP_RECORD: lambda: words.WAS_KEPT,
        }
        if files := platform.record_files:
            self._uses[Tool.SAVE_FILE] = lambda: _save(self._pieces(), files)
            self._uses[Tool.OPEN_FILE] = lambda: _import_latest(store, files)
        if desktop := platform.desktop:
            self._uses[Tool.COPY_RECORD] = lambda: _copy(self._pieces(), desktop)
            self._uses[Tool.PASTE_RECORD] = lambda: _paste(store, desktop)
        if browser := platform.browser:
            self._uses[Tool.SAVE_FILE] = lambda: _download(self._pieces(), browser)
            self._uses[Tool.PICK_FILE] = lambda: _ask_for(browser.pick_file)
            self._uses[Tool.PASTE_RECORD] = lambda: _ask_for(browser.paste)

    def use(self, tool: Tool) -> None:
        self._asking, outcome = tool is Tool.RESET, self._uses[tool]()
        if callable(outcome):
            self._message = outcome
        else:
            self.export = outcome

    def take(self, dropped: Dropped) -> None:
        """Whatever is dropped, picked or pasted on this tab is meant as a record."""
        record = Path(dropped.text) if dropped.is_file else dropped.text
        self._message, self._asking = take_in(self._store, record), False

    def update(self) -> None:
        if self.export:
            try:
                next(self.export)
            except StopIteration as end:
                self._message, self.export = end.value, None

    def _pieces(self) -> Iterator[str]:
        letters = 0
        for piece in self._store.archive.pieces():
            letters += len(piece)
            self._message = partial(words.EXPORTING, megabytes=letters // 10**6)
            yield piece

    def paint(self, sheet: Sheet) -> None:
        canvas, last_row = sheet.canvas, sheet.box(74, 226, 200, 28)
        if self._asking:
            canvas.paragraph(self._message(), sheet.box(24, 68, 300, 96), 9)
            # A second tap where Reset was must keep the record.
            self._button(sheet, Tool.CONFIRM_RESET, sheet.box(74, 176, 200, 28))
            self._button(sheet, Tool.KEEP_RECORD, last_row)
            return
        canvas.plate(told := sheet.row(66, 64), sheet.theme.button_pressed)
        canvas.paragraph(self._message(), told.inset(canvas.px(6), canvas.px(2)), 8)
        headings = sheet.grid(sheet.row(136, 14), 2, 1)
        for heading, cell in zip((words.EXPORT(), words.IMPORT()), headings, strict=True):
            canvas.text(heading, cell, 8, sheet.theme.accent, spoken="")
        opening = Tool.PICK_FILE if Tool.PICK_FILE in self._uses else Tool.OPEN_FILE
        tools = Tool.SAVE_FILE, opening, Tool.COPY_RECORD, Tool.PASTE_RECORD
        for tool, cell in zip(
            tools, sheet.grid(sheet.row(152, 66 if sheet.wide else 62), 2, 2), strict=True
        ):
            self._button(sheet, tool, cell)
        self._button(sheet, Tool.RESET, last_row)

    def _button(self, sheet: Sheet, tool: Tool, box: Box) -> None:
        name, box = tool.name.lower(), sheet.for_thumb(box)
        look = Look(words.TOOLS[name](), tool.value, primary=tool is Tool.KEEP_RECORD, wordy=True)
        if heading := _UNDER.get(tool):
            look = look._replace(spoken=labels.CHOSEN(name=heading(), value=words.TOOLS[name]()))
        is_usable = tool in self._uses and not self.export
        sheet.canvas.button(name, box, look, OnPage(tool) if is_usable else None)

    def _reset(self) -> Told:
        self._store.archive.reset()
        return words.WAS_RESET


def _save(pieces: Iterator[str], files: RecordFiles) -> Export:
    try:
        path = yield from files.save(pieces)
    except OSError as error:
        return partial(words.NOT_SAVED, cause=error.strerror)
    return partial(words.SAVED, name=path.name, folder=path.absolute().parent.name)


def _download(pieces: Iterator[str], browser: Browser) -> Export:
    text, name = (yield from _gathered(pieces)), new_archive_name()
    return partial(words.DOWNLOADED, name=name) if browser.download(name, text) else words.ABOUT


def _copy(pieces: Iterator[str], desktop: Desktop) -> Export:
    return words.COPIED if desktop.copy((yield from _gathered(pieces))) else NO_CLIPBOARD


def _gathered(pieces: Iterator[str]) -> Generator[None, None, str]:
    gathered = [next(pieces)]
    for piece in pieces:
        yield
        gathered.append(piece)
    return "".join(gathered)


def _ask_for(ask: Callable[[], None]) -> Told:
    """A browser answers later, if at all."""
    ask()
    return words.ABOUT


def _paste(store: Store, desktop: Desktop) -> Told:
    text = desktop.pasted()
    if text and text.strip():
        return take_in(store, text)
    return NO_CLIPBOARD if text is None else EMPTY_CLIPBOARD


def _import_latest(store: Store, files: RecordFiles) -> Told:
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
