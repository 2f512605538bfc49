"""The games that are kept. Saves of one game that did not grow from each other all stay."""

import heapq
import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, get_args

from game.play.game import Game, ModeKey, State
from game.play.helps import counted
from game.play.ports import HelpTaken, Kept
from game.storage.database import Database
from game.storage.game_rows import saved_game, saved_row
from game.storage.merging import select, stamp
from game.storage.tables import Row
from game.storage.versions import vector, written

ENDED: tuple[State, ...] = ("given_up", "won")
HAS_SINCE_ENDED = """NOT certain AND EXISTS (SELECT 1 FROM finished WHERE key = saved.key
    AND (at >= saved.touched OR seconds + 1 > saved.seconds))"""
"""A save that is not `certain` came with no version, so only the clocks can place it."""


class Ancestry(NamedTuple):
    """What a `Game` in memory was last saved as, and every save that its next one replaces.

    Each such object counts its saves under a `sitting` of its own, so no two of them ever pass for
    each other. `holder` tells the object from a copy of it.
    """

    key: str
    follows: Counter[str]
    row: Row | None = None
    version: str = ""
    sitting: str = ""
    holder: int = 0


class SqliteGames:
    def __init__(self, database: Database, helps: HelpTaken) -> None:
        self._database, self._helps = database, helps

    def listed(self, *states: State, most: int | None = None) -> list[Kept]:
        def read(db: sqlite3.Connection) -> list[Kept]:
            each = (_in_state(db, state) for state in set(states or get_args(State)))
            return [kept for _, kept in islice(heapq.merge(*each, reverse=True), most)]

        return self._database.read(read)

    def load(self, kept: Kept) -> Game | None:
        saves = self._database.rows("saved", key=kept.key)
        later = [row for row in saves if vector(row["version"]) >= vector(kept.version)]
        if not later:
            return None
        row = max(later, key=lambda row: row["touched"])
        row = max((other for other in saves if _includes(other, row)), key=_extent)
        if (game := saved_game(row)) is None:
            self._database.set_aside("saved", key=kept.key, version=row["version"])
            return None
        follows = all_of([other for other in saves if _includes(row, other)])
        game.version = Ancestry(game.key, follows, saved_row(game), row["version"])
        game.helps = counted(game, self._helps.of(game))
        return game

    def save(self, game: Game) -> None:
        row, last = saved_row(game), game.version
        if last is None or last.key != game.key:
            last = Ancestry(game.key, Counter())
        if is_changed := row != last.row:
            sitting = last.sitting if last.holder == id(game) else os.urandom(4).hex()
            saves = last.follows + Counter([sitting])
            game.version = last = Ancestry(game.key, saves, row, written(saves), sitting, id(game))
        touched = self._next_touch() if is_changed or game.state not in ENDED else 0
        clock = {"touched": touched, "seconds": float(game.seconds)}
        known = {"version": last.version, "hopeless": int(game.unwinnable), "certain": 1}
        self._database.add({"saved": [row | clock | known]})

    def forget(self, kept: Kept) -> None:
        self._database.erase("DELETE FROM saved WHERE key = ? AND state = 'dealt'", kept.key)

    def _next_touch(self) -> int:
        query = "SELECT max(touched) FROM saved WHERE state = ?"
        return max(stamp(self._database.value(query, state)) for state in get_args(State))


def all_of(saves: list[Row]) -> Counter[str]:
    union = Counter[str]()
    for row in saves:
        union |= vector(row["version"])
    return union


def is_listed(db: sqlite3.Connection, key: str, version: str) -> bool:
    query = f"SELECT * FROM saved WHERE key = ? AND NOT ({HAS_SINCE_ENDED})"
    saves = select(db, query, key)
    return any(
        not any(_includes(other, row) and _extent(other) > _extent(row) for other in saves)
        for row in saves
        if row["version"] == version
    )


def _in_state(db: sqlite3.Connection, state: State) -> Iterator[tuple[int, Kept]]:
    query = """SELECT touched, certain AND 1 = (SELECT count(*) FROM saved WHERE key = s.key),
        key, version, mode, part, game, deal, moves, home, CAST(seconds AS INTEGER)
        FROM saved AS s WHERE state = ? ORDER BY touched DESC, key DESC"""
    for touched, is_plain, key, version, mode, part, game, deal, *figures in db.execute(
        query, (state,)
    ):
        if is_plain or is_listed(db, key, version):
            yield touched, Kept(key, version, ModeKey(mode, part), game, deal, state, *figures)


def _includes(row: Row, other: Row) -> bool:
    """Whether the other's turns are the start of this one's, or all of them."""
    return bool(row["turns"].split()[: len(words := other["turns"].split())] == words)


def _extent(row: Row) -> tuple[object, ...]:
    ended = row["state"] == "won", row["state"] in ENDED
    return len(row["turns"].split()), row["certain"], ended, row["touched"], row["version"]
