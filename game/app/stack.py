"""The screens that are open, from the bottom to the top."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.layout.geometry import Viewport
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import Action
from game.ui.toolkit.input import Input, Key, KeyChange, Pointer
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.screen import Display, Music, Screen, Signal


class Stack:
    """Passes signals down through the screens, and paints them from the bottom up."""

    def __init__(self, viewport: Viewport) -> None:
        self.screens: list[Screen] = []
        self.display = Display(viewport, self._current_scene)
        self._shown: Scene | None = None

    @property
    def due(self) -> float:
        """The seconds for which, with no input, nothing will change."""
        if self.display.needs_update:
            return 0.0
        return math.inf if self.display.hidden else min(screen.due for screen in self.screens)

    @property
    def depth(self) -> int:
        """How many times a phone's Back stays in the game. From Home, it leaves."""
        at_home = any(screen.level == 1 and not screen.depth for screen in self.screens)
        return sum(screen.depth for screen in self.screens) + (not at_home)

    def go_back(self) -> None:
        """A phone's Back closes what Escape would, and then goes from the mode to Home."""
        name = "escape" if any(screen.depth for screen in self.screens) else "home"
        for down in (True, False):
            self.send(KeyChange(Key(name), down))

    @property
    def music(self) -> Music:
        tunes = (screen.music for screen in reversed(self.screens))
        return (None, 0.0) if self.display.hidden else next(filter(None, tunes), (None, 0.0))

    def holds(self, zone: int) -> bool:
        return any(screen.holds(zone) for screen in self.screens)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.screens.sort(key=lambda each: each.level)
        self._rearranged()

    def remove(self, *screens: Screen) -> None:
        for screen in reversed(screens):
            if screen in self.screens:  # A screen may remove others as it closes.
                self.screens.remove(screen)
                self._rearranged()
                screen.close()

    def close(self) -> None:
        self.remove(*self.screens)

    def _rearranged(self) -> None:
        covered, self.display.focused, self.display.needs_update = False, "", True
        for screen in reversed(self.screens):
            screen.covered, covered = covered, covered or screen.modal
        for lower, upper in pairwise(self.screens):
            upper.has_previous = lower.level == upper.level
        self._shown = None

    def send(self, signal: Signal) -> None:
        if isinstance(signal, Viewport):
            self.display.viewport = signal
        self._enter(signal)
        self.display.needs_update |= not (isinstance(signal, Pointer) and signal.phase == "move")
        self.update()

    def advance(self, seconds: float) -> None:
        screens = self.screens[:]
        for index, screen in enumerate(screens):
            if screen in self.screens:
                for signal in screen.advance(seconds):
                    self._follow(signal, screens[:index])
                    self.display.needs_update = True
        self.update()

    def update(self) -> None:
        """If the display needs an update, every screen catches up, the lowest first."""
        if self.display.needs_update:
            self.display.needs_update, self.display.needs_paint, self._shown = False, True, None
            for screen in self.screens[:]:
                screen.update()

    def _enter(self, signal: Signal) -> None:
        if not isinstance(signal, Input):
            self.display.deeds += signal is not Action.LET_GO
            self.display.needs_update = True
        self._pass(signal, self.screens[:])

    def _follow(self, signal: Signal, below: Sequence[Screen]) -> None:
        if isinstance(signal, Input):
            self._pass(signal, below)
        else:
            self._enter(signal)

    def _pass(self, signal: Signal, screens: Sequence[Screen]) -> None:
        if not screens:
            return
        *below, screen = screens
        for answer in screen.handle(signal) if screen in self.screens else [signal]:
            (self._pass if answer is signal else self._follow)(answer, below)

    def painted(self, since_step: float = 0.0) -> Canvas:
        display, screens = self.display, self.screens
        canvas = Canvas(
            display.viewport,
            display.theme,
            display.offered,
            display.pressed,
            display.focused,
            text_size=display.text_size,
        )
        lowest = max((n for n, screen in enumerate(screens) if screen.opaque), default=0)
        for screen in screens[lowest:]:
            screen.paint(canvas, since_step)
        return canvas

    def scene(self, since_step: float = 0.0) -> Scene:
        return self.painted(since_step).scene()

    def shown(self, scene: Scene) -> None:
        self._shown, self.display.needs_paint = scene, False

    def _current_scene(self) -> Scene:
        """Two inputs may come in one frame, and the second must see what the first did."""
        return self._shown or self.scene()
