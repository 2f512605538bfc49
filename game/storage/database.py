"""A store in memory, kept in step with its file. It needs no thread.

Every read is of the memory, and every write is made there first. So play sees the same whether the
file is keeping up or not.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path

from game.play.facts import LAST_TIME, Row, Rows, Trouble, horizon, now
from game.storage import connections, merging
from game.storage.connections import apply
from game.storage.store_file import Result, StoreFile
from game.storage.tables import TABLES

_LAST_TRIES = 8
_LONG_AGO = -(2**32)


class Database:
    """The tables of `game.play.facts.Facts`. With no path, they end with the program."""

    _guard: AbstractContextManager[object] = nullcontext()

    def __init__(self, path: Path | None) -> None:
        self.path, self._file = path, StoreFile(path) if path else None
        self.troubles: list[Trouble] = self._file.troubles if self._file else []
        self.arrivals = 0
        self.on_news: Callable[[], object] = lambda: None  # For a thread to wake the window by.
        self._pending: list[Rows] = []
        self.needs_repair = False  # The next flush then sets the file aside, and salvages it.
        self._memory: sqlite3.Connection | None = None
        self._is_open = path is None
        self._start()

    def add(self, facts: Rows) -> None:
        with self._guard:
            with self._noticing_damage():
                apply(self._connection, [facts])
            if self._file:
                self._pending.append(facts)
        self._written()

    def erase(self, rows: Rows) -> None:
        """Erasing is a fact too, so it outlasts a lock, and the backup does not undo it."""
        self.add({"erased": [merging.erasure(name, row) for name in rows for row in rows[name]]})

    def read(self, read: Callable[[sqlite3.Connection], Result]) -> Result:
        with self._guard, self._noticing_damage():
            return read(self._connection)
        with closing(connections.in_memory()) as empty:
            return read(empty)

    def rows(self, table: str, /, **values: object) -> list[Row]:
        """A row that makes no sense is left out, and has the file repaired."""
        found = {table: self.read(lambda db: merging.matching(db, table, **values))}
        return merging.sound_facts(found, self._ask_for_repair)[table]

    def skim(self, table: str, columns: str, /, **values: object) -> list[Row]:
        numbers = {name for name, kind in TABLES[table].columns.items() if kind.most}
        wanted = (f"ifnull({c} + 0, 0) AS {c}" if c in numbers else c for c in columns.split())
        query = f"SELECT {', '.join(wanted)} FROM {table} WHERE {merging.all_equal(values)}"
        return self.select(query, *values.values())

    def select(self, query: str, *values: object) -> list[Row]:
        return self.read(lambda db: merging.select(db, query, *values))

    def greatest(self, table: str, column: str, most: int = LAST_TIME, /, **values: object) -> int:
        query = f"SELECT max({column}) AS it FROM {table} WHERE {merging.all_equal(values)}"
        return int(self.select(f"{query} AND {column} <= ?", *values.values(), most)[0]["it"] or 0)

    def stamp(self, table: str, column: str, gives_way: bool = False, /, **among: object) -> int:
        last = self.greatest(table, column, horizon(), **among) or _LONG_AGO
        return last + 1 if gives_way and not self._is_open else max(now(), last + 1)

    def flush(self) -> None:
        """Writes that fail stay pending. What others have written comes in."""
        if self._file is None:
            return
        with self._guard:
            changes = self._pending.copy()
        if self.needs_repair:
            self.needs_repair = False
            self._file.repair()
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

    def _ask_for_repair(self, *_: object) -> None:
        self.needs_repair = True

    def _start(self) -> None:
        self.flush()

    def _write_all_again(self) -> None:
        """The file was lost while it was in use, and the memory may be the best copy of it."""
        with self._guard:
            self._pending.insert(0, merging.sound_facts(self.read(merging.every_fact)))
        self.flush()

    def _written(self) -> None:
        self.flush()

    def _take(self, copy: sqlite3.Connection) -> None:
        with self._guard:
            with self._noticing_damage():
                apply(copy, self._pending)
            old, self._memory, self._is_open = self._memory, copy, True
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
            self._ask_for_repair()
