"""What a screen is given, and what a mode tells the pages of itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from game.layout.geometry import Box
from game.play.game import Game
from game.play.player import Player
from game.rules.base import Rules
from game.text.message import Message
from game.ui.toolkit.canvas import Canvas, Look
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
    caption: str
    paint_emblem: Callable[[Canvas, Box], object]


class ModeListing(ABC):
    """How a mode appears on the pages. With a `menu_look`, it is in the menu too."""

    title: Message
    menu_look: Look | None = None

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

    def locked(self, player: Player) -> Iterable[tuple[str, object]]:
        """The settings and values that it has yet to unlock."""
        return ()


class Context(NamedTuple):
    """Only the `modes` named here are on offer, and nothing that is `withheld` is."""

    player: Player
    platform: Platform
    display: Display
    notices: Notices
    modes: Mapping[str, ModeListing]
    withheld: frozenset[Action | OpenPage] = frozenset()

    @property
    def game(self) -> Game:
        """The one on the table."""
        assert self.display.game
        return self.display.game
