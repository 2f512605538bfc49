"""SVG and coverage to surfaces, always in the pixel format that pygame blits fastest."""

import io

import pygame
from pygame import Surface

from assets_src.themes import Colour

Size = tuple[int, int]

# SVGs load as ABGR, which blits some thirty times slower than this. Converting to a surface's
# format, unlike convert_alpha(), needs no display.
_ARGB = Surface((1, 1), pygame.SRCALPHA)


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def css(colour: Colour) -> str:
    return f"#{colour[0]:02x}{colour[1]:02x}{colour[2]:02x}"


def opacity(colour: Colour) -> float:
    return colour[3] / 255 if len(colour) == 4 else 1.0


def mix(start: Colour, end: Colour, share: float) -> tuple[int, int, int]:
    red, green, blue = (round(start[i] + (end[i] - start[i]) * share) for i in range(3))
    return red, green, blue


def render(size: Size, shapes: str, oversample: int = 1) -> Surface:
    """Draw SVG elements measured in pixels.

    The rasteriser turns curves a pixel or two across into coarse polygons, which `oversample`
    cures.
    """
    width, height = size[0] * oversample, size[1] * oversample
    document = (
        f'<svg width="{width}" height="{height}"><g transform="scale({oversample})" '
        f'stroke-linecap="round" stroke-linejoin="round">{shapes}</g></svg>'
    )
    picture = pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height))
    if oversample > 1:
        picture = pygame.transform.smoothscale(picture, size)
    return picture.convert(_ARGB)


def stencil(size: Size, coverage: bytes) -> Surface:
    """Black, with one byte of `coverage` as each pixel's alpha."""
    pixels = bytearray(4 * len(coverage))
    pixels[3::4] = coverage
    return pygame.image.frombuffer(pixels, size, "RGBA").convert(_ARGB)


def coverage_of(surface: Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")[3::4]


def inked(size: Size, stencils: list[tuple[Surface, tuple[int, int]]], colour: Colour) -> Surface:
    """Black stencils, each at its place, printed in one colour on a transparent ground."""
    surface = blank(size)
    surface.fill((*colour[:3], 0))
    surface.fblits(stencils, pygame.BLEND_RGBA_MAX)
    if len(colour) == 4:
        surface.fill((255, 255, 255, colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def tinted(shape: Surface, colour: Colour) -> Surface:
    return inked(shape.get_size(), [(shape, (0, 0))], colour)


def _slices(tile: int, whole: int) -> list[tuple[int, int, int, int]]:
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


def stretched(tile: Surface, size: Size) -> Surface:
    """`tile` with its corners kept, and its middle row and column repeated to fill `size`."""
    surface = blank(size)
    for from_x, across, x, width in _slices(tile.get_width(), size[0]):
        for from_y, down, y, height in _slices(tile.get_height(), size[1]):
            piece = tile.subsurface(from_x, from_y, across, down)
            if across == down == 1:
                surface.fill(piece.get_at((0, 0)), (x, y, width, height))
            else:
                pygame.transform.scale(
                    piece, (width, height), surface.subsurface(x, y, width, height)
                )
    return surface
