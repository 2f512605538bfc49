"""The real loop in an unseen window, on a clock of our own, fed with posted events."""

import pygame

from game.frontends.sdl.loop import Loop
from game.frontends.sdl.window import Window
from tests.driver import LARGE, Driver

_EVENTS = {
    "down": (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
    "move": (pygame.FINGERMOTION, pygame.MOUSEMOTION),
    "up": (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
}


class Rig(Driver):
    def __init__(self, text=None, size=LARGE, *more, **named):
        self.window, self._finger = Window(size), 0
        self.window.finish_opening()
        super().__init__(text, size, *more, **named)

    def _start(self):
        self.loop = Loop(self.window, self.stack, lambda: self.time, closable=not self.kiosk)
        return self.loop.app

    def close(self):
        super().close()
        self.loop.close()
        self.window.close()

    def step(self, seconds=1 / 60):
        self.time += seconds
        self.loop.step()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def touch(self, phase, point, finger=None):
        """As SDL reports a touch: once as a mouse, and once as a finger."""
        self._finger += phase == "down" and finger is None
        (kind, as_mouse), (width, height) = _EVENTS[phase], self.window.surface.get_size()
        self.post(as_mouse, pos=point, button=1, touch=True)
        finger = finger or self._finger
        self.post(kind, touch_id=7, finger_id=finger, x=point[0] / width, y=point[1] / height)

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.step()

    def resize(self, size):
        self.window.native.size = size
        self.step()

    def pixels(self):
        return pygame.image.tobytes(self.window.surface, "RGB")
