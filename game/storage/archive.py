"""The whole store as JSON, to take elsewhere, and clearing the record."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any, NoReturn

from game.catalogue import GAMES
from game.notation.errors import ArchiveProblem
from game.play.facts import Row, Rows, in_true_order
from game.play.ports import Imported
from game.play.record import (
    ARCHIVE_FORMAT,
    MOST_ARCHIVE_BYTES,
    looks_like_an_archive,
)
from game.rules.errors import BadInputError
from game.storage import connections, merging
from game.storage.database import Database
from game.storage.game_rows import saved_game, saved_row
from game.storage.saved_games import ENDED, is_listed
from game.storage.tables import FORMAT, TABLES

_VERSION = FORMAT - 1  # The first release had no export.
_EXPORTED = [name for name, table in TABLES.items() if table.is_exported]
_RESULTS = "SELECT key, outcome FROM finished"
_LETTERS_IN_A_PIECE, _KEYS_AT_A_TIME = 200_000, 25
_MOST_ENTRIES = 1_000_000  # Even an empty one takes memory, so they are counted before reading.


class SqliteArchive:
    """The record as a whole, to export, import or reset. See `game.play.ports.Archive`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def pieces(self) -> Iterator[str]:
        piece = f'{{"format": "{ARCHIVE_FORMAT}", "version": {_VERSION}'
        for name in _EXPORTED:
            piece += f',\n"{name}": ['
            for number, entry in enumerate(self._entries(name)):
                piece += f"{',' if number else ''}\n{json.dumps(entry)}"
                if len(piece) > _LETTERS_IN_A_PIECE:
                    yield piece
                    piece = ""
            piece += "\n]"
        yield piece + "}\n"

    def text(self) -> str:
        return "".join(self.pieces())

    def merge(self, data: bytes) -> Imported:
        return self.add(read_export(data))

    def add(self, facts: Rows) -> Imported:
        results, in_play = self._database.read(_contents)
        self._database.add(self._database.read(lambda db: merging.only_adding(db, facts)))
        self._database.arrivals += 1
        results_now, in_play_now = self._database.read(_contents)
        return Imported(len(results_now - results), len(in_play_now - in_play))

    def holds_all_of(self, data: bytes) -> bool:
        """Whether importing it would add nothing. Raises BadInputError."""
        facts = read_export(data)
        with closing(self._database.read(connections.copy_in_memory)) as trial:
            results = set(trial.execute(_RESULTS))
            with connections.transaction(trial):
                news = merging.merge(trial, merging.only_adding(trial, facts))
            if results >= set(trial.execute(_RESULTS)):  # An older export only guesses their order.
                news.pop("finished", None)
            saves = news.pop("saved", [])
            return not (news or any(is_listed(trial, s["key"], s["version"]) for s in saves))

    def reset(self) -> None:
        def is_in_play(save: Row) -> bool:
            key, version = save["key"], save["version"]
            is_open = save["state"] not in ENDED
            return is_open and self._database.read(lambda db: is_listed(db, key, version))

        rows = {
            name: self._database.skim(name, " ".join(table.erased_by))
            for name, table in TABLES.items()
            if table.erased_by
        }
        saves = self._database.skim("saved", "key version state")
        self._database.erase(rows | {"saved": [save for save in saves if not is_in_play(save)]})
        self._database.arrivals += 1

    def _entries(self, name: str) -> Iterator[Row]:
        for row in self._in_order(name):
            row.pop("own", None)
            if row.get("state") != "dealt":
                yield row | {"fields": json.loads(row["fields"])} if name == "rounds" else row

    def _in_order(self, name: str) -> Iterator[Row]:
        """The large tables are fetched a few keys at a time, so that play may go on meanwhile."""
        table, database = TABLES[name], self._database
        if "key" not in table.key:
            yield from sorted(database.rows(name), key=lambda row: [row[c] for c in table.key])
            return
        if "after" in table.columns:
            facts = database.skim(name, "key serial after at")
            ordered = in_true_order(facts, 1000 if name == "attempts" else 1)
        else:
            ordered = database.select(f"SELECT DISTINCT key FROM {name} ORDER BY key")
        for start in range(0, len(ordered), _KEYS_AT_A_TIME):
            keys = [row["key"] for row in ordered[start : start + _KEYS_AT_A_TIME]]
            rows = database.rows(name, key=keys)
            yield from sorted(
                rows, key=lambda row: (keys.index(row["key"]), row.get("version", ""))
            )


def read_export(data: bytes) -> Rows:
    """Raises BadInputError."""
    with suppress(MemoryError):
        return _facts_of(_document(data))
    raise BadInputError(ArchiveProblem.TOO_MANY)


def _facts_of(document: dict[str, Any]) -> Rows:
    if (written_by := int(document["version"]) + 1) < FORMAT:
        from game.storage import old_formats

        lists = {name: _listed(document, name) for name in old_formats.tables_of(written_by)}
        facts = old_formats.upgraded(lists, written_by, _refuse, is_own=False)
    else:
        lists = {name: [row | {"own": 0} for row in _listed(document, name)] for name in _EXPORTED}
        facts = merging.sound_facts(lists, _refuse)
    for number, row in enumerate(facts["saved"], 1):
        if row["state"] == "playing":  # There are too many ended games to replay them all.
            game = saved_game(row) or _refuse("saved", number, "turns")
            row.update(saved_row(game))
    begun = [row for row in facts["saved"] if row["state"] != "dealt"]
    return {name: facts[name] for name in _EXPORTED} | {"saved": begun}


def _contents(db: sqlite3.Connection) -> tuple[set[object], set[object]]:
    playing = db.execute("SELECT key, version FROM saved WHERE state = 'playing'").fetchall()
    in_play: set[object] = {save for save in playing if is_listed(db, *save)}
    return set(db.execute("SELECT key FROM finished")), in_play


def _document(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_ARCHIVE_BYTES:
        raise BadInputError(ArchiveProblem.TOO_LARGE, megabytes=MOST_ARCHIVE_BYTES // 10**6)
    if not data or data.isspace():
        raise BadInputError(ArchiveProblem.EMPTY)
    if looks_like_an_archive(data) and data.count(b"{") + data.count(b"[") > _MOST_ENTRIES:
        raise BadInputError(ArchiveProblem.TOO_MANY)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and ARCHIVE_FORMAT in error.doc:
            raise BadInputError(ArchiveProblem.BROKEN, line=error.lineno) from None
        document = None
    if not isinstance(document, dict) or document.get("format") != ARCHIVE_FORMAT:
        raise BadInputError(ArchiveProblem.NOT_A_RECORD)
    if not isinstance(version := document.get("version"), int | float) or not version >= 1:
        raise BadInputError(ArchiveProblem.NOT_A_RECORD)
    if version > _VERSION:
        raise BadInputError(ArchiveProblem.NEWER)
    return document


def _listed(document: dict[str, Any], name: str) -> list[Row]:
    found = document.get(name, [])
    if not (isinstance(found, list) and all(isinstance(row, dict) for row in found)):
        raise BadInputError(ArchiveProblem.NOT_A_LIST, table=name)
    return found


def _refuse(table: str, number: int, column: str) -> NoReturn:
    if column == "game":
        games = ", ".join(GAMES)
        raise BadInputError(ArchiveProblem.UNKNOWN_GAME, table=table, number=number, games=games)
    raise BadInputError(ArchiveProblem.BAD_ROW, table=table, number=number, column=column)
