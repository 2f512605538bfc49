"""What play needs of storage. Writes return at once, and no failure raises."""

import datetime
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from game.play.game import Game, ModeKey, State
from game.play.record import SIGNED_PLACES, Finished, Record, Signed
from game.play.settings import Settings

TroubleKind = Literal["damaged", "restored", "newer", "unwritable", "locked", "slow", "caught_up"]


class Trouble(NamedTuple):
    kind: TroubleKind
    path: Path


class Kept(NamedTuple):
    """What a list says of a stored game, without replaying it.

    Where two windows or devices went different ways in one game, each way is listed with the same
    `key` and its own `version`.
    """

    key: str
    version: str
    mode: ModeKey
    game: str
    deal: str | None
    state: State
    moves: int
    home: int
    seconds: int


class KeptGames(Protocol):
    def listed(self, *states: State, most: int | None = None) -> list[Kept]:
        """The latest first."""

    def load(self, kept: Kept) -> Game | None:
        """The game as it is now, if it has been played on since it was listed."""

    def save(self, game: Game) -> None:
        """It replaces only the saves that this game grew from.

        If no more than the clock or `unwinnable` has changed, it adds no version, so an idle window
        undoes nothing and brings no ended game back.
        """

    def forget(self, kept: Kept) -> None:
        """Only while it is still merely dealt."""


class SavedSettings(Protocol):
    def load(self) -> Settings: ...
    def is_chosen(self, name: str) -> bool: ...
    def save(self, name: str, value: object) -> None: ...


class Device(NamedTuple):
    """Where the player left off on this device. It is neither exported nor imported."""

    window: tuple[int, int] | None = None
    mode: ModeKey | None = None
    game_key: str | None = None


class SavedDevice(Protocol):
    def load(self) -> Device: ...

    def save(self, **fields: Any) -> None:
        """Those of `Device`."""


class Rounds(Protocol):
    """A mode's unfinished round, as named fields. Of two, the one saved later is kept."""

    def load(self, mode: ModeKey) -> dict[str, Any]:
        """Empty if there is none. After an import, a value may be of any JSON type."""

    def save(self, mode: ModeKey, fields: Mapping[str, Any]) -> None:
        """Saving no fields ends the round."""


class Level(NamedTuple):
    stars: int = 0
    wins: int = 0


class Levels(Protocol):
    """What was won in each part of a mode. The figures only rise, and a reset leaves them."""

    def of(self, mode: str) -> dict[str, Level]: ...
    def raise_to(self, mode: ModeKey, level: Level) -> None: ...


class Bests(Protocol):
    """A mode's named figures, which only rise until the record is reset."""

    def of(self, mode: str, name: str) -> int: ...

    def raise_to(self, mode: str, name: str, value: int) -> bool:
        """Whether it is more than was stored."""


class Attempt(NamedTuple):
    """One try at a puzzle. `at` is in seconds since 1970."""

    key: str
    puzzle: str
    mode: str
    at: float
    solved: bool
    helped: bool
    seconds: float


class Attempts(Protocol):
    def add(self, attempt: Attempt) -> None: ...

    def all(self) -> list[Attempt]:
        """The oldest first."""


class ReservePlaces(Protocol):
    """How far the player has come in each list of deals, so that none repeats."""

    def seed(self, if_none: int) -> int:
        """It orders the lists."""

    def dealt(self, game: str, grade: str | None) -> int: ...
    def advance(self, game: str, grade: str | None) -> None: ...


class HelpTaken(Protocol):
    def add(self, game: Game, kind: str) -> None: ...

    def of(self, game: Game) -> frozenset[str]:
        """The kinds of help ever taken with these cards."""


class FinishedGames(Protocol):
    def enter(self, result: Finished, game: Game) -> None:
        """A game's first win is final. Any other result gives way to a later one."""

    def withdraw(self, key: str) -> None:
        """The game is in play again, so its loss is gone, and no import brings that back."""

    def mark_unwinnable(self, key: str) -> None:
        """The deal of this game, if it was lost, has since been proved unwinnable."""

    def result(self, key: str) -> Finished | None: ...

    def replay(self, key: str) -> Game | None:
        """The game as it was when it was entered. None if it was recorded without its moves."""

    def of(self, game: str, grade: str | None = None) -> Record: ...

    def recent(self, game: str) -> list[Finished]:
        """The latest first."""

    def by_part(self, mode: str) -> dict[str, Finished]:
        """For each part of the mode that has a result: its first win, or else its latest loss."""


class SignedScores(Protocol):
    """With None for the day, a question is about all time. Blocked initials' lines are hidden."""

    def sign(self, day: datetime.date, signed: Signed, board: str) -> None: ...

    def best(
        self, day: datetime.date | None, board: str, places: int = SIGNED_PLACES
    ) -> list[Signed]: ...

    def rank(self, day: datetime.date | None, score: int, helped: bool, board: str) -> int:
        """The place, from 1, that a score would take if it were signed now."""

    def blocked(self) -> frozenset[str]: ...
    def takes_initials(self) -> bool: ...


class PastVisit(NamedTuple):
    """All that a kiosk keeps of a visit. It has no time of day, so nobody can be matched to it.

    `rounds` and `duels` are those played to the end, and `place` is where the visitor left.
    """

    day: datetime.date
    seconds: int
    rounds: int
    duels: int
    place: str


class Visits(Protocol):
    def add(self, visit: PastVisit) -> None: ...
    def every(self) -> list[PastVisit]: ...


class Imported(NamedTuple):
    """How many of each were new."""

    finished: int
    in_play: int


class Archive(Protocol):
    def text(self) -> str:
        """Everything in the store."""

    def merge(self, data: bytes) -> Imported:
        """Raises BadInputError, and then changes nothing."""

    def reset(self) -> None:
        """Clears finished games, signed scores, bests and attempts. All else stays."""


class Store(Protocol):
    @property
    def games(self) -> KeptGames: ...
    @property
    def settings(self) -> SavedSettings: ...
    @property
    def device(self) -> SavedDevice: ...
    @property
    def record(self) -> FinishedGames: ...
    @property
    def scores(self) -> SignedScores: ...
    @property
    def rounds(self) -> Rounds: ...
    @property
    def levels(self) -> Levels: ...
    @property
    def bests(self) -> Bests: ...
    @property
    def attempts(self) -> Attempts: ...
    @property
    def reserve(self) -> ReservePlaces: ...
    @property
    def helps(self) -> HelpTaken: ...
    @property
    def archive(self) -> Archive: ...

    @property
    def arrivals(self) -> int:
        """It rises whenever the store changes other than by this window's play.

        That is an import, a reset, another window's write, or a slow disk that has answered.
        """

    @property
    def troubles(self) -> list[Trouble]:
        """Each kind is listed once, or again if it comes back after `caught_up`."""

    def close(self) -> None: ...
