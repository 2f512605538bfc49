"""Games as they are stored. Saves of one game that did not grow from each other all stay."""

import heapq
import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, get_args

from game.play.facts import Row, believed, horizon
from game.play.game import Game, ModeKey, State
from game.play.ports import GameListing, HelpTaken
from game.storage.database import Database
from game.storage.game_rows import finished_game, judged_columns, saved_game, saved_row
from game.storage.merging import select
from game.storage.tables import vector

ENDED: tuple[State, ...] = ("given_up", "won")
# A save that is not `certain` came from an export with no versions, so only clocks can place it.
_HAS_SINCE_ENDED = """NOT certain AND EXISTS (SELECT 1 FROM finished WHERE key = saved.key
    AND (serial >= saved.touched OR seconds + 1 > saved.seconds))"""


class Ancestry(NamedTuple):
    """What a `Game` in memory was last saved as."""

    key: str
    follows: Counter[str]  # Every save that its next one replaces.
    row: Row | None = None
    version: str = ""
    sitting: str = ""  # Each `Game` counts its saves under its own name, so no two are mistaken.
    holder: int = 0  # The `id` of the `Game`, which tells it from a copy.


class SqliteGames:
    """The games in a database. `game.play.ports.SavedGames` says what each method does."""

    def __init__(self, database: Database, helps: HelpTaken) -> None:
        self._database, self._helps = database, helps

    def listed(self, *states: State, most: int | None = None) -> list[GameListing]:
        def read(db: sqlite3.Connection) -> list[GameListing]:
            each = (_in_state(db, state) for state in set(states or get_args(State)))
            return [listing for _, listing in islice(heapq.merge(*each, reverse=True), most)]

        return self._database.read(read)

    def load(self, listing: GameListing) -> Game | None:
        saves = self._database.rows("saved", key=listing.key)
        later = [row for row in saves if vector(row["version"]) >= vector(listing.version)]
        if not later:
            return None
        row = max(later, key=lambda row: believed(row["touched"]))
        row = max((other for other in saves if _includes(other, row)), key=_extent)
        if (game := saved_game(row)) is None:
            self._database.needs_repair = True  # so that the file is first kept as it is
            self._database.erase({"saved": [row]})
            return None
        follows = _all_of([other for other in saves if _includes(row, other)])
        game.version = Ancestry(game.key, follows, saved_row(game), row["version"])
        game.helps = self._helps.against(game)
        return game

    def save(self, game: Game) -> None:
        last, held = game.version, self._database.rows("saved", key=game.key)
        if last is None or last.key != game.key:
            last = Ancestry(game.key, Counter())
        row = saved_row(game)
        if row != last.row:
            sitting = last.sitting if last.holder == id(game) else os.urandom(4).hex()
            saves = last.follows + Counter([sitting])
            version = " ".join(f"{name}:{count}" for name, count in sorted(saves.items()))
            last = Ancestry(game.key, saves, row, version, sitting, id(game))
        elif game.state in ENDED and not held:
            return  # It was erased while it lay on the table.
        touched = max(self._database.stamp("saved", "touched", state=s) for s in get_args(State))
        if last is game.version and game.state in ENDED:
            touched = held[0]["touched"]
        game.called = game.called.union(*(each["called"].split() for each in held))
        game.version = last._replace(row=row | {"called": " ".join(sorted(game.called))})
        clock = {"touched": touched, "seconds": float(game.seconds)}
        known = {"version": last.version, "hopeless": int(game.unwinnable), "certain": 1}
        self._database.add({"saved": [row | clock | known | judged_columns(game)]})

    def replayed(self, result: Row) -> Game | None:
        """The game of a result. If it is played on, it replaces the saves that ended it."""
        if game := finished_game(result):
            saves = self._database.rows("saved", key=game.key)
            game.version = Ancestry(game.key, _all_of([s for s in saves if s["state"] in ENDED]))
            if result["outcome"] != "won":  # Later help does not change a win without it.
                game.helps = self._helps.against(game)
        return game

    def forget(self, listing: GameListing) -> None:
        self._database.erase(
            {"saved": self._database.rows("saved", key=listing.key, state="dealt")}
        )


def _all_of(saves: list[Row]) -> Counter[str]:
    union = Counter[str]()
    for row in saves:
        union |= vector(row["version"])
    return union


def is_listed(db: sqlite3.Connection, key: str, version: str) -> bool:
    """Whether the save stands for itself, and is not merely the start of another of its game."""
    query = f"SELECT * FROM saved WHERE key = ? AND NOT ({_HAS_SINCE_ENDED})"
    saves = select(db, query, key)
    return any(
        not any(_includes(other, row) and _extent(other) > _extent(row) for other in saves)
        for row in saves
        if row["version"] == version
    )


def _in_state(db: sqlite3.Connection, state: State) -> Iterator[tuple[int, GameListing]]:
    """The latest first, and then those that a wrong clock put in the future."""
    for side in ("<=", ">"):
        query = f"""SELECT touched, certain AND 1 = (SELECT count(*) FROM saved WHERE key = s.key),
            key, version, mode, part, game, deal, moves, home, CAST(seconds AS INTEGER)
            FROM saved AS s WHERE state = ? AND touched {side} ? ORDER BY touched DESC, key DESC"""
        found = db.execute(query, (state, horizon()))
        for touched, is_plain, key, version, mode, part, game, deal, *figures in found:
            if is_plain or is_listed(db, key, version):
                belongs = ModeKey(mode, part)
                yield (
                    believed(touched),
                    GameListing(key, version, belongs, game, deal, state, *figures),
                )


def _includes(row: Row, other: Row) -> bool:
    """Whether the other's turns are the start of this one's, or all of them."""
    return bool(row["turns"].split()[: len(words := other["turns"].split())] == words)


def _extent(row: Row) -> tuple[object, ...]:
    ended = row["state"] == "won", row["state"] in ENDED
    return (
        len(row["turns"].split()),
        row["certain"],
        ended,
        believed(row["touched"]),
        row["version"],
    )
