"""The few calls of SDL's own that pygame lacks, or makes at too great a cost."""

import ctypes
import math
import struct
import sys
from collections.abc import Sequence

import pygame

_MAXIMISED = 0x80

# A library's handle also finds the symbols of those it links to, except on Windows.
SDL = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
SDL.SDL_GetWindowFromID.restype = SDL.SDL_GameControllerOpen.restype = ctypes.c_void_p


def wait_for_event(seconds: float) -> None:
    """The event stays in the queue. pygame's own wait would look for one every millisecond."""
    SDL.SDL_WaitEventTimeout(None, math.ceil(1000 * seconds))


def show_patches(window: pygame.Window, patches: Sequence[pygame.Rect]) -> bool:
    """Returns whether it could. pygame can only show a whole window, which at 4K takes 20 ms."""
    rects = b"".join(struct.pack("4i", *patch) for patch in patches)
    return not SDL.SDL_UpdateWindowSurfaceRects(_handle(window), rects, len(patches))


def is_maximised(window: pygame.Window) -> bool:
    return bool(SDL.SDL_GetWindowFlags(_handle(window)) & _MAXIMISED)


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(SDL.SDL_GetWindowFromID(window.id))
