"""Finished games and tries at puzzles, in the order of play, and the statistics drawn from them.

No figure is stored. Each is counted from the facts when it is first needed, and then kept up to
date one fact at a time, until facts arrive from elsewhere.
"""

from game.play.game import Game, ModeKey
from game.play.ports import Attempt, HelpTaken, Row
from game.play.record import HELPED_WIN, RECENT_GAMES, WINS, Finished, Pace, Record
from game.storage.database import Database
from game.storage.merging import checked
from game.storage.saved_games import ENDED, Ancestry, all_of, finished_game, played_columns
from game.storage.tables import LAST_TIME, TABLES, horizon, is_final, now

SOLVED_EARLIER = "solved_earlier"  # The best that counts puzzles solved before tries were stored.
_NO_GAMES = Record(0, 0, 0, 0, 0, 0, None, None, None)
_COLUMNS = {name: TABLES["finished"].columns[name] for name in Finished._fields}
_OF_RESULTS = "finished", "withdrawn"


def in_true_order(rows: list[Row], milliseconds: int = 1) -> list[Row]:
    """Sorts facts into the order in which they happened, even if a clock was wrong.

    Each fact names the keys of the latest ones that were known when it was made, and it always
    comes `after` those. Beyond that, the clock places it among the facts of other devices. A time
    in the future is not believed, so such a fact goes as early as it can, and holds none back.
    `milliseconds` is the length of a unit of `at`.
    """
    latest, placed = horizon(), dict[str, float]()
    rows = sorted(rows, key=lambda row: (row["serial"], row["key"]))
    for row in rows:
        time = at if (at := row["at"] * milliseconds) <= latest else 0
        for earlier in str(row["after"]).split():
            time = max(time, placed.get(earlier, 0))
        placed[row["key"]] = time
    return sorted(rows, key=lambda row: placed[row["key"]])


def _last_serial(database: Database, *tables: str) -> int:
    return max(database.value(f"SELECT max(serial) | 0 FROM {table}") or 0 for table in tables)


def _serial_after(last: int) -> int:
    """It starts from the clock, so that two devices hardly ever give the same one."""
    return min(LAST_TIME, max(now(), last + 1))


def _as_numbers(columns: str) -> str:
    """Whole tables are too long to check row by row, so SQLite makes a number of any damage."""
    return ", ".join(f"ifnull({name} + 0, 0) AS {name}" for name in columns.split())


class _Count:
    """The results of one rule set, counted in order."""

    def __init__(self, game: str, rows: list[Row]) -> None:
        self.game, self.pace = game, Pace()
        self.rows: list[Row] = []
        self.records: dict[str | None, Record] = {}  # By grade, and under None for all grades.
        self.latest: set[str] = set()  # The keys of those that no other comes after.
        self._deals: set[str] = set()
        self._serials: set[int] = set()
        for row in in_true_order(rows):
            self.add(row)

    def add(self, row: Row) -> None:
        if row["after_loss"] and row["after_loss"] not in self._serials:
            # Another window or device has taken that loss away, but it had ended a streak here.
            self.records = {grade: r._replace(streak=0) for grade, r in self.records.items()}
        is_first = row["deal"] is None or row["deal"] not in self._deals
        for grade in {None, row["grade"]}:
            self.records[grade] = _after(self.records.get(grade, _NO_GAMES), row, is_first)
        if is_first and row["deal"]:
            played = str(row["deal"]), row["grade"], row["outcome"], row["stars"]
            self.pace = self.pace.after(self.game, *played)
        self.rows.append(row)
        self.latest.difference_update(str(row["after"]).split())
        self.latest.add(row["key"])
        self._deals.add(row["deal"])
        self._serials.add(row["serial"])


def _after(record: Record, row: Row, is_first_of_its_deal: bool) -> Record:
    played, won, with_help, unwinnable, streak, best_streak, *bests = record
    outcome, seconds, moves = row["outcome"], row["seconds"], row["moves"]
    if outcome == "won" and row["deal"] is not None:
        streak += is_first_of_its_deal
        bests = [
            seconds if record.best_seconds is None else min(seconds, record.best_seconds),
            moves if record.fewest_moves is None else min(moves, record.fewest_moves),
            max(row["score"], record.best_score or 0),
        ]
    return Record(
        played + 1,
        won + (outcome == "won"),
        with_help + (outcome == HELPED_WIN),
        unwinnable + (outcome == "unwinnable"),
        0 if outcome == "lost" and is_first_of_its_deal else streak,
        max(streak, best_streak),
        *bests,
    )


class SqliteResults:
    """`game.play.ports.FinishedGames`."""

    def __init__(self, database: Database, helps: HelpTaken) -> None:
        self._database, self._helps = database, helps
        self._counts: dict[str, _Count] = {}
        self._arrivals = database.arrivals

    def enter(self, result: Finished, game: Game) -> None:
        if any(map(is_final, held := self._database.rows("finished", key=result.key))):
            return
        count = self._count(result.game)
        last = next((row for row in reversed(count.rows) if row["key"] != result.key), {})
        place = {
            "at": now(),
            "serial": _serial_after(_last_serial(self._database, *_OF_RESULTS)),
            "after": " ".join(sorted(map(str, count.latest))),
            "after_loss": last["serial"] if last.get("outcome") == "lost" else 0,
        }
        self._database.add({"finished": [row := result._asdict() | played_columns(game) | place]})
        if held:
            self._counts.clear()
        else:
            count.add(row)

    def can_withdraw(self, key: str) -> bool:
        rows = self._database.rows("finished", key=key)
        last = _last_serial(self._database, *_OF_RESULTS)
        return any(row["serial"] >= last and not is_final(row) for row in rows)

    def withdraw(self, key: str) -> None:
        if self.can_withdraw(key):
            serial = _serial_after(_last_serial(self._database, *_OF_RESULTS))
            self._database.add({"withdrawn": [{"key": key, "at": now(), "serial": serial}]})
            self._counts.clear()

    def mark_unwinnable(self, key: str) -> None:
        for row in self._database.rows("finished", key=key, outcome="lost"):
            self._database.add({"finished": [row | {"outcome": "unwinnable"}]})
            self._counts.clear()

    def result(self, key: str) -> Finished | None:
        return next(iter(self._results("key = ?", key)), None)

    def replay(self, key: str) -> Game | None:
        rows = self._database.rows("finished", key=key)
        if game := next(map(finished_game, rows), None):
            ended = [row for row in self._database.rows("saved", key=key) if row["state"] in ENDED]
            game.version = Ancestry(key, all_of(ended))
            if rows[0]["outcome"] != "won":  # Later help does not change a win without it.
                game.helps = self._helps.against(game)
        return game

    def of(self, game: str, grade: str | None = None) -> Record:
        return self._count(game).records.get(grade, _NO_GAMES)

    def pace(self, game: str) -> Pace:
        return self._count(game).pace

    def recent(self, game: str) -> list[Finished]:
        latest = reversed(self._count(game).rows[-RECENT_GAMES:])
        return [result for row in latest if (result := self.result(row["key"]))]

    def first_try(self, mode: ModeKey) -> Finished | None:
        tries = {result.key: result for result in self._results("mode = ? AND part = ?", *mode)}
        if len(tries) > 1:
            rows = self._count(next(iter(tries.values())).game).rows
            return next((tries[row["key"]] for row in rows if row["key"] in tries), None)
        return next(iter(tries.values()), None)

    def by_part(self, mode: str) -> dict[str, Finished]:
        parts: dict[str, Finished] = {}
        for result in self._results("mode = ? ORDER BY serial, key", mode):
            if result.part not in parts or parts[result.part].outcome not in WINS:
                parts[result.part] = result
        return parts

    def _count(self, game: str) -> _Count:
        if self._arrivals != (arrivals := self._database.arrivals):
            self._counts, self._arrivals = {}, arrivals
        if game not in self._counts:
            numbers = _as_numbers("serial at after_loss seconds moves score stars")
            query = (
                f"SELECT key, after, grade, outcome, deal, {numbers} FROM finished WHERE game = ?"
            )
            self._counts[game] = _Count(game, self._database.select(query, game))
        return self._counts[game]

    def _results(self, among: str, *values: object) -> list[Finished]:
        query = f"SELECT {', '.join(_COLUMNS)} FROM finished WHERE {among}"
        rows = self._database.select(query, *values)
        sound = checked("finished", _COLUMNS, rows, lambda *_: self._database.ask_for_repair())
        return [Finished(**row) for row in sound]


class SqliteAttempts:
    """`game.play.ports.Attempts`."""

    def __init__(self, database: Database) -> None:
        self._database, self._arrivals = database, database.arrivals
        self._attempts: list[Attempt] | None = None
        self._solved: dict[str, int] = {}

    def add(self, attempt: Attempt) -> None:
        last = self._database.value("SELECT key FROM attempts ORDER BY serial DESC LIMIT 1") or ""
        place = {"serial": _serial_after(_last_serial(self._database, "attempts")), "after": last}
        self._database.add({"attempts": [attempt._asdict() | place]})
        if self._attempts is not None:
            self._attempts.append(attempt)
        if attempt.mode in self._solved:
            self._solved[attempt.mode] += attempt.solved and not attempt.helped

    def all(self) -> list[Attempt]:
        self._follow_arrivals()
        if self._attempts is None:
            numbers = _as_numbers("serial at solved helped seconds")
            rows = self._database.select(
                f"SELECT key, after, puzzle, mode, {numbers} FROM attempts"
            )
            self._attempts = [
                Attempt(
                    r["key"],
                    r["puzzle"],
                    r["mode"],
                    r["at"],
                    r["solved"] == 1,
                    r["helped"] == 1,
                    r["seconds"],
                )
                for r in in_true_order(rows, milliseconds=1000)
            ]
        return self._attempts

    def solved(self, mode: str) -> int:
        self._follow_arrivals()
        if mode not in self._solved:
            query = "SELECT count(*) FROM attempts WHERE mode = ? AND solved = 1 AND helped = 0"
            earlier = self._database.rows("bests", mode=mode, name=SOLVED_EARLIER)
            self._solved[mode] = self._database.value(query, mode) + sum(
                r["value"] for r in earlier
            )
        return self._solved[mode]

    def _follow_arrivals(self) -> None:
        if self._arrivals != (arrivals := self._database.arrivals):
            self._attempts, self._solved, self._arrivals = None, {}, arrivals
