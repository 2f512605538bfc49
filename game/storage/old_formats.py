"""Store formats 1 to 3, and their exports, as facts. Nothing else knows their shapes.

Export format N holds what store format N + 1 does.
"""

import datetime
import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NoReturn

from game.play.facts import LAST_TIME, Row, Rows
from game.play.game import Game, ModeKey
from game.play.helps import EARLIER, TYPED, marks
from game.play.ports import SOLVED_EARLIER
from game.play.record import HELPED_WIN
from game.storage import tables
from game.storage.game_rows import saved_game, saved_row
from game.storage.merging import Refuse, checked, select, sound_facts
from game.storage.tables import DAY, FLAG, WORD, Column, whole


def _as_now(table: str, names: str) -> dict[str, Column]:
    return {name: tables.TABLES[table].columns[name] for name in names.split()}


# Rush's first puzzles scored differently, so their bests and their board get another name.
RETIRED_BOARDS = {"rush": "old_rush"}
_SECOND = {
    "settings": _as_now("settings", "name value"),
    "progress": _as_now("settings", "name value"),
    "saved": _as_now("saved", "key start turns cursor seconds begun hopeless counted_as_won")
    | {"slot": WORD, "touched": whole(0, 2**63), "assisted": FLAG, "daily": DAY.or_none()},
    "finished": _as_now("finished", "key game deal outcome day seconds moves score home transcript")
    | {"daily": DAY.or_none()},
    "helped": _as_now("helped", "mark kind"),
    "signed_scores": _as_now("signed_scores", "day initials score board helped key"),
}
_DEVICE = {  # Format 3's tables about the device, and the name that each column now has.
    "window_size": {"width": "width", "height": "height"},
    "last_mode": {"mode": "mode", "part": "part"},
    "last_game": {"key": "game_key"},
}
_THIRD = [*(name for name in tables.TABLES if name not in ("erased", "device")), *_DEVICE]
_NO_DOLLS = {"called": "", "traps": "", "has_dolls": 0}
_NO_LOSING_MOVE = {"losing_moves": 0, "sprung": ""}
_NOT_KEPT_THEN = dict.fromkeys(("grade", "stars", "turn_lengths", "times")) | _NO_LOSING_MOVE
_RUSH_FIELDS = (
    "seed number mistakes solved points streak longest_streak used bought task_began unranked"
)
_MILLISECONDS_A_DAY, _FIRST_DAY = 86_400_000, datetime.date(1970, 1, 1)
# A journey game did not name its level. These are each level's rule set and its first deals.
_LEVEL_DEALS = {
    10: "russian 1346601 1037802 1122510 1206653 1288304 1369885 1065009 1152938 1234837 1314508",
    13: "russian 1270108 1350859 1045349 1128690 1213652 1295717 1378397 1072012 1158022 1240316",
    16: "russian 1192268 1276508 1357083 1050016 1136036 1219912 1301248 1384311 1078716 1163443",
    19: "russian 1115716 1197731 1282464 1363435 1057722 1144654 1225877 1308563 1004132 1085149",
    23: "yukon 1023435 1021010 1018772 1015552 1010660 1008313 1002244 1076637 1074158 1066662",
    26: "yukon 1022077 1020388 1017196 1013571 1010521 1008241 1078346 1075359 1069122 1065405",
    27: "russian 2179865 1954517 1695588 1472471 1228095 2313135 2095709 1842999 1607318 1374262",
    28: "yukon 1021909 1018953 1016574 1013084 1009806 1005023 1077299 1075344 1068281 1065166",
    30: "russian 1931254 1675931 1446956 1203908 2293190 2075835 1818435 1588998 1346596 1109385",
    32: "russian 1653462 1422065 1181869 2269216 2048532 1794666 1563694 1318000 1081439 2175381",
    34: "yukon 1086579 1082742 1072943 1063113 1052364 1033889 1022901 1019300 1018076 1002896",
    36: "russian 1403624 1161698 2240075 2022700 1773501 1541342 1297795 1062668 2156458 1926975",
    37: "yukon 1083624 1075250 1064540 1057004 1045978 1025623 1022450 1019273 1003115 1205962",
    40: "russian 1136849 2220131 2001222 1743794 1517925 1274433 1036351 2137767 1900474 1648875",
    42: "two-pack 2184834 1790832 1527173 1296839 1199164 1065692 718539 476481 306132 29989",
    44: "russian 2200165 1977607 1717659 1493161 1246164 1016500 2119793 1871300 1631304 1400135",
    46: "two-pack 1849040 1735882 1422596 1201284 1069458 922197 677334 351309 288452 9838388",
    48: "two-pack 2873601 2379650 2293567 2116817 2021507 1891899 1776604 1593009 1588315 1581201",
    50: "russian 4360643 1353301 2155996 3000114 3775135 4599402 1615773 2419781 3257604 4027342",
    52: "russian 3589796 4415394 1413718 2224977 3061804 3850361 4661540 1670840 2467947 3310835",
    54: "yukon 1144417 1119248 1111571 1110630 1105529 1104965 1092007 1086939 1081156 1074139",
    56: "russian 2854453 3651550 4477602 1474005 2291207 3111587 3911849 4713591 1730219 2522348",
    57: "two-pack-strict 2954193 2894220 2726928 2688480 2516401 2502969 2368661 2233316 2204495",
    60: "russian 2063641 2927353 3713485 4532899 1536004 2356909 3189113 3978894 1031450 1803032",
}


def tables_of(version: int) -> list[str]:
    return _THIRD if version == 3 else list(_SECOND)


def taken_out_of(db: sqlite3.Connection, version: int) -> Rows:
    """Drops the old tables. A bad row counts as damage, so that the file is kept as it is."""

    def refuse(table: str, number: int, column: str) -> NoReturn:
        raise sqlite3.DatabaseError(f"{table} {number} has a bad {column}")

    found = {}
    for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        if name in (*tables_of(version), "totals", "subtotals", "lineage"):
            found[name] = select(db, f"SELECT rowid AS rowid, * FROM {name} ORDER BY rowid")
            db.execute(f"DROP TABLE {name}")
    return upgraded(found, version, refuse, is_own=True)


def upgraded(found: Rows, version: int, refuse: Refuse, is_own: bool) -> Rows:
    """`is_own` says that the rows are from a store, and not from an export."""
    if version < 3:
        found, refuse = _as_third(found, refuse, is_own), lambda *_: None
    lacking = _NO_DOLLS | {"serial": 0, "after": "", "after_loss": 0, "revision": 0}
    lacking |= {} if is_own else {"own": 0}
    rows: Rows = {name: [] for name in tables.TABLES}
    for name in rows.keys() & found.keys():
        rows[name] = [row | lacking for row in found[name]]
        if is_own:
            _bring_into_range(rows[name], name)
    for table, names in _DEVICE.items():
        for row in found.get(table, []):
            rows["device"] += [row | {"name": names[c], "value": row.get(c)} for c in names]
    facts = sound_facts(rows, refuse)
    _put_in_sequence(facts)
    _count_earlier_solutions(facts)
    facts["rounds"] = list(filter(None, map(_round, facts["rounds"])))
    return facts


def _bring_into_range(rows: list[Row], table: str) -> None:
    """Format 3 took any number from an import, such as a million stars, and its game must stay."""
    for name, column in tables.TABLES[table].columns.items():
        for row in rows if column.most else ():
            if isinstance(row.get(name), int | float) and row[name] > column.most:
                row[name] = column.most


def _put_in_sequence(facts: Rows) -> None:
    """A result's time always rose, as its serial number now does, so a wrong clock spread to every
    later result. Their days still tell when they were played."""
    last: dict[str, str] = {}
    for row in sorted(facts["finished"], key=lambda row: (row["at"], row["key"])):
        row.update(serial=row["at"], after=last.get(row["game"], ""))
        last[row["game"]] = row["key"]
        if row["at"] > _start_of(row["day"]) + 2 * _MILLISECONDS_A_DAY:
            row["at"] = _start_of(row["day"])
    for row in facts["withdrawn"]:
        row["serial"] = row["at"]
    for row in facts["attempts"]:
        row["serial"] = int(row["at"] * 1000)


def _count_earlier_solutions(facts: Rows) -> None:
    """Puzzles solved were a counter. What the attempts do not account for is kept."""
    solved = Counter(a["mode"] for a in facts["attempts"] if a["solved"] and not a["helped"])
    for row in facts["bests"]:
        if (row["mode"], row["name"]) == ("puzzles", "solved"):
            row.update(name=SOLVED_EARLIER, value=row["value"] - solved["puzzles"])
    facts["bests"] = [row for row in facts["bests"] if row["value"] > 0]


def _round(row: Row) -> Row | None:
    """A round that was merely opened is left out, and a Rush of the first puzzles sets no best."""
    fields = json.loads(row["fields"])
    if fields.pop("old", False):
        fields["unranked"] = 1
    was_played = any(map(fields.get, ("number", "moves", "mistakes", "hints", "used")))
    is_wanted = was_played or "moves" not in fields
    return row | {"fields": json.dumps(fields, sort_keys=True)} if is_wanted else None


def _start_of(day: str) -> int:
    return (datetime.date.fromisoformat(day) - _FIRST_DAY).days * _MILLISECONDS_A_DAY


def _as_third(found: Rows, refuse: Refuse, is_own: bool) -> Rows:
    for row in found.get("signed_scores", []):
        if "rowid" in row and "key" not in row:  # Format 2 gave format 1's scores these.
            key = " ".join(str(row.get(name)) for name in ("day", "initials", "score", "rowid"))
            row.update(key=key, board="classic", helped=0)
    old = {
        name: checked(name, kinds, found.get(name, []), refuse) for name, kinds in _SECOND.items()
    }
    facts: Rows = {name: [] for name in _THIRD} | {"helped": old["helped"]}
    choice = {"at": int(is_own), "own": int(is_own)}
    for row in old["settings"]:
        name = "timed_rounds" if row["name"] == "rush_clock" else row["name"]
        facts["settings"].append(row | choice | {"name": name})
    for row in old["progress"]:
        for table, fact in _progress(row["name"].split("."), row["value"]):
            facts[table].append(fact | choice)
    facts["signed_scores"] = [
        row | {"at": at, "board": _apart(row["board"])}
        for at, row in enumerate(old["signed_scores"])
    ]
    _add_saves(facts, old, refuse, is_own)
    _add_results(facts, old["finished"])
    return facts


def _apart(mode: str) -> str:
    return RETIRED_BOARDS.get(mode, mode)


def _progress(name: list[str], value: str | int) -> Iterator[tuple[str, Row]]:
    match name, value:
        case ["journey", level], int():
            yield "levels", {"mode": "journey", "part": level, "stars": value, "wins": 0}
        case ["journey", level, "wins"], int():
            yield "levels", {"mode": "journey", "part": level, "stars": 0, "wins": value}
        case ["best", mode, *figure], int():
            usual = "solved" if mode == "puzzles" else "score"
            yield "bests", {"mode": _apart(mode), "name": ".".join(figure) or usual, "value": value}
        case ["round", mode, *level], str():
            counts, _, moves = value.partition(":")
            names = (_RUSH_FIELDS if mode == "rush" else "number mistakes hints").split()
            numbers = [int(word) for word in counts.split() if word.isdecimal() and len(word) < 12]
            if len(numbers) == len(names):
                fields = dict(zip(names, numbers, strict=True), moves=moves)
                if mode == "rush":
                    fields |= {"old": 1, "moves": ""}
                mode = "journey" if level else mode
                yield "rounds", {"mode": mode, "part": "".join(level), "fields": fields}
        case ["reserve", "seed"], _:
            yield "reserve_seed", {"seed": value}
        case ["reserve", game, grade], _:
            yield "reserve", {"game": game, "grade": grade.replace("any", ""), "dealt": value}
        case ["initials", "taken"], _:
            yield "takes_initials", {"takes": value}
        case ["initials", "blocked", initials], _:
            yield "blocked_initials", {"initials": initials, "blocked": value}
        case ["mode"], str():
            mode, _, part = value.partition(" ")
            yield "last_mode", {"mode": mode, "part": "" if part == "0" else part}
        case ["window", "size"], str():
            width, _, height = value.partition("x")
            if width.isdecimal() and height.isdecimal() and len(value) < 10:
                yield "window_size", {"width": int(width), "height": int(height)}


def _add_saves(facts: Rows, old: Rows, refuse: Refuse, is_own: bool) -> None:
    games: list[tuple[Row, Game]] = []
    for number, row in enumerate(old["saved"], 1):
        state = "given_up" if row["slot"].endswith("left") else "playing"
        lacking = {"times": "", "mode": "", "part": "", "state": state}
        if (game := saved_game(row | lacking | _NO_LOSING_MOVE | _NO_DOLLS)) is None:
            refuse("saved", number, "turns")
        elif game.begun or game.was_played or not game.given_up:
            game.mode = _mode_of(row, game, facts)
            games.append((row, game))
    left = {game.key: game.history.turns for _, game in games if game.given_up}
    helped = {row["mark"] for row in facts["helped"] if row["kind"] != TYPED}
    results = {row["key"] for row in old["finished"]}
    for row, game in sorted(games, key=lambda pair: (not pair[1].given_up, pair[0]["touched"])):
        turns, attempt = game.history.turns, left.get(game.key, [])
        if not game.given_up and attempt[: len(turns)] == turns:
            # Restart left the attempt in a slot of its own. Now it is the line that Redo follows.
            game.history.turns = attempt
            facts["saved"] = [save for save in facts["saved"] if save["key"] != game.key]
        if row["assisted"] and helped.isdisjoint(marks(game)):
            facts["helped"] += [{"mark": mark, "kind": EARLIER} for mark in marks(game)]
        save = {name: value for name, value in saved_row(game).items() if name != "called"}
        version = f"{zlib.crc32(repr(save).encode()):x}:1"
        known = {"touched": row["touched"] // 10**6, "certain": is_own or game.key in results}
        facts["saved"].append(row | save | known | {"version": version})
        if not game.given_up:
            facts["last_game"] = [{"key": game.key, "at": 0, "own": 1}]


def _mode_of(row: Row, game: Game, facts: Rows) -> ModeKey:
    if not row["slot"].startswith("journey-"):
        return ModeKey("daily", row["daily"]) if row["daily"] else ModeKey("classic")
    deals = {str(level): words.split() for level, words in _LEVEL_DEALS.items()}
    fitting = [level for level in deals if deals[level][0] == game.rules.name]
    by_deal = [level for level in fitting if str(game.history.deal) in deals[level]]
    # A level that was won more often than it has deals here is known by that.
    worn = [r["part"] for r in facts["levels"] if r["wins"] >= len(deals.get(r["part"], [])) - 1]
    levels = by_deal or [level for level in worn if level in fitting]
    last = [r["part"] for r in facts["last_mode"] if r["part"] in levels]
    return ModeKey("journey", (last or levels)[0]) if levels else ModeKey("classic")


def _add_results(facts: Rows, finished: list[Row]) -> None:
    """They had a day and an order, but no time."""
    modes = {save["key"]: (save["mode"], save["part"]) for save in facts["saved"]}
    at = -LAST_TIME
    for row in finished:
        at = max(at + 1, _start_of(row["day"]))
        usual = ("daily", row["daily"]) if row["daily"] else ("classic", "")
        mode, part = usual if row["daily"] else modes.get(row["key"], usual)
        facts["finished"].append(row | _NOT_KEPT_THEN | {"at": at, "mode": mode, "part": part})
        if row["outcome"] == HELPED_WIN and row["deal"] and row["transcript"] is None:
            facts["helped"].append({"mark": f"{row['game']} {row['deal']}", "kind": EARLIER})
