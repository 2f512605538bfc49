"""The files beside a store: its backup, damaged copies, and changes that could not go in."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

# The log goes first, because SQLite deletes one that it finds without its database.
_PARTS = ("-wal", "-shm", "-journal", "")
_UNREAD = ".unread"


def backup_of(store: Path) -> Path:
    return _companion(store, "backup")


def logs_of(store: Path) -> list[Path]:
    """Those that hold anything. Stores of formats 1 to 3 had a write-ahead log."""
    logs = [Path(f"{store}{part}") for part in ("-wal", "-journal")]
    with suppress(OSError):
        return [log for log in logs if log.exists() and log.stat().st_size]
    return []


def new_unsaved_name(store: Path) -> Path:
    return _companion(store, f"unsaved-{time.time_ns()}")


def set_aside(store: Path) -> Path:
    """Renames a damaged store. It is marked first, so that a repair cut short is finished later."""
    for number in count(1):
        with suppress(FileExistsError):  # another window has just taken the name
            if not (aside := _companion(store, f"damaged-{number}")).exists():
                aside.with_suffix(_UNREAD).touch(exist_ok=False)
                break
    try:
        for part in _PARTS:
            with suppress(FileNotFoundError):
                Path(f"{store}{part}").rename(f"{aside}{part}")
    except PermissionError:  # on Windows, another program has it open
        for part in _PARTS:
            with suppress(FileNotFoundError):
                Path(f"{aside}{part}").rename(f"{store}{part}")
        aside.with_suffix(_UNREAD).unlink()
        raise
    return aside


def unread(store: Path) -> dict[Path, Path]:
    """The damaged copies still to be salvaged, each under the file that marks it so."""
    marks = _named(store, "damaged-", _UNREAD)
    return {mark: aside for mark in marks if (aside := mark.with_suffix(store.suffix)).exists()}


def unsaved(store: Path) -> list[Path]:
    """The oldest first."""
    return _named(store, "unsaved-", store.suffix)


def _named(store: Path, start: str, suffix: str) -> list[Path]:
    start = f"{store.stem}-{start}"
    with suppress(OSError), os.scandir(store.parent) as entries:
        named = (Path(entry.path) for entry in entries if entry.name.startswith(start))
        return sorted(path for path in named if path.suffix == suffix)
    return []


def _companion(store: Path, what: str) -> Path:
    return store.with_name(f"{store.stem}-{what}{store.suffix}")
