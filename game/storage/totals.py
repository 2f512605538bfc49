"""Totals, streaks and bests, counted over the results in the order of their time and key.

The count so far is stored every so many results, and a trigger drops those that a change outdates.
So a question reads only the last few results, however long the record is.
"""

import json
import sqlite3

from game.catalogue import GAMES
from game.play.record import HELPED_WIN, Record
from game.storage.columns import MOST

EVERY_GRADE = "*"
NO_GAMES = Record(0, 0, 0, 0, 0, 0, None, None, None)
_RESULTS_PER_SUBTOTAL = 128


def store_subtotals(db: sqlite3.Connection) -> None:
    for game in GAMES:
        by_grade(db, game, stores=True)


def by_grade(db: sqlite3.Connection, game: str, stores: bool = False) -> dict[str, Record]:
    query = "SELECT until, records FROM subtotals WHERE game = ? ORDER BY until DESC LIMIT 1"
    last, text = db.execute(query, (game,)).fetchone() or (-MOST, "{}")
    records = {grade: Record(*figures) for grade, figures in json.loads(text).items()}
    query = """SELECT at, grade, outcome, deal, seconds, moves, score FROM finished
        WHERE game = ? AND at >= ? ORDER BY at, key"""
    counted = 0
    for at, grade, *result in db.execute(query, (game, last)).fetchall():
        if stores and counted >= _RESULTS_PER_SUBTOTAL and at > last:
            db.execute("INSERT INTO subtotals VALUES (?, ?, ?)", (game, at, json.dumps(records)))
            counted = 0
        for each in (EVERY_GRADE, grade) if grade else (EVERY_GRADE,):
            records[each] = _after(records.get(each, NO_GAMES), *result)
        counted, last = counted + 1, at
    return records


def _after(
    record: Record, outcome: str, deal: str | None, seconds: int, moves: int, score: int
) -> Record:
    played, won, with_help, unwinnable, streak, best_streak, *bests = record
    if outcome == "won" and deal is not None:
        streak += 1
        bests = [
            seconds if record.best_seconds is None else min(seconds, record.best_seconds),
            moves if record.fewest_moves is None else min(moves, record.fewest_moves),
            max(score, record.best_score or 0),
        ]
    return Record(
        played + 1,
        won + (outcome == "won"),
        with_help + (outcome == HELPED_WIN),
        unwinnable + (outcome == "unwinnable"),
        0 if outcome == "lost" else streak,
        max(streak, best_streak),
        *bests,
    )
