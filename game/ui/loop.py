"""The main loop. One frame is one `step`."""

import time
from collections.abc import Callable

import pygame

from game.ui.art import surfaces
from game.ui.art.cache import forget_all
from game.ui.display import Display
from game.ui.host import Screen
from game.ui.pointer import FINGER_EVENTS, Pointers, key_of
from game.ui.renderer import Renderer
from game.ui.timestep import STEP, Accumulator

_LIVELY_FRAME, _IDLE_FRAME = 1 / 60, 1 / 25
_ALERT_SECONDS = 1.5
_STRAY_MOTION_SECONDS = 0.5
_HIDING = {
    pygame.WINDOWHIDDEN: True,
    pygame.WINDOWMINIMIZED: True,
    pygame.WINDOWSHOWN: False,
    pygame.WINDOWRESTORED: False,
    pygame.WINDOWMAXIMIZED: False,
    pygame.WINDOWFOCUSGAINED: False,
}
_UNCOVERING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Loop:
    """Unless `closable`, a request to close the window is ignored."""

    def __init__(
        self,
        display: Display,
        screen: Screen,
        clock: Callable[[], float] = time.monotonic,
        closable: bool = True,
    ) -> None:
        self.display, self.screen, self._clock, self._closable = display, screen, clock, closable
        self._pointers, self._renderer, self._accumulator = Pointers(), Renderer(), Accumulator()
        self._viewport = display.viewport
        self._now = clock()
        self._last_input = self._last_touch = self._last_motion = float("-inf")
        self._answered = self._uncovered = False
        self.frames_drawn = 0

    def wake(self) -> None:
        """The solver has answered. Safe from any thread."""
        self._answered = True

    def step(self) -> None:
        screen, before, self._now = self.screen, self._now, self._clock()
        for _ in range(self._accumulator.steps(self._now - before)):
            screen.advance(STEP)
        events = pygame.event.get()
        if events and (viewport := self.display.viewport) != self._viewport:
            self._viewport = viewport
            self._pointers.release()
            forget_all()
            screen.refit(viewport)
        for event in events:
            self._handle(event)
        if self._answered:
            self._answered = False
            screen.refresh()
        if screen.stale or self._uncovered:
            self._draw()

    def pause(self) -> float:
        """How long to sleep before the next frame. Waiting for events costs more than polling."""
        alert = self.screen.lively or self._now - self._last_input < _ALERT_SECONDS
        return max(0.0, self._now + (_LIVELY_FRAME if alert else _IDLE_FRAME) - self._clock())

    def _draw(self) -> None:
        canvas = self.screen.compose(self._accumulator.left_over)
        if self._uncovered:
            self._uncovered = False
            self._renderer.forget()
        felt = surfaces.felt(self._viewport[:2], canvas.theme)
        if patches := self._renderer.draw(self.display.surface, felt, canvas.sprites):
            self.display.present(patches)
            self.frames_drawn += 1

    def _handle(self, event: pygame.Event) -> None:
        screen, kind = self.screen, event.type
        self._mind_cursor(event)
        if pointer := self._pointers.read(event, self._viewport, self._now):
            self._last_input = self._now
            screen.point(pointer)
        elif kind == pygame.KEYDOWN:
            self._last_input = self._now
            screen.press(key_of(event))
        elif kind == pygame.KEYUP:
            screen.release(key_of(event))
        elif kind == pygame.DROPFILE:
            screen.receive(event.file, "")
        elif kind == pygame.DROPTEXT:
            screen.receive(None, event.text)
        elif kind in (pygame.QUIT, pygame.WINDOWCLOSE) and self._closable:
            self.display.quit()
        if kind == pygame.WINDOWFOCUSLOST or _HIDING.get(kind):
            self._pointers.release()
            screen.let_go()
        if kind in _HIDING:
            screen.set_hidden(_HIDING[kind])
        self._uncovered |= kind in _UNCOVERING

    def _mind_cursor(self, event: pygame.Event) -> None:
        """The cursor hides from a finger. Mouse motion also arrives, falsely, during a touch."""
        if event.type in FINGER_EVENTS:
            self._last_touch = self._now
            if pygame.mouse.get_visible():
                pygame.mouse.set_visible(False)
        elif event.type == pygame.MOUSEMOTION and not getattr(event, "touch", False):
            settled = self._now - self._last_touch > _STRAY_MOTION_SECONDS
            moved = any(getattr(event, "rel", ())) and self._last_motion > self._last_touch
            self._last_motion = self._now
            if settled and moved and not pygame.mouse.get_visible():
                pygame.mouse.set_visible(True)
