"""A layer of the stack, and the window that the layers share."""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Sequence
from typing import TYPE_CHECKING

from assets_src.sound_names import Tune
from assets_src.themes import TABLES
from game.layout.geometry import Box, Viewport
from game.play.game import Game
from game.play.settings import Settings
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.controls import focus_after
from game.ui.toolkit.double_tap import DoubleTap
from game.ui.toolkit.input import Input, Key
from game.ui.toolkit.scene import Scene

if TYPE_CHECKING:
    from game.ui.toolkit.outline import Outline, Statement

Signal = Input | Command
Music = tuple[Tune | None, float]

_WITH_THEIR_OWN_SOUND = (Action.UNDO, Action.REDO, Action.USE_PACK)


class Screen:
    """A signal enters the stack at the top, and goes down for as long as each screen returns it.

    A screen may also answer with commands, each of which enters at the top in its turn.
    A `modal` screen makes those below it `covered`, and an `opaque` one hides them.
    One that `has_previous` lies on another of its level.
    A screen stays above all those of a lower `level`.
    """

    modal = covered = has_previous = False
    level = 0  # A game is at 0, a page at 1, and the buttons that serve both are at 2.

    def handle(self, signal: Signal) -> Sequence[Signal]:
        return [signal]

    def advance(self, seconds: float) -> Sequence[Signal]:
        return ()

    def update(self) -> None:
        """Catch up with whatever has changed. The stack calls it after anything has happened."""

    def paint(self, canvas: Canvas, since_step: float) -> None:
        """It changes nothing."""

    def close(self) -> None:
        """It is leaving the stack."""

    @property
    def opaque(self) -> bool:
        return self.level == 0

    @property
    def due(self) -> float:
        """The seconds for which, with no input, nothing will change. At 0 it wants every frame."""
        return math.inf

    @property
    def depth(self) -> int:
        """How many times Escape would go back. A phone's Back does so before it leaves."""
        return 0

    @property
    def music(self) -> Music | None:
        """A tune and its tension, unless the screen below may choose."""
        return None

    def holds(self, zone: int) -> bool:
        """Whether the finger that plays in that zone has hold of a card or a button."""
        return False

    def outline(self, scene: Scene) -> "Outline | None":
        return None

    def statements(self) -> "dict[Hashable, Statement]":
        """What it is telling the player now, by topic."""
        return {}


class Display:
    """The window, as every screen on the stack sees it.

    A screen makes it `stale` to be painted again, and `outdated` to have every screen updated.
    `deeds` counts the commands and moves made, to tell whether an input did anything.
    Each of the `zones`, if there are any, has fingers of its own.
    `tell` is given words that are meant only for a screen reader, once one is `listening`.
    `reduced_motion` is what the system prefers.
    """

    def __init__(self, viewport: Viewport, scene: Callable[[], Scene]) -> None:
        self.viewport, self.scene = viewport, scene
        self.stale = self.outdated = True
        self.hidden = self.plays_itself = self.listening = self.reduced_motion = False
        self.game: Game | None = None
        self.theme = TABLES[Settings().table]
        self.offered: Container[Action | OpenPage] = ()
        self.zones: Sequence[Box] = ()
        self.pressed: set[str] = set()
        self.focused = ""
        self.deeds = 0
        self.double_taps: defaultdict[int, DoubleTap] = defaultdict(DoubleTap)
        self.told: list[str] = []

    def tell(self, words: str) -> None:
        if self.listening:
            self.told.append(words)

    def press_on_buttons(self, key: Key) -> list[Signal]:
        """The key moves the focus among the buttons, or uses the one that has it."""
        buttons = self.scene().buttons
        self.focused = focus_after(key, self.focused, buttons)
        used = (b.command for b in buttons if b.name == self.focused)
        return clicked(next(used, None)) if key.name in ("return", "space") else []


def clicked(command: Command | None) -> list[Signal]:
    """What a button sends."""
    if command is None:
        return []
    return [command] if command in _WITH_THEIR_OWN_SOUND else [command, Action.CLICK]
