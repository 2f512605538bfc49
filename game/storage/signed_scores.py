"""The score boards, and the owner's rules for initials."""

import datetime
import os

from game.play.ports import Table
from game.play.record import NO_INITIALS, SIGNED_PLACES, Signed
from game.storage.database import Database

_USUALLY_BLOCKED = "ASS CNT COK CUM DIK FAG FCK FUC FUK FUX HUI HUY KKK NGR NIG SEX TIT XUI XUY"


class SqliteScores(Table):
    """The boards of `game.play.ports.SignedScores`, with what only the owner may do to them."""

    _facts: Database

    def sign(self, day: datetime.date, signed: Signed, board: str, key: str = "") -> None:
        line = {"board": board, "score": signed.score, "helped": int(signed.helped)}
        row = self._only("signed_scores", key=key) or {
            "key": key or os.urandom(12).hex(),
            "day": day.isoformat(),
            "at": self._facts.stamp("signed_scores", "at", **line),
            "revision": 0,
        }
        signing = {"initials": signed.initials, "revision": row["revision"] + 1}
        self._facts.add({"signed_scores": [row | line | signing]})

    def best(
        self, day: datetime.date | None, board: str, places: int = SIGNED_PLACES
    ) -> list[Signed]:
        among, values = self._among(day, board)
        order = "ORDER BY helped, score DESC, at, key"
        query = f"SELECT initials, score, helped {among} {order} LIMIT ?"
        rows = self._facts.read(lambda db: db.execute(query, (*values, places)).fetchall())
        named = self.takes_initials()
        return [
            Signed(who if named else NO_INITIALS, score, bool(helped))
            for who, score, helped in rows
        ]

    def rank(
        self, day: datetime.date | None, score: int, helped: bool, board: str, key: str = ""
    ) -> int:
        among, values = self._among(day, board)
        above = "key != ? AND (helped < ? OR (helped = ? AND score >= ?))"
        query = f"SELECT count(*) AS lines {among} AND {above}"
        return int(self._facts.select(query, *values, key, helped, helped, score)[0]["lines"]) + 1

    def clear(self, board: str) -> None:
        self._facts.erase({"signed_scores": self._facts.rows("signed_scores", board=board)})

    def blocked(self) -> frozenset[str]:
        rules = dict.fromkeys(_USUALLY_BLOCKED.split(), 1)
        rules |= {r["initials"]: r["blocked"] for r in self._facts.rows("blocked_initials")}
        return frozenset(initials for initials, blocks in rules.items() if blocks)

    def block(self, initials: str, blocks: bool = True) -> None:
        self._choose("blocked_initials", initials=initials, blocked=int(blocks))

    def takes_initials(self) -> bool:
        return bool(self._only("takes_initials").get("takes", 1))

    def take_initials(self, takes: bool) -> None:
        self._choose("takes_initials", takes=int(takes))

    def _among(self, day: datetime.date | None, board: str) -> tuple[str, tuple[str, ...]]:
        blocked = self.blocked()
        marks = ", ".join("?" * len(blocked))
        among = f"FROM signed_scores WHERE initials NOT IN ({marks}) AND board = ?"
        values = *blocked, board
        return (f"{among} AND day = ?", (*values, day.isoformat())) if day else (among, values)
