"""Games as they are stored. Saves of one game that did not grow from each other all stay.

Every move is replayed through the rules before it is believed.
"""

import heapq
import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from typing import NamedTuple, get_args

from game.notation.parser import read_game
from game.notation.transcript import Transcript
from game.play.facts import Row, believed, horizon
from game.play.game import Game, ModeKey, State
from game.play.history import History, Turn
from game.play.ports import GameListing, HelpTaken
from game.rules.position import Move
from game.storage.database import Database
from game.storage.merging import select
from game.storage.tables import SECONDS, vector

ENDED: tuple[State, ...] = ("given_up", "won")
# A save that is not `certain` came from an export with no versions, so only clocks can place it.
_HAS_SINCE_ENDED = """NOT certain AND EXISTS (SELECT 1 FROM finished WHERE key = saved.key
    AND (serial >= saved.touched OR seconds + 1 > saved.seconds))"""
_UNTIMED = "-"


class Ancestry(NamedTuple):
    """What a `Game` in memory was last saved as."""

    key: str
    follows: Counter[str]  # Every save that its next one replaces.
    row: Row | None = None
    version: str = ""
    sitting: str = ""  # Each `Game` counts its saves under its own name, so no two are mistaken.
    holder: int = 0  # The `id` of the `Game`, which tells it from a copy.


class SqliteGames:
    """`game.play.ports.SavedGames`."""

    def __init__(self, database: Database, helps: HelpTaken) -> None:
        self._database, self._helps = database, helps

    def listed(self, *states: State, most: int | None = None) -> list[GameListing]:
        def read(db: sqlite3.Connection) -> list[GameListing]:
            each = (_in_state(db, state) for state in set(states or get_args(State)))
            return [listing for _, listing in islice(heapq.merge(*each, reverse=True), most)]

        return self._database.read(read)

    def load(self, listing: GameListing) -> Game | None:
        saves = self._database.rows("saved", key=listing.key)
        later = [row for row in saves if vector(row["version"]) >= vector(listing.version)]
        if not later:
            return None
        row = max(later, key=lambda row: believed(row["touched"]))
        row = max((other for other in saves if _includes(other, row)), key=_extent)
        if (game := saved_game(row)) is None:
            self._database.needs_repair = True  # so that the file is first kept as it is
            self._database.erase({"saved": [row]})
            return None
        follows = _all_of([other for other in saves if _includes(row, other)])
        game.version = Ancestry(game.key, follows, saved_row(game), row["version"])
        game.helps = self._helps.against(game)
        return game

    def save(self, game: Game) -> None:
        last, held = game.version, self._database.rows("saved", key=game.key)
        if last is None or last.key != game.key:
            last = Ancestry(game.key, Counter())
        row = saved_row(game)
        if row != last.row:
            sitting = last.sitting if last.holder == id(game) else os.urandom(4).hex()
            saves = last.follows + Counter([sitting])
            version = " ".join(f"{name}:{count}" for name, count in sorted(saves.items()))
            last = Ancestry(game.key, saves, row, version, sitting, id(game))
        elif game.state in ENDED and not held:
            return  # It was erased while it lay on the table.
        touched = max(self._database.stamp("saved", "touched", state=s) for s in get_args(State))
        if last is game.version and game.state in ENDED:
            touched = held[0]["touched"]
        game.called = game.called.union(*(each["called"].split() for each in held))
        game.version = last._replace(row=row | {"called": " ".join(sorted(game.called))})
        clock = {"touched": touched, "seconds": float(game.seconds)}
        known = {"version": last.version, "hopeless": int(game.unwinnable), "certain": 1}
        self._database.add({"saved": [row | clock | known | _judged(game)]})

    def replayed(self, result: Row) -> Game | None:
        """The game of a result. If it is played on, it replaces the saves that ended it."""
        if game := _finished_game(result):
            saves = self._database.rows("saved", key=game.key)
            game.version = Ancestry(game.key, _all_of([s for s in saves if s["state"] in ENDED]))
            if result["outcome"] != "won":  # Later help does not change a win without it.
                game.helps = self._helps.against(game)
        return game

    def forget(self, listing: GameListing) -> None:
        self._database.erase(
            {"saved": self._database.rows("saved", key=listing.key, state="dealt")}
        )


def _all_of(saves: list[Row]) -> Counter[str]:
    union = Counter[str]()
    for row in saves:
        union |= vector(row["version"])
    return union


def is_listed(db: sqlite3.Connection, key: str, version: str) -> bool:
    """Whether the save stands for itself, and is not merely the start of another of its game."""
    query = f"SELECT * FROM saved WHERE key = ? AND NOT ({_HAS_SINCE_ENDED})"
    saves = select(db, query, key)
    return any(
        not any(_includes(other, row) and _extent(other) > _extent(row) for other in saves)
        for row in saves
        if row["version"] == version
    )


def _in_state(db: sqlite3.Connection, state: State) -> Iterator[tuple[int, GameListing]]:
    """The latest first, and then those that a wrong clock put in the future."""
    for side in ("<=", ">"):
        query = f"""SELECT touched, certain AND 1 = (SELECT count(*) FROM saved WHERE key = s.key),
            key, version, mode, part, game, deal, moves, home, CAST(seconds AS INTEGER)
            FROM saved AS s WHERE state = ? AND touched {side} ? ORDER BY touched DESC, key DESC"""
        found = db.execute(query, (state, horizon()))
        for touched, is_plain, key, version, mode, part, game, deal, *figures in found:
            if is_plain or is_listed(db, key, version):
                belongs = ModeKey(mode, part)
                yield (
                    believed(touched),
                    GameListing(key, version, belongs, game, deal, state, *figures),
                )


def _includes(row: Row, other: Row) -> bool:
    """Whether the other's turns are the start of this one's, or all of them."""
    return bool(row["turns"].split()[: len(words := other["turns"].split())] == words)


def _extent(row: Row) -> tuple[object, ...]:
    ended = row["state"] == "won", row["state"] in ENDED
    return (
        len(row["turns"].split()),
        row["certain"],
        ended,
        believed(row["touched"]),
        row["version"],
    )


def saved_row(game: Game) -> Row:
    """The columns whose change makes a new version."""
    history, turns = game.history, game.history.turns[1:]
    return {
        "key": game.key,
        "state": game.state,
        "game": game.rules.name,
        "deal": str(history.deal) if history.deal else None,
        "mode": game.mode.name,
        "part": game.mode.part,
        "moves": history.tally.moves,
        "home": game.position.home,
        "start": Transcript(game.rules, history.deal, history.start, (), history.start).text(),
        "turns": "\n".join(" ".join(move.notation for move in turn.moves) for turn in turns),
        "times": _times(turns),
        "cursor": history.cursor,
        "losing_moves": game.losing_moves,
        "sprung": " ".join(sorted(game.sprung)),
        "called": " ".join(sorted(game.called)),
        "begun": int(game.begun),
        "counted_as_won": int(game.counted_as_won),
    }


def played_columns(game: Game) -> Row:
    """What a result keeps of how the game went."""
    turns = game.history.turns[1 : game.history.cursor + 1]
    return {
        "transcript": game.history.transcript().text(),
        "turn_lengths": " ".join(str(len(turn.moves)) for turn in turns),
        "times": _times(turns),
        "losing_moves": game.losing_moves,
        "sprung": " ".join(sorted(game.sprung)),
        "called": " ".join(sorted(game.called)),
    } | _judged(game)


def _judged(game: Game) -> Row:
    """What the solver finds out about a game, with no move made."""
    return {"traps": game.history.written_traps(), "has_dolls": int(game.has_dolls)}


def saved_game(row: Row) -> Game | None:
    """None if a move breaks the rules."""
    with suppress(ValueError, TypeError, AttributeError):
        history = History.of(read_game(row["start"], guess=False))
        for line, time in zip_longest(row["turns"].splitlines(), row["times"].split()):
            history.push(_moves_in(line, history), _seconds(time))
        if row["cursor"] in range(len(history.turns)):
            history.cursor = row["cursor"]
            game = _game(history, row)
            game.begun, game.counted_as_won = bool(row["begun"]), bool(row["counted_as_won"])
            game.given_up, game.unwinnable = row["state"] == "given_up", bool(row["hopeless"])
            return game
    return None


def _finished_game(row: Row) -> Game | None:
    with suppress(ValueError, TypeError, AttributeError):
        transcript = read_game(row["transcript"], guess=False)
        history, moves = History(*transcript[:3]), iter(transcript.moves)
        lengths, times = (row["turn_lengths"] or "").split(), (row["times"] or "").split()
        for length, time in zip(lengths, times, strict=False):
            history.push(islice(moves, int(length)), _seconds(time))
        is_whole = next(moves, None) is None and all(turn.moves for turn in history.turns[1:])
        game = _game(history if is_whole else History.of(transcript), row)
        game.begun, game.counted_as_won = True, game.position.won
        game.unwinnable = row["outcome"] == "unwinnable"
        return game
    return None


def _game(history: History, row: Row) -> Game:
    game = Game(history, ModeKey(row["mode"], row["part"]))
    game.key, game.seconds = row["key"], float(row["seconds"])
    game.losing_moves, game.sprung = row["losing_moves"], frozenset(row["sprung"].split())
    game.called, game.has_dolls = frozenset(row["called"].split()), bool(row["has_dolls"])
    history.read_traps(row["traps"])
    return game


def _moves_in(line: str, history: History) -> list[Move]:
    moves, position = list[Move](), history.position
    for word in line.split():
        if moves:
            position = history.rules.apply(position, moves[-1])
        moves.append(history.rules.read_move(position, word))
    if not moves:
        raise ValueError("a turn is empty")
    return moves


def _times(turns: list[Turn]) -> str:
    return " ".join(_UNTIMED if t.seconds is None else str(round(t.seconds, 2)) for t in turns)


def _seconds(time: str | None) -> float | None:
    return None if time is None or time == _UNTIMED else SECONDS.stored(float(time))
