"""Finished games, and the statistics drawn from them. No query reads more as the record grows."""

import datetime
import sqlite3
from typing import Literal, NamedTuple

from game.play.game import Game
from game.play.store import Store

Outcome = Literal["won", "assisted", "lost", "unwinnable"]
WINS = ("won", "assisted")
RECENT_GAMES, SIGNED_PLACES = 30, 5


class Finished(NamedTuple):
    key: str
    game: str
    deal: str | None
    outcome: Outcome
    day: str
    seconds: int
    moves: int
    score: int
    home: int
    daily: str | None


class Record(NamedTuple):
    """Streaks and bests count only wins without the solver's help."""

    played: int
    won: int
    won_with_help: int
    unwinnable: int
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None
    best_score: int | None


_FIELDS = ", ".join(Finished._fields)


def enter(store: Store, game: Game, day: datetime.date) -> None:
    """Record the game as it stands: won, or else given up."""
    history = game.history
    outcome: Outcome = "unwinnable" if game.hopeless else "lost"
    if game.position.won:
        outcome = "assisted" if game.assisted else "won"
    row = Finished(
        *(game.key, game.rules.name, str(history.deal) if history.deal else None, outcome),
        *(day.isoformat(), int(game.seconds), history.tally.moves, game.score),
        *(game.position.home, game.daily),
    )
    store.write(("finished", game.key, outcome in WINS), lambda db: put(db, row))


def withdraw(store: Store, game: Game) -> None:
    """A game that was given up is in play again."""
    key, name = game.key, game.rules.name

    def write(connection: sqlite3.Connection) -> None:
        if number := _take_out(connection, key):
            _recount_streaks(connection, name, number)

    store.write(("finished", key, False), write)


def put(connection: sqlite3.Connection, row: Finished) -> None:
    """A game has one row, and its first win is final. A loss that is corrected keeps its place."""
    earlier = _take_out(connection, row.key)
    place = None if row.outcome in WINS else earlier
    marks = ", ".join("?" * len(row))
    added = connection.execute(
        f"INSERT OR IGNORE INTO finished (number, {_FIELDS}) VALUES (?, {marks})", (place, *row)
    )
    if added.rowcount and added.lastrowid:
        _recount_streaks(connection, row.game, earlier or added.lastrowid)


def _take_out(connection: sqlite3.Connection, key: str) -> int | None:
    query = "SELECT number FROM finished WHERE key = ? AND outcome NOT IN (?, ?)"
    found = connection.execute(query, (key, *WINS)).fetchone()
    if found:
        connection.execute("DELETE FROM finished WHERE number = ?", found)
    return found[0] if found else None


def _recount_streaks(connection: sqlite3.Connection, game: str, first: int) -> None:
    streak = _streak_before(connection, game, first)
    query = "SELECT number, outcome FROM finished WHERE game = ? AND number >= ? ORDER BY number"
    for number, outcome in connection.execute(query, (game, first)).fetchall():
        streak = 0 if outcome == "lost" else streak + (outcome == "won")
        connection.execute("UPDATE finished SET streak = ? WHERE number = ?", (streak, number))


def _streak_before(connection: sqlite3.Connection, game: str, number: int = 2**62) -> int:
    query = "SELECT streak FROM finished WHERE game = ? AND number < ? ORDER BY number DESC LIMIT 1"
    found = connection.execute(query, (game, number)).fetchone()
    return found[0] if found else 0


def record_of(store: Store, game: str) -> Record:
    def read(connection: sqlite3.Connection) -> Record:
        def best(measure: str, among: str = "AND outcome = 'won'") -> int | None:
            query = f"SELECT {measure} FROM finished WHERE game = ? {among}"
            value: int | None = connection.execute(query, (game,)).fetchone()[0]
            return value

        totals = dict(
            connection.execute("SELECT outcome, games FROM totals WHERE game = ?", (game,))
        )
        return Record(
            played=sum(totals.values()),
            won=totals.get("won", 0),
            won_with_help=totals.get("assisted", 0),
            unwinnable=totals.get("unwinnable", 0),
            streak=_streak_before(connection, game),
            best_streak=best("max(streak)", among="") or 0,
            best_seconds=best("min(seconds)"),
            fewest_moves=best("min(moves)"),
            best_score=best("max(score)"),
        )

    return store.read(read)


def recent_games(store: Store, game: str) -> list[Finished]:
    """The latest first."""
    query = f"SELECT {_FIELDS} FROM finished WHERE game = ? ORDER BY number DESC LIMIT ?"
    return store.read(lambda db: [Finished(*r) for r in db.execute(query, (game, RECENT_GAMES))])


def dailies(store: Store, month: str = "") -> dict[str, bool]:
    """For each date whose daily deal was played, whether it was won. `month` is like 2026-12."""
    query = """SELECT daily, max(outcome IN (?, ?)) FROM finished
        WHERE daily > ? AND daily < ? GROUP BY daily"""
    rows = store.read(lambda db: db.execute(query, (*WINS, month, f"{month}~")).fetchall())
    return {day: bool(won) for day, won in rows}


def sign_score(store: Store, day: datetime.date, initials: str, score: int) -> None:
    row = day.isoformat(), initials, score
    store.write(object(), lambda db: db.execute("INSERT INTO signed_scores VALUES (?, ?, ?)", row))


def best_scores(store: Store, day: datetime.date) -> list[tuple[str, int]]:
    query = "SELECT initials, score FROM signed_scores WHERE day = ? ORDER BY -score, rowid LIMIT ?"
    return store.read(lambda db: db.execute(query, (day.isoformat(), SIGNED_PLACES)).fetchall())
