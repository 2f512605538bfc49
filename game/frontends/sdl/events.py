"""The one place where SDL's events become plain input."""

import sys
from typing import Any

import pygame

from game.layout.geometry import Viewport
from game.ui.toolkit.input import Attention, Dropped, Input, Key, KeyChange, Phase, Pointer

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_PHASES: dict[int, Phase] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
_ATTENTION = {
    pygame.WINDOWHIDDEN: Attention("hidden"),
    pygame.WINDOWMINIMIZED: Attention("hidden"),
    pygame.WINDOWSHOWN: Attention("shown"),
    pygame.WINDOWRESTORED: Attention("shown"),
    pygame.WINDOWMAXIMIZED: Attention("shown"),
    pygame.WINDOWFOCUSGAINED: Attention("shown"),
    pygame.WINDOWFOCUSLOST: Attention("unfocused"),
}
_MOUSE, _MOUSE_AS_FINGER = "mouse", -1
_SCANCODES = 512


def input_of(event: pygame.Event, viewport: Viewport) -> Input | None:
    if event.type == pygame.MOUSEBUTTONDOWN and _is_right_click(event):
        return KeyChange(Key("right click"), down=True)
    if event.type in _PHASES:
        return _pointer(event, viewport)
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return KeyChange(_key(event), event.type == pygame.KEYDOWN, typed=_typed(event))
    if event.type == pygame.DROPFILE:
        return Dropped(event.file, is_file=True)
    if event.type == pygame.DROPTEXT:
        return Dropped(event.text, is_file=False)
    return _ATTENTION.get(event.type)


def _is_right_click(event: pygame.Event) -> bool:
    return event.button == pygame.BUTTON_RIGHT and not getattr(event, "touch", False)


def _pointer(event: pygame.Event, viewport: Viewport) -> Pointer | None:
    """SDL reports each touch as a mouse too, and can report the mouse as a finger."""
    phase = _PHASES[event.type]
    if event.type in FINGER_EVENTS:
        device = getattr(event, "touch_id", 0)
        at = event.x * viewport.width, event.y * viewport.height
        return None if device == _MOUSE_AS_FINGER else Pointer(phase, at, (device, event.finger_id))
    if getattr(event, "touch", False) or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
        return None
    x, y = event.pos
    return Pointer(phase, (x * viewport.density, y * viewport.density), _MOUSE)


def _key(event: pygame.Event) -> Key:
    name, mods = pygame.key.name(event.key), getattr(event, "mod", 0)
    scancode, typed = getattr(event, "scancode", 0), getattr(event, "unicode", "")
    if not (name.isascii() and name.isalnum()):
        name = _printed_on_key(scancode) or name
    if typed.isascii() and typed.isdigit():
        name = typed
    return Key(
        "return" if name == "enter" else name.strip("[]"),
        bool(mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        bool(mods & pygame.KMOD_SHIFT),
        bool(mods & pygame.KMOD_ALT),
    )


def _typed(event: pygame.Event) -> str:
    """With text input off, pygame tells only of ASCII. Any other key's code is its small letter."""
    typed: str = getattr(event, "unicode", "")
    if not typed and 0x7F < event.key <= sys.maxunicode:
        shifted = getattr(event, "mod", 0) & (pygame.KMOD_SHIFT | pygame.KMOD_CAPS)
        typed = chr(event.key).upper() if shifted else chr(event.key)
    return typed if typed.isprintable() else ""


def _printed_on_key(scancode: int) -> str | None:
    """The Latin letter or digit of a key that types something else, as on a Greek keyboard.

    A layout that has the letter on another key, such as Dvorak, is left alone.
    """
    if not pygame.KSCAN_A <= scancode <= pygame.KSCAN_0:
        return None
    printed = "abcdefghijklmnopqrstuvwxyz1234567890"[scancode - pygame.KSCAN_A]
    # Indexed by a key, this gives the entry for that key's scancode in the present layout.
    scancodes: Any = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    return printed if scancodes[ord(printed)] in (0, scancode) else None
