"""The whole store as JSON, to take elsewhere, and clearing the record."""

import json
import sqlite3
from contextlib import closing
from typing import Any, NoReturn

from game.catalogue import GAMES
from game.play.ports import Imported
from game.play.record import ARCHIVE_FORMAT, MOST_ARCHIVE_BYTES, ArchiveProblem
from game.rules.errors import BadInputError
from game.storage import connections, merging
from game.storage.database import Database
from game.storage.game_rows import saved_game, saved_row
from game.storage.kept_games import HAS_SINCE_ENDED, is_listed
from game.storage.tables import TABLES, Row, Rows

_VERSION = 2
_EXPORTED = [name for name, table in TABLES.items() if table.is_exported]
_RESULTS = "SELECT key, outcome FROM finished"
_RESET = ("subtotals", "finished", "signed_scores", "bests", "attempts")


class SqliteArchive:
    def __init__(self, database: Database) -> None:
        self._database = database

    def text(self) -> str:
        facts = _portable(merging.sound_facts(self._database.read(merging.every_fact)))
        parts = [f'"format": "{ARCHIVE_FORMAT}", "version": {_VERSION}']
        for name, rows in facts.items():
            columns = {n: column for n, column in TABLES[name].columns.items() if n != "own"}
            rows.sort(key=lambda row: _place(name, row))
            entries = (
                {n: column.exported(row[n]) for n, column in columns.items()} | _derived(name, row)
                for row in rows
            )
            lines = ",".join(f"\n{json.dumps(entry)}" for entry in entries)
            parts.append(f'"{name}": [{lines}\n]')
        return "{" + ",\n".join(parts) + "}\n"

    def merge(self, data: bytes) -> Imported:
        facts = read_export(data)
        results, in_play = self._database.read(_contents)
        self._database.add(facts)
        self._database.arrivals += 1
        results_now, in_play_now = self._database.read(_contents)
        return Imported(len(results_now - results), len(in_play_now - in_play))

    def holds_all_of(self, data: bytes) -> bool:
        """Whether importing it would add nothing. Raises BadInputError."""
        facts = read_export(data)
        with closing(self._database.read(connections.copy_in_memory)) as trial:
            results = set(trial.execute(_RESULTS))
            with connections.transaction(trial):
                news = merging.merge(trial, facts)
            if results >= set(trial.execute(_RESULTS)):  # An older export only guesses their times.
                news.pop("finished", None)
            saves = news.pop("saved", [])
            return not (news or any(is_listed(trial, s["key"], s["version"]) for s in saves))

    def reset(self) -> None:
        self._database.erase(f"DELETE FROM saved WHERE {HAS_SINCE_ENDED}")
        for table in _RESET:
            self._database.erase(f"DELETE FROM {table}")
        self._database.arrivals += 1


def read_export(data: bytes) -> Rows:
    """Raises BadInputError."""
    document = _document(data)
    if document["version"] < _VERSION:
        from game.storage import old_formats

        lists = {name: _entries(document, name) for name in old_formats.TABLES}
        return _portable(old_formats.upgraded(lists, _refuse, is_own=False))
    lists = {name: [row | {"own": 0} for row in _entries(document, name)] for name in _EXPORTED}
    facts = merging.sound_facts(lists, _refuse)
    for number, row in enumerate(facts["saved"], 1):
        if row["state"] == "playing":  # There are too many ended games to replay them all.
            game = saved_game(row) or _refuse("saved", number, "turns")
            row.update(saved_row(game))
    return _portable(facts)


def _derived(name: str, row: Row) -> Row:
    """Scripts read these keys, and an import ignores them."""
    if name not in ("saved", "finished"):
        return {}
    daily = {"daily": row["part"] if row["mode"] == "daily" else None}
    if name == "finished":
        return daily
    slot = "left" if row["state"] == "given_up" else row["game"]
    return daily | {"slot": slot if row["mode"] == "classic" else f"{row['mode']}-{slot}"}


def _portable(facts: Rows) -> Rows:
    begun = [row for row in facts["saved"] if row["state"] != "dealt"]
    return {name: facts[name] for name in _EXPORTED} | {"saved": begun}


def _place(name: str, row: Row) -> tuple[Any, ...]:
    time = row.get("at", row.get("touched", 0))
    return time, [row[column] for column in TABLES[name].key], row.get("version")


def _contents(db: sqlite3.Connection) -> tuple[set[object], set[object]]:
    playing = db.execute("SELECT key, version FROM saved WHERE state = 'playing'").fetchall()
    in_play: set[object] = {save for save in playing if is_listed(db, *save)}
    return set(db.execute("SELECT key FROM finished")), in_play


def _document(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_ARCHIVE_BYTES:
        raise BadInputError(ArchiveProblem.TOO_LARGE, megabytes=MOST_ARCHIVE_BYTES // 10**6)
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


def _entries(document: dict[str, Any], name: str) -> list[Row]:
    found = document.get(name, [])
    if not (isinstance(found, list) and all(isinstance(row, dict) for row in found)):
        raise BadInputError(ArchiveProblem.NOT_A_LIST, table=name)
    return found


def _refuse(table: str, number: int, column: str) -> NoReturn:
    if column == "game":
        games = ", ".join(GAMES)
        raise BadInputError(ArchiveProblem.UNKNOWN_GAME, table=table, number=number, games=games)
    raise BadInputError(ArchiveProblem.BAD_ROW, table=table, number=number, column=column)
