"""A screen as a screen reader meets it: plain values that each front end passes to its system."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from game.layout.geometry import Box

ItemRole = Literal[
    "heading", "text", "button", "dialog", "group", "column", "card", "foundation", "pack"
]


class Item(NamedTuple):
    """`key` is unique, and stays with the thing for as long as it is on the screen.

    One that is `usable` takes `Focus` and `Activate`. A button that is not is disabled.
    `checked` is for a switch, or for one of several choices.
    """

    key: str
    role: ItemRole
    label: str
    box: Box
    children: "tuple[Item, ...]" = ()
    usable: bool = False
    checked: bool | None = None
    description: str = ""


class Outline(NamedTuple):
    """`items` are in reading order. `focus` is the key of the keyboard's focus, or empty."""

    title: str
    language: str
    items: tuple[Item, ...]
    focus: str = ""


class Statement(NamedTuple):
    """It is said when it appears, and again when its `occasion` changes.

    One that is `pending`, such as "Looking for a win…", is said only if the answer is slow.
    One that is `silent` counts as said.
    """

    text: str
    occasion: Hashable = None
    pending: bool = False
    silent: bool = False
