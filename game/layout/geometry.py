"""Boxes and scales."""

import math
from functools import lru_cache
from typing import NamedTuple

LEAST_FULL_WIDTH = 60
"""Narrower cards have a compact face, with one large suit sign in place of their pips."""


def corner_radius(width: int) -> int:
    return max(2, round(1 + width * 0.06))


def edge_weight(width: int) -> int:
    return max(1, round(width / 170))


def full_band(width: int, large_index: bool, jumbo: bool = False) -> int:
    """The height of the strip that holds rank and suit, when a column has room for it."""
    if jumbo:
        return max(7, round(width * 0.44))
    band = max(4.8 + 0.229 * width, min(12.0, width * 0.45), 7.0)
    return round(band * min(1.3, 1.05 + width / 160) if large_index else band)


Point = tuple[float, float]
Size = tuple[int, int]

SMALL_STAGE, LARGE_STAGE = (348, 261), (894, 670)
_LARGE_ZOOM = 670 / 261
_LARGE_SCALE, _PHONE_SCALE = 1.9, 1.35
_TALL_SHARE = 0.85  # of the zoom, so that an upright panel reads from a step away
_UPRIGHT_BELOW, _TALL_FROM, _LONG_FROM = 1.05, 1.35, 1.6  # one side over the other
_BUTTON = 24  # in the small stage's pixels
_THUMB, _LYING_HEIGHTS, _LEAST_LYING_WIDTH = 44, (300, 500), 560  # in points


class Box(NamedTuple):
    """A rectangle, in pixels."""

    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def size(self) -> Size:
        return self.w, self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def distance(self, point: Point) -> float:
        x, y = point
        return math.hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))

    def overlap(self, other: "Box") -> int:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def union(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def inset(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def centred(self, width: int, height: int) -> "Box":
        return Box(self.x + (self.w - width) // 2, self.y + (self.h - height) // 2, width, height)

    def at_least(self, side: int) -> "Box":
        return self.centred(max(self.w, side), max(self.h, side))

    def across(self, count: int, gap: int = 0) -> list["Box"]:
        edges = [self.x + (self.w + gap) * index // count for index in range(count + 1)]
        return [Box(edges[i], self.y, edges[i + 1] - edges[i] - gap, self.h) for i in range(count)]

    def down(self, count: int, gap: int = 0) -> list["Box"]:
        pitch = (self.h + gap) // count
        return [Box(self.x, self.y + pitch * index, self.w, pitch - gap) for index in range(count)]


class Viewport(NamedTuple):
    """A window's size in pixels, and how many of them make a point."""

    width: int
    height: int
    density: float = 1.0

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def upright(self) -> bool:
        return self.width < self.height * _UPRIGHT_BELOW

    @property
    def tall(self) -> bool:
        """Upright, and far from square."""
        return self.height >= self.width * _TALL_FROM

    @property
    def lying(self) -> bool:
        """The size and shape of a phone on its side."""
        least, most = (self.density * height for height in _LYING_HEIGHTS)
        shortest = max(_LONG_FROM * self.height, _LEAST_LYING_WIDTH * self.density)
        return least <= self.height <= most and self.width >= shortest

    @property
    def thumb(self) -> int:
        """The least side of a control on a screen that may be held, and 0 on any other."""
        return math.ceil(_THUMB * self.density) if self.upright or self.lying else 0

    @property
    def button(self) -> int:
        return max(math.ceil(_BUTTON * self.scale), self.thumb)

    @property
    def zoom(self) -> float:
        """How many times the small stage fits."""
        return min(self.width / SMALL_STAGE[0], self.height / SMALL_STAGE[1])

    @property
    def growth(self) -> float:
        """0 on the small stage, and 1 from the large stage up."""
        return min(1.0, max(0.0, (self.zoom / self.density - 1) / (_LARGE_ZOOM - 1)))

    @property
    def scale(self) -> float:
        """The size of text and buttons, which grow more slowly than the cards at first."""
        return _scale(self)


@lru_cache(maxsize=8)  # every length on the screen asks for it
def _scale(viewport: Viewport) -> float:
    gentle = viewport.density * (1 + (_LARGE_SCALE - 1) * viewport.growth)
    on_a_phone = min(1.2 * viewport.zoom, _PHONE_SCALE * viewport.density) if viewport.tall else 0
    share = _TALL_SHARE if viewport.tall else _LARGE_SCALE / _LARGE_ZOOM
    return max(gentle, on_a_phone, viewport.zoom * share)
