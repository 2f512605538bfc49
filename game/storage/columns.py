"""The types of the store's columns. Each has one stored form for a value, and refuses the rest."""

import datetime
import json
import re
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from game.catalogue import GAMES
from game.notation.deals import read_deal

MOST = 2**53  # Every reader of JSON holds whole numbers exactly up to here.


class Column(NamedTuple):
    """`stored` raises ValueError or TypeError for a value that does not belong."""

    sql: str
    stored: Callable[[Any], Any]
    exported: Callable[[Any], Any] = lambda value: value

    def or_none(self) -> "Column":
        return Column(self.sql, lambda value: None if value is None else self.stored(value))


def _column(sql: str, fits: Callable[[Any], object], form: Callable[[Any], Any] = str) -> Column:
    def stored(value: Any) -> Any:
        if not fits(value):
            raise ValueError(value)
        return form(value)

    return Column(sql, stored)


def whole(least: int, most: int) -> Column:
    return _column("INTEGER", lambda value: least <= value <= most and value % 1 == 0, int)


def one_of(choices: Collection[str]) -> Column:
    return _column("TEXT", lambda value: str.lower(value) in choices, str.lower)


def matching(pattern: str) -> Column:
    return _column("TEXT", re.compile(pattern).fullmatch)


def _fields(value: Any) -> str:
    fields = json.loads(value) if isinstance(value, str) else value
    return json.dumps({**fields}, sort_keys=True, allow_nan=False)


COUNT, FLAG, TIME = whole(0, MOST), whole(0, 1), whole(-MOST, MOST)
SECONDS = _column("REAL", lambda value: 0 <= value <= MOST, float)
TEXT = _column("TEXT", lambda value: b"\0" not in str.encode(value))
WORD = _column("TEXT", lambda value: str.isprintable(value) and 0 < len(value) <= 200)
NAME = matching(r"(\w[\w .:/-]{0,199})?")  # No spreadsheet takes it for a formula.
DAY = _column("TEXT", lambda value: datetime.date.fromisoformat(value).isoformat() == value)
GAME = one_of(GAMES)
DEAL = Column("TEXT", lambda value: str(read_deal(WORD.stored(value)))).or_none()
FIELDS = Column("TEXT", _fields, json.loads)
SETTING = Column("", lambda value: (TEXT if isinstance(value, str) else TIME).stored(value))
