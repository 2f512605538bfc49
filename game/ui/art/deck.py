"""Faces and backs of cards, and the index of rank and suit in a face's corners."""

from collections.abc import Iterator
from typing import NamedTuple

from assets_src import backs
from assets_src.dolls import HEIGHT, WIDTH
from assets_src.motifs import WREATH, WREATH_REACH
from assets_src.suits import FOUR_COLOURS, PAPER, PAPER_EDGE, PAPER_FOOT, PIP_LAYOUTS, TWO_COLOURS
from assets_src.themes import Colour
from assets_src.typeface import RANK_GLYPHS, REPLACEMENT, Glyph
from game.layout.geometry import LEAST_FULL_WIDTH, Box, Size, corner_radius, edge_weight, full_band
from game.rules.cards import ACE, Card, rank_label
from game.ui.art.cache import cached
from game.ui.art.dolls import doll
from game.ui.art.glyphs import Pen, glyph_of, glyph_stencil, ink_width, margin, overhang
from game.ui.art.pictures import Flipped, Inked, Layered, Picture, Stretched, Svg
from game.ui.art.pips import pip, pip_stencil, pip_width
from game.ui.art.svg import downward_blend, paint, placed, rounded_box

COURTS = "AJQK"
"""The letters for Ace, Jack, Queen and King, which a language may replace with its own."""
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
    radius, border = corner_radius(width), max(1, round(width * 0.035))
    weight = max(1, round(width / 90))
    trim = f'fill="none" {paint("stroke", palette["trim"])} stroke-width="{weight}"'
    scale = min(width / backs.WIDTH, height / backs.HEIGHT)
    shapes = (
        rounded_box(size, border, radius + border / 2, paint("fill", palette["ground"]))
        + rounded_box(size, border + max(1, round(width * 0.03)) + weight / 2, 1.5 * radius, trim)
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
    border, top = max(1, round(width * 0.035)), full_band(width, style.large_index, style.jumbo)
    left = _court_index_end(width, top)
    height = min(int((width - left - border) * HEIGHT / WIDTH), round(top / _CHIN))
    if height >= _LEAST_SMALL_DOLL:
        small = doll(rank, suit, height, style.four_colour, style.dolls)
        parts.append((small, (width - border - small.width, border)))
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
        index = _lower_index(rank, suit, colour, max(7, round(width * 0.1)), style.courts)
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


class _Fit(NamedTuple):
    """Where things go in the strip, the same for every card of a size."""

    left: int
    top: int
    cap: int
    pip: int
    gap: int


def _pen(cap: int, narrowing: float = 1.0) -> Pen:
    stem = 1.5 if cap < 7 else max(2.0, cap * 0.19)
    bar = 1.0 if cap < 7 else 1.3 if cap < 9 else max(1.7, cap * 0.16)
    return Pen(cap, stem, bar, narrowing * (cap - bar) / 14, 0.9 if cap < 10 else 0.0, boxed=True)


def _letter_gap(cap: int) -> int:
    return max(1, round(cap * 0.11))


def _glyphs(label: str) -> tuple[Glyph, ...]:
    if label in RANK_GLYPHS:
        return RANK_GLYPHS[label]
    from assets_src.typeface_extended import INDEX_FORMS

    return (INDEX_FORMS.get(label) or glyph_of(label) or REPLACEMENT,)


def _width(glyphs: tuple[Glyph, ...], pen: Pen) -> int:
    ink = sum(ink_width(glyph, pen) + sum(overhang(glyph, pen)) for glyph in glyphs)
    return ink + _letter_gap(pen.cap) * (len(glyphs) - 1)


def _lettering(rank: int, courts: str, cap: int, slim: float) -> tuple[tuple[Glyph, ...], Pen]:
    """The 10 is narrowed to `slim`, and a letter until it is no wider than an English rank."""
    if len(courts) != len(COURTS):
        raise ValueError(f"Ace, Jack, Queen and King need a letter each, not {courts!r}")
    ten, pen = RANK_GLYPHS["10"], _pen(cap)
    if rank == 10:
        return ten, _pen(cap, slim)
    label = rank_label(rank)
    glyphs = _glyphs(dict(zip(COURTS, courts, strict=True)).get(label, label))
    room = max(_width(ten, _pen(cap, slim)), *(_width(RANK_GLYPHS[wide], pen) for wide in "AQ"))
    for twentieths in range(19, 4, -1):
        if _width(glyphs, pen) <= room:
            return glyphs, pen
        pen = _pen(cap, twentieths / 20)
    # A dense letter keeps its counters only with thinner stems.
    return glyphs, pen._replace(stem=1.0, bar=1.0)


def _stencils(
    glyphs: tuple[Glyph, ...], pen: Pen, x: int, y: int
) -> list[tuple[Picture, tuple[int, int]]]:
    stencils = []
    for glyph in glyphs:
        stencils.append((glyph_stencil(glyph, pen), (x - 1, y - margin(pen.cap))))
        x += _width((glyph,), pen) + _letter_gap(pen.cap)
    return stencils


@cached(128)
def _fit(width: int, band: int) -> _Fit:
    left = max(2, round(width * 0.07))
    cap = max(5, band - 3 if band < 15 else round(band * 0.73))
    while True:
        pip = min(cap + 1, band - 2) if cap < 11 else cap
        gap = max(1, round(min(cap, width / 3) * 0.16))
        widest = _width(RANK_GLYPHS["10"], _pen(cap, 0.85)) + gap + pip_width("C", pip)
        if cap <= 5 or widest <= width - 2 * left:
            break
        cap -= 1
    top = min((band + 2 - cap) // 2, max(2, round(width * 0.07)))
    return _Fit(left, top, cap, pip, gap)


@cached(416, megabytes=8)
def upper_index(
    rank: int, suit: str, colour: Colour, width: int, band: int, courts: str
) -> Picture:
    """The top strip of a card: rank and suit side by side, clear of the row that is its edge."""
    fit = _fit(width, band)
    glyphs, pen = _lettering(rank, courts, fit.cap, 0.85)
    ink = _width(glyphs, pen)
    # Suits line up down a column, except after a rank too wide for that.
    cell = max(ink, _width(RANK_GLYPHS["K"], pen))
    stencils = _stencils(glyphs, pen, fit.left + (cell - ink) // 2, fit.top)
    pip_left = fit.left + cell + fit.gap + (pip_width("H", fit.pip) - pip_width(suit, fit.pip)) // 2
    pip_top = max(1, min(fit.top, band - 1 - fit.pip))
    stencils.append((pip_stencil(suit, fit.pip), (max(pip_left, fit.left + ink + 1), pip_top)))
    return Inked((width, band), stencils, colour)


def _court_index_end(width: int, band: int) -> int:
    """How far to the right the top index of a Jack, Queen or King reaches."""
    fit = _fit(width, band)
    return fit.left + _width(RANK_GLYPHS["Q"], _pen(fit.cap)) + fit.gap + pip_width("C", fit.pip)


def _lower_index(rank: int, suit: str, colour: Colour, cap: int, courts: str) -> Picture:
    """Rank over suit, upside down, narrow enough to stand beside the pips."""
    glyphs, pen = _lettering(rank, courts, cap, 0.75)
    ink, pip = _width(glyphs, pen), pip_stencil(suit, round(cap * 0.9))
    width, pip_top = max(ink, pip.width, round(cap * 1.15)), round(cap * 1.2)
    stencils = _stencils(glyphs, pen, (width - ink) // 2, 0)
    stencils.append((pip, ((width - pip.width) // 2, pip_top)))
    upright = Inked((width, pip_top + pip.height), stencils, colour)
    return Flipped(upright, turned=True)
