"""export, import and reset."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.cli.sources import players_store
from game.notation.errors import ArchiveProblem
from game.play.record import MOST_ARCHIVE_BYTES
from game.rules.errors import BadInputError
from game.storage.archive import read_export
from game.storage.exports import writing
from game.storage.store import SqliteStore
from game.text import record as words
from game.text.errors import InputError, describe


def run_export(options: Namespace) -> int:
    with players_store(options) as store:
        if options.file == "-":
            sys.stdout.writelines(store.archive.pieces())
            return 0
        with _using(options.file, "write") as path:
            if path.exists() and (loss := _lost_by_replacing(path, store)):
                raise InputError(f"{options.file!a} exists, and {loss}")
            list(writing(path.resolve(), store.archive.pieces()))
    return 0


def _lost_by_replacing(path: Path, store: SqliteStore) -> str | None:
    if not path.is_file():
        return "is not an exported record"
    with path.open("rb") as file:
        data = file.read(MOST_ARCHIVE_BYTES + 1)
    try:
        if not data or store.archive.holds_all_of(data):
            return None
    except BadInputError as error:
        if error.problem is ArchiveProblem.NOT_A_RECORD:
            return "is not an exported record"
        return f"is left alone: {describe(error)}"
    return "holds something that this record lacks; import it first, or give another name"


def run_import(options: Namespace) -> int:
    with _using(options.file, "read") as path:
        if options.file == "-":
            data = sys.stdin.buffer.read(MOST_ARCHIVE_BYTES + 1) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                data = file.read(MOST_ARCHIVE_BYTES + 1)
    facts = read_export(data)  # first, so that a bad file does not even make a store
    with players_store(options, create=True) as store:
        count = store.archive.add(facts).finished
        insist_on_saving(store)
    print(json.dumps({"added": count}) if options.json else words.IMPORTED(count=count))
    return 0


def run_reset(options: Namespace) -> int:
    if not (options.yes or agreed(words.RESET_QUESTION(), "reset erases the record")):
        print(words.WAS_KEPT())
        return 0
    with players_store(options) as store:
        store.archive.reset()
        insist_on_saving(store)
    print(words.WAS_RESET())
    return 0


def agreed(question: str, harm: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        raise InputError(f"{harm}, and cannot ask here; add --yes")
    print(question, "[y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def insist_on_saving(store: SqliteStore) -> None:
    if not store.database.save_or_forget():
        cause = "it is locked by another program, read-only or on a full disk"
        raise InputError(f"{store.database.path} was not changed: {cause}")


@contextmanager
def _using(name: str, verb: str) -> Iterator[Path]:
    try:
        yield Path(name)
    except InputError:
        raise
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", error)
        raise InputError(f"cannot {verb} {name!a}: {why}") from None
