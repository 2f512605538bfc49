"""Checking and merging facts. Play, import, repair and catching up all write by `merge`."""

import sqlite3
import time
from collections.abc import Callable, Mapping
from typing import Any

from game.storage import totals
from game.storage.columns import MOST, Column
from game.storage.tables import TABLES, Row, Rows

Refuse = Callable[[str, int, str], None]
"""It is told the table, the number and the bad column of a row that is left out. It may raise."""


def stamp(after: int | None = None) -> int:
    """The time for a new fact. It follows the last one even if the clock has been set back."""
    return min(MOST, max(time.time_ns() // 10**6, (after or 0) + 1))


def select(db: sqlite3.Connection, query: str, *values: object) -> list[Row]:
    cursor = db.execute(query, values)
    names = [name for name, *_ in cursor.description]
    return [dict(zip(names, found, strict=True)) for found in cursor]


def matching(db: sqlite3.Connection, table: str, **values: object) -> list[Row]:
    return select(db, f"SELECT * FROM {table} WHERE {_all_equal(values)}", *values.values())


def every_fact(db: sqlite3.Connection) -> Rows:
    return {table: matching(db, table) for table in TABLES}


def checked(name: str, columns: Mapping[str, Column], rows: list[Row], refuse: Refuse) -> list[Row]:
    sound = []
    for number, row in enumerate(rows, 1):
        stored = {}
        try:
            for column, kind in columns.items():
                stored[column] = kind.stored(row.get(column))
            sound.append(stored)
        except (ValueError, TypeError, RecursionError):
            refuse(name, number, column)
    return sound


def sound_facts(rows: Rows, refuse: Refuse = lambda *_: None) -> Rows:
    return {name: checked(name, TABLES[name].columns, rows[name], refuse) for name in rows}


def merge(db: sqlite3.Connection, facts: Rows) -> Rows:
    """Returns the rows that were new to the store."""
    news: Rows = {}
    for name, rows in facts.items():
        table, columns = TABLES[name], TABLES[name].columns
        insert = f"INSERT INTO {name} VALUES ({', '.join(f':{column}' for column in columns)})"
        of_key = f"FROM {name} WHERE {_all_equal(table.key)}"
        for row in rows:
            key = [row[column] for column in table.key]
            held = select(db, f"SELECT * {of_key}", *key)
            joined = table.join([*held, row]) if held else [row]
            if all(each in held for each in joined):
                continue
            if held:
                db.execute(f"DELETE {of_key}", key)
            if db.executemany(insert, joined).rowcount:
                news.setdefault(name, []).extend(each for each in joined if each not in held)
    if "finished" in news or "withdrawn" in news:
        totals.store_subtotals(db)
    return news


def _all_equal(columns: Mapping[str, Any]) -> str:
    return " AND ".join(f"{column} = ?" for column in columns) or "1"
