"""Every table of facts: the types of its columns, its key, and how two of its rows are joined.

A join takes the rows that share a key and gives those that stay. It is commutative, associative and
idempotent, so facts may arrive in any order and any number of times.
"""

import datetime
import json
import re
from collections import Counter
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from game.catalogue import GAMES
from game.notation.deals import read_deal
from game.play.facts import LAST_TIME, Row, believed
from game.play.game import State
from game.play.record import NO_INITIALS, Outcome
from game.play.results import is_final
from game.play.score import MOST_STARS

FORMAT = 4
_VALUES_REMEMBERED = 256  # Most values recur from row to row, and are then checked only once.

Join = Callable[[list[Row]], list[Row]]


def vector(version: str) -> Counter[str]:
    """For each sitting that has played a game, how many of its saves this version includes."""
    pairs = (word.split(":") for word in version.split())
    return Counter({sitting: int(saves) for sitting, saves in pairs})


class Column(NamedTuple):
    """A type of column. A value has one stored form, however it was written."""

    sql: str
    stored: Callable[[Any], Any]  # Raises ValueError or TypeError for a value that does not belong.
    most: float | None = None  # The greatest value, if it is a number.

    def or_none(self) -> "Column":
        return self._replace(stored=lambda value: None if value is None else self.stored(value))


def _column(sql: str, fits: Callable[[Any], object], form: Callable[[Any], Any] = str) -> Column:
    @lru_cache(_VALUES_REMEMBERED)
    def stored(value: Any) -> Any:
        if not fits(value):
            raise ValueError(value)
        return form(value)

    return Column(sql, stored)


def whole(least: int, most: int) -> Column:
    column = _column("INTEGER", lambda value: least <= value <= most and value % 1 == 0, int)
    return column._replace(most=most)


def _real(most: float) -> Column:
    return _column("REAL", lambda value: 0 <= value <= most, float)._replace(most=most)


def _one_of(choices: Collection[str]) -> Column:
    return _column("TEXT", lambda value: str.lower(value) in choices, str.lower)


def _matching(pattern: str) -> Column:
    return _column("TEXT", lambda value: re.fullmatch(pattern, value))


def _text(value: Any) -> Any:
    if b"\0" in str.encode(value):
        raise ValueError(value)
    return value


def _fields(value: Any) -> str:
    fields = json.loads(value) if isinstance(value, str) else value
    return json.dumps({**fields}, sort_keys=True, allow_nan=False)


FLAG, SECONDS = whole(0, 1), _real(10**9)
WORD = _column("TEXT", lambda value: str.isprintable(value) and 0 < len(value) <= 200)
DAY = _column("TEXT", lambda value: datetime.date.fromisoformat(value).isoformat() == value)
_COUNT, _SCORE, _STARS = whole(0, 10**9), whole(0, 10**12), whole(0, MOST_STARS)
_TIME = whole(-LAST_TIME, LAST_TIME)
_TEXT = Column("TEXT", _text)
_NAME = _matching(r"(\w[\w .:/-]{0,199})?")  # No spreadsheet takes it for a formula.
_CARDS = _matching(r"[0-9A-Z ]{0,400}")
_GAME = _one_of(GAMES)
_DEAL = _column("TEXT", WORD.stored, lambda value: str(read_deal(value))).or_none()
_VERSION = _matching(r"[0-9a-f]{1,32}:[1-9][0-9]{0,14}( [0-9a-f]{1,32}:[1-9][0-9]{0,14})*")
_VALUE = Column("", lambda value: (_TEXT if isinstance(value, str) else _TIME).stored(value))


def _greatest(rank: Callable[[Row], Any] = lambda row: 0) -> Join:
    """The row of the highest rank stays. A tie is settled by the values, the same everywhere."""
    return lambda rows: [max(rows, key=lambda row: (rank(row), repr(sorted(row.items()))))]


def _highest(*rising: str, **ranked: Callable[[Any], Any]) -> Join:
    """Each of these columns keeps its highest value, or the value that ranks highest."""

    def join(rows: list[Row]) -> list[Row]:
        highest = {name: max(row[name] for row in rows) for name in rising}
        highest |= {name: max((row[name] for row in rows), key=ranked[name]) for name in ranked}
        return _greatest()([row | highest for row in rows])

    return join


def _first_final_or_last_loss(row: Row) -> tuple[int, ...]:
    return (
        is_final(row),
        -row["serial"] if is_final(row) else row["serial"],
        row["outcome"] != "lost",
    )


_one_save = _highest(
    "seconds", "hopeless", "certain", "has_dolls", touched=believed, traps=lambda t: (len(t), t)
)


def _newest_saves(rows: list[Row]) -> list[Row]:
    """A save stays unless another grew from it. A doll that any of them lost is lost in all."""
    vectors = {row["version"]: vector(row["version"]) for row in rows}
    called = " ".join(sorted({card for row in rows for card in row["called"].split()}))
    return [
        _one_save([row for row in rows if row["version"] == version])[0] | {"called": called}
        for version, saves in vectors.items()
        if not any(saves < other for other in vectors.values())
    ]


class FactTable(NamedTuple):
    """A table, and how it merges."""

    key: dict[str, Column]  # With no key, the table holds one row.
    values: dict[str, Column]
    join: Join = _greatest()
    is_exported: bool = True
    erased_by: tuple[str, ...] = ()  # The columns that name a row which the player has erased.

    @property
    def columns(self) -> dict[str, Column]:
        return self.key | self.values


def _choice(key: dict[str, Column], is_exported: bool = True, /, **values: Column) -> FactTable:
    """The latest choice holds, but one made on this device, its `own`, beats any imported."""

    def join(rows: list[Row]) -> list[Row]:
        # Formats 1 and 2 gave their choices no time, so of two that tie, the one held stays.
        return [max(rows, key=lambda row: (row["own"], believed(row["at"])))]

    return FactTable(key, values | {"at": _TIME, "own": FLAG}, join, is_exported)


_KEY, _MODE = {"key": WORD}, {"mode": _NAME, "part": _NAME}
# facts.in_true_order explains these two.
_IN_SEQUENCE = {"serial": _TIME, "after": _TEXT}
_PLAYED = {
    "game": _GAME,
    "deal": _DEAL,
    **_MODE,
    **dict.fromkeys(("moves", "losing_moves"), _COUNT),
    "home": whole(0, 104),
    **dict.fromkeys(("sprung", "called"), _CARDS),
    "traps": _TEXT,
    "has_dolls": FLAG,
}

TABLES = {
    # It comes first, so that of facts that arrive together, those written since an erasure stay.
    "erased": FactTable({"name": WORD, "row": _TEXT}, {}, is_exported=False),
    "settings": _choice({"name": WORD}, value=_VALUE),
    "saved": FactTable(
        _KEY,
        {
            "version": _VERSION,
            "touched": _TIME,
            "state": _one_of(get_args(State)),
            **_PLAYED,
            "cursor": _COUNT,
            "seconds": SECONDS,
            # Scripts read "hopeless" in exports. It means unwinnable.
            **dict.fromkeys(("begun", "hopeless", "counted_as_won", "certain"), FLAG),
            **dict.fromkeys(("start", "turns", "times"), _TEXT),
        },
        _newest_saves,
        erased_by=("key", "version"),
    ),
    "finished": FactTable(
        _KEY,
        {
            **_PLAYED,
            "outcome": _one_of(get_args(Outcome)),
            "day": DAY,
            "at": _TIME,
            **_IN_SEQUENCE,
            "after_loss": _TIME,  # The serial of the result before, if that was a loss, or else 0.
            "seconds": _COUNT,
            "score": _SCORE,
            "grade": _NAME.or_none(),
            "stars": _STARS.or_none(),
            **dict.fromkeys(("transcript", "turn_lengths", "times"), _TEXT.or_none()),
        },
        _greatest(_first_final_or_last_loss),
        erased_by=("key", "serial"),
    ),
    "withdrawn": FactTable(_KEY, {"at": _TIME, "serial": _TIME}, _highest("at", "serial")),
    "helped": FactTable({"mark": WORD, "kind": WORD}, {}),
    "levels": FactTable(_MODE, {"stars": _STARS, "wins": _COUNT}, _highest("stars", "wins")),
    "bests": FactTable(
        {"mode": _NAME, "name": WORD},
        {"value": _SCORE},
        _highest("value"),
        erased_by=("mode", "name", "value"),
    ),
    "rounds": FactTable(
        _MODE,
        {"fields": Column("TEXT", _fields), "at": _TIME},
        _greatest(lambda row: believed(row["at"])),
    ),
    "attempts": FactTable(
        _KEY,
        {
            "puzzle": _TEXT,
            "mode": _NAME,
            "at": _real(250 * 10**9),  # Here alone it is in seconds.
            **_IN_SEQUENCE,
            "seconds": SECONDS,
            **dict.fromkeys(("solved", "helped"), FLAG),
        },
        erased_by=("key",),
    ),
    "reserve": FactTable({"game": _GAME, "grade": _NAME}, {"dealt": _COUNT}, _highest("dealt")),
    "reserve_seed": _choice({}, seed=_matching("-?[0-9]{1,40}")),
    "signed_scores": FactTable(
        _KEY,
        {
            **dict.fromkeys(("board", "initials"), WORD),
            "day": DAY,
            "at": _TIME,
            "score": _SCORE,
            "helped": FLAG,
            "revision": _COUNT,
        },
        _greatest(lambda row: (row["initials"] != NO_INITIALS, row["revision"])),
        erased_by=("key",),
    ),
    "blocked_initials": _choice({"initials": WORD}, blocked=FLAG),
    "takes_initials": _choice({}, takes=FLAG),
    "visits": FactTable(
        _KEY,
        {"day": DAY, **dict.fromkeys(("seconds", "rounds", "duels"), _COUNT), "place": _NAME},
        is_exported=False,
    ),
    "device": _choice({"name": WORD}, False, value=_VALUE.or_none()),
}

_IS_LOSS = "outcome IN ('lost', 'unwinnable')"
_BESIDE_THE_FACTS = (
    "CREATE INDEX saved_in_order ON saved (state, touched, key)",
    "CREATE INDEX finished_in_order ON finished (serial)",
    "CREATE INDEX finished_by_part ON finished (mode, part)",
    "CREATE INDEX attempts_in_order ON attempts (serial)",
    "CREATE INDEX attempts_solved ON attempts (mode, solved, helped)",
    "CREATE INDEX best_of_day ON signed_scores (board, day, helped, score DESC, at)",
    "CREATE INDEX best_of_all ON signed_scores (board, helped, score DESC, at)",
    # A withdrawal removes the losses before it, whichever of the two arrives first.
    f"""CREATE TRIGGER withdraws AFTER INSERT ON withdrawn BEGIN
        DELETE FROM finished WHERE key = new.key AND serial <= new.serial AND {_IS_LOSS}; END""",
    f"""CREATE TRIGGER stays_withdrawn BEFORE INSERT ON finished
        WHEN new.{_IS_LOSS} AND new.serial <= (SELECT serial FROM withdrawn WHERE key = new.key)
        BEGIN SELECT RAISE(IGNORE); END""",
)


def schema() -> list[str]:
    statements = []
    for name, table in TABLES.items():
        typed = ", ".join(f"{column} {kind.sql}" for column, kind in table.columns.items())
        statements.append(f"CREATE TABLE {name} ({typed})")
        if table.key:
            statements.append(f"CREATE INDEX {name}_by_key ON {name} ({', '.join(table.key)})")
    return [*statements, *_BESIDE_THE_FACTS, f"PRAGMA user_version = {FORMAT}"]
