"""A picture says how to make its pixels, in one of nine ways, and a front end makes them.

Pictures never change and are told apart by identity, so a front end may keep each one's pixels for
as long as the picture lives.
"""

from collections.abc import Sequence
from typing import Literal

from assets_src.themes import Colour
from game.layout.geometry import Size


class Picture:
    """Something of a fixed size that can be drawn."""

    glares = False  # Its colours are its own and not the table's, so a canvas dims it at night.

    def __init__(self, size: Size) -> None:
        self.size = self.width, self.height = size


Placed = Sequence[tuple[Picture, tuple[int, int]]]


class Svg(Picture):
    """SVG elements measured in pixels, with round ends and corners to their strokes.

    Curves a pixel or two across come out as coarse polygons, which `oversample` cures.
    """

    def __init__(self, size: Size, shapes: str, oversample: int = 1, glares: bool = False) -> None:
        super().__init__(size)
        self.shapes, self.oversample, self.glares = shapes, oversample, glares


class Pixels(Picture):
    """An opaque picture, with one byte for each pixel that picks its colour."""

    def __init__(self, size: Size, levels: bytes, colours: list[tuple[int, int, int]]) -> None:
        super().__init__(size)
        self.levels, self.colours = levels, colours


class Mask(Picture):
    """A black stencil, with one byte of `coverage` as each pixel's alpha."""

    def __init__(self, size: Size, coverage: bytes) -> None:
        super().__init__(size)
        self.coverage = coverage


class Layered(Picture):
    """A picture with others laid over it."""

    def __init__(self, base: Picture, parts: Placed) -> None:
        super().__init__(base.size)
        self.base, self.parts, self.glares = base, parts, base.glares


class Inked(Picture):
    """Black masks, each at its place, printed in one colour on a transparent ground."""

    def __init__(self, size: Size, masks: Placed, colour: Colour) -> None:
        super().__init__(size)
        self.masks, self.colour = masks, colour


class Scaled(Picture):
    """A picture at another size."""

    def __init__(self, source: Picture, size: Size, smooth: bool) -> None:
        super().__init__(size)
        self.source, self.smooth, self.glares = source, smooth, source.glares


class Flipped(Picture):
    """A picture upside down, and if `turned` also reversed from left to right."""

    def __init__(self, source: Picture, turned: bool) -> None:
        super().__init__(source.size)
        self.source, self.turned = source, turned


class Stretched(Picture):
    """A tile with its corners kept, and its middle row and column repeated to fill a size.

    A front end can save work if the `middle` is clear or solid. The rim round a clear one is half
    the tile's size, and that round a solid one is half the tile's width.
    """

    def __init__(
        self, tile: Picture, size: Size, middle: Literal["clear", "solid", ""] = ""
    ) -> None:
        super().__init__(size)
        self.tile, self.middle = tile, middle


class Cloth(Picture):
    """An opaque ground: a small picture of the light, scaled up, with a weave added over it."""

    def __init__(self, size: Size, light: Picture, weave: Picture | None) -> None:
        super().__init__(size)
        self.light, self.weave = light, weave


def tinted(shape: Picture, colour: Colour) -> Picture:
    return Inked(shape.size, [(shape, (0, 0))], colour)


def slices(tile: int, whole: int) -> list[tuple[int, int, int, int]]:
    """Start and length in the tile, then in the whole, of two ends and the middle between."""
    if tile == whole:
        return [(0, tile, 0, tile)]
    end = min(tile, whole) // 2
    pieces = [
        (0, end, 0, end),
        (end, 1, end, whole - 2 * end),
        (tile - end, end, whole - end, end),
    ]
    return [piece for piece in pieces if piece[3]]
