"""The main loop. One frame is one `step`."""

import time
from collections.abc import Callable, Iterator

import pygame

from game.app.frames import App
from game.app.stack import Stack
from game.frontends.sdl.events import FINGER_EVENTS, input_of
from game.frontends.sdl.reader.bridge import Bridge
from game.frontends.sdl.renderer import Renderer
from game.frontends.sdl.window import Window
from game.ui.toolkit.input import Input, Pointer

_LIVELY_FRAME, _IDLE_FRAME = 1 / 60, 1 / 25
_LONGEST_REST = 0.2  # the store's thread and the screen's size send no event
_STRAY_MOTION_SECONDS = _SECONDS_BETWEEN_LOOKS_AT_THE_SCREEN = 0.5
_UNCOVERING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_AUDIO_DEVICES = (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)


class Loop:
    """Unless `closable`, a request to close the window is ignored."""

    def __init__(
        self,
        window: Window,
        stack: Stack,
        # Windows' monotonic clock is as coarse as a frame.
        clock: Callable[[], float] = time.perf_counter,
        closable: bool = True,
        reader: Bridge | None = None,
    ) -> None:
        self._reader = reader or Bridge()
        self.window, self._clock, self._closable = window, clock, closable
        self.app, self._renderer, self._viewport = App(stack, clock()), Renderer(), window.viewport
        self._last_touch = self._last_motion = self._last_look = float("-inf")
        self._polled = self._polled_before = self._rests_until = self.app.now
        self._events: list[pygame.Event] = []
        self._uncovered = False
        self.frames_drawn = 0
        self.on_audio_device: Callable[[bool], None] = lambda gone: None

    def poll(self) -> None:
        """A step, or while nothing is due only a look for input, which costs less."""
        self._polled_before, self._polled = self._polled, self._clock()
        self._events += pygame.event.get()
        asked = self._events or self._reader.waiting
        if asked or self.app.answered or self._polled >= self._rests_until:
            self.step()
            rest = 0.0 if self.app.alert else min(self.app.rest(), _LONGEST_REST)
            self._rests_until = self._polled + rest

    def step(self) -> None:
        if self.app.now - self._last_look > _SECONDS_BETWEEN_LOOKS_AT_THE_SCREEN:
            self._last_look = self.app.now
            self.window.follow_screen()
        inputs = [*self._inputs(), *self._reader.inputs()]
        scene = self.app.step(self._clock(), inputs)
        if self._uncovered:
            self._uncovered, scene = False, scene or self.app.scene()
            self._renderer.forget()
        if scene and (patches := self._renderer.draw(self.window.surface, scene)):
            self.window.follow_language()
            self.window.present(patches)
            self.frames_drawn += 1
        self._reader.follow(self.app, self.window, inputs, redrawn=scene is not None)

    def pause(self) -> float:
        """How long to sleep before the next frame. Waiting for events costs more than polling."""
        frame = _LIVELY_FRAME if self.app.alert else _IDLE_FRAME
        return max(0.0, max(self._polled, self.app.now) + frame - self._clock())

    def _inputs(self) -> Iterator[Input]:
        events, self._events = self._events + pygame.event.get(), []
        if events and (viewport := self.window.viewport) != self._viewport:
            self._viewport = viewport
            yield viewport
        for event in events:
            self._update_cursor(event)
            self._uncovered |= event.type in _UNCOVERING
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and self._closable:
                self.window.quit()
            if event.type in _AUDIO_DEVICES and not getattr(event, "iscapture", False):
                self.on_audio_device(event.type == pygame.AUDIODEVICEREMOVED)
            if not self._reader.takes(event) and (given := input_of(event, self._viewport)):
                yield self._timed(given) if isinstance(given, Pointer) else given

    def _timed(self, pointer: Pointer) -> Pointer:
        """SDL 2 stamps an event only as it is fetched, so all we know is that it came since the
        look before. A slow frame must not part the two halves of a double tap."""
        earliest = max(self._polled_before, self.app.now)
        return pointer._replace(time=earliest if pointer.phase == "down" else self._clock())

    def _update_cursor(self, event: pygame.Event) -> None:
        """The cursor hides from a finger. Mouse motion also arrives, falsely, during a touch."""
        if event.type in FINGER_EVENTS:
            self._last_touch = self.app.now
            if pygame.mouse.get_visible():
                pygame.mouse.set_visible(False)
        elif event.type == pygame.MOUSEMOTION and not getattr(event, "touch", False):
            settled = self.app.now - self._last_touch > _STRAY_MOTION_SECONDS
            moved = any(getattr(event, "rel", ())) and self._last_motion > self._last_touch
            self._last_motion = self.app.now
            if settled and moved and not pygame.mouse.get_visible():
                pygame.mouse.set_visible(True)
