"""What a screen shows, as plain values: a `Scene` to draw, and an `Outline` to read aloud."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import Literal, NamedTuple

from game.layout.geometry import Box
from game.ui.art.pictures import Picture
from game.ui.toolkit.commands import Command

Role = Literal["text", "button", "dialog", "note", "column", "card", "foundation", "pack"]
HEADING = "heading"
"""The name of a text that heads a screen or a part of one."""
_SOFT_EDGE = 2


@lru_cache(512)
def _overhang(width: int, height: int, angle: float) -> tuple[int, int]:
    """How far a turned rectangle reaches beyond its sides, and beyond its top and bottom."""
    sine, cosine = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
    across = math.ceil((width * cosine + height * sine - width) / 2) + _SOFT_EDGE
    down = math.ceil((width * sine + height * cosine - height) / 2) + _SOFT_EDGE
    return across, down


class Sprite(NamedTuple):
    """A picture, or its top rows, at a place on the screen."""

    picture: Picture
    x: int
    y: int
    height: int  # How many of its rows are shown.
    layer: int = 0  # It makes a change of order count as a change, and has no other use.
    opacity: float = 1  # From 0 to 1.
    angle: float = 0  # In degrees, clockwise about the middle of the rows shown.

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """The place and size of a rectangle that holds every pixel that it paints."""
        picture, x, y, height, _, _, angle = self
        width = picture.width
        if angle in (0, 180):
            return x, y, width, height
        across, down = _overhang(width, height, angle)
        return x - across, y - down, width + 2 * across, height + 2 * down


class Node(NamedTuple):
    """A labelled part of the screen, for hit-testing, screen readers and scripts.

    Cards follow their column, and are given where they will land.
    """

    role: Role
    box: Box
    label: str
    name: str = ""  # For scripts, so it never changes with the language.
    command: Command | None = None  # A button with none is disabled, but still takes the touch.
    repeats: bool = False  # Whether holding the button sends its command again and again.
    spoken: str | None = None  # Said in place of the label. If it is empty, nothing is said.
    checked: bool | None = None  # For a switch or a choice.


def button_key(name: str) -> str:
    """What a screen reader knows a button by."""
    return f"button_{name}"


class Scene(NamedTuple):
    """One frame: sprites to draw in order over a background, and what they mean."""

    background: Picture
    sprites: list[Sprite]
    nodes: list[Node]
    cut_short: list[str]  # Text that did not fit.
    held_from: int | None = None  # The sprites from this one on are in the player's hand.

    def with_role(self, role: Role) -> list[Node]:
        return [node for node in self.nodes if node.role == role]

    @property
    def buttons(self) -> list[Node]:
        """Those in reach: a dialog shuts off all that came before it."""
        buttons: list[Node] = []
        for node in self.nodes:
            if node.role == "dialog":
                buttons.clear()
            elif node.role == "button":
                buttons.append(node)
        return buttons


class Changes:
    """What a front end must repaint, to turn the scene that it drew last into the next."""

    def __init__(self) -> None:
        self._sprites: set[Sprite] = set()
        self._background: Picture | None = None

    def forget(self) -> None:
        """The screen no longer holds what was last drawn."""
        self._background = None

    def to(self, scene: Scene) -> set[Sprite] | None:
        """The sprites that came or went, or None if everything has changed."""
        before, same_ground = self._sprites, scene.background is self._background
        self._sprites, self._background = set(scene.sprites), scene.background
        return self._sprites ^ before if same_ground else None


ItemRole = Literal[
    "heading", "text", "button", "dialog", "group", "column", "card", "foundation", "pack"
]


class Item(NamedTuple):
    """One thing that a screen reader can reach."""

    key: str  # It is unique, and stays with the thing for as long as that is on the screen.
    role: ItemRole
    label: str
    box: Box
    children: "tuple[Item, ...]" = ()
    usable: bool = False  # Whether it takes `Focus` and `Activate`.
    checked: bool | None = None  # For a switch, or for one of several choices.
    description: str = ""


class Outline(NamedTuple):
    """A whole screen, with its items in reading order."""

    title: str
    language: str
    items: tuple[Item, ...]
    focus: str = ""  # The key of the item that has the keyboard's focus, if any.


class Statement(NamedTuple):
    """Words that a screen reader says when they appear."""

    text: str
    occasion: Hashable = None  # When this changes, the same words are said again.
    pending: bool = False  # Words such as "Looking for a win…" are said only if that is slow.
    silent: bool = False  # It is not said, but counts as if it had been.
