"""The results of games, in the order of play, and the statistics drawn from them.

No figure is stored. Each is counted from the results when it is first needed, and then kept up to
date one result at a time, until facts arrive from elsewhere.
"""

from collections.abc import Callable

from game.play.facts import Facts, Row, in_true_order, now, serial_after
from game.play.game import DOLLS, Game, ModeKey
from game.play.record import HELPED_WIN, RECENT_GAMES, WINS, Finished, Pace, Record

_NO_GAMES = Record(0, 0, 0, 0, 0, 0, None, None, None)
_COUNTED = "key serial at after after_loss grade outcome deal seconds moves score stars"


def is_final(result: Row) -> bool:
    """Whether nothing can replace it: it is a win, or the loss of the last doll."""
    return result["outcome"] in WINS or len(result["called"].split()) >= DOLLS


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


class Results:
    """Every finished game."""

    def __init__(
        self, facts: Facts, written: Callable[[Game], Row], replayed: Callable[[Row], Game | None]
    ) -> None:
        """The two functions turn a game's moves into columns, and back."""
        self._facts, self._written, self._replayed = facts, written, replayed
        self._counts: dict[str, _Count] = {}
        self._arrivals = facts.arrivals

    def enter(self, result: Finished, game: Game) -> None:
        """It replaces the game's earlier result, unless that is final."""
        if any(map(is_final, held := self._facts.rows("finished", key=result.key))):
            return
        count = self._count(result.game)
        last = next((row for row in reversed(count.rows) if row["key"] != result.key), {})
        place = {
            "at": now(),
            "serial": serial_after(self._last_serial()),
            "after": " ".join(sorted(map(str, count.latest))),
            "after_loss": last["serial"] if last.get("outcome") == "lost" else 0,
        }
        self._facts.add({"finished": [row := result._asdict() | self._written(game) | place]})
        if held:
            self._counts.clear()
        else:
            count.add(row)

    def can_withdraw(self, key: str) -> bool:
        """Whether the game was given up, and nothing has been entered or withdrawn since."""
        rows = self._facts.rows("finished", key=key)
        return any(row["serial"] >= self._last_serial() and not is_final(row) for row in rows)

    def withdraw(self, key: str) -> None:
        """Takes its loss away, if that can still be done. No import brings the loss back."""
        if self.can_withdraw(key):
            serial = serial_after(self._last_serial())
            self._facts.add({"withdrawn": [{"key": key, "at": now(), "serial": serial}]})
            self._counts.clear()

    def mark_unwinnable(self, key: str) -> None:
        """The deal of this game, if it was lost, has since been proved unwinnable."""
        for row in self._facts.rows("finished", key=key, outcome="lost"):
            self._facts.add({"finished": [row | {"outcome": "unwinnable"}]})
            self._counts.clear()

    def result(self, key: str) -> Finished | None:
        return next(map(_finished, self._facts.rows("finished", key=key)), None)

    def replay(self, key: str) -> Game | None:
        """The game as it was when it was entered. None if it was recorded without its moves."""
        return next(map(self._replayed, self._facts.rows("finished", key=key)), None)

    def of(self, game: str, grade: str | None = None) -> Record:
        return self._count(game).records.get(grade, _NO_GAMES)

    def pace(self, game: str) -> Pace:
        return self._count(game).pace

    def recent(self, game: str) -> list[Finished]:
        """The latest first."""
        latest = reversed(self._count(game).rows[-RECENT_GAMES:])
        return [result for row in latest if (result := self.result(row["key"]))]

    def first_try(self, mode: ModeKey) -> Finished | None:
        """The earliest result in that part of the mode, won or lost."""
        tries = self._in_order(mode=mode.name, part=mode.part)
        return self.result(tries[0].key) if tries else None

    def by_part(self, mode: str) -> dict[str, Finished]:
        """For each part of the mode that has a result: its first win, or else its latest loss."""
        parts: dict[str, Finished] = {}
        for result in self._in_order(mode=mode):
            if result.part not in parts or parts[result.part].outcome not in WINS:
                parts[result.part] = result
        return parts

    def _in_order(self, **values: str) -> list[Finished]:
        """Where a part has several results, their order is that among all the game's results."""
        rows = self._facts.skim("finished", " ".join(Finished._fields), **values)
        if len({row["part"] for row in rows}) < len(rows):
            counted = (row for game in {r["game"] for r in rows} for row in self._count(game).rows)
            places = {row["key"]: place for place, row in enumerate(counted)}
            rows.sort(key=lambda row: places.get(row["key"], 0))
        return list(map(_finished, rows))

    def _count(self, game: str) -> _Count:
        if self._arrivals != (arrivals := self._facts.arrivals):
            self._counts, self._arrivals = {}, arrivals
        if game not in self._counts:
            self._counts[game] = _Count(game, self._facts.skim("finished", _COUNTED, game=game))
        return self._counts[game]

    def _last_serial(self) -> int:
        return max(self._facts.greatest(table, "serial") for table in ("finished", "withdrawn"))


def _finished(row: Row) -> Finished:
    return Finished._make(row[name] for name in Finished._fields)
