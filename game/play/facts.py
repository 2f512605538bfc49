"""The rows that everything is stored as, and their order in time.

`at` is what the clock said, in milliseconds since 1970, and the clock may have been wrong. So a
fact whose order matters also has a `serial` number, which only rises, and names those it follows.
"""

import time
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

Row = dict[str, Any]
Rows = dict[str, list[Row]]  # Each list is under its table's name.
TroubleKind = Literal["damaged", "restored", "newer", "unwritable", "locked", "slow", "caught_up"]

LAST_TIME = 2**48  # After the year 9999.
_CLOCKS_MAY_DIFFER_BY = 60_000


class Trouble(NamedTuple):
    """Something that happened to the store's file, which the player is told."""

    kind: TroubleKind
    path: Path


class Facts(Protocol):
    """Tables of rows. game/storage/tables.py has each table's columns, and how it merges."""

    arrivals: int
    troubles: list[Trouble]

    def add(self, facts: Rows) -> None:
        """A row is merged with any that has its key."""

    def rows(self, table: str, /, **values: object) -> list[Row]:
        """The rows that have those values. Each is checked."""

    def skim(self, table: str, columns: str, /, **values: object) -> list[Row]:
        """The same for many rows, quickly: only those columns, and only numbers are made sure."""

    def greatest(self, table: str, column: str, most: int = LAST_TIME, /, **values: object) -> int:
        """The greatest value up to `most`, or 0."""

    def stamp(self, table: str, column: str, gives_way: bool = False, /, **among: object) -> int:
        """The time for a new fact: now, or just after the last that can be believed.

        One that `gives_way` is made long ago until the file has answered, so that a fact which was
        written without knowing what the file holds does not replace it.
        """


def now() -> int:
    return time.time_ns() // 10**6


def horizon() -> int:
    """The latest time that can be believed. Anything later came from a wrong clock."""
    return now() + _CLOCKS_MAY_DIFFER_BY


def believed(at: int) -> int:
    """A time to compare with others. One that lies in the future goes before all the rest."""
    return at if at <= horizon() else at - 2 * LAST_TIME


def serial_after(last: int) -> int:
    """It starts from the clock, so that two devices' facts are roughly in order too."""
    return min(LAST_TIME, max(now(), last + 1))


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
