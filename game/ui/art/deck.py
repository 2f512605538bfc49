"""Faces and backs of cards."""

from collections.abc import Iterator
from typing import NamedTuple

from assets_src import backs
from assets_src.dolls import HEIGHT, WIDTH
from assets_src.motifs import WREATH, WREATH_REACH
from assets_src.suits import FOUR_COLOURS, PAPER, PAPER_EDGE, PAPER_FOOT, PIP_LAYOUTS, TWO_COLOURS
from assets_src.themes import Colour
from game.layout.geometry import Box, Size
from game.layout.measures import LEAST_FULL_WIDTH, corner_radius, edge_weight, full_band
from game.rules.cards import ACE, Card
from game.ui.art.cache import cached
from game.ui.art.dolls import doll
from game.ui.art.index import COURTS, court_index_end, lower_index, upper_index
from game.ui.art.pictures import Layered, Picture, Stretched, Svg
from game.ui.art.pips import pip
from game.ui.art.svg import downward_blend, paint, placed, rounded_box

_JACK = 11
_GILT = (206, 156, 52)
_DUSK = (36, 20, 0, 88)
_LEAST_PIP = 7
_LEAST_DOLL, _LEAST_SMALL_DOLL = 16, 12
_CHIN = 0.45  # how far down a doll her face ends

_Part = tuple[Picture, tuple[int, int]]


class DeckStyle(NamedTuple):
    """All that decides how the cards look, except their size."""

    four_colour: bool = False
    large_index: bool = False
    back: str = "khokhloma"
    dolls: str = "classic"
    jumbo: bool = False  # The largest index that fits, over one suit sign.
    courts: str = COURTS
    night: bool = False


def suit_colour(suit: str, style: DeckStyle) -> Colour:
    return (FOUR_COLOURS if style.four_colour else TWO_COLOURS)[suit]


def face(card: Card, size: Size, band: int, style: DeckStyle, shown: int | None = None) -> Picture:
    """Rank and suit lie wholly within the top `band` rows; the rest does not depend on `band`.

    If only so many rows are `shown` that a court's doll would lose her face, she moves up beside
    the index.
    """
    top = full_band(size[0], style.large_index, style.jumbo)
    peeps = card.rank >= _JACK and shown is not None and shown < top + _CHIN * (size[1] - top)
    return (_covered_court if peeps else _face)(
        card.rank, card.suit, size, min(band, size[1], top), style
    )


@cached(4, megabytes=8)
def back(size: Size, style: DeckStyle) -> Picture:
    (width, height), (palette, draw) = size, backs.BACKS[style.back]
    radius, margin = corner_radius(width), max(1, round(width * 0.035))
    weight = max(1, round(width / 90))
    trim = f'fill="none" {paint("stroke", palette["trim"])} stroke-width="{weight}"'
    scale = min(width / backs.WIDTH, height / backs.HEIGHT)
    shapes = (
        rounded_box(size, margin, radius + margin / 2, paint("fill", palette["ground"]))
        + rounded_box(size, margin + max(1, round(width * 0.03)) + weight / 2, 1.5 * radius, trim)
        + placed(draw(), palette, width / 2, height / 2, scale)
    )
    pattern = Svg(size, shapes, 2 if width < 70 else 1)
    return Layered(_paper(size), [(pattern, (0, 0)), *_dusk(size, style)])


@cached(208, megabytes=48)
def _face(rank: int, suit: str, size: Size, band: int, style: DeckStyle) -> Picture:
    index = upper_index(rank, suit, suit_colour(suit, style), size[0], band, style.courts)
    return Layered(_body(rank, suit, size, style), [(index, (0, 0)), *_dusk(size, style)])


@cached(48, megabytes=12)
def _covered_court(rank: int, suit: str, size: Size, band: int, style: DeckStyle) -> Picture:
    width, colour = size[0], suit_colour(suit, style)
    parts: list[_Part] = [(upper_index(rank, suit, colour, width, band, style.courts), (0, 0))]
    margin, top = max(1, round(width * 0.035)), full_band(width, style.large_index, style.jumbo)
    left = court_index_end(width, top)
    height = min(int((width - left - margin) * HEIGHT / WIDTH), round(top / _CHIN))
    if height >= _LEAST_SMALL_DOLL:
        small = doll(rank, suit, height, style.four_colour, style.dolls)
        parts.append((small, (width - margin - small.width, margin)))
    return Layered(_paper(size), [*parts, *_dusk(size, style)])


@cached(6, megabytes=4)
def _dusk(size: Size, style: DeckStyle) -> tuple[_Part, ...]:
    """The shade that lies over a whole card at night."""
    if not style.night:
        return ()
    radius = corner_radius(size[0])
    tile_size = min(size[0], 2 * radius + 3), size[1]
    tile = Svg(tile_size, rounded_box(tile_size, 0, radius, paint("fill", _DUSK)), oversample=2)
    return ((Stretched(tile, size), (0, 0)),)


@cached(6, megabytes=4)
def _paper(size: Size) -> Picture:
    radius, weight = corner_radius(size[0]), edge_weight(size[0])
    tile_size = min(size[0], 2 * radius + 3), size[1]
    shapes = (
        downward_blend("paper", size[1], PAPER, PAPER_FOOT)
        + rounded_box(tile_size, 0, radius, paint("fill", PAPER_EDGE))
        + rounded_box(tile_size, weight, radius, 'fill="url(#paper)"')
    )
    return Stretched(Svg(tile_size, shapes, oversample=2), size)


@cached(104, megabytes=32)
def _body(rank: int, suit: str, size: Size, style: DeckStyle) -> Picture:
    width, height = size
    parts: list[_Part] = []
    top, foot = full_band(width, style.large_index, style.jumbo), max(2, round(width * 0.05))
    field = Box(0, top, width, height - top - foot)
    colour = suit_colour(suit, style)
    full = width >= LEAST_FULL_WIDTH and field.h >= 0.85 * width and not style.jumbo
    if rank >= _JACK and field.h >= _LEAST_DOLL:
        parts.append(_centred(doll(rank, suit, field.h, style.four_colour, style.dolls), field))
    elif full and rank != ACE:
        parts += _pips(rank, suit, colour, field)
    elif full:
        side = round(min(width, field.h) * 0.84)
        middle = field.moved(0, -round(field.h * 0.05))
        parts.append(_centred(_wreath(side + (width - side) % 2, colour), middle))
        side = round(side * 0.44)
        parts.append(_centred(pip(suit, side + (width - side) % 2, colour), middle))
    elif field.h >= _LEAST_PIP:
        side = max(_LEAST_PIP, round(min(width * 0.62, field.h * 0.8)))
        parts.append(_centred(pip(suit, side + (width - side) % 2, colour), field))
    if full:
        index = lower_index(rank, suit, colour, max(7, round(width * 0.1)), style.courts)
        inset = round(width * 0.04)
        parts.append((index, (width - inset - index.width, height - foot - 1 - index.height)))
    return Layered(_paper(size), parts)


@cached(4, megabytes=4)
def _wreath(side: int, colour: Colour) -> Picture:
    palette = {"leaf": _GILT, "petal": colour}
    return Svg((side, side), placed(WREATH, palette, side / 2, side / 2, side / 2 / WREATH_REACH))


def _centred(picture: Picture, field: Box) -> _Part:
    return picture, field.centred(*picture.size)[:2]


def _pips(rank: int, suit: str, colour: Colour, field: Box) -> Iterator[_Part]:
    share = 0.27 if rank <= 3 else 0.24 if rank <= 6 else 0.21 if rank <= 8 else 0.19
    side = round(min(field.w, field.h * 0.97) * share)
    side += (field.w - side) % 2
    reach_x = field.w * 0.195
    reach_y = (field.h * 0.9 - side) / 2
    for across, down in PIP_LAYOUTS[rank]:
        sign = pip(suit, side, colour, down > 0)
        yield _centred(sign, field.moved(round(across * reach_x), round(down * reach_y)))
