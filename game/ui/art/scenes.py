"""A chapter's scene, laid out to fill a window.

It is stamped together from a few small pictures, each drawn once. One drawing of the whole window
would take several times as long on a large screen.
"""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import count, cycle, pairwise
from typing import NamedTuple

from assets_src.drawing import Shape, oval
from assets_src.scenery import Piece
from assets_src.scenes import SCENES
from assets_src.themes import Colour
from game.layout.geometry import Box, Point, Size
from game.ui.art.cache import cached
from game.ui.art.pictures import Cloth, Layered, Picture, Pixels, Svg
from game.ui.art.svg import mix, placed

_NIGHT, _NIGHT_SHARE = (8, 8, 22), 0.52
_BANDS = 256
# In the small stage's pixels.
_FOOT, _ROAD, _ROAD_STEP = 3, 9, 5
_BY_THE_DOOR = 58  # No tree stands so near the end of a road, which leaves room for a doll.


class View(NamedTuple):
    """Where the parts of a scene fall in a window, in its pixels."""

    size: Size
    unit: float  # The size of one of the small stage's pixels.
    landmark: Point  # Its foot, which is on the horizon.
    bare: Box = Box(0, 0, 0, 0)  # No flower grows here, to peep out between panels.
    road: tuple[Point, ...] = ()  # The places that the road winds through.


class _Stamp(NamedTuple):
    """One placing of a piece, by its foot."""

    piece: Piece
    x: float
    y: float
    scale: float = 1.0


@cached(1)
def scene(chapter: int, view: View, night: bool) -> Picture:
    setting, (width, height) = SCENES[chapter], view.size

    def lit(colour: Colour) -> tuple[int, int, int]:
        return mix(colour, _NIGHT, _NIGHT_SHARE * night)

    palette = {name: lit(colour) for name, colour in setting.palette.items()}
    drawn: dict[tuple[int, float], Picture] = {}
    parts = []
    for piece, x, y, scale in _stamps(chapter, view):
        unit = view.unit * scale
        across, up = math.ceil(piece.reach * unit) + 1, math.ceil(piece.height * unit) + 1
        if (id(piece), scale) not in drawn:
            size = 2 * across, up + math.ceil(_FOOT * unit)
            shapes = placed(piece.drawing, palette, across, up, unit)
            drawn[id(piece), scale] = Svg(size, shapes, oversample=2 if unit < 2 else 1)
        parts.append((drawn[id(piece), scale], (round(x) - across, round(y) - up)))
    level = round(_BANDS * view.landmark[1] / height)
    bands = [mix(*setting.sky, band / level) for band in range(level)]
    bands += [mix(*setting.land, band / (_BANDS - level)) for band in range(_BANDS - level)]
    ground = Pixels((1, _BANDS), bytes(range(_BANDS)), list(map(lit, bands)))
    return Layered(Cloth((width, height), ground, None), parts)


def _stamps(chapter: int, view: View) -> Iterator[_Stamp]:
    """Every piece of a scene in its place, from the back to the front."""
    setting, unit, (width, height) = SCENES[chapter], view.unit, view.size
    (middle, horizon), chance = view.landmark, random.Random(chapter)
    pitch = (2.6 * setting.drift.reach + 22) * unit
    for x, y in _strewn(chance, width, (20 * unit, horizon - 62 * unit), pitch):
        yield _Stamp(setting.drift, x, y, chance.choice((0.7, 1)))
    light = (0.82 if middle < 0.6 * width else 0.5) * width, horizon - 30 * unit
    if setting.light:
        yield _Stamp(setting.light, *light)
    pitch = 1.72 * setting.distance.reach * unit
    for step in range(-math.ceil(middle / pitch), math.ceil((width - middle) / pitch) + 1):
        yield _Stamp(setting.distance, middle + (step + 0.3) * pitch, horizon + unit)
    road = list(_winding(view.road, _ROAD_STEP * unit))
    for side in (-1, 1):
        room = _BY_THE_DOOR if road and side > 0 else 0
        x = middle + side * max(room, setting.landmark.reach) * unit
        for number, tree in zip(count(), cycle(setting.trees)):
            scale = 0.8 if len(setting.trees) == 1 and number % 2 == (side > 0) else 1
            reach = side * (tree.reach * scale + 2) * unit
            if not setting.light or abs(x + reach - light[0]) > abs(reach) + 8 * unit:
                yield _Stamp(tree, x + reach, horizon + 4 * unit, scale)
            if not 0 < (x := x + 2 * reach) < width:
                break
    yield _Stamp(setting.landmark, middle, horizon + 5 * unit)
    flowers = cycle(setting.flowers)
    pitch = (36 if road else 52) * unit
    for x, y in _strewn(chance, width, (horizon + 26 * unit, height + 8 * unit), pitch):
        heart = x, y - 8 * unit
        nearest = min(
            [view.bare.distance(heart), *(math.dist(heart, at) - 5 * unit for at in road[::3])]
        )
        if nearest > 14 * unit:
            yield _Stamp(next(flowers), x, y, 0.75 if y < (horizon + height) / 2 else 1)
    for dab, spots in ((_KERB, road), (_SURFACE, road), (_BEAD, road[::2])):
        yield from (_Stamp(dab, x, y + dab.reach * unit) for x, y in spots)


def _dab(radius: float, paint: str) -> Piece:
    return Piece(radius, 2 * radius, (Shape(oval(0, -radius, radius), paint),))


_KERB, _SURFACE, _BEAD = _dab(_ROAD, "kerb"), _dab(_ROAD - 1.6, "road"), _dab(1.5, "bead")


def _strewn(
    chance: random.Random, width: int, heights: tuple[float, float], pitch: float
) -> Iterator[Point]:
    """Places that look scattered but never crowd: a staggered grid, each a little out of true."""
    top, bottom = heights
    for row in range(int((bottom - top) / (0.7 * pitch)) + 1):
        for column in range(int(width / pitch) + 2):
            x, y = column - row % 2 / 2, 0.7 * row
            yield (
                pitch * (x + chance.uniform(-0.15, 0.15)),
                top + pitch * (y + chance.uniform(-0.12, 0.12)),
            )


def _winding(through: Sequence[Point], step: float) -> Iterator[Point]:
    """Places `step` apart along a Catmull-Rom curve through those given."""
    knots = [complex(*point) for point in (*through[:1], *through, *through[-1:])]
    curve = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
        for t in (share / 64 for share in range(64))
    ]
    walked = 0.0
    for before, here in pairwise(curve):
        walked += abs(here - before)
        if walked >= step:
            walked -= step
            yield here.real, here.imag
