"""Finished games, and the statistics drawn from them."""

from game.catalogue import GAMES
from game.play.game import Game
from game.play.helps import counted
from game.play.ports import HelpTaken
from game.play.record import RECENT_GAMES, WINS, Finished, Record
from game.storage import totals
from game.storage.database import Database
from game.storage.game_rows import finished_game, played_columns
from game.storage.kept_games import ENDED, Ancestry, all_of
from game.storage.merging import checked, select, stamp
from game.storage.tables import TABLES

_COLUMNS = {name: TABLES["finished"].columns[name] for name in Finished._fields}


class SqliteResults:
    def __init__(self, database: Database, helps: HelpTaken) -> None:
        self._database, self._helps = database, helps

    def enter(self, result: Finished, game: Game) -> None:
        row = result._asdict() | played_columns(game) | {"at": self._next_time(result.key)}
        self._database.add({"finished": [row]})

    def withdraw(self, key: str) -> None:
        self._database.add({"withdrawn": [{"key": key, "at": self._next_time(key)}]})

    def mark_unwinnable(self, key: str) -> None:
        for row in self._database.rows("finished", key=key, outcome="lost"):
            self._database.add({"finished": [row | {"outcome": "unwinnable"}]})

    def result(self, key: str) -> Finished | None:
        return next(iter(self._results("key = ?", key)), None)

    def replay(self, key: str) -> Game | None:
        rows = self._database.rows("finished", key=key)
        if game := next(map(finished_game, rows), None):
            ended = [row for row in self._database.rows("saved", key=key) if row["state"] in ENDED]
            game.version = Ancestry(key, all_of(ended))
            if rows[0]["outcome"] != "won":  # Later help does not change a win without it.
                game.helps = counted(game, self._helps.of(game))
        return game

    def of(self, game: str, grade: str | None = None) -> Record:
        records = self._database.read(lambda db: totals.by_grade(db, game))
        return records.get(grade or totals.EVERY_GRADE, totals.NO_GAMES)

    def recent(self, game: str) -> list[Finished]:
        return self._results("game = ? ORDER BY at DESC, key DESC LIMIT ?", game, RECENT_GAMES)

    def by_part(self, mode: str) -> dict[str, Finished]:
        parts: dict[str, Finished] = {}
        for result in self._results("mode = ? ORDER BY at, key", mode):
            if result.part not in parts or parts[result.part].outcome not in WINS:
                parts[result.part] = result
        return parts

    def _next_time(self, key: str) -> int:
        query = "SELECT max(at) FROM finished WHERE game = ?"
        latest = [self._database.value(query, game) for game in GAMES]
        latest.append(self._database.value("SELECT at FROM withdrawn WHERE key = ?", key))
        return max(map(stamp, latest))

    def _results(self, among: str, *values: object) -> list[Finished]:
        query = f"SELECT {', '.join(_COLUMNS)} FROM finished WHERE {among}"
        rows = self._database.read(lambda db: select(db, query, *values))
        sound = checked("finished", _COLUMNS, rows, lambda *_: self._database.ask_for_repair())
        return [Finished(**row) for row in sound]
