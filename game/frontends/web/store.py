"""The desktop's store, on a disk that lasts as long as the page, and handed to the page to keep."""

import sqlite3
from pathlib import Path

from game.frontends.web.host import Host
from game.play.facts import Rows
from game.storage.companions import backup_of
from game.storage.database import Database
from game.storage.store import SqliteStore
from game.storage.store_file import StoreFile


class _TabDatabase(Database):
    """A database that holds each change until the browser has it, as another tab may save first."""

    path: Path
    _file: StoreFile

    def __init__(self, path: Path) -> None:
        self._unkept: list[Rows] = []
        self.changes = 0
        super().__init__(path)

    def forget_first(self, changes: int) -> None:
        del self._unkept[: len(self._unkept) - (self.changes - changes)]

    def move_to(self, file: bytes) -> None:
        self._file.close([])
        backup_of(self.path).unlink(missing_ok=True)  # Our own changes are made again below.
        self.path.write_bytes(file)
        self._file, self._pending = StoreFile(self.path), self._unkept.copy()
        self._file.troubles = self.troubles
        self.flush()

    def add(self, facts: Rows) -> None:
        self._unkept.append(facts)
        self.changes += 1
        super().add(facts)


class BrowserStore(SqliteStore):
    """The store of one tab."""

    database: _TabDatabase

    def __init__(self, host: Host, path: Path, file: bytes) -> None:
        path.write_bytes(file)
        super().__init__(_TabDatabase(path))
        self._host, self._kept = host, self.database.read(_version)
        self._is_set_aside = False

    def keep(self) -> None:
        """After each frame. It does nothing unless something was written."""
        version = self.database.read(_version)
        if version == self._kept or any(trouble.kind == "newer" for trouble in self.troubles):
            return
        for kind, path in self.troubles:
            if kind == "damaged" and not self._is_set_aside:
                self._is_set_aside = True
                self._host.set_aside(path.name)
        self._kept, file = version, self.database.read(sqlite3.Connection.serialize)
        self.database.forget_first(self._host.keep(file, self.database.changes))

    def take_over(self, file: bytes, changes_kept: int) -> None:
        """Another tab has saved this file. What the browser lacks of ours is merged into it."""
        self.database.forget_first(changes_kept)
        self.database.move_to(file)
        self.keep()


def _version(connection: sqlite3.Connection) -> tuple[sqlite3.Connection, int]:
    return connection, connection.total_changes
