"""Faces and backs of cards."""

from typing import NamedTuple

from pygame import Rect, Surface

from assets_src.backs import BACKS
from assets_src.suits import FOUR_COLOURS, PAPER, PAPER_EDGE, PAPER_FOOT, PIP_LAYOUTS, TWO_COLOURS
from assets_src.themes import Colour
from game.rules.cards import ACE, Card
from game.ui.art.cache import remembered
from game.ui.art.dolls import doll
from game.ui.art.index import lower_index, upper_index
from game.ui.art.measures import corner_radius, edge_weight, full_band
from game.ui.art.pips import pip
from game.ui.art.raster import Size, render, stretched
from game.ui.art.svg import downward_blend, paint, rounded_box

__all__ = ["DeckStyle", "back", "corner_radius", "face", "full_band", "suit_colour"]

_JACK = 11
_LEAST_FULL_WIDTH = 60
_LEAST_PIP = 7
_LEAST_DOLL = 16


class DeckStyle(NamedTuple):
    four_colour: bool = False
    large_index: bool = False
    back: str = "khokhloma"


def suit_colour(suit: str, style: DeckStyle) -> Colour:
    return (FOUR_COLOURS if style.four_colour else TWO_COLOURS)[suit]


def face(card: Card, size: Size, band: int, style: DeckStyle) -> Surface:
    """Rank and suit lie wholly within the top `band` rows; the rest does not depend on `band`."""
    band = min(band, size[1], full_band(size[0], style.large_index))
    return _face(card.rank, card.suit, size, band, style)


@remembered(4, megabytes=8)
def back(size: Size, style: DeckStyle) -> Surface:
    surface = _paper(size).copy()
    surface.fill(BACKS[style.back], surface.get_rect().inflate(-4, -4))
    return surface


@remembered(208, megabytes=48)
def _face(rank: int, suit: str, size: Size, band: int, style: DeckStyle) -> Surface:
    surface = _body(rank, suit, size, style).copy()
    surface.blit(upper_index(rank, suit, suit_colour(suit, style), size[0], band))
    return surface


@remembered(6, megabytes=4)
def _paper(size: Size) -> Surface:
    radius, weight = corner_radius(size[0]), edge_weight(size[0])
    tile_size = min(size[0], 2 * radius + 3), size[1]
    shapes = (
        downward_blend("paper", size[1], PAPER, PAPER_FOOT)
        + rounded_box(tile_size, 0, radius, paint("fill", PAPER_EDGE))
        + rounded_box(tile_size, weight, radius, 'fill="url(#paper)"')
    )
    return stretched(render(tile_size, shapes, oversample=2), size)


@remembered(104, megabytes=32)
def _body(rank: int, suit: str, size: Size, style: DeckStyle) -> Surface:
    width, height = size
    surface = _paper(size).copy()
    top, foot = full_band(width, style.large_index), max(2, round(width * 0.05))
    field = Rect(0, top, width, height - top - foot)
    colour = suit_colour(suit, style)
    full = width >= _LEAST_FULL_WIDTH and field.height >= 0.85 * width
    if rank >= _JACK and field.height >= _LEAST_DOLL:
        _centre(surface, doll(rank, suit, field.height, style.four_colour), field)
    elif full and rank != ACE:
        _lay_pips(surface, rank, suit, colour, field)
    elif field.height >= _LEAST_PIP:
        side = max(_LEAST_PIP, round(min(width * 0.62, field.height * 0.8)))
        _centre(surface, pip(suit, side + (width - side) % 2, colour), field)
    if full:
        index = lower_index(rank, suit, colour, max(7, round(width * 0.1)))
        inset = round(width * 0.04)
        surface.blit(index, index.get_rect(right=width - inset, bottom=height - foot - 1))
    return surface


def _centre(surface: Surface, picture: Surface, field: Rect) -> None:
    spare_x, spare_y = field.width - picture.get_width(), field.height - picture.get_height()
    surface.blit(picture, (field.x + spare_x // 2, field.y + spare_y // 2))


def _lay_pips(surface: Surface, rank: int, suit: str, colour: Colour, field: Rect) -> None:
    share = 0.27 if rank <= 3 else 0.24 if rank <= 6 else 0.21
    side = round(min(field.width, field.height * 0.97) * share)
    side += (field.width - side) % 2
    reach_x = field.width * 0.185
    reach_y = (field.height * 0.9 - side) / 2
    for across, down in PIP_LAYOUTS[rank]:
        sign = pip(suit, side, colour, down > 0)
        _centre(surface, sign, field.move(round(across * reach_x), round(down * reach_y)))
