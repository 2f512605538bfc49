"""A layer of the stack, and the window that the layers share."""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Sequence
from typing import TYPE_CHECKING

from assets_src.sound_names import Tune
from assets_src.themes import TABLES
from game.layout.geometry import Box, Point, Viewport
from game.play.game import Game
from game.play.settings import Settings
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.controls import focus_after
from game.ui.toolkit.input import Input, Key
from game.ui.toolkit.scene import Node, Scene

if TYPE_CHECKING:
    from game.ui.toolkit.scene import Outline, Statement


STEP = 1 / 120
LONGEST_FRAME = 0.25
GLANCE = 0.1
"""How often to look at something that waits for a time, where a little lateness does not show."""


class Accumulator:
    """Cuts real time into equal steps. Of a long stall, only LONGEST_FRAME is made up."""

    def __init__(self) -> None:
        self.left_over = self._rest = 0.0

    def expect(self, seconds: float) -> None:
        """The screens have said that nothing changes for so long, so the next gap is no stall."""
        self._rest = seconds

    def steps(self, seconds: float) -> list[float]:
        """The steps of a long rest come as one, since taking each would keep the processor busy.

        Through an endless rest, nothing is counting the time.
        """
        rest, self._rest = self._rest, 0.0
        most = LONGEST_FRAME + (rest if math.isfinite(rest) else 0.0)
        whole, self.left_over = divmod(self.left_over + min(max(0.0, seconds), most), STEP)
        return [whole * STEP] if whole and rest > GLANCE else [STEP] * int(whole)


_SECONDS = 0.5
_LEAST_RADIUS, _RADIUS = 10, 8  # in points, and in the small stage's pixels


def same_spot(one: Point, other: Point, viewport: Viewport) -> bool:
    return math.dist(one, other) <= max(_LEAST_RADIUS * viewport.density, _RADIUS * viewport.scale)


class DoubleTap:
    """The last tap that changed something, by which to know the second half of a double one."""

    def __init__(self) -> None:
        self._at: Point = (0, 0)
        self._button: Node | None = None
        self._age = math.inf
        self._time: float | None = None

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def tapped(self, at: Point, button: Node | None = None, time: float | None = None) -> None:
        """A tap here has just changed something."""
        self._at, self._button, self._age, self._time = at, button, 0.0, time

    def is_second(
        self, at: Point, button: Node | None, viewport: Viewport, time: float | None = None
    ) -> bool:
        """Whether a press is the second half of a double tap.

        A button that is still there, such as Undo, is taken to be pressed again on purpose.
        Skip and New are not, for no one passes over cards unseen.
        """
        last = None if button and button.command in _NEVER_TWICE else self._button
        again = button and last and (button.name, button.label) == (last.name, last.label)
        age = self._age if time is None or self._time is None else time - self._time
        return age < _SECONDS and same_spot(at, self._at, viewport) and not again


Signal = Input | Command
Music = tuple[Tune | None, float]

_NEVER_TWICE = (Action.SKIP, Action.NEW, Action.TRY_AGAIN)
_WITH_THEIR_OWN_SOUND = (Action.UNDO, Action.REDO, Action.USE_PACK)


class Screen:
    """One layer of the stack, such as a game, a page or the kiosk's countdown.

    A signal enters the stack at the top, and goes down for as long as each screen returns it.
    A screen may also answer with commands, each of which enters at the top in its turn.
    """

    level = 0  # Higher levels lie on top: a game is at 0, a page at 1, and the buttons at 2.
    modal = False  # Whether it covers the screens below it.
    covered = False  # Whether a modal screen lies above it.
    has_previous = False  # Whether it lies on another screen of its own level.

    def handle(self, signal: Signal) -> Sequence[Signal]:
        return [signal]

    def advance(self, seconds: float) -> Sequence[Signal]:
        return ()

    def update(self) -> None:
        """Catch up with whatever has changed. The stack calls it after anything has happened."""

    def paint(self, canvas: Canvas, since_step: float) -> None:
        """Draw the screen. Painting must change nothing else."""

    def close(self) -> None:
        """Called as the screen leaves the stack."""

    @property
    def opaque(self) -> bool:
        """Whether it hides the screens below, so that they need not be painted."""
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
    """The window, as every screen on the stack sees it."""

    def __init__(self, viewport: Viewport, scene: Callable[[], Scene]) -> None:
        self.viewport, self.scene = viewport, scene
        self.needs_paint = True  # A screen sets this to be painted again.
        self.needs_update = True  # A screen sets this to have every screen updated.
        self.hidden = self.plays_itself = False
        self.preferred: dict[str, object] = {}  # The settings that the system prefers, by name.
        self.game: Game | None = None
        self.theme, self.text_size = TABLES[Settings().table], 1.0
        self.offered: Container[Action | OpenPage] = ()
        self.zones: Sequence[Box] = ()  # Each of these parts, if any, has fingers of its own.
        self.pressed: set[str] = set()  # The names of the buttons that are under a finger.
        self.focused = ""  # The name of the button that the keys have reached.
        self.deeds = 0  # It counts commands and moves, to tell whether an input did anything.
        self.double_taps: defaultdict[int, DoubleTap] = defaultdict(DoubleTap)
        self.listening = False  # Whether a screen reader is.
        self.told: list[str] = []

    def tell(self, words: str) -> None:
        """Say something that is meant only for a screen reader."""
        if self.listening:
            self.told.append(words)

    def usable_buttons(self) -> list[Node]:
        return [button for button in self.scene().buttons if button.command is not None]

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
