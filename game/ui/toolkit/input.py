"""Input as a front end reports it: plain values, with places in the viewport's pixels."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from game.layout.geometry import Point, Viewport

Phase = Literal["down", "move", "up", "cancel"]
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Pointer(NamedTuple):
    """A finger or the mouse comes down, moves or lifts."""

    phase: Phase
    at: Point
    source: Hashable = None  # Which finger it is. This stays the same from press to release.
    zone: int = 0  # The part of the display where it came down. `App` fills this in.
    second: bool = False  # Whether it is the second press of a double tap.
    time: float | None = None  # When it happened, which on a busy device can be long ago.


class Key(NamedTuple):
    """A key and its modifiers. The mouse's second button is the key "right click"."""

    name: str
    command: bool = False  # Ctrl, or Cmd on a Mac.
    shift: bool = False
    alt: bool = False


class KeyChange(NamedTuple):
    """A key goes down or comes up. A pad's stick and buttons are keys too."""

    key: Key
    down: bool
    repeated: bool = False
    pad: int | None = None  # The pad's number, from 0, or None for the keyboard.
    typed: str = ""  # The character that it types in the keyboard's own layout, if any.


class Dropped(NamedTuple):
    """Text or a file has been dropped on the window, or pasted."""

    text: str  # For a file, its name.
    is_file: bool


class Attention(NamedTuple):
    """What became of the window. Without focus, a release may never be reported."""

    state: Literal["shown", "hidden", "unfocused"]


class Activate(NamedTuple):
    """A screen reader clicks an item of the outline."""

    key: str


class Focus(NamedTuple):
    """A screen reader moves the keyboard's focus to an item of the outline."""

    key: str


Input = Pointer | KeyChange | Dropped | Attention | Viewport | Activate | Focus
