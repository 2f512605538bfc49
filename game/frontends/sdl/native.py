"""The few calls into SDL and Xlib that pygame lacks, or makes at too great a cost."""

import ctypes
import math
import struct
import sys
from collections.abc import Sequence
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p

import pygame

from game.layout.geometry import Size

_MAXIMISED = 0x80
_ANY_TYPE, _MOST_ITEMS = 0, 64

# A library's handle also finds the symbols of those it links to, except on Windows.
SDL = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
SDL.SDL_GetWindowFromID.restype = SDL.SDL_GameControllerOpen.restype = c_void_p


def wait_for_event(seconds: float) -> None:
    """The event stays in the queue. pygame's own wait would look for one every millisecond."""
    SDL.SDL_WaitEventTimeout(None, math.ceil(1000 * seconds))


def show_patches(window: pygame.Window, patches: Sequence[pygame.Rect]) -> bool:
    """Returns whether it could. pygame can only show a whole window, which at 4K takes 20 ms."""
    rects = b"".join(struct.pack("4i", *patch) for patch in patches)
    return not SDL.SDL_UpdateWindowSurfaceRects(_handle(window), rects, len(patches))


def is_maximised(window: pygame.Window) -> bool:
    return bool(SDL.SDL_GetWindowFlags(_handle(window)) & _MAXIMISED)


def _handle(window: pygame.Window) -> c_void_p:
    return c_void_p(SDL.SDL_GetWindowFromID(window.id))


class XWindow:
    """Our window, as the X server knows it. It raises OSError if Xlib cannot be reached.

    SDL notices neither a new size of screen, nor full screen that a window manager has set.
    Close this before the window is destroyed.
    """

    def __init__(self, window: int) -> None:
        self._x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = c_void_p
        x.XDefaultRootWindow.restype = x.XInternAtom.restype = c_ulong
        self._display = c_void_p(x.XOpenDisplay(None))
        if not self._display:
            raise OSError("no display")
        self._window, self._root = c_ulong(window), c_ulong(x.XDefaultRootWindow(self._display))

    @property
    def has_manager(self) -> bool:
        return bool(self._items(self._root, b"_NET_SUPPORTING_WM_CHECK"))

    @property
    def is_fullscreen(self) -> bool:
        """Whether the window manager says so."""
        states = self._items(self._window, b"_NET_WM_STATE")
        return self._atom(b"_NET_WM_STATE_FULLSCREEN") in states

    def cover_screen(self) -> None:
        """SDL will not resize a full-screen window itself, but follows when another does."""
        if (screen := self._size(self._root)) != self._size(self._window):
            self._x.XMoveResizeWindow(self._display, self._window, 0, 0, *screen)
            self._x.XSync(self._display, False)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def _size(self, window: c_ulong) -> Size:
        _, _, width, height, _, _ = numbers = [c_uint() for _ in range(6)]
        self._x.XGetGeometry(self._display, window, byref(c_ulong()), *map(byref, numbers))
        return width.value, height.value

    def _atom(self, name: bytes) -> int:
        return int(self._x.XInternAtom(self._display, c_char_p(name), False))

    def _items(self, window: c_ulong, name: bytes) -> list[int]:
        width, count, items = c_int(), c_ulong(), POINTER(c_ulong)()
        self._x.XGetWindowProperty(
            self._display,
            window,
            c_ulong(self._atom(name)),
            c_long(0),
            c_long(_MOST_ITEMS),
            False,
            c_ulong(_ANY_TYPE),
            byref(c_ulong()),
            byref(width),
            byref(count),
            byref(c_ulong()),
            byref(items),
        )
        found: list[int] = items[: count.value] if items and width.value == 32 else []
        if items:
            self._x.XFree(items)
        return found
