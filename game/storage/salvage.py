"""What SQLite can still read of a file that is damaged, locked or of an older format."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from game.play.facts import Row, Rows
from game.storage import companions, connections, merging
from game.storage.tables import FORMAT, TABLES

_MOST_MISSES = 20_000


def facts_in(path: Path) -> Rows:
    """It heeds no lock, and leaves the file as it is. Raises OSError."""
    with _opened(path) as db, suppress(sqlite3.Error, UnicodeError):
        db.text_factory = lambda data: data.decode(errors="surrogateescape")
        # Without this, SQLite refuses a file that is shorter than its header says.
        db.execute("PRAGMA writable_schema = ON")
        if not 0 < (version := connections.version(db)) < FORMAT:
            return merging.sound_facts({name: list(_rows(db, name)) for name in TABLES})
        from game.storage import old_formats

        found = {name: list(_rows(db, name)) for name in old_formats.tables_of(version)}
        return old_formats.upgraded(found, version, lambda *_: None, is_own=True)
    return {}


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """SQLite reads a log only by writing, so a file that has one is copied, which needs room."""
    with ExitStack() as stack:
        if logs := companions.logs_of(path):
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            for file in (path, *logs):
                shutil.copyfile(file, Path(folder, file.name))
            address = Path(folder, path.name).as_uri()
        else:
            address = f"{path.absolute().as_uri()}?immutable=1&mode=ro"
        try:
            db = sqlite3.connect(address, uri=True)
        except sqlite3.OperationalError as error:
            raise OSError(error) from error
        yield stack.enter_context(closing(db))


def _rows(db: sqlite3.Connection, table: str) -> Iterator[Row]:
    """A damaged table is read a row at a time, with growing steps over each bad page."""
    query = f"SELECT rowid AS rowid, * FROM {table}"
    with suppress(sqlite3.DatabaseError):
        yield from merging.select(db, f"{query} ORDER BY rowid")
        return
    rowid = misses = 0
    while misses < _MOST_MISSES:
        try:
            found = merging.select(db, f"{query} WHERE rowid >= ? ORDER BY rowid LIMIT 1", rowid)
        except sqlite3.OperationalError:  # The table itself is missing.
            return
        except (sqlite3.DatabaseError, OverflowError):
            rowid, misses = rowid + 1 + misses // 1000, misses + 1
            continue
        if not found:
            return
        yield found[0]
        rowid, misses = max(rowid, found[0]["rowid"]) + 1, 0
