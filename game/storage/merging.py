"""Checking and merging facts. Play, import, repair and catching up all write by `merge`."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import chain

from game.play.facts import Row, Rows
from game.play.ports import waiting_part
from game.storage.tables import TABLES, Column

Refuse = Callable[[str, int, str], None]
"""Is told the table, the number and the bad column of a row that is left out. It may raise."""


def select(db: sqlite3.Connection, query: str, *values: object) -> list[Row]:
    cursor = db.execute(query, values)
    if not (found := cursor.fetchall()):
        return []
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, each, strict=True)) for each in found]


def matching(db: sqlite3.Connection, table: str, /, **values: object) -> list[Row]:
    """The rows that have those values. A list stands for any of its items."""
    choices = {c: value if isinstance(value, list) else [value] for c, value in values.items()}
    tests = (f"{column} IN ({', '.join('?' * len(each))})" for column, each in choices.items())
    query = f"SELECT * FROM {table} WHERE {' AND '.join(tests) or 1}"
    return select(db, query, *chain(*choices.values()))


def every_fact(db: sqlite3.Connection) -> Rows:
    return {table: matching(db, table) for table in TABLES}


def checked(name: str, columns: Mapping[str, Column], rows: list[Row], refuse: Refuse) -> list[Row]:
    sound, checks = [], [(column, kind.stored) for column, kind in columns.items()]
    for number, row in enumerate(rows, 1):
        stored = {}
        try:
            for column, check in checks:
                stored[column] = check(row.get(column))
            sound.append(stored)
        except (ValueError, TypeError, RecursionError):
            refuse(name, number, column)
    return sound


def sound_facts(rows: Rows, refuse: Refuse = lambda *_: None) -> Rows:
    return {name: checked(name, TABLES[name].columns, rows[name], refuse) for name in rows}


def merge(db: sqlite3.Connection, facts: Rows) -> Rows:
    """Returns the rows that were new to the store."""
    news: Rows = {}
    for erased in facts.get("erased", ()):
        with suppress(KeyError, ValueError, TypeError):  # It names no row if it was damaged.
            name, named = erased["name"], json.loads(erased["row"])
            if among := TABLES[name].erased_by:
                db.execute(
                    f"DELETE FROM {name} WHERE {all_equal(among)}", [named[c] for c in among]
                )
    for name, rows in facts.items():
        table, columns = TABLES[name], TABLES[name].columns
        insert = f"INSERT INTO {name} VALUES ({', '.join(f':{column}' for column in columns)})"
        of_key = f"FROM {name} WHERE {all_equal(table.key)}"
        has_erasures = db.execute("SELECT 1 FROM erased WHERE name = ?", [name]).fetchone()
        for row in rows:
            key = [row[column] for column in table.key]
            if row in (held := select(db, f"SELECT * {of_key}", *key)):
                continue
            joined = table.join([*held, row]) if held else [row]
            if all(each in held for each in joined):
                continue
            if held:
                db.execute(f"DELETE {of_key}", key)
            if db.executemany(insert, joined).rowcount:
                news.setdefault(name, []).extend(each for each in joined if each not in held)
            if has_erasures:  # What is imported after a reset is wanted again.
                db.execute(
                    "DELETE FROM erased WHERE name = :name AND row = :row", erasure(name, row)
                )
    return news


def erasure(name: str, row: Row) -> Row:
    """The fact that the player erased this row. It names the row, and holds nothing of a game."""
    return {"name": name, "row": json.dumps({c: row[c] for c in TABLES[name].erased_by})}


def only_adding(db: sqlite3.Connection, facts: Rows) -> Rows:
    """Facts from another copy of the record, less those that would take something from this one.

    So they erase nothing, and replace a round under way only with the same round, further on.
    Another round waits its turn.
    """

    def held_for(row: Row) -> tuple[Row, Row]:
        held = next(iter(matching(db, "rounds", mode=row["mode"], part=row["part"])), {})
        return held, json.loads(held.get("fields", "{}"))

    rounds = []
    for row in facts.get("rounds", []):
        (held, ours), theirs = held_for(row), json.loads(row["fields"])
        waiting = waiting_part(row["part"], theirs)
        if held and waiting and ours.get("seed") != theirs["seed"]:
            held, ours = held_for(row := row | {"part": waiting})
        with suppress(TypeError):
            is_further = bool(ours) and ours.get("number", 0) < theirs.get("number", 0)
            if not ours or (is_further and ours.get("seed") == theirs.get("seed")):
                rounds.append(row | {"at": held["at"] + 1} if is_further else row)
    return facts | {"erased": [], "rounds": rounds}


def not_erased(db: sqlite3.Connection, facts: Rows) -> Rows:
    """Facts from the backup, less those that the player erased and deals that nobody played."""
    erased_from = {row["name"] for row in select(db, "SELECT DISTINCT name FROM erased")}

    def is_wanted(name: str, row: Row) -> bool:
        is_erased = name in erased_from and matching(db, "erased", **erasure(name, row))
        return not is_erased and row.get("state") != "dealt"

    return {name: [row for row in rows if is_wanted(name, row)] for name, rows in facts.items()}


def all_equal(columns: Iterable[str]) -> str:
    return " AND ".join(f"{column} = ?" for column in columns) or "1"
