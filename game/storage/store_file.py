"""The store on disk, which may be locked, full, damaged or replaced at any moment."""

import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.play.ports import Trouble, TroubleKind
from game.storage import companions, connections, merging, salvage
from game.storage.connections import Change, NewerStoreError, apply
from game.storage.tables import FORMAT, TABLES, Rows

Result = TypeVar("Result")

_FAILURES = (sqlite3.Error, OSError, UnicodeError, NewerStoreError)
_MOST_REPAIRS, _MOST_NOTICES = 3, 6
_SECONDS_OF_A_PASSING_LOCK, _SECONDS_BETWEEN_BACKUPS = 2.0, 30.0
_BACKED_UP_AT_ONCE = {"finished", "withdrawn", "signed_scores", "levels", "bests"}
_IN_HAND = """key IN (SELECT key FROM saved WHERE state IN ('dealt', 'playing')
    UNION SELECT key FROM last_game)"""
_TO_START_WITH = dict.fromkeys(TABLES, "1") | {
    **dict.fromkeys(("saved", "finished", "withdrawn"), _IN_HAND),
    **dict.fromkeys(("helped", "attempts", "signed_scores", "visits"), "0"),
}


class _MovedError(Exception):
    """The file has been set aside or deleted."""


class StoreFile:
    """No method raises, and none waits for a lock for more than a moment. For one thread."""

    def __init__(self, path: Path) -> None:
        self.path, self._backup = path, companions.backup_of(path)
        self.troubles: list[Trouble] = []
        self._told: set[str] = set()
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._to_take_in: dict[Path, list[Change]] = {}  # by the companion file they came from
        self._copied: int | None = None
        self._backup_due: float | None = None
        self._locked_since: float | None = None
        self._repairs = 0
        self._is_newer = self._ever_copied = self._was_lost = self._backup_is_newer = False

    def commit(self, changes: list[Change]) -> bool:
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
            for path in (self.path, self._backup):
                with suppress(*_FAILURES):
                    apply(copy, [salvage.facts_in(path)])
                if self.is_locked:
                    break
        if copy:
            self._ever_copied = True
            with suppress(*_FAILURES):
                apply(copy, self._from_companions())
        return copy

    def copy_to_start_with(self) -> sqlite3.Connection | None:
        """Only what the first screen needs, which does not grow with the record."""

        def read(db: sqlite3.Connection) -> Rows:
            queries = {t: f"SELECT * FROM {t} WHERE {among}" for t, among in _TO_START_WITH.items()}
            return {table: merging.select(db, query) for table, query in queries.items()}

        found = self._attempt(read)
        if not found or self._to_take_in:
            return None
        return connections.in_memory(merging.sound_facts(found))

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

    def keep_copy(self) -> None:
        if self._connection and "damaged" not in self._told:
            with suppress(*_FAILURES):
                aside = companions.new_damaged_name(self.path)
                connections.copy_to_file(self._connection, aside)
                self.report("damaged", aside)

    def back_up_if_due(self, ahead: float = 0) -> None:
        if self._connection and self._backup_due and self._backup_due <= time.monotonic() + ahead:
            self._attempt(self._back_up)

    def leave(self, unsaved: list[Change]) -> None:
        """Changes that could not be made are left beside the store, for the next to open it."""
        with suppress(*_FAILURES), closing(connections.in_memory(*unsaved)) as changes:
            connections.copy_to_file(changes, companions.new_unsaved_name(self.path))

    def close(self, unsaved: list[Change]) -> None:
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

    def _commit(self, connection: sqlite3.Connection, changes: list[Change]) -> bool:
        if changes := [*self._from_companions(), *changes]:
            apply(connection, [*changes, ("UPDATE lineage SET commits = commits + 1", ())])
            can_wait = all(isinstance(c, dict) and not _BACKED_UP_AT_ONCE & set(c) for c in changes)
            due = time.monotonic() + _SECONDS_BETWEEN_BACKUPS * can_wait
            self._backup_due = min(due, self._backup_due or due)
        # A repair renames the file before reading it. So if it has not moved, this will be read.
        if _identity(self.path) != self._identity:
            raise _MovedError
        for companion in self._to_take_in.keys() - {self._backup}:
            with suppress(OSError):
                companion.unlink()
        if self._to_take_in:
            self._to_take_in, self._copied = {}, None
        return True

    def _from_companions(self) -> list[Change]:
        return [change for changes in self._to_take_in.values() for change in changes]

    def _copy(self, connection: sqlite3.Connection) -> sqlite3.Connection | None:
        (changes,) = connection.execute("PRAGMA data_version").fetchone()
        if changes == self._copied:
            return None
        copy, self._copied = connections.copy_in_memory(connection), changes
        return copy

    def _back_up(self, connection: sqlite3.Connection) -> None:
        if not (self._to_take_in or self._backup_is_newer):
            with closing(connections.copy_in_memory(connection)) as sound, suppress(*_FAILURES):
                self._backup_due = time.monotonic() + _SECONDS_BETWEEN_BACKUPS  # if this fails
                connections.copy_to_file(sound, self._backup)
                self._backup_due = None

    def _attempt(self, action: Callable[[sqlite3.Connection], Result]) -> Result | None:
        for _ in range(0 if self._is_newer else 3):
            try:
                return action(self._connection or self._connect())
            except _MovedError:
                self._was_lost = True
                self._disconnect()
            except _FAILURES as error:
                if not self._recover(error):
                    break
        return None

    def _connect(self) -> sqlite3.Connection:
        self._identity = _identity(self.path)
        damaged = companions.unread(self.path)
        unsaved = {path: path for path in companions.unsaved(self.path)}
        for name, path in (damaged | unsaved).items():
            if name not in self._to_take_in:
                with suppress(OSError, NewerStoreError):
                    self._to_take_in[name] = [salvage.facts_in(path)]
        self._connection = connections.on_disk(self.path)
        self._identity = self._identity or _identity(self.path)
        try:
            if self._find_more_in_backup(self._connection) and not damaged:
                self.report("restored", self._backup)
        except NewerStoreError:
            self._backup_is_newer = True
        except BaseException:
            self._disconnect()
            raise
        return self._connection

    def _find_more_in_backup(self, connection: sqlite3.Connection) -> bool:
        """A backup that this store did not grow from is merged in before it is ever replaced."""
        if not self._backup.is_file():
            return False
        store, commits = _lineage(connection)
        theirs: tuple[str | None, int] = None, 0
        with suppress(sqlite3.DatabaseError), closing(connections.connect(self._backup)) as backup:
            theirs = _lineage(backup)
        if theirs[0] is None:
            is_ahead = not commits or theirs[1] > _count_results(connection)
        else:
            is_ahead = theirs[0] != store or theirs[1] > commits
        if not (is_ahead and any((facts := salvage.facts_in(self._backup)).values())):
            return False
        adopt = "UPDATE lineage SET store = coalesce(?, store), commits = max(?, commits)"
        self._to_take_in[self._backup] = [facts, (adopt, theirs)]
        return True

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
        # SQLite would fold the log into the damaged file on closing it, unless it has moved.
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
        connection, self._connection, self._copied = self._connection, None, None
        if connection:
            connection.close()


def _lineage(db: sqlite3.Connection) -> tuple[str | None, int]:
    """An older format has none, and is measured by its results."""
    if connections.version(db) < FORMAT:
        return None, _count_results(db)
    return db.execute("SELECT * FROM lineage").fetchone() or (None, 0)


def _count_results(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM finished").fetchone()[0])


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
