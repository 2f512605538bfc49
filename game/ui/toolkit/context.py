"""What a screen is given, with its passing notices, and what a mode tells the pages of itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple, Protocol

from game.layout.geometry import Box
from game.play.game import Game
from game.play.player import Player
from game.play.ports import Store
from game.rules.base import Rules
from game.text.message import Message
from game.text.table import TROUBLES
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import Action, Command, OpenMode, OpenPage
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.screen import Display

_SECONDS, _SECONDS_PER_LETTER = 1.5, 0.06


class Notices:
    """One passing message at a time. A warning stays until it can have been read."""

    def __init__(self, store: Store) -> None:
        self._store, self._troubles_told = store, 0
        self._passing = self._trouble = ""  # A warning in `_trouble` is shown first.
        self._age = 0.0
        self.count = 0  # By this a screen reader tells a second, equal notice from the first.
        self._warnings: list[str | Callable[[], str]] = []

    @property
    def current(self) -> str:
        return self._trouble or self._passing

    def say(self, notice: str) -> None:
        self._passing = notice
        self.count += not self._trouble
        self._age = self._age if self._trouble else 0.0

    def warn(self, warning: str | Callable[[], str]) -> None:
        """A function is asked for its words when they are shown, in the language in use then."""
        self._warnings.append(warning)

    def dismiss(self) -> None:
        self._passing = ""

    def advance(self, seconds: float) -> bool:
        """Returns whether the message has changed."""
        shown, troubles = self.current, self._store.troubles
        for kind, path in troubles[self._troubles_told :]:
            self.warn(TROUBLES[kind](name=path.name))
            self._troubles_told += 1
        self._age += seconds
        if shown and self._age > _SECONDS + _SECONDS_PER_LETTER * len(shown):
            self._passing = self._passing if self._trouble else ""
            self._trouble, self._age = "", 0.0
        elif not self._trouble and self._warnings:
            warning = self._warnings.pop(0)
            self._trouble, self._age = warning if isinstance(warning, str) else warning(), 0.0
        return self.current != shown


class RecordTab(Protocol):
    """A mode's own tab of the statistics."""

    title: Message

    def update(self) -> None: ...
    def choose(self, choice: Hashable) -> None: ...
    def paint(self, sheet: Any) -> None: ...


class Tile(NamedTuple):
    """What a mode's door shows beside its title."""

    caption: str
    paint_emblem: Callable[[Canvas, Box], object]


class ModeListing(ABC):
    """How a mode appears on the pages."""

    title: Message
    shares_door_with = ""  # The mode whose door on Home leads to this one too.
    within = ""  # A mode that holds all of this one, which then needs no door.
    plays_any_game = False  # Whether its door leads to the choice of rule sets.

    def __init__(self, name: str) -> None:
        self.name = name

    @abstractmethod
    def tile(self, player: Player) -> Tile:
        """What the home page shows of it."""

    def command(self) -> Command:
        """What its tile does."""
        return OpenMode(self.name)

    def label(self, part: str) -> str:
        """What a game that belongs to that part is called, if not after its rule set."""
        return ""

    def introduction(self, player: Player, rules: Rules) -> Command | None:
        """What to do instead of dealing, when someone first chooses a rule set that it teaches."""
        return None

    def record_tab(self, player: Player) -> RecordTab | None:
        return None

    def locked(self, player: Player) -> Mapping[tuple[str, object], str]:
        """The settings and values that it has yet to unlock, each with what would open it."""
        return {}

    def chapter(self, player: Player) -> int:
        """The scene that the player has reached in it, which Home shows."""
        return 0


class Context(NamedTuple):
    """All that a screen may use."""

    player: Player
    platform: Platform
    display: Display
    notices: Notices
    modes: Mapping[str, ModeListing]  # Those on offer.
    withheld: frozenset[Action | OpenPage] = frozenset()  # These are never offered.

    @property
    def game(self) -> Game:
        """The one on the table."""
        assert self.display.game
        return self.display.game
