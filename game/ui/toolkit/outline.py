"""A screen as a screen reader meets it: plain values that each front end passes to its system."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from game.layout.geometry import Box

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
