"""A store in memory, kept in step with its file. It needs no thread.

Every read is of the memory, and every write is made there first. So play sees the same whether the
file is keeping up or not.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from game.play.ports import Trouble
from game.storage import connections, merging
from game.storage.connections import Change, apply
from game.storage.store_file import Result, StoreFile
from game.storage.tables import Row, Rows

_LAST_TRIES = 8


class Database:
    """With no path, it lasts only as long as the program."""

    _guard: AbstractContextManager[object] = nullcontext()

    def __init__(self, path: Path | None) -> None:
        self.path, self._file = path, StoreFile(path) if path else None
        self.troubles: list[Trouble] = self._file.troubles if self._file else []
        self.arrivals = 0
        self._pending: list[Change] = []
        self._remedies: set[Callable[[StoreFile], None]] = set()
        self._memory: sqlite3.Connection | None = None
        self._is_open = path is None
        self._start()

    def add(self, facts: Rows) -> None:
        self._write(facts)

    def erase(self, statement: str, *values: object) -> None:
        self._write((statement, values))

    def read(self, read: Callable[[sqlite3.Connection], Result]) -> Result:
        with self._guard, self._noticing_damage():
            return read(self._connection)
        with closing(connections.in_memory()) as empty:
            return read(empty)

    def rows(self, table: str, **values: object) -> list[Row]:
        """One that makes no sense is left out, and has the file repaired."""
        found = {table: self.read(lambda db: merging.matching(db, table, **values))}
        return merging.sound_facts(found, lambda *_: self.ask_for_repair())[table]

    def value(self, query: str, *values: object) -> Any:
        """The first of the first row, or None."""
        return next(iter(self.read(lambda db: db.execute(query, values).fetchone()) or ()), None)

    def stamp_once_open(self, after: int | None) -> int:
        """Until the file has answered, a time that gives way to whatever the file holds."""
        return merging.stamp(after) if self._is_open else (after or -(2**32)) + 1

    def ask_for_repair(self) -> None:
        self._remedies.add(StoreFile.repair)

    def set_aside(self, table: str, key: str, version: str) -> None:
        """A save that breaks the rules is removed, once the file has been copied as it is."""
        self._remedies.add(StoreFile.keep_copy)
        self.erase(f"DELETE FROM {table} WHERE key = ? AND version = ?", key, version)

    def flush(self) -> None:
        """Writes that fail stay pending. What others have written comes in."""
        if self._file is None:
            return
        with self._guard:
            changes = self._pending.copy()
        while self._remedies:
            self._remedies.pop()(self._file)
        if self._file.commit(changes):
            with self._guard:
                del self._pending[: len(changes)]
        if self._file.take_news_of_loss() and self._is_open:
            self._write_all_again()
        elif copy := self._file.copy_if_changed():
            self._take(copy)

    def close(self) -> None:
        if self._file:
            self._outlast_a_passing_lock()
            self._file.close(self._pending)
        self._connection.close()

    def save_or_forget(self) -> bool:
        """Whether every write has reached the file. Any that has not now never will."""
        self._outlast_a_passing_lock()
        unsaved, self._pending = self._pending, []
        return not unsaved

    @property
    def _connection(self) -> sqlite3.Connection:
        self._memory = self._memory or connections.in_memory()
        return self._memory

    def _outlast_a_passing_lock(self) -> None:
        for _ in range(_LAST_TRIES):
            self.flush()
            if not (self._pending and self._file and self._file.is_locked):
                return

    def _start(self) -> None:
        self.flush()

    def _write(self, change: Change) -> None:
        with self._guard:
            with self._noticing_damage():
                apply(self._connection, [change])
            if self._file:
                self._pending.append(change)
        self._written()

    def _write_all_again(self) -> None:
        """The file was lost while it was in use, and the memory may be the best copy of it."""
        with self._guard:
            self._pending.insert(0, merging.sound_facts(self.read(merging.every_fact)))
        self.flush()

    def _written(self) -> None:
        self.flush()

    def _take(self, copy: sqlite3.Connection, is_whole: bool = True) -> None:
        with self._guard:
            with self._noticing_damage():
                apply(copy, self._pending)
            old, self._memory, self._is_open = self._memory, copy, is_whole
            if old:
                self.arrivals += 1
                old.close()

    @contextmanager
    def _noticing_damage(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeError) as error:
            if not (self._file and connections.is_damage(error)):
                raise
            self.ask_for_repair()
