"""Opening, copying and changing a store, on disk or in memory."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.play.facts import Rows
from game.storage import merging
from game.storage.tables import FORMAT, TABLES, schema

_SQLITE_MAGIC = b"SQLite format 3\0"
_PATIENCE_SECONDS = 0.05
_HEADER_BYTES, _VERSION_FIELD = 100, slice(60, 64)


class NewerStoreError(Exception):
    """The store is of a later format than this release knows."""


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
def transaction(connection: sqlite3.Connection, kind: str = "IMMEDIATE") -> Iterator[None]:
    """It takes its lock at once, since a backup that met one later would wait for ever."""
    connection.execute(f"BEGIN {kind}")
    with connection:
        version(connection)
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


def in_memory(*changes: Rows) -> sqlite3.Connection:
    connection = connect(":memory:")
    _migrate(connection)
    apply(connection, changes)
    return connection


def apply(connection: sqlite3.Connection, changes: Iterable[Rows]) -> None:
    with transaction(connection):
        for facts in changes:
            merging.merge(connection, facts)


def copy_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    """Raises if the source is damaged."""
    with _closed_on_error(connect(":memory:")) as connection:
        with transaction(source, "DEFERRED"):
            source.backup(connection)
        check(connection)
        for name, table in TABLES.items():
            connection.execute(f"SELECT {', '.join(table.columns)} FROM {name} LIMIT 0")
        return connection


def copy_to_file(source: sqlite3.Connection, path: Path) -> None:
    """The file is replaced in one step, and only once the whole copy is on the disk."""
    unfinished = path.with_name(f"{path.name}.tmp")
    try:
        with closing(connect(unfinished)) as copy, transaction(source, "DEFERRED"):
            copy.execute("PRAGMA fullfsync = ON")
            source.backup(copy)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def check(connection: sqlite3.Connection, how: str = "quick_check") -> None:
    (verdict,) = connection.execute(f"PRAGMA {how}(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)


def rows_only_in(other: Path, connection: sqlite3.Connection) -> Rows:
    """The rows of another store, of this format, that have no exact copy in the connected one."""
    found = {}
    connection.execute("ATTACH ? AS other", [bytes(other)])
    try:
        for name, table in TABLES.items():
            same = " AND ".join(f"ours.{column} IS theirs.{column}" for column in table.columns)
            ours = f"main.{name} AS ours" + f" INDEXED BY {name}_by_key" * bool(table.key)
            lacking = f"NOT EXISTS (SELECT 1 FROM {ours} WHERE {same})"
            query = f"SELECT * FROM other.{name} AS theirs WHERE {lacking}"
            found[name] = merging.select(connection, query)
    finally:
        connection.execute("DETACH other")
    return merging.sound_facts(found)


def format_of(path: Path) -> int:
    """The format, or 0 if the file is no store. Raises NewerStoreError.

    It does not use SQLite, which may write to a file merely by closing it.
    """
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    if 0 < len(header) < _HEADER_BYTES:
        raise sqlite3.DatabaseError("the file is cut short")
    number = int.from_bytes(header[_VERSION_FIELD]) if header.startswith(_SQLITE_MAGIC) else 0
    if number > FORMAT:
        raise NewerStoreError
    return number


def on_disk(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileNotFoundError):
        format_of(path)
    with _closed_on_error(connect(path)) as connection:
        if 0 < version(connection) < FORMAT:
            check(connection)  # before anything is changed, so that damage is kept as it was
        # With a rollback journal the store is one whole file between commits, and works over a
        # network. EXTRA syncs each commit and its folder, and macOS needs fullfsync besides.
        for pragma in ("synchronous = EXTRA", "fullfsync = ON", "journal_mode = DELETE"):
            connection.execute(f"PRAGMA {pragma}")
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

            facts = old_formats.taken_out_of(connection, found)
        for statement in schema():
            connection.execute(statement)
        merging.merge(connection, facts)
