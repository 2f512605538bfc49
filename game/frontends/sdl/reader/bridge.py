"""What the loop sees of screen readers. Until one connects, it is an empty queue."""

import math
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import pygame

from game.app.frames import App
from game.frontends.sdl.window import Window
from game.ui.toolkit.input import Input

if TYPE_CHECKING:
    from game.frontends.sdl.reader.adapters import Adapter
    from game.frontends.sdl.reader.connection import Connection

# UI Automation and AppKit look at a window once, as it appears. AT-SPI can be joined at any time.
OPENS_BEFORE_SHOWING = sys.platform in ("win32", "darwin")
_SECONDS_BETWEEN_UPDATES = 0.2


class Bridge:
    """The way to and from a screen reader.

    Nothing that fails here stops the game. The first failure goes to `on_failure`.
    """

    def __init__(self, on_failure: Callable[[BaseException], object] = lambda error: None) -> None:
        self._on_failure, self._failed = on_failure, False
        self._adapter: Adapter | None = None
        self._connection: Connection | None = None
        self._posted: deque[Any] = deque()
        self._collecting = False

    def open(self, native: pygame.Window) -> None:
        with self._guarded():
            from game.frontends.sdl.reader import adapters

            self._adapter = adapters.open_adapter(native, self._posted)

    @property
    def due(self) -> float:
        """The seconds until a connected reader may have to be told what an animation did."""
        return _SECONDS_BETWEEN_UPDATES if self._connection else math.inf

    def inputs(self) -> list[Input]:
        inputs: list[Input] = []
        while self._posted:
            with self._guarded():
                posted = self._posted.popleft()
                if isinstance(posted, bool):
                    self._set_connected(posted)
                elif self._connection and (given := self._connection.input_for(posted)):
                    inputs.append(given)
        return inputs

    def takes(self, event: pygame.Event) -> bool:
        """Whether it is a key that a reader keeps for itself. A release is never kept."""
        if self._connection and self._adapter and event.type in (pygame.KEYDOWN, pygame.KEYUP):
            with self._guarded():
                return self._adapter.takes(event) and event.type == pygame.KEYDOWN
        return False

    def follow(self, app: App, window: Window, inputs: Sequence[Input], redrawn: bool) -> None:
        """Tells a connected reader what has changed. The loop calls it after every step."""
        if self._collecting:
            with self._guarded():
                # They are taken even after the reader has gone, or they would pile up.
                announcements = app.announcements()
                if self._connection:
                    self._connection.follow(app, window, inputs, redrawn, announcements)

    def close(self) -> None:
        """Call this before closing the window."""
        adapter, self._adapter, self._connection = self._adapter, None, None
        if adapter:
            with self._guarded():
                adapter.close()

    def _set_connected(self, connected: bool) -> None:
        self._connection = None
        if connected and self._adapter:
            from game.frontends.sdl.reader.connection import Connection

            self._connection, self._collecting = Connection(self._adapter), True

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:
            if not self._failed:
                self._failed = True
                self._on_failure(error)
            if not isinstance(error, Exception):  # a Rust panic, which poisons the adapter's lock
                self.close()
