"""The main loop: a `step` makes one frame, and `sleep` waits for a reason to make the next."""

import math
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import pygame

from game.app.frames import App
from game.app.stack import Stack
from game.frontends.sdl.events import FINGER_EVENTS, input_of
from game.frontends.sdl.reader.bridge import Bridge
from game.frontends.sdl.renderer import Renderer
from game.frontends.sdl.sleep import wake
from game.frontends.sdl.window import Window
from game.ui.toolkit.input import Input, Pointer

if TYPE_CHECKING:
    from game.frontends.sdl.joysticks import Joysticks

FRAME = 1 / 60
_LONGEST_SLEEP = 2.0  # Neither midnight nor a new size of screen sends an event.
_STRAY_MOTION_SECONDS = _SECONDS_BETWEEN_LOOKS_AT_THE_SCREEN = 0.5
_PRESSES = (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)
_MOTIONS = (pygame.MOUSEMOTION, pygame.FINGERMOTION)
_STICKS = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
_RESHAPING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)
_UNCOVERING = (pygame.WINDOWEXPOSED, *_RESHAPING)
_AUDIO_DEVICES = (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)


class Loop:
    """Carries input from a window to a stack of screens, and their scenes back."""

    def __init__(
        self,
        window: Window,
        stack: Stack,
        # Windows' monotonic clock is as coarse as a frame.
        clock: Callable[[], float] = time.perf_counter,
        closable: bool = True,  # A kiosk ignores a request to close its window.
        reader: Bridge | None = None,
    ) -> None:
        self._reader = reader or Bridge()
        self.window, self._clock, self._closable = window, clock, closable
        self.app, self._renderer, self._viewport = App(stack, clock()), Renderer(), window.viewport
        self.joysticks: Joysticks | None = None
        self._last_touch = self._last_motion = self._last_look = -math.inf
        self._last_empty = self.app.now  # The last time that SDL's queue was known to be empty.
        self._inputs: list[Input] = []
        self._uncovered = False
        self.frames_drawn = 0
        self.on_audio_device: Callable[[bool], None] = lambda gone: None
        self.on_focus: Callable[[], object] = lambda: None

    def wake(self) -> None:
        """Have every screen catch up with the solver or the store. Safe from any thread."""
        self.app.wake()
        wake()

    def open_joysticks(self) -> None:
        from game.frontends.sdl.joysticks import Joysticks  # not needed for the first frame

        self.joysticks = Joysticks()

    def close(self) -> None:
        if self.joysticks:
            self.joysticks.close()

    def step(self) -> None:
        self._take_events()
        if self._clock() - self._last_look > _SECONDS_BETWEEN_LOOKS_AT_THE_SCREEN:
            self._last_look = self._clock()
            self.window.follow_screen()
        inputs, self._inputs = [*self._inputs, *self._reader.inputs()], []
        scene = self.app.step(self._clock(), inputs)
        if self._uncovered:
            self._uncovered, scene = False, scene or self.app.scene()
            self._renderer.forget()
        if scene and (patches := self._renderer.draw(self.window.surface, scene)):
            self.window.follow_language()
            self.window.present(patches)
            self.frames_drawn += 1
        self._reader.follow(self.app, self.window, inputs, redrawn=scene is not None)

    def spare(self) -> float:
        """The seconds that are left of this frame for other work: none, if a press is waiting."""
        left = self.app.now + FRAME - self._clock()
        return left if left > 0 and not pygame.event.peek(_PRESSES) else 0.0

    def sleep(self, at_most: float = math.inf) -> None:
        """Until there is input, or something is due. A moving finger waits for its frame."""
        from game.frontends.sdl.native import wait_for_event  # not needed for the first frame

        rest = min(self.app.rest(), self._reader.due, at_most, _LONGEST_SLEEP)
        until = self.app.now + max(FRAME, rest)
        while not self._take_events():
            if self._inputs:
                until = self.app.now + FRAME
            if (left := until - self._clock()) <= 0:
                return
            wait_for_event(min(left, self.joysticks.due) if self.joysticks else left)
            self._last_empty = self._clock()

    def _take_events(self) -> bool:
        """Returns whether any calls for a frame at once."""
        if self.joysticks:
            self.joysticks.look()
        events, urgent = pygame.event.get(), False
        if events and (viewport := self.window.viewport) != self._viewport:
            self._viewport = viewport
            self._inputs.append(viewport)
        for event in events:
            self._inputs += (inputs := list(self._inputs_of(event)))
            urgent |= bool(inputs) if event.type in _STICKS else event.type not in _MOTIONS
        self._last_empty = self._clock()
        return urgent

    def _inputs_of(self, event: pygame.Event) -> Iterator[Input]:
        self._update_cursor(event)
        self._uncovered |= event.type in _UNCOVERING
        if event.type in _RESHAPING:
            self._last_look = -math.inf
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and self._closable:
            self.window.quit()
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.on_focus()
        if event.type in _AUDIO_DEVICES and not getattr(event, "iscapture", False):
            self.on_audio_device(event.type == pygame.AUDIODEVICEREMOVED)
        if self.joysticks:
            yield from self.joysticks.inputs_of(event)
        if not self._reader.takes(event) and (given := input_of(event, self._viewport)):
            yield self._timed(given) if isinstance(given, Pointer) else given

    def _timed(self, pointer: Pointer) -> Pointer:
        """SDL 2 stamps an event only as it is fetched, so all we know is that it came since the
        queue was last empty. A slow frame must not part the two halves of a double tap."""
        return pointer._replace(time=self._last_empty if pointer.phase == "down" else self._clock())

    def _update_cursor(self, event: pygame.Event) -> None:
        """The cursor hides from a finger. Mouse motion also arrives, falsely, during a touch."""
        now = self._clock()
        if event.type in FINGER_EVENTS:
            self._last_touch = now
            if pygame.mouse.get_visible():
                pygame.mouse.set_visible(False)
        elif event.type == pygame.MOUSEMOTION and not getattr(event, "touch", False):
            settled = now - self._last_touch > _STRAY_MOTION_SECONDS
            moved = any(getattr(event, "rel", ())) and self._last_motion > self._last_touch
            self._last_motion = now
            if settled and moved and not pygame.mouse.get_visible():
                pygame.mouse.set_visible(True)
