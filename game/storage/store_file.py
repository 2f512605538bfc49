"""The store on disk, which may be locked, full, damaged or replaced at any moment.

The backup is never replaced while it holds a fact that the store lacks and that the player did not
erase. So whenever anyone else may have changed either file, the two are compared, row by row.
"""

import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.play.facts import Rows, Trouble, TroubleKind
from game.storage import companions, connections, merging
from game.storage.connections import NewerStoreError
from game.storage.tables import FORMAT

Result = TypeVar("Result")

_FAILURES = (sqlite3.Error, OSError, UnicodeError, NewerStoreError)
_MOST_REPAIRS, _MOST_NOTICES = 3, 6
_SECONDS_OF_A_PASSING_LOCK, _SECONDS_BETWEEN_BACKUPS = 2.0, 30.0
_BACKED_UP_AT_ONCE = {"finished", "withdrawn", "signed_scores", "levels", "bests"}


class _MovedError(Exception):
    """The file has been set aside or deleted."""


class StoreFile:
    """The file and its companions, for one thread. No method raises, or waits long for a lock."""

    def __init__(self, path: Path) -> None:
        self.path, self._backup = path, companions.backup_of(path)
        self.troubles: list[Trouble] = []
        self._told: set[str] = set()
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, ...] | None = None
        self._left_as: object = None  # The file's size and time when it was last used here.
        self._found: dict[Path, Rows] = {}  # What other files hold that the store may lack.
        self._copied: int | None = None  # SQLite's `data_version` at the last copy.
        self._compared: object = None  # The state of both files when they were last compared.
        self._backup_due: float | None = None
        self._locked_since: float | None = None
        self._repairs = 0
        self._is_newer = self._was_opened = self._ever_copied = self._was_lost = False

    def commit(self, changes: list[Rows]) -> bool:
        """Whether they are now on the disk."""
        if not self._attempt(lambda connection: self._commit(connection, changes)):
            return False
        self._locked_since = None
        if changes:
            self.report_catching_up({"locked", "unwritable"})
        return True

    def copy_if_changed(self) -> sqlite3.Connection | None:
        """The store in memory, if anyone else has changed it since the last copy."""
        copy = self._attempt(self._copy) if self._connection else None
        if not (copy or self._ever_copied or self._is_newer):
            self._disconnect()
            copy = connections.in_memory()
            with suppress(*_FAILURES):
                connections.apply(copy, [_salvaged(self.path)])
            with suppress(*_FAILURES):
                self._compare(copy)
        if copy:
            self._ever_copied = True
            with suppress(*_FAILURES), connections.transaction(copy):
                self._take_in(copy)
        return copy

    @property
    def is_locked(self) -> bool:
        return self._locked_since is not None

    def take_news_of_loss(self) -> bool:
        was_lost, self._was_lost = self._was_lost, False
        return was_lost

    def repair(self) -> None:
        """For damage that only showed when its copy was used."""
        if self._connection and self._repairs < _MOST_REPAIRS:
            self._set_aside()

    def back_up_if_due(self, ahead: float = 0) -> None:
        if self._connection and self._backup_due and self._backup_due <= time.monotonic() + ahead:
            self._attempt(self._back_up)

    def leave(self, unsaved: list[Rows]) -> None:
        """Changes that could not be made are left beside the store, for the next to open it."""
        with suppress(*_FAILURES), closing(connections.in_memory(*unsaved)) as changes:
            connections.copy_to_file(changes, companions.new_unsaved_name(self.path))

    def close(self, unsaved: list[Rows]) -> None:
        if unsaved and not self._is_newer:
            if self.is_locked:
                self.report("locked")
            self.leave(unsaved)
        else:
            self.back_up_if_due(ahead=_SECONDS_BETWEEN_BACKUPS)
        self._disconnect()

    def report(self, kind: TroubleKind, path: Path | None = None) -> None:
        if kind not in self._told:
            self._told.add(kind)
            self.troubles.append(Trouble(kind, path or self.path))

    def report_catching_up(self, after: set[str]) -> None:
        if self._told & after and len(self.troubles) < _MOST_NOTICES:
            self._told -= after
            self.troubles.append(Trouble("caught_up", self.path))

    def _commit(self, connection: sqlite3.Connection, changes: list[Rows]) -> bool:
        self._compare_if_changed(connection)
        if changes or self._found:
            with connections.transaction(connection):
                restored = self._take_in(connection)
                for facts in changes:
                    merging.merge(connection, facts)
            if restored and not companions.unread(self.path):  # A repair is reported as such.
                self.report("restored", self._backup)
            if restored or self._found.keys() - {self._backup}:
                self._copied = None
            can_wait = changes and not any(map(_is_urgent, changes))
            due = time.monotonic() + _SECONDS_BETWEEN_BACKUPS * bool(can_wait)
            self._backup_due = min(due, self._backup_due or due)
        # A repair renames the file before reading it. So if it has not moved, this will be read.
        self._insist_on_same_file()
        for companion in self._found.keys() - {self._backup}:
            with suppress(OSError):
                companion.unlink()
        self._found = {}
        return True

    def _compare_if_changed(self, connection: sqlite3.Connection) -> None:
        if (state := self._state(connection)) != self._compared:
            with suppress(OSError, NewerStoreError):  # Such a backup is then never replaced.
                self._compare(connection)
                self._compared = state

    def _compare(self, db: sqlite3.Connection) -> None:
        """Finds what the companions hold. Raises if the backup cannot be read, or is newer."""
        for mark, damaged in companions.unread(self.path).items():
            with suppress(OSError, NewerStoreError):
                self._found[mark] = self._found.get(mark) or _salvaged(damaged)
        for unsaved in companions.unsaved(self.path):
            with suppress(OSError, NewerStoreError):
                self._found[unsaved] = _only_in(unsaved, db)
        if self._backup.exists() and any((facts := _only_in(self._backup, db)).values()):
            self._found[self._backup] = facts

    def _take_in(self, db: sqlite3.Connection) -> bool:
        """Returns whether the backup had anything new. It goes last, after every erasure."""
        for path, facts in self._found.items():
            if path != self._backup:
                merging.merge(db, facts)
        wanted = merging.not_erased(db, self._found.get(self._backup, {}))
        return bool(merging.merge(db, merging.only_adding(db, wanted)))

    def _state(self, connection: sqlite3.Connection) -> tuple[object, object]:
        """It changes when anyone else writes to the store, or anyone replaces the backup."""
        return _changes_by_others(connection), _identity(self._backup, to_the_byte=True)

    def _copy(self, connection: sqlite3.Connection) -> sqlite3.Connection | None:
        if (changes := _changes_by_others(connection)) == self._copied:
            return None
        self._compare_if_changed(connection)
        copy, self._copied = connections.copy_in_memory(connection), changes
        return copy

    def _back_up(self, connection: sqlite3.Connection) -> None:
        self._commit(connection, [])
        self._backup_due = time.monotonic() + _SECONDS_BETWEEN_BACKUPS  # in case this fails
        connections.check(connection)
        with suppress(*_FAILURES):
            if (state := self._state(connection)) == self._compared:
                connections.copy_to_file(connection, self._backup)
                self._compared, self._backup_due = (state[0], self._state(connection)[1]), None

    def _attempt(self, action: Callable[[sqlite3.Connection], Result]) -> Result | None:
        for _ in range(0 if self._is_newer else 3):
            try:
                # SQLite must not go on with a file that has moved or been copied over. It would
                # take the new file's journal, or the pages that it remembers, for its own.
                if self._connection and _identity(self.path, to_the_byte=True) != self._left_as:
                    self._insist_on_same_file()
                    self._disconnect()
                result = action(self._connection or self._connect())
            except _MovedError:
                self._was_lost = True
                self._disconnect()
            except _FAILURES as error:
                if not self._recover(error):
                    break
            else:
                self._left_as = _identity(self.path, to_the_byte=True)
                return result
        return None

    def _insist_on_same_file(self) -> None:
        if _identity(self.path) != self._identity:
            raise _MovedError

    def _connect(self) -> sqlite3.Connection:
        self._identity = _identity(self.path)
        # A kill can leave a log, which SQLite will now apply, even to a file that was put back
        # since. So the file is first copied as it stands, and afterwards checked in full.
        if is_suspect := not self._was_opened and companions.logs_of(self.path):
            import shutil  # only when needed: it is slow to import

            with suppress(OSError):
                shutil.copyfile(self.path, companions.new_unsaved_name(self.path))
        self._was_opened = True
        self._connection = connections.on_disk(self.path)
        self._identity = self._identity or _identity(self.path)
        if is_suspect:
            connections.check(self._connection, "integrity_check")
        return self._connection

    def _recover(self, error: Exception) -> bool:
        """Whether it is worth trying again at once."""
        if isinstance(error, NewerStoreError):
            self._disconnect()
            self._is_newer = True
            self.report("newer")
        elif connections.is_lock(error):
            now = time.monotonic()
            self._locked_since = self._locked_since or now
            if now - self._locked_since > _SECONDS_OF_A_PASSING_LOCK:
                self.report("locked")
        elif connections.is_damage(error) and self._repairs < _MOST_REPAIRS and self._set_aside():
            return True
        else:
            self.report("unwritable")
        return False

    def _set_aside(self) -> bool:
        """The next connection makes a new store, and takes in what it can of this one."""
        # SQLite would fold an old release's log into the damaged file on closing it, unless the
        # file has moved. Windows cannot move an open file.
        if sys.platform == "win32":
            self._disconnect()
        try:
            if _identity(self.path) == self._identity:
                self.report("damaged", companions.set_aside(self.path))
                self._repairs += 1
            self._was_lost = True
        except OSError:
            return False
        finally:
            self._disconnect()
        return True

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        self._copied = self._compared = None
        if connection:
            connection.close()


def _only_in(other: Path, connection: sqlite3.Connection) -> Rows:
    """The rows of another copy of the store that may be new to this one."""
    try:
        if connections.format_of(other) == FORMAT:
            return connections.rows_only_in(other, connection)
    except sqlite3.Error as error:
        if connections.is_lock(error):
            raise
    return _salvaged(other)


def _salvaged(path: Path) -> Rows:
    from game.storage import salvage  # not needed for a launch that finds nothing wrong

    return salvage.facts_in(path)


def _is_urgent(facts: Rows) -> bool:
    """Whether they hold a result, or erase one."""
    return not _BACKED_UP_AT_ONCE.isdisjoint(
        [*facts, *(e["name"] for e in facts.get("erased", ()))]
    )


def _changes_by_others(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA data_version").fetchone()[0])


def _identity(path: Path, to_the_byte: bool = False) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_dev, status.st_ino, *(status.st_size, status.st_mtime_ns) * to_the_byte)
