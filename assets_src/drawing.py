"""What pictures are made of. Paths and transforms are in SVG's notation; paints go by name."""

from collections.abc import Mapping
from typing import NamedTuple

from assets_src.themes import Colour

Palette = Mapping[str, Colour]


class Shape(NamedTuple):
    """A path, with the names of the paints that fill and outline it."""

    path: str
    fill: str = ""
    line: str = ""
    weight: float = 1.0


class Group(NamedTuple):
    """Parts of a drawing that share an SVG transform."""

    transform: str
    parts: "Drawing"
    least_scale: float = 0.0  # left out where one unit is fewer pixels than this


Drawing = tuple[Shape | Group, ...]


def oval(x: float, y: float, across: float, down: float = 0.0) -> str:
    down = down or across
    arc = f"a{across:g} {down:g} 0 0 0 "
    return f"M{x - across:g} {y:g}{arc}{2 * across:g} 0{arc}{-2 * across:g} 0Z"


def dots(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(oval(x, y, radius) for x, y in centres)


def stroke(path: str, paint: str, weight: float) -> Shape:
    return Shape(path, "", paint, weight)


def at(x: float, y: float, parts: Drawing, scale: float = 1.0, turn: float = 0.0) -> Group:
    return Group(f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})", parts)


def fine(*parts: Shape | Group, least_scale: float = 0.55) -> Group:
    """Detail that would only be dirt on a small picture."""
    return Group("", parts, least_scale)


def mirrored(*parts: Shape | Group) -> Group:
    """The parts, and their reflection in x = 0."""
    return Group("", (*parts, Group("scale(-1 1)", parts)))


def around(count: int, *parts: Shape | Group, start: float = 0.0) -> Group:
    turns = (start + 360 * step / count for step in range(count))
    return Group("", tuple(Group(f"rotate({turn:g})", parts) for turn in turns))
