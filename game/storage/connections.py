"""Opening, copying and changing a store, on disk or in memory."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.storage import merging
from game.storage.folders import is_on_network
from game.storage.tables import FORMAT, TABLES, Rows, schema

Change = Rows | tuple[str, tuple[object, ...]]
"""Facts to merge, or a statement that erases some, with its values."""

_SQLITE_MAGIC = b"SQLite format 3\0"
_PATIENCE_SECONDS = 0.05
_HEADER_BYTES, _VERSION_FIELD = 100, slice(60, 64)


class NewerStoreError(Exception):
    pass


def is_damage(error: Exception) -> bool:
    """Damage, as against a full disk, a lock or a lack of permission."""
    name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
    damage = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
    from_the_file = isinstance(error, sqlite3.DatabaseError | UnicodeError)
    return (
        from_the_file
        and not isinstance(error, sqlite3.ProgrammingError)
        and name.startswith(damage)
    )


def is_lock(error: Exception) -> bool:
    name: str = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PROTOCOL"))


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def connect(target: str | Path) -> sqlite3.Connection:
    return sqlite3.connect(
        target, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
    )


@contextmanager
def _closed_on_error(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


def in_memory(*changes: Change) -> sqlite3.Connection:
    connection = connect(":memory:")
    _migrate(connection)
    apply(connection, changes)
    return connection


def apply(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    with transaction(connection):
        version(connection)
        for change in changes:
            if isinstance(change, dict):
                merging.merge(connection, change)
            else:
                connection.execute(*change)


def copy_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    """Raises if the source is damaged."""
    with _closed_on_error(connect(":memory:")) as connection, _reading(source):
        source.backup(connection)
        _check(connection)
        return connection


def copy_to_file(source: sqlite3.Connection, path: Path) -> None:
    """The file is replaced in one step, and only once the whole copy is on the disk."""
    unfinished = path.with_name(f"{path.name}.tmp")
    try:
        with closing(connect(unfinished)) as copy, _reading(source):
            copy.execute("PRAGMA fullfsync = ON")
            source.backup(copy)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


@contextmanager
def _reading(connection: sqlite3.Connection) -> Iterator[None]:
    """A backup would wait for ever on a lock, unless it starts inside a read."""
    connection.execute("BEGIN")
    with connection:
        version(connection)
        yield


def _check(connection: sqlite3.Connection) -> None:
    (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)
    for name, table in TABLES.items():
        connection.execute(f"SELECT {', '.join(table.columns)} FROM {name} LIMIT 0")


def on_disk(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite may write to a file merely by closing it, so a newer one is not even opened.
    with suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
        if 0 < len(header) < _HEADER_BYTES:
            raise sqlite3.DatabaseError("the file is cut short")
        written_by = int.from_bytes(header[_VERSION_FIELD])
        if header.startswith(_SQLITE_MAGIC) and written_by > FORMAT:
            raise NewerStoreError
    with _closed_on_error(connect(path)) as connection:
        version(connection)
        # EXTRA syncs every commit, and a rollback journal's folder too. macOS needs fullfsync for
        # a sync to reach the disk.
        for pragma in ("synchronous = EXTRA", "fullfsync = ON"):
            connection.execute(f"PRAGMA {pragma}")
        # A write-ahead log needs memory that every user of the file shares.
        connection.execute(f"PRAGMA journal_mode = {'DELETE' if is_on_network(path) else 'WAL'}")
        _migrate(connection)
        return connection


def version(connection: sqlite3.Connection) -> int:
    """Raises NewerStoreError."""
    number: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if number > FORMAT:
        raise NewerStoreError
    return number


def _migrate(connection: sqlite3.Connection) -> None:
    if version(connection) == FORMAT:
        return
    with transaction(connection):
        if (found := version(connection)) == FORMAT:
            return
        facts: Rows = {}
        if found:
            from game.storage import old_formats

            facts = old_formats.taken_out_of(connection)
        for statement in schema():
            connection.execute(statement)
        merging.merge(connection, facts)
        connection.execute("UPDATE lineage SET commits = ?", (bool(found),))
