"""AccessKit's adapter for each system, behind one interface."""

import os
from collections import deque
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

import pygame

from game.frontends.sdl.sleep import wake_after_each
from game.layout.geometry import Box

if TYPE_CHECKING:
    from game.frontends.sdl.reader.at_spi import AtSpiRegistry

_UNIX_DRIVERS = ("x11", "wayland", "kmsdrm")


class Adapter:
    """The adapter for Windows, and the base of the others. Call it only with a reader connected."""

    is_at_spi = False

    def __init__(self, native: Any, posted: deque[Any]) -> None:
        self._native, self._posted = native, posted

    def update(self, change: Any) -> None:
        self._call("update_if_active", lambda: change)

    def set_focused(self, focused: bool) -> None:
        """Windows' adapter follows the window's focus itself."""

    def set_place(self, window: Box) -> None:
        """Only AT-SPI has to be told where the window is."""

    def announcements_are_heard(self) -> bool:
        return True

    def takes(self, key: pygame.Event) -> bool:
        """Whether a reader keeps the key. Those of Windows and macOS watch the keyboard itself."""
        return False

    def close(self) -> None:
        self._native = None

    def _call(self, method: str, *arguments: object) -> None:
        # A reader that has just gone may be coming back, and then AccessKit holds its lock while
        # it waits for the GIL. The next step starts afresh.
        if False in self._posted.copy():
            return
        if events := getattr(self._native, method)(*arguments):
            events.raise_events()


class _MacAdapter(Adapter):
    """The adapter for macOS."""

    def set_focused(self, focused: bool) -> None:
        self._call("update_view_focus_state", focused)


class _UnixAdapter(Adapter):
    """The adapter for Linux, whose screen readers listen on the AT-SPI bus."""

    is_at_spi = True

    def __init__(self, native: Any, posted: deque[Any], session_bus: str) -> None:
        super().__init__(native, posted)
        self._session_bus = session_bus
        self._registry: AtSpiRegistry | None = None

    def set_focused(self, focused: bool) -> None:
        self._call("update_window_focus_state", focused)

    def set_place(self, window: Box) -> None:
        from accesskit import Rect

        bounds = Rect(window.x, window.y, window.right, window.bottom)
        self._call("set_root_window_bounds", bounds, bounds)

    def announcements_are_heard(self) -> bool:
        return self._opened_registry().announcements_are_heard()

    def takes(self, key: pygame.Event) -> bool:
        return self._opened_registry().takes(key)

    def close(self) -> None:
        super().close()
        if self._registry:
            self._registry.close()

    def _opened_registry(self) -> "AtSpiRegistry":
        from game.frontends.sdl.reader.at_spi import AtSpiRegistry

        self._registry = self._registry or AtSpiRegistry(self._session_bus)
        return self._registry


def open_adapter(window: pygame.Window, posted: deque[Any]) -> Adapter | None:
    """None where no reader could connect.

    From any thread, `posted` gets True when a reader connects, False when it goes, and AccessKit's
    action requests. The loop is woken for each.
    """
    driver = pygame.display.get_driver().lower()
    session_bus = _session_bus() if driver in _UNIX_DRIVERS else None
    if not (session_bus or driver in ("windows", "cocoa")):
        return None
    try:
        import accesskit
    except ModuleNotFoundError:
        return None
    # None of these may run Python code. AccessKit holds its lock while it reports a connection, so
    # the loop could then take the GIL and wait for that lock for ever.
    inbox = SimpleQueue[Any]()
    wake_after_each(lambda: posted.append(inbox.get()))
    post = inbox.put
    connected, disconnected = partial(post, True), partial(post, False)
    if session_bus:
        native = accesskit.unix.Adapter(connected, post, disconnected)
        return _UnixAdapter(native, posted, session_bus)
    if driver == "windows":
        return Adapter(accesskit.windows.SubclassingAdapter(window.handle, connected, post), posted)
    # SDL gives the keyboard's focus to the window, and not to its view.
    accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
    native = accesskit.macos.SubclassingAdapter.for_window(window.handle, connected, post)
    return _MacAdapter(native, posted)


def _session_bus() -> str | None:
    if address := os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        return address
    usual = Path(os.environ.get("XDG_RUNTIME_DIR") or f"/run/user/{os.getuid()}", "bus")
    return f"unix:path={usual}" if os.access(usual, os.F_OK) else None
