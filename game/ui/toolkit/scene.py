"""What a screen shows, as plain values that any front end can draw or read aloud."""

import math
from typing import Literal, NamedTuple

from game.layout.geometry import Box
from game.ui.art.pictures import Picture
from game.ui.toolkit.commands import Command

Role = Literal["text", "button", "dialog", "note", "column", "card", "foundation", "pack"]
HEADING = "heading"
"""The name of a text that heads a screen or a part of one."""
_SOFT_EDGE = 2


class Sprite(NamedTuple):
    """The top `height` rows of a picture. `layer` is there so that a change of order shows.

    `opacity` runs from 0 to 1. `angle` turns those rows clockwise about their middle, in degrees.
    """

    picture: Picture
    x: int
    y: int
    height: int
    layer: int = 0
    opacity: float = 1
    angle: float = 0

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """The place and size of a rectangle that holds every pixel that it paints."""
        picture, x, y, height, _, _, angle = self
        width = picture.width
        if angle in (0, 180):
            return x, y, width, height
        sine, cosine = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
        across = math.ceil((width * cosine + height * sine - width) / 2) + _SOFT_EDGE
        down = math.ceil((width * sine + height * cosine - height) / 2) + _SOFT_EDGE
        return x - across, y - down, width + 2 * across, height + 2 * down


class Node(NamedTuple):
    """Something that means something. Cards follow their column, and are where they will land.

    `name` is for scripts, and never changes with the language. A button with no `command` is
    disabled, but still takes the touch. A screen reader says `spoken`, if there is one, in place of
    the label, and passes over a node where it is empty. `checked` is for a switch or a choice.
    """

    role: Role
    box: Box
    label: str
    name: str = ""
    command: Command | None = None
    repeats: bool = False
    spoken: str | None = None
    checked: bool | None = None


def button_key(name: str) -> str:
    """What a screen reader knows a button by."""
    return f"button_{name}"


class Scene(NamedTuple):
    """`sprites` are drawn in order over the background. `cut_short` is text that did not fit.

    The sprites from `held_from` on, if that is given, are in the player's hand.
    """

    background: Picture
    sprites: list[Sprite]
    nodes: list[Node]
    cut_short: list[str]
    held_from: int | None = None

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
