"""The rank and suit in a card's corners."""

from typing import NamedTuple

from assets_src.themes import Colour
from assets_src.typeface import RANK_GLYPHS, REPLACEMENT, Glyph
from game.rules.cards import rank_label
from game.ui.art.cache import cached
from game.ui.art.glyphs import Pen, glyph_of, glyph_stencil, ink_width, margin, overhang
from game.ui.art.pictures import Flipped, Inked, Picture
from game.ui.art.pips import pip_stencil, pip_width

COURTS = "AJQK"
"""The letters for Ace, Jack, Queen and King, which a language may replace with its own."""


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


def court_index_end(width: int, band: int) -> int:
    """How far to the right the top index of a Jack, Queen or King reaches."""
    fit = _fit(width, band)
    return fit.left + _width(RANK_GLYPHS["Q"], _pen(fit.cap)) + fit.gap + pip_width("C", fit.pip)


def lower_index(rank: int, suit: str, colour: Colour, cap: int, courts: str) -> Picture:
    """Rank over suit, upside down, narrow enough to stand beside the pips."""
    glyphs, pen = _lettering(rank, courts, cap, 0.75)
    ink, pip = _width(glyphs, pen), pip_stencil(suit, round(cap * 0.9))
    width, pip_top = max(ink, pip.width, round(cap * 1.15)), round(cap * 1.2)
    stencils = _stencils(glyphs, pen, (width - ink) // 2, 0)
    stencils.append((pip, ((width - pip.width) // 2, pip_top)))
    upright = Inked((width, pip_top + pip.height), stencils, colour)
    return Flipped(upright, turned=True)
