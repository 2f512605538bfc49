"""The ports that are each a question or two of a small table."""

import datetime
import json
import os
from collections.abc import Mapping
from typing import Any

from game.play.game import Game, ModeKey
from game.play.helps import marks
from game.play.ports import Attempt, Device, Level, PastVisit
from game.play.settings import Settings
from game.storage.columns import FIELDS
from game.storage.database import Database
from game.storage.merging import stamp


class Port:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _only(self, table: str, **key: object) -> dict[str, Any]:
        return next(iter(self._database.rows(table, **key)), {})

    def _choose(self, table: str, **values: object) -> None:
        at = stamp(self._database.value(f"SELECT max(at) FROM {table} WHERE own"))
        self._database.add({table: [values | {"at": at, "own": 1}]})


class SqliteSettings(Port):
    def load(self) -> Settings:
        rows = self._database.rows("settings")
        return Settings().with_values({row["name"]: row["value"] for row in rows})

    def is_chosen(self, name: str) -> bool:
        return bool(self._only("settings", name=name))

    def save(self, name: str, value: object) -> None:
        self._choose("settings", name=name, value=value)


class SqliteDevice(Port):
    def load(self) -> Device:
        size, mode = self._only("window_size"), self._only("last_mode")
        return Device(
            (size["width"], size["height"]) if size.get("width") else None,
            ModeKey(mode["mode"], mode["part"]) if mode.get("mode") else None,
            self._only("last_game").get("key"),
        )

    def save(self, **fields: Any) -> None:
        device = Device(**fields)
        if "window" in fields:
            width, height = device.window or (None, None)
            self._choose("window_size", width=width, height=height)
        if "mode" in fields:
            mode, part = device.mode or (None, None)
            self._choose("last_mode", mode=mode, part=part)
        if "game_key" in fields:
            self._choose("last_game", key=device.game_key)


class SqliteRounds(Port):
    def load(self, mode: ModeKey) -> dict[str, Any]:
        return dict(json.loads(self._only("rounds", **_named(mode)).get("fields", "{}")))

    def save(self, mode: ModeKey, fields: Mapping[str, Any]) -> None:
        last, text = self._only("rounds", **_named(mode)), FIELDS.stored(fields)
        if text != last.get("fields", "{}"):
            at = self._database.stamp_once_open(last.get("at"))
            self._database.add({"rounds": [_named(mode) | {"fields": text, "at": at}]})


class SqliteLevels(Port):
    def of(self, mode: str) -> dict[str, Level]:
        rows = self._database.rows("levels", mode=mode)
        return {row["part"]: Level(row["stars"], row["wins"]) for row in rows}

    def raise_to(self, mode: ModeKey, level: Level) -> None:
        self._database.add({"levels": [_named(mode) | level._asdict()]})


class SqliteBests(Port):
    def of(self, mode: str, name: str) -> int:
        return int(self._only("bests", mode=mode, name=name).get("value", 0))

    def raise_to(self, mode: str, name: str, value: int) -> bool:
        if is_higher := value > self.of(mode, name):
            self._database.add({"bests": [{"mode": mode, "name": name, "value": value}]})
        return is_higher


class SqliteAttempts(Port):
    def add(self, attempt: Attempt) -> None:
        self._database.add({"attempts": [attempt._asdict()]})

    def all(self) -> list[Attempt]:
        rows = sorted(self._database.rows("attempts"), key=lambda row: (row["at"], row["key"]))
        for row in rows:
            row.update(solved=bool(row["solved"]), helped=bool(row["helped"]))
        return [Attempt(**row) for row in rows]


class SqliteReserve(Port):
    def seed(self, if_none: int) -> int:
        if not self._only("reserve_seed"):
            at = self._database.stamp_once_open(None)
            self._database.add({"reserve_seed": [{"seed": str(if_none), "at": at, "own": 1}]})
        return int(self._only("reserve_seed").get("seed", if_none))

    def dealt(self, game: str, grade: str | None) -> int:
        return int(self._only("reserve", game=game, grade=grade or "").get("dealt", 0))

    def advance(self, game: str, grade: str | None) -> None:
        row = {"game": game, "grade": grade or "", "dealt": self.dealt(game, grade) + 1}
        self._database.add({"reserve": [row]})


class SqliteHelps(Port):
    def add(self, game: Game, kind: str) -> None:
        self._database.add({"helped": [{"mark": mark, "kind": kind} for mark in marks(game)]})

    def of(self, game: Game) -> frozenset[str]:
        rows = (row for mark in marks(game) for row in self._database.rows("helped", mark=mark))
        return frozenset(row["kind"] for row in rows)


def _named(mode: ModeKey) -> dict[str, Any]:
    return {"mode": mode.name, "part": mode.part}


class SqliteVisits(Port):
    def add(self, visit: PastVisit) -> None:
        row = visit._asdict() | {"key": os.urandom(12).hex(), "day": visit.day.isoformat()}
        self._database.add({"visits": [row]})

    def every(self) -> list[PastVisit]:
        return [
            PastVisit(
                datetime.date.fromisoformat(row["day"]),
                row["seconds"],
                row["rounds"],
                row["duels"],
                row["place"],
            )
            for row in self._database.rows("visits")
        ]
