"""The store, as play sees it. Writes return at once, and no failure raises.

Each table is a class over `Facts`. What needs SQL of its own is a protocol, which game/storage
fulfils.
"""

import datetime
import json
import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, Protocol

from game.play.facts import Facts, Row, in_true_order, serial_after
from game.play.game import Game, ModeKey, State
from game.play.helps import TYPED, marks
from game.play.record import SIGNED_PLACES, Signed
from game.play.results import Results
from game.play.settings import Settings

SOLVED_EARLIER = "solved_earlier"  # The best that counts puzzles solved before tries were stored.
_WAITING = "waiting "
_CALLED = "trap "  # In `helped`, it comes before a card whose trap has cost a doll.


class Table:
    """What the classes of the small tables share."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts

    def _only(self, table: str, **key: object) -> Row:
        return next(iter(self._facts.rows(table, **key)), {})

    def _choose(self, table: str, **values: object) -> None:
        at = self._facts.stamp(table, "at", own=1)
        self._facts.add({table: [values | {"at": at, "own": 1}]})

    def _by_name(self, table: str) -> Row:
        return {row["name"]: row["value"] for row in self._facts.rows(table)}


class SavedSettings(Table):
    """The settings that the player has chosen."""

    def load(self) -> Settings:
        return Settings().with_values(self._by_name("settings"))

    def is_chosen(self, name: str) -> bool:
        return bool(self._only("settings", name=name))

    def save(self, name: str, value: object) -> None:
        self._choose("settings", name=name, value=value)


class Device(NamedTuple):
    """Where the player left off on this device. It is neither exported nor imported."""

    window: tuple[int, int] | None = None
    mode: ModeKey | None = None
    game_key: str | None = None
    window_state: str = ""  # Or "maximised", or "fullscreen".
    dark: bool = False  # The system's dark mode, as it was last read.


class SavedDevice(Table):
    """The `Device`. Each field is saved by itself."""

    def load(self) -> Device:
        value = self._by_name("device").get
        return Device(
            (value("width", 0), value("height", 0)) if value("width") and value("height") else None,
            ModeKey(value("mode", ""), value("part") or "") if value("mode") else None,
            value("game_key"),
            value("window_state", ""),
            bool(value("dark")),
        )

    def save(self, **fields: Any) -> None:
        if "window" in fields:
            fields["width"], fields["height"] = fields.pop("window") or (None, None)
        if "mode" in fields:
            fields["mode"], fields["part"] = fields["mode"] or (None, None)
        choice = {"at": self._facts.stamp("device", "at"), "own": 1}
        self._facts.add({"device": [choice | {"name": n, "value": v} for n, v in fields.items()]})


class Rounds(Table):
    """Each mode's unfinished round, as named fields.

    An import replaces a round only with one that has the same `seed` and a higher `number`. So a
    mode saves nothing for a round that was merely opened. A round with another seed waits under a
    part of its own, until the mode has none under way. That part is emptied when the round ends,
    so that no import brings it back.
    """

    def load(self, mode: ModeKey) -> dict[str, Any]:
        """Empty if there is none. After an import, a value may be of any JSON type."""
        fields = self._held(mode)
        if not (fields or mode.part):
            rows = self._facts.skim("rounds", "part fields", mode=mode.name)
            parts = (row["part"] for row in rows if row["fields"] != "{}")
            waiting = (self._held(mode._replace(part=p)) for p in parts if p.startswith(_WAITING))
            return next(waiting, {})
        return fields

    def save(self, mode: ModeKey, fields: Mapping[str, Any]) -> None:
        """Saving no fields ends the round. One that is merely replaced waits its turn."""
        last = self._held(mode)
        parts = {mode.part: {**fields}}
        if last.get("seed") != fields.get("seed") and (waiting := waiting_part(mode.part, last)):
            parts[waiting] = last if fields else {}
        texts = {part: json.dumps(each, sort_keys=True) for part, each in parts.items()}
        if texts[mode.part] != json.dumps(last, sort_keys=True):
            row = {"mode": mode.name, "at": self._facts.stamp("rounds", "at", True, mode=mode.name)}
            self._facts.add({"rounds": [row | {"part": p, "fields": t} for p, t in texts.items()]})

    def _held(self, mode: ModeKey) -> dict[str, Any]:
        return dict(json.loads(self._only("rounds", **_named(mode)).get("fields", "{}")))


def waiting_part(part: str, fields: Mapping[str, Any]) -> str | None:
    """Where a round waits. Only a mode's main round can, and only if a seed tells it apart."""
    seed = fields.get("seed")
    return f"{_WAITING}{seed}" if not part and isinstance(seed, int) and 0 < seed < 2**64 else None


def _named(mode: ModeKey) -> Row:
    return {"mode": mode.name, "part": mode.part}


class Level(NamedTuple):
    """What was won in one part of a mode."""

    stars: int = 0
    wins: int = 0


class Levels(Table):
    """Every `Level`. The figures only rise, and a reset leaves them."""

    def of(self, mode: str) -> dict[str, Level]:
        rows = self._facts.rows("levels", mode=mode)
        return {row["part"]: Level(row["stars"], row["wins"]) for row in rows}

    def raise_to(self, mode: ModeKey, level: Level) -> None:
        self._facts.add({"levels": [_named(mode) | level._asdict()]})


class Bests(Table):
    """Each mode's named figures, which only rise until the record is reset."""

    def of(self, mode: str, name: str) -> int:
        return int(self._only("bests", mode=mode, name=name).get("value", 0))

    def raise_to(self, mode: str, name: str, value: int) -> bool:
        """Returns whether it is more than was stored."""
        if is_higher := value > self.of(mode, name):
            self._facts.add({"bests": [{"mode": mode, "name": name, "value": value}]})
        return is_higher


class ReservePlaces(Table):
    """How far the player has come in each list of deals, so that none repeats."""

    def seed(self, if_none: int) -> int:
        """The number that orders the lists."""
        if not self._only("reserve_seed"):
            at = self._facts.stamp("reserve_seed", "at", True)
            self._facts.add({"reserve_seed": [{"seed": str(if_none), "at": at, "own": 1}]})
        return int(self._only("reserve_seed").get("seed", if_none))

    def dealt(self, game: str, grade: str | None) -> int:
        return int(self._only("reserve", game=game, grade=grade or "").get("dealt", 0))

    def advance(self, game: str, grade: str | None) -> None:
        row = {"game": game, "grade": grade or "", "dealt": self.dealt(game, grade) + 1}
        self._facts.add({"reserve": [row]})


class HelpTaken(Table):
    """The kinds of help ever taken with each deal's cards, and the dolls that they have cost.

    A kiosk's visitors share the help, in `shared`, but each has dolls of their own.
    """

    def __init__(self, facts: Facts, shared: "HelpTaken | None" = None) -> None:
        super().__init__(facts)
        self._shared = shared or self

    def add(self, game: Game, kind: str) -> None:
        self._shared._mark(game, [kind])

    def against(self, game: Game) -> frozenset[str]:
        """The kinds that count against this game."""
        taken = frozenset(k for k in self._shared._kinds(game) if not k.startswith(_CALLED))
        return taken if game.history.deal else taken - {TYPED}

    def add_called(self, game: Game, cards: Iterable[str]) -> None:
        self._mark(game, [_CALLED + card for card in cards])

    def called(self, game: Game) -> frozenset[str]:
        """The traps that have ever cost a doll with these cards."""
        kinds = self._kinds(game)
        return frozenset(kind.removeprefix(_CALLED) for kind in kinds if kind.startswith(_CALLED))

    def _mark(self, game: Game, kinds: list[str]) -> None:
        if rows := [{"mark": mark, "kind": kind} for mark in marks(game) for kind in kinds]:
            self._facts.add({"helped": rows})

    def _kinds(self, game: Game) -> set[str]:
        return {row["kind"] for m in marks(game) for row in self._facts.rows("helped", mark=m)}


class PastVisit(NamedTuple):
    """All that a kiosk keeps of a visit. It has no time of day, so nobody can be matched to it."""

    day: datetime.date
    seconds: int
    rounds: int  # Only those played to the end are counted, and likewise the duels.
    duels: int
    place: str  # Where the visitor left.


class Visits(Table):
    """A kiosk's visits."""

    def add(self, visit: PastVisit) -> None:
        row = visit._asdict() | {"key": os.urandom(12).hex(), "day": visit.day.isoformat()}
        self._facts.add({"visits": [row]})

    def every(self) -> list[PastVisit]:
        return [
            PastVisit(
                datetime.date.fromisoformat(row["day"]), *(row[n] for n in PastVisit._fields[1:])
            )
            for row in self._facts.rows("visits")
        ]


class GameListing(NamedTuple):
    """What a list says of a stored game, without replaying it."""

    key: str
    version: str  # Where two windows or devices went different ways in a game, each is listed.
    mode: ModeKey
    game: str
    deal: str | None
    state: State
    moves: int
    home: int
    seconds: int


class SavedGames(Protocol):
    """Every game that was dealt, with its turns."""

    def listed(self, *states: State, most: int | None = None) -> list[GameListing]:
        """The latest first."""

    def load(self, listing: GameListing) -> Game | None:
        """The game as it is now, if it has been played on since it was listed."""

    def save(self, game: Game) -> None:
        """Replaces only the saves that this game grew from.

        With no move made it adds no version, so an idle window undoes nothing and brings no ended
        game back. The game also loses any doll that it has lost in another window.
        """

    def forget(self, listing: GameListing) -> None:
        """Erases the game, if nobody has played it yet."""


class Attempt(NamedTuple):
    """One try at a puzzle."""

    key: str
    puzzle: str
    mode: str
    at: float  # Seconds since 1970, by a clock that may have been wrong.
    solved: bool
    helped: bool
    seconds: float


class Attempts(Table):
    """Every try at a puzzle. What has been read is kept, so an answer never reads them again."""

    def __init__(self, facts: Facts) -> None:
        super().__init__(facts)
        self._arrivals = facts.arrivals
        self._attempts: list[Attempt] | None = None
        self._solved: dict[str, int] = {}

    def add(self, attempt: Attempt) -> None:
        serial = self._facts.greatest("attempts", "serial")
        last = self._only("attempts", serial=serial).get("key", "")
        row = attempt._asdict() | {"serial": serial_after(serial), "after": last}
        self._facts.add({"attempts": [row]})
        if self._attempts is not None:
            self._attempts.append(attempt)
        if attempt.mode in self._solved:
            self._solved[attempt.mode] += attempt.solved and not attempt.helped

    def all(self) -> list[Attempt]:
        """In the order of play. It is one growing list, until facts arrive from elsewhere."""
        self._follow_arrivals()
        if self._attempts is None:
            rows = self._facts.skim("attempts", " ".join(("serial", "after", *Attempt._fields)))
            for row in rows:
                row.update(solved=bool(row["solved"]), helped=bool(row["helped"]))
            rows = in_true_order(rows, milliseconds=1000)
            self._attempts = [Attempt._make(map(row.get, Attempt._fields)) for row in rows]
        return self._attempts

    def solved(self, mode: str) -> int:
        """How many were solved without help."""
        self._follow_arrivals()
        if mode not in self._solved:
            solved = self._facts.skim("attempts", "solved", mode=mode, solved=1, helped=0)
            self._solved[mode] = len(solved) + Bests(self._facts).of(mode, SOLVED_EARLIER)
        return self._solved[mode]

    def _follow_arrivals(self) -> None:
        if self._arrivals != (arrivals := self._facts.arrivals):
            self._attempts, self._solved, self._arrivals = None, {}, arrivals


class SignedScores(Protocol):
    """The score boards. A day of None means all time. Lines of blocked initials are hidden."""

    def sign(self, day: datetime.date, signed: Signed, board: str, key: str = "") -> None:
        """Signing again with the same key changes that line, but never takes its initials away."""

    def best(
        self, day: datetime.date | None, board: str, places: int = SIGNED_PLACES
    ) -> list[Signed]: ...

    def rank(
        self, day: datetime.date | None, score: int, helped: bool, board: str, key: str = ""
    ) -> int:
        """The place, from 1, that a score would take among all lines but the one with that key."""

    def blocked(self) -> frozenset[str]: ...
    def takes_initials(self) -> bool: ...


class Imported(NamedTuple):
    """How many games an import added."""

    finished: int
    in_play: int


class Archive(Protocol):
    """The record as a whole."""

    def pieces(self) -> Iterator[str]:
        """The export, in pieces that are each made in less than a frame."""

    def merge(self, data: bytes) -> Imported:
        """Imports an export. Raises BadInputError, and then changes nothing."""

    def reset(self) -> None:
        """Erases finished games, signed scores, bests and attempts. All else stays."""


class Store(ABC):
    """Everything that is stored for a player or a kiosk."""

    games: SavedGames
    record: Results

    def __init__(self, facts: Facts, helps: HelpTaken | None = None) -> None:
        self._facts, self.helps = facts, HelpTaken(facts, helps)
        self.settings, self.device = SavedSettings(facts), SavedDevice(facts)
        self.rounds, self.levels, self.bests = Rounds(facts), Levels(facts), Bests(facts)
        self.reserve, self.visits = ReservePlaces(facts), Visits(facts)
        self.attempts = Attempts(facts)
        self.troubles = facts.troubles  # A kind is listed again only after "caught_up".

    @property
    def arrivals(self) -> int:
        """It rises at an import, a reset, another window's write, or a slow disk's answer."""
        return self._facts.arrivals

    @property
    @abstractmethod
    def archive(self) -> Archive: ...

    @abstractmethod
    def close(self) -> None: ...
