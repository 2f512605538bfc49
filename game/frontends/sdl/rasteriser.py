"""Pictures to surfaces, always in the pixel format that pygame blits fastest."""

import io
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.ui.art import pictures
from game.ui.art.cache import cached
from game.ui.art.pictures import Picture

# SVGs load as ABGR, which blits some thirty times slower than this. Converting to a surface's
# format, unlike convert_alpha(), needs no display.
_ARGB, _OPAQUE = Surface((1, 1), pygame.SRCALPHA), Surface((1, 1), 0, 32)

_BORDER = 2  # a turned picture's edges are smoothed only where they have neighbours
_ROUGH_FROM = 200  # A picture so wide is turned without smoothing, in a seventh of the time.

Blit = tuple[Surface, int]
"""A surface, and the flags to blend it with."""

_surfaces: WeakKeyDictionary[Picture, Surface] = WeakKeyDictionary()
_upside_down: WeakKeyDictionary[Picture, Surface] = WeakKeyDictionary()


def surface_of(picture: Picture) -> Surface:
    """The picture's pixels. The surface is shared, so do not draw on it."""
    surface = _surfaces.get(picture)
    if surface is None:
        surface = _surfaces[picture] = _OPERATIONS[type(picture)](picture)
    return surface


def upside_down(picture: Picture) -> Surface:
    """A half turn, kept so that a table that faces the other way is as quick to draw."""
    if picture not in _upside_down:
        _upside_down[picture] = pygame.transform.flip(surface_of(picture), True, True)
    return _upside_down[picture]


def turned(picture: Picture, height: int, opacity: float, angle: float) -> Blit:
    """The top rows of a picture at an angle, to be centred in their sprite's bounds."""
    return _turned(picture, height, max(0, round(255 * opacity)), angle)


# It holds every lean of a long pile at 4K.
@cached(512, megabytes=36, weigh=lambda blit: 4 * blit[0].width * blit[0].height)
def _turned(picture: Picture, height: int, opacity: int, angle: float) -> Blit:
    source, width = surface_of(picture), picture.width
    rows = source.subsurface(0, 0, width, height)
    if width >= _ROUGH_FROM and source.get_masks()[3]:
        surface = pygame.transform.rotate(rows, -angle)
        surface.set_alpha(opacity)
        return surface, 0
    # Without premultiplied alpha, smoothing would mix the colour of clear pixels into the edges.
    surface = _bordered(rows).premul_alpha()
    if opacity < 255:
        veil = Surface(surface.size, pygame.SRCALPHA)
        veil.fill([opacity] * 4)
        surface.blit(veil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.rotozoom(surface, -angle, 1), pygame.BLEND_PREMULTIPLIED


def _bordered(surface: Surface) -> Surface:
    ground = Surface(surface.get_rect().inflate(2 * _BORDER, 2 * _BORDER).size, pygame.SRCALPHA)
    ground.blit(surface, (_BORDER, _BORDER))
    return ground


def _svg(picture: pictures.Svg) -> Surface:
    oversample = picture.oversample
    width, height = picture.width * oversample, picture.height * oversample
    document = (
        f'<svg width="{width}" height="{height}"><g transform="scale({oversample})" '
        f'stroke-linecap="round" stroke-linejoin="round">{picture.shapes}</g></svg>'
    )
    surface = pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height))
    if oversample > 1:
        surface = pygame.transform.smoothscale(surface, picture.size)
    return surface.convert(_ARGB)


def _pixels(picture: pictures.Pixels) -> Surface:
    indexed = pygame.image.frombytes(picture.levels, picture.size, "P")
    indexed.set_palette(picture.colours)
    return indexed.convert(_OPAQUE)


def _mask(picture: pictures.Mask) -> Surface:
    pixels = bytearray(4 * len(picture.coverage))
    pixels[3::4] = picture.coverage
    return pygame.image.frombuffer(pixels, picture.size, "RGBA").convert(_ARGB)


def _layered(picture: pictures.Layered) -> Surface:
    surface = surface_of(picture.base).copy()
    surface.fblits([(surface_of(part), at) for part, at in picture.parts])
    return surface


def _inked(picture: pictures.Inked) -> Surface:
    surface, colour = Surface(picture.size, pygame.SRCALPHA), picture.colour
    surface.fill((*colour[:3], 0))
    surface.fblits([(surface_of(mask), at) for mask, at in picture.masks], pygame.BLEND_RGBA_MAX)
    if len(colour) == 4:
        surface.fill((255, 255, 255, colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _scaled(picture: pictures.Scaled) -> Surface:
    scale = pygame.transform.smoothscale if picture.smooth else pygame.transform.scale
    return scale(surface_of(picture.source), picture.size)


def _flipped(picture: pictures.Flipped) -> Surface:
    return pygame.transform.flip(surface_of(picture.source), picture.turned, True)


def _stretched(picture: pictures.Stretched) -> Surface:
    tile, size = surface_of(picture.tile), picture.size
    surface = Surface(size, pygame.SRCALPHA)
    for from_x, across, x, width in pictures.slices(tile.get_width(), size[0]):
        for from_y, down, y, height in pictures.slices(tile.get_height(), size[1]):
            piece = tile.subsurface(from_x, from_y, across, down)
            if across == down == 1:
                surface.fill(piece.get_at((0, 0)), (x, y, width, height))
            else:
                pygame.transform.scale(
                    piece, (width, height), surface.subsurface(x, y, width, height)
                )
    return surface


def _cloth(picture: pictures.Cloth) -> Surface:
    cloth = pygame.transform.scale(surface_of(picture.light), picture.size)
    if picture.weave:
        weave, (across, down) = surface_of(picture.weave), picture.weave.size
        rows, columns = range(0, picture.height, down), range(0, picture.width, across)
        cloth.fblits([(weave, (x, y)) for y in rows for x in columns], pygame.BLEND_RGB_ADD)
    return cloth


_OPERATIONS: dict[type[Picture], Callable[[Any], Surface]] = {
    pictures.Svg: _svg,
    pictures.Pixels: _pixels,
    pictures.Mask: _mask,
    pictures.Layered: _layered,
    pictures.Inked: _inked,
    pictures.Scaled: _scaled,
    pictures.Flipped: _flipped,
    pictures.Stretched: _stretched,
    pictures.Cloth: _cloth,
}
