"""Every table of facts, with its key and its join.

A join takes the rows that share a key and gives those that stay. It is commutative, associative and
idempotent, so facts may arrive in any order and any number of times. `at` and `touched` are
milliseconds since 1970.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from game.play.game import State
from game.play.record import WINS, Outcome
from game.storage import columns as c
from game.storage.versions import PATTERN, vector

FORMAT = 3

Row = dict[str, Any]
Rows = dict[str, list[Row]]
Join = Callable[[list[Row]], list[Row]]


def _greatest(rank: Callable[[Row], Any] = lambda row: 0) -> Join:
    """A tie is settled by the values, so that it comes out the same everywhere."""
    return lambda rows: [max(rows, key=lambda row: (rank(row), repr(sorted(row.items()))))]


def _highest(*rising: str) -> Join:
    """Each of these columns keeps its highest value."""

    def join(rows: list[Row]) -> list[Row]:
        highest = {name: max(row[name] for row in rows) for name in rising}
        return _greatest()([row | highest for row in rows])

    return join


def _first_win_or_last_loss(row: Row) -> tuple[int, ...]:
    return (1, -row["at"]) if row["outcome"] in WINS else (0, row["at"], row["outcome"] != "lost")


def _newest_saves(rows: list[Row]) -> list[Row]:
    """A save stays unless another grew from it."""
    vectors = {row["version"]: vector(row["version"]) for row in rows}
    one_save = _highest("touched", "seconds", "hopeless", "certain")
    return [
        one_save([row for row in rows if row["version"] == version])[0]
        for version, saves in vectors.items()
        if not any(saves < other for other in vectors.values())
    ]


class FactTable(NamedTuple):
    """With no key, it holds one row."""

    key: dict[str, c.Column]
    values: dict[str, c.Column]
    join: Join = _greatest()
    is_exported: bool = True

    @property
    def columns(self) -> dict[str, c.Column]:
        return self.key | self.values


def _choice(key: dict[str, c.Column], is_exported: bool = True, /, **values: c.Column) -> FactTable:
    """The latest choice holds, but one made on this device, its `own`, beats any imported."""
    join = _greatest(lambda row: (row["own"], row["at"]))
    return FactTable(key, values | {"at": c.TIME, "own": c.FLAG}, join, is_exported)


_KEY, _MODE = {"key": c.WORD}, {"mode": c.NAME, "part": c.NAME}
_GAME = {"game": c.GAME, "deal": c.DEAL, **_MODE, "moves": c.COUNT, "home": c.whole(0, 104)}

TABLES = {
    "settings": _choice({"name": c.WORD}, value=c.SETTING),
    "saved": FactTable(
        _KEY,
        {
            "version": c.matching(PATTERN),
            "touched": c.TIME,
            "state": c.one_of(get_args(State)),
            **_GAME,
            **dict.fromkeys(("start", "turns", "times", "sprung"), c.TEXT),
            **dict.fromkeys(("cursor", "losing_moves"), c.COUNT),
            "seconds": c.SECONDS,
            # Scripts read "hopeless" in exports. It means unwinnable.
            **dict.fromkeys(("begun", "hopeless", "counted_as_won", "certain"), c.FLAG),
        },
        _newest_saves,
    ),
    "finished": FactTable(
        _KEY,
        {
            **_GAME,
            "outcome": c.one_of(get_args(Outcome)),
            "day": c.DAY,
            "at": c.TIME,
            **dict.fromkeys(("seconds", "score", "losing_moves"), c.COUNT),
            "sprung": c.TEXT,
            "grade": c.NAME.or_none(),
            "stars": c.COUNT.or_none(),
            **dict.fromkeys(("transcript", "turn_lengths", "times"), c.TEXT.or_none()),
        },
        _greatest(_first_win_or_last_loss),
    ),
    "withdrawn": FactTable(_KEY, {"at": c.TIME}, _highest("at")),
    "helped": FactTable({"mark": c.WORD, "kind": c.WORD}, {}),
    "levels": FactTable(_MODE, {"stars": c.COUNT, "wins": c.COUNT}, _highest("stars", "wins")),
    "bests": FactTable({"mode": c.NAME, "name": c.WORD}, {"value": c.COUNT}, _highest("value")),
    "rounds": FactTable(
        _MODE, {"fields": c.FIELDS, "at": c.TIME}, _greatest(lambda row: row["at"])
    ),
    "attempts": FactTable(
        _KEY,
        {
            "puzzle": c.TEXT,
            "mode": c.NAME,
            **dict.fromkeys(("at", "seconds"), c.SECONDS),
            **dict.fromkeys(("solved", "helped"), c.FLAG),
        },
    ),
    "reserve": FactTable({"game": c.GAME, "grade": c.NAME}, {"dealt": c.COUNT}, _highest("dealt")),
    "reserve_seed": _choice({}, seed=c.matching("-?[0-9]{1,40}")),
    "signed_scores": FactTable(
        _KEY,
        {
            **dict.fromkeys(("board", "initials"), c.WORD),
            "day": c.DAY,
            "at": c.TIME,
            "score": c.COUNT,
            "helped": c.FLAG,
        },
    ),
    "blocked_initials": _choice({"initials": c.WORD}, blocked=c.FLAG),
    "takes_initials": _choice({}, takes=c.FLAG),
    "visits": FactTable(
        _KEY,
        {"day": c.DAY, **dict.fromkeys(("seconds", "rounds", "duels"), c.COUNT), "place": c.NAME},
        is_exported=False,
    ),
    "window_size": _choice({}, False, width=c.COUNT.or_none(), height=c.COUNT.or_none()),
    "last_mode": _choice({}, False, mode=c.NAME.or_none(), part=c.NAME.or_none()),
    "last_game": _choice({}, False, key=c.WORD.or_none()),
}

_IS_LOSS = "outcome IN ('lost', 'unwinnable')"
_BESIDE_THE_FACTS = (
    "CREATE INDEX saved_in_order ON saved (state, touched, key)",
    "CREATE INDEX finished_in_order ON finished (game, at, key)",
    "CREATE INDEX finished_by_part ON finished (mode, part)",
    "CREATE INDEX best_of_day ON signed_scores (board, day, helped, score DESC, at)",
    "CREATE INDEX best_of_all ON signed_scores (board, helped, score DESC, at)",
    # A withdrawal removes the losses up to its time, whichever of the two arrives first.
    f"""CREATE TRIGGER withdraws AFTER INSERT ON withdrawn BEGIN
        DELETE FROM finished WHERE key = new.key AND at <= new.at AND {_IS_LOSS}; END""",
    f"""CREATE TRIGGER stays_withdrawn BEFORE INSERT ON finished
        WHEN new.{_IS_LOSS} AND new.at <= (SELECT at FROM withdrawn WHERE key = new.key)
        BEGIN SELECT RAISE(IGNORE); END""",
    "CREATE TABLE subtotals (game TEXT, until INTEGER, records TEXT, PRIMARY KEY (game, until))",
    """CREATE TRIGGER entered AFTER INSERT ON finished BEGIN
        DELETE FROM subtotals WHERE game = new.game AND until > new.at; END""",
    """CREATE TRIGGER removed AFTER DELETE ON finished BEGIN
        DELETE FROM subtotals WHERE game = old.game AND until > old.at; END""",
    # Comparing this row with the backup's shows whether the backup holds anything more.
    "CREATE TABLE lineage (store TEXT, commits INTEGER)",
    "INSERT INTO lineage VALUES (hex(randomblob(8)), 0)",
)


def schema() -> list[str]:
    statements = []
    for name, table in TABLES.items():
        typed = ", ".join(f"{column} {kind.sql}" for column, kind in table.columns.items())
        statements.append(f"CREATE TABLE {name} ({typed})")
        if table.key:
            statements.append(f"CREATE INDEX {name}_by_key ON {name} ({', '.join(table.key)})")
    return [*statements, *_BESIDE_THE_FACTS, f"PRAGMA user_version = {FORMAT}"]
