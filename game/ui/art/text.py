"""Lines of text in our own typeface. `cap` is the height of a capital, in pixels."""

import re
from functools import lru_cache

from assets_src.themes import Colour
from assets_src.typeface import GLYPHS, KERNING, REPLACEMENT, ROUND, Glyph
from game.layout.geometry import Size
from game.ui.art.cache import cached
from game.ui.art.glyphs import Pen, glyph_of, glyph_stencil, ink_width, is_tall, margin, overhang
from game.ui.art.pictures import Inked, Picture
from game.ui.art.pips import pip_stencil, pip_width

_SUITS = dict(zip("♠♥♦♣", "SHDC", strict=True))
_SUIT_SIDES = Glyph(0, ROUND, ROUND, "M0 0 V14")
_NO_BREAK = "\u00a0\u202f"
_LONE_LINE = 1.55  # The height that one line needs for its accents and tails, in caps.


def line_height(cap: int) -> int:
    return round(1.7 * cap)


def missing(words: str) -> set[str]:
    """The characters that would be drawn as an empty box. A newline is for `wrap` to take out."""
    return {sign for sign in set(words) - {"\n", *_SUITS} if not glyph_of(sign)}


@cached(64)
def _pen(cap: int, bold: bool) -> Pen:
    light = 1.0 if cap < 11 else cap * 0.115
    if 1.7 < light < 2.3:
        light = 2.0
    unit = (cap - light) / 14
    if not bold:
        return Pen(cap, light, light, unit)
    stem = max(1.7 if cap < 10 else 2.0, cap * 0.18)
    bar = 1.0 if cap < 10 else cap * 0.155
    return Pen(cap, stem, bar, unit, (stem - light) * (0.9 if cap < 12 else 0.3))


def _glyph(character: str) -> Glyph:
    return _SUIT_SIDES if character in _SUITS else glyph_of(character) or REPLACEMENT


def _kerning(pair: str) -> float:
    if all(character in GLYPHS or character in _SUITS for character in pair):
        return KERNING.get(pair, 0.0)
    from assets_src import typeface_extended

    return typeface_extended.kerning(pair)


class _Spacing(dict[str, tuple[int, int]]):
    """A table of pairs of characters: the gap between them, and the width of the second."""

    def __init__(self, pen: Pen) -> None:
        self.pen = pen

    def __missing__(self, pair: str) -> tuple[int, int]:
        pen, before, character = self.pen, pair[0], pair[1]
        first, second = _glyph(before), _glyph(character)
        if character in _SUITS:
            ink = pip_width(_SUITS[character], pen.cap)
        else:
            ink = ink_width(second, pen)
        kerning = _kerning(pair)
        gap = round((first.right + second.left + kerning) * pen.unit)
        if kerning > -1 and character != "j":
            gap = max(1, gap)
        reach = overhang(first, pen).right + overhang(second, pen).left
        if reach and is_tall(first) and is_tall(second):
            gap = max(gap, reach + max(1, round(pen.unit)))
        if len(self) < 4096:
            self[pair] = gap, ink
        return gap, ink


@cached(24)
def _spacing(cap: int, bold: bool) -> _Spacing:
    return _Spacing(_pen(cap, bold))


def _set(text: str, cap: int, bold: bool) -> tuple[list[int], int]:
    """Where each character's ink starts, and where the line ends, with room for accents."""
    spacing = _spacing(cap, bold)
    starts: list[int] = []
    x, before = 0, " "
    for character in text:
        gap, ink = spacing[before + character]
        x += gap if starts else overhang(_glyph(character), spacing.pen).left
        starts.append(x)
        x += ink
        before = character
    return starts, x + overhang(_glyph(before), spacing.pen).right


def _dot_room(cap: int) -> int:
    """Dots are fatter than stems, and at large sizes need a pixel at the ends of a line."""
    return int(cap >= 12)


@lru_cache(512)
def width(text: str, cap: int, bold: bool = False) -> int:
    return _set(text, cap, bold)[1] + 2 * _dot_room(cap) if text else 0


@cached(256, megabytes=12)
def line(text: str, cap: int, colour: Colour, bold: bool = False) -> Picture:
    pen, left = _pen(cap, bold), _dot_room(cap)
    stencils = []
    for character, x in zip(text, _set(text, cap, bold)[0], strict=True):
        if character in _SUITS:
            stencils.append((pip_stencil(_SUITS[character], cap), (left + x, margin(cap))))
        elif (glyph := _glyph(character)).strokes:
            edge = left + x - 1 - overhang(glyph, pen).left
            stencils.append((glyph_stencil(glyph, pen), (edge, 0)))
    return Inked((width(text, cap, bold), line_height(cap)), stencils, colour)


@lru_cache(256)
def fitted(
    text: str, room: Size, largest: int, least: int, bold: bool = False
) -> tuple[list[str], int] | None:
    """The lines and the largest cap, within those bounds, at which whole words fit the room."""
    across, down = room
    for cap in range(min(largest, int(down / _LONE_LINE)), least - 1, -1):
        if all(width(word, cap, bold) <= across for word in _words(text)):
            lines = wrap(text, cap, across, bold)
            if len(lines) == 1 or len(lines) * line_height(cap) <= down:
                return _evened(text, lines, cap, bold), cap
    return None


def _evened(text: str, lines: list[str], cap: int, bold: bool) -> list[str]:
    """As many lines but of more equal length, so that the last is not a single word."""
    widths = [width(each, cap, bold) for each in lines]
    longest_word = max((width(word, cap, bold) for word in _words(text)), default=0)
    room = max(longest_word, sum(widths) // len(lines) + longest_word // 2)
    evener = wrap(text, cap, room, bold) if room < max(widths) else lines
    return evener if len(evener) == len(lines) else lines


def _words(text: str) -> list[str]:
    return re.findall(r"[^ \t\r\f\v\n]+", text)


@cached(128)
def wrap(text: str, cap: int, max_width: int, bold: bool = False) -> list[str]:
    """The lines, broken at spaces and newlines, and inside any word that is too long for one.

    A no-break space stays on one line with the characters on both sides of it.
    """
    lines = []
    for paragraph in text.split("\n"):
        current = ""
        for word in _words(paragraph):
            if current and width(f"{current} {word}", cap, bold) <= max_width:
                current += f" {word}"
                continue
            if current:
                lines.append(current)
            *pieces, current = _broken(word, cap, max_width, bold)
            lines += pieces
        lines.append(current)
    return lines


def _broken(word: str, cap: int, max_width: int, bold: bool) -> list[str]:
    if width(word, cap, bold) <= max_width:
        return [word]
    first, *rest = re.findall(f"[{_NO_BREAK}]*.(?:[{_NO_BREAK}]+.?)*", word)
    pieces = [first]
    for part in rest:
        if width(pieces[-1] + part, cap, bold) <= max_width:
            pieces[-1] += part
        else:
            pieces.append(part)
    return pieces
