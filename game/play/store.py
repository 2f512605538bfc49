"""The player's store. Writes go through a thread of their own, and no failure stops the game."""

import sqlite3
import threading
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from game.play import database

FILE_NAME, KIOSK_FILE_NAME = "player.sqlite3", "kiosk.sqlite3"

Result = TypeVar("Result")
Write = Callable[[sqlite3.Connection], object]


class Trouble(NamedTuple):
    kind: Literal["damaged", "newer", "unwritable"]
    path: Path


class Store:
    """With no path, it lasts only as long as the program. Each kind of trouble is listed once."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.troubles: list[Trouble] = []
        self._in_use = threading.RLock()
        self._changed = threading.Condition()
        self._pending: dict[Hashable, Write] = {}
        self._due = self._closed = False
        self._connection = self._open(path) if path else database.in_memory()
        self._writer = threading.Thread(target=self._write_when_due, daemon=True)
        self._writer.start()

    def write(self, subject: Hashable, write: Write) -> None:
        """Returns at once. A later write on the same subject replaces one not yet made."""
        with self._changed:
            self._pending.pop(subject, None)
            self._pending[subject] = write
            self._due = True
            self._changed.notify()

    def read(self, read: Callable[[sqlite3.Connection], Result]) -> Result:
        with self._in_use:
            self.flush()
            try:
                return read(self._connection)
            except (sqlite3.Error, UnicodeError) as error:
                self._recover(error)
            with suppress(sqlite3.Error, UnicodeError):
                return read(self._connection)
        with closing(database.in_memory()) as empty:
            return read(empty)

    def flush(self) -> None:
        """Writes that fail stay pending, and are tried again with the next."""
        with self._in_use:
            for _ in range(2):
                with self._changed:
                    writes, self._due = dict(self._pending), False
                try:
                    self._make(writes)
                    return
                except (sqlite3.Error, UnicodeError) as error:
                    if not self._recover(error):
                        return

    def keep_copy(self) -> None:
        """A sound file holds a row that makes no sense: keep it before it is written over."""
        if self.path and not any(trouble.kind == "damaged" for trouble in self.troubles):
            aside = database.unused_name(self.path)
            with self._in_use, suppress(sqlite3.Error), closing(sqlite3.connect(aside)) as copy:
                self._connection.backup(copy)
            self._report("damaged", aside)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._writer.join()
        self.flush()
        self._connection.close()

    def _make(self, writes: dict[Hashable, Write]) -> None:
        if not writes:
            return
        with database.transaction(self._connection):
            for write in writes.values():
                write(self._connection)
        with self._changed:
            for subject, write in writes.items():
                if self._pending.get(subject) is write:
                    del self._pending[subject]

    def _write_when_due(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._due or self._closed)
                if self._closed:
                    return
            self.flush()

    def _open(self, path: Path, damaged: bool = False) -> sqlite3.Connection:
        try:
            if not damaged:
                return database.on_disk(path)
            aside = database.set_aside(path)
            self._report("damaged", aside)
            connection = database.on_disk(path)
            with suppress(sqlite3.Error):
                database.salvage(aside, connection)
            return connection
        except database.NewerStoreError:
            self._report("newer", path)
            return database.in_memory()
        except (sqlite3.Error, OSError, UnicodeError) as error:
            if database.is_damage(error) and not damaged:
                return self._open(path, damaged=True)
            self._report("unwritable", path)
            return database.in_memory(copy_of=path)

    def _recover(self, error: Exception) -> bool:
        """Whether there is now a fresh file to try."""
        if self.path is None:
            raise error
        if not database.is_damage(error):
            self._report("unwritable", self.path)
            return False
        self._connection.close()
        self._connection = self._open(self.path, damaged=True)
        return True

    def _report(self, kind: Literal["damaged", "newer", "unwritable"], path: Path) -> None:
        if all(trouble.kind != kind for trouble in self.troubles):
            self.troubles.append(Trouble(kind, path))
