"""What a screen is given, and what a mode tells the pages of itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple, Protocol

from game.layout.geometry import Box
from game.play.game import Game
from game.play.player import Player
from game.rules.base import Rules
from game.text.message import Message
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import Action, Command, OpenMode, OpenPage
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.screen import Display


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
