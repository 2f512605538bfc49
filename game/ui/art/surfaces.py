"""The table, and what lies on it besides cards."""

import math
import random
import re
from collections.abc import Callable

from assets_src.motifs import DIVIDER, DIVIDER_REACH
from assets_src.themes import Colour, Theme
from game.layout.geometry import Size, corner_radius, edge_weight
from game.ui.art.cache import cached
from game.ui.art.pictures import (
    Cloth,
    Inked,
    Layered,
    Mask,
    Picture,
    Pixels,
    Scaled,
    Stretched,
    Svg,
    tinted,
)
from game.ui.art.svg import css, downward_blend, mix, paint, placed, rounded_box

_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
_LIGHT_SIZE = 32, 24
_WEAVE_SIZE = 128
_SHADOW_DEPTH = 0.5
_NIGHT_LIGHT = 0.7  # The share of its light that a colour keeps. It matches the shade on a card.


@cached(4)
def _lamplight(theme: Theme) -> Picture:
    """The vignette in miniature, darkened by as much as the weave adds on average."""
    width, height = _LIGHT_SIZE
    distances = (
        math.hypot(x / (width - 1) - 0.5, y / (height - 1) - 0.42)
        for y in range(height)
        for x in range(width)
    )
    levels = bytes(round(63 * min(1.0, distance / 0.78) ** 1.7) for distance in distances)
    centre, edge = (
        (max(0, red - dim), max(0, green - dim), max(0, blue - dim))
        for red, green, blue, *_ in (theme.felt_centre, theme.felt_edge)
        for dim in [theme.grain // 2]
    )
    return Pixels(_LIGHT_SIZE, levels, [mix(centre, edge, step / 63) for step in range(64)])


@cached(2)
def _weave(grain: int) -> Picture:
    """Random fibres, with every other pixel raised like the crossings of a cloth."""
    side = _WEAVE_SIZE
    fibres = bytearray(random.Random(1).randbytes(side * side))
    low, high = (bytes(floor + level * 3 // 4 for level in range(256)) for floor in (0, 64))
    fibres[:] = fibres.translate(low)
    for row in range(side):
        crossings = slice(row * side + row % 2, (row + 1) * side, 2)
        fibres[crossings] = fibres[crossings].translate(high)
    greys = [(grey, grey, grey) for level in range(256) for grey in [round(level * grain / 210)]]
    return Pixels((side, side), bytes(fibres), greys)


@cached(2, megabytes=40)
def felt(size: Size, theme: Theme) -> Picture:
    width, height = size
    # Smooth scaling is slow, and the weave hides the steps that plain scaling leaves.
    light = Scaled(_lamplight(theme), (min(width, 320), min(height, 240)), smooth=True)
    return Cloth(size, light, _weave(theme.grain) if theme.grain else None)


def _contoured(radius: int, reach: int, strength: Callable[[float], float]) -> Picture:
    """A stencil to stretch, shaded by distance outside a rounded outline, up to `reach`."""
    corner = radius + reach
    offsets = [0.0, *(step + 0.5 for step in range(corner))]
    quarter = [
        bytes(round(255 * strength(math.hypot(x, y) - radius)) for x in offsets) for y in offsets
    ]
    half = [row[:0:-1] + row for row in quarter]
    return Mask((2 * corner + 1, 2 * corner + 1), b"".join(half[:0:-1] + half))


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))


def _shade(distance: float, blur: int) -> float:
    share = _clamped(0.5 - distance / max(1, 2 * blur))
    return _SHADOW_DEPTH * share * share * (3 - 2 * share)


@cached(8)
def _shadow_tile(radius: int, blur: int) -> Picture:
    corner = max(radius, blur) + 1
    return _contoured(corner, blur, lambda distance: _shade(distance, blur) * (distance > -corner))


@cached(8, megabytes=4)
def side_shadow(size: Size, blur: int) -> Picture:
    """For a card in the middle of a pile: `blur` wider on each side, and clear in between."""
    rim = bytes(round(255 * _shade(blur - x - 0.5, blur)) for x in range(blur + 1 + blur // 4))
    tile = Mask((2 * len(rim) + 1, 1), rim + b"\0" + rim[::-1])
    return Stretched(tile, (size[0] + 2 * blur, size[1]), "clear")


@cached(32, megabytes=12)
def shadow(size: Size, blur: int) -> Picture:
    """For a card of this size; `blur` larger on every side, and clear where the card hides it."""
    tile = _shadow_tile(corner_radius(size[0]), blur)
    return Stretched(tile, (size[0] + 2 * blur, size[1] + 2 * blur), "clear")


@cached(16)
def _glow_tile(radius: int, thickness: int) -> Picture:
    line = min(thickness, max(2, round(thickness * 0.45)))

    def strength(distance: float) -> float:
        halo = 0.6 * _clamped((thickness - distance) / (thickness - line + 1)) ** 1.6
        # The line covers the card's own edge, so that no dark seam shows between them.
        return _clamped(distance + 1.5) * max(_clamped(line + 0.5 - distance), halo)

    return _contoured(radius, thickness, strength)


@cached(32, megabytes=16)
def glow(size: Size, colour: Colour, thickness: int) -> Picture:
    """An outline for a card or a block of cards; `thickness` larger on every side."""
    tile = tinted(_glow_tile(corner_radius(size[0]), thickness), colour)
    return Stretched(tile, (size[0] + 2 * thickness, size[1] + 2 * thickness), "clear")


@cached(8, megabytes=6)
def slot(size: Size, theme: Theme) -> Picture:
    radius, weight = corner_radius(size[0]), max(edge_weight(size[0]), round(size[0] / 70))
    red, green, blue, *_ = theme.ink_dim
    line = paint("stroke", (red, green, blue, 96 if theme.grain else 255))
    tile_size = min(size[0], 2 * radius + 3), size[1]
    shapes = (
        downward_blend("hollow", size[1], (0, 0, 0, 62), (0, 0, 0, 30))
        + rounded_box(tile_size, 0, radius, 'fill="url(#hollow)"')
        + rounded_box(tile_size, weight / 2, radius, f'fill="none" {line} stroke-width="{weight}"')
    )
    return Stretched(Svg(tile_size, shapes, oversample=2), size)


@cached(64, megabytes=24)
def plate(size: Size, fill: Colour, edge: Colour | None, radius: int) -> Picture:
    """A rounded rectangle, lit from above, for a button or a panel."""
    width, height = size
    if width <= 0 or height <= 0:
        return Inked((max(0, width), max(0, height)), (), fill)
    radius = min(radius, width // 2, height // 2)
    alpha = fill[3] if len(fill) == 4 else 255
    # Over a tall panel a stronger blend would show as bands.
    sheen = 0.07 if height < 8 * max(radius, 8) else 0.025
    top, bottom = (*mix(fill, _WHITE, sheen), alpha), (*mix(fill, _BLACK, 1.6 * sheen), alpha)
    weight = max(1, round(radius / 11))
    tile_size = min(width, 2 * max(radius, weight) + 3), height
    shapes = downward_blend("sheen", height, top, bottom) + rounded_box(
        tile_size, 0, radius, 'fill="url(#sheen)"'
    )
    if edge is not None:
        line = f'fill="none" {paint("stroke", edge)} stroke-width="{weight}"'
        shapes += rounded_box(tile_size, weight / 2, radius, line)
    tile = Svg(tile_size, shapes, oversample=2 if height < 64 else 1)
    return Stretched(tile, size, "solid" if alpha == 255 else "")


@cached(8, megabytes=2)
def ornament(width: int, colour: Colour) -> Picture:
    """A divider to stand under a heading: a sprig between two tapering rules."""
    width = max(1, width)
    height = min(41, max(7, round(width / 20))) | 1
    scale, middle, level = height / 20, width / 2, height / 2
    shapes = placed(DIVIDER, {"ink": colour}, middle, level, scale)
    start, half = DIVIDER_REACH * scale, max(0.5, height / 26)
    for side in (-1, 1) if start < middle else ():
        shapes += (
            f'<path {paint("fill", colour)} d="M{middle + side * start} {level - half}'
            f'L{middle + side * middle} {level}L{middle + side * start} {level + half}Z"/>'
        )
    return Svg((width, height), shapes, oversample=2)


@cached(2)
def veil(width: int) -> Picture:
    """A band to repeat down the screen, which costs far less memory than a whole sheet."""
    return Stretched(Mask((1, 1), bytes([150])), (width, 64))


def by_night(colour: Colour) -> Colour:
    red, green, blue = mix(_BLACK, colour, _NIGHT_LIGHT)
    return (red, green, blue, colour[3]) if len(colour) == 4 else (red, green, blue)


@cached(64, megabytes=24)
def dimmed(picture: Picture) -> Picture:
    """A picture that `glares`, as it looks at night."""
    if isinstance(picture, Scaled):
        return Scaled(dimmed(picture.source), picture.size, picture.smooth)
    if isinstance(picture, Layered):
        return Layered(dimmed(picture.base), picture.parts)
    assert isinstance(picture, Svg)

    def darker(found: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(found[1])
        return css(by_night((red, green, blue)))

    return Svg(picture.size, re.sub("#([0-9a-f]{6})", darker, picture.shapes), picture.oversample)
