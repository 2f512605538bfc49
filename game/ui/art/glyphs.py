"""One letter at one size, with its strokes moved onto the pixel grid."""

import math
import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from assets_src import typeface
from assets_src.typeface import Accent, Glyph
from game.ui.art.cache import cached
from game.ui.art.pictures import Picture, Svg

Point = tuple[float, float]
Knots = dict[float, float]  # design units to pixels; whatever lies between is interpolated

_FULLNESS = 0.58  # a little squarer than a circle's 0.55, which keeps small bowls open
_SMALL_UP_TO, _HINTED_UP_TO = 10, 24


class Pen(NamedTuple):
    """The size and weight that letters are drawn at, in pixels."""

    cap: int
    stem: float  # thickness of upright strokes
    bar: float  # thickness of level strokes: at most `stem`, at least half of it
    unit: float  # width of one design unit
    spread: float = 0.0  # added to a letter's width, so that heavy stems leave it a counter
    boxed: bool = False  # a letter gives up rows to its accent or tail, to keep within `cap`


class Overhang(NamedTuple):
    """How far an accent reaches beyond each side of a narrow letter, in pixels."""

    left: int = 0
    right: int = 0


class _Skeleton(NamedTuple):
    """A letter's strokes as path steps, and where its upright and level ones lie."""

    steps: list[tuple[str, list[Point]]]
    dots: list[Point]
    stems: set[float]
    bars: set[float]


class _AccentBox(NamedTuple):
    """An accent's place in pixels, from the left of the letter's ink and up from the baseline."""

    left: int
    bottom: int
    width: int
    height: int


_FLUSH = Overhang()


def glyph_of(character: str) -> Glyph | None:
    if character in typeface.GLYPHS:
        return typeface.GLYPHS[character]
    from assets_src import typeface_extended

    return typeface_extended.GLYPHS.get(character)


def margin(cap: int) -> int:
    """The rows that a stencil has above the capitals."""
    return (round(1.7 * cap) - cap) // 2


def ink_width(glyph: Glyph, pen: Pen) -> int:
    stem = max(1, round(pen.stem))
    if not glyph.width:
        return stem
    if glyph.columns and pen.cap <= _HINTED_UP_TO:
        return stem + _column_offsets(glyph, pen)[glyph.width]
    exact = glyph.width * pen.unit + pen.stem + pen.spread * min(1.6, glyph.width / 8)
    if glyph.symmetric and pen.cap <= _HINTED_UP_TO:
        return stem + 2 * max(1, int((exact - stem) / 2 + 0.45))
    return max(stem + 1, int(exact + 0.35))


def _column_offsets(glyph: Glyph, pen: Pen) -> dict[float, int]:
    """Each span is rounded by itself, so that equal counters stay equal."""
    stem = max(1, round(pen.stem))
    scale = pen.unit + pen.spread * min(1.6, glyph.width / 8) / glyph.width
    offsets, last = {0.0: 0}, 0.0
    for x, clear in glyph.columns:
        span = int(round(x - last, 3) * scale + 0.4)
        offsets[x] = offsets[last] + max(span, stem + clear if clear else 1)
        last = x
    return offsets


def overhang(glyph: Glyph, pen: Pen) -> Overhang:
    if not glyph.accent:
        return _FLUSH
    box = _accent_box(glyph, glyph.accent, pen)
    return Overhang(max(0, -box.left), max(0, box.left + box.width - ink_width(glyph, pen)))


def is_tall(glyph: Glyph) -> bool:
    """Whether it rises to where a neighbour's accent is."""
    skeleton = _trace(glyph.strokes)
    return bool(glyph.accent) or max(_levels(skeleton), default=0) > typeface.X_HEIGHT


def _levels(skeleton: _Skeleton) -> list[float]:
    return [points[-1][1] for _, points in skeleton.steps] + [y for _, y in skeleton.dots]


@cache
def _trace(strokes: str) -> _Skeleton:
    skeleton = _Skeleton([], [], set(), set())
    x = y = 0.0
    for command, operands in re.findall(r"([A-Z])([^A-Z]*)", strokes):
        numbers = [float(number) for number in operands.split()]
        if command == "H":
            numbers = [numbers[0], y]
            skeleton.bars.add(y)
        elif command in "VE":
            if command == "E":
                skeleton.bars.add(numbers[0])
            numbers = [x, numbers[0]]
            skeleton.stems.add(x)
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        end_x, end_y = points[-1]
        reach_x, reach_y = (end_x - x) * _FULLNESS, (end_y - y) * _FULLNESS
        if command == "X":
            points[:0] = (x + reach_x, y), (end_x, end_y - reach_y)
            skeleton.bars.add(y)
            skeleton.stems.add(end_x)
        elif command == "Y":
            points[:0] = (x, y + reach_y), (end_x - reach_x, end_y)
            skeleton.stems.add(x)
            skeleton.bars.add(end_y)
        if command == "D":
            skeleton.dots.append((end_x, end_y))
            skeleton.stems.add(end_x)
            skeleton.bars.add(end_y)
        else:
            verb = "M" if command == "M" else "L" if len(points) == 1 else "C"
            skeleton.steps.append((verb, points))
        x, y = end_x, end_y
    return skeleton


def _place(value: float, knots: Knots) -> float:
    if value in knots or len(knots) == 1:
        return knots.get(value, next(iter(knots.values())))
    units = sorted(knots)
    index = min(max(bisect_right(units, value), 1), len(units) - 1)
    low, high = units[index - 1], units[index]
    return knots[low] + (knots[high] - knots[low]) * (value - low) / (high - low)


def _snapped(knots: Knots, strokes: set[float], thickness: float) -> Knots:
    """`knots`, and one more for each stroke, which puts an edge of it between two pixels."""
    half = thickness / 2
    return {unit: math.floor(_place(unit, knots) - half + 0.5) + half for unit in strokes} | knots


def _x_height(glyph: Glyph, pen: Pen) -> int:
    return max(round(pen.cap * 0.74), glyph.least_x_height)


def _descent(cap: int) -> int:
    return min(round(cap * 0.27), margin(cap) + 1)


def _accent_gap(glyph: Glyph, pen: Pen) -> int:
    if pen.boxed and pen.cap < 8:
        return 0
    return max(1, round(pen.cap * (0.11 if glyph.lower_case else 0.075)))


def _accent_pen(accent: Accent, pen: Pen) -> Pen:
    """Lighter than the letter's, or a small accent would be a blot. Dots fill whole pixels."""
    if not accent.height:
        dot, flat = (max(1, round(weight * 1.15)) for weight in (pen.stem, pen.bar))
        return pen._replace(stem=dot, bar=dot if pen.cap >= 10 else flat)
    bar = max(1.0, pen.bar * (0.75 if pen.stem > pen.bar else 0.9))
    return pen._replace(stem=max(bar, pen.stem * 0.75), bar=bar)


def _accent_box(glyph: Glyph, accent: Accent, pen: Pen) -> _AccentBox:
    letter, nib = ink_width(glyph, pen), _accent_pen(accent, pen)
    least_width, least_height = accent.least
    exact = accent.width * pen.unit + nib.stem
    least_width += (math.ceil(nib.stem) - 1) * (1 if accent.height else 2)
    width = max(least_width, round(exact))
    if (letter - width) % 2 and not (accent.shift or accent.below):
        width += 1 if width == least_width or exact > width else -1
    left = math.floor((letter - width) / 2 + accent.shift * pen.unit + 0.5)
    height = max(least_height, round(accent.height * pen.unit + nib.bar))
    if accent.below:
        height = max(least_height, _descent(pen.cap))
        return _AccentBox(left, 0 if pen.boxed else -height, width, height)
    gap, ceiling = _accent_gap(glyph, pen), pen.cap + margin(pen.cap)
    bottom = gap + (_x_height(glyph, pen) if glyph.lower_case else pen.cap)
    height = max(least_height, min(height, ceiling - bottom))
    # Where the rows above are too few, the accent comes down and the capital is shortened.
    return _AccentBox(
        left, min(bottom, (pen.cap if pen.boxed else ceiling) - height), width, height
    )


def _heights(glyph: Glyph, pen: Pen) -> Knots:
    """Heights above the baseline."""
    half, foot, top = pen.bar / 2, 0, pen.cap
    if glyph.accent and not glyph.lower_case:
        box = _accent_box(glyph, glyph.accent, pen)
        if glyph.accent.below:
            foot = box.bottom + box.height
        else:
            top = box.bottom - _accent_gap(glyph, pen)
    knots = {
        typeface.DESCENDER: half - _descent(pen.cap),
        typeface.BASELINE: foot + half,
        typeface.CAP_HEIGHT: top - half,
        typeface.ASCENDER: pen.cap + int(pen.cap * 0.06 + 0.4) - half,
    }
    if glyph.lower_case:
        knots[typeface.X_HEIGHT] = _x_height(glyph, pen) - half
    if glyph.least_x_height:
        clear = knots[typeface.X_HEIGHT] + 2
        knots |= {y: max(knots[y], clear) for y in (typeface.CAP_HEIGHT, typeface.ASCENDER)}
    if glyph.small and pen.cap <= _SMALL_UP_TO:
        knots[typeface.FLAG] = max(knots[typeface.ASCENDER], pen.cap + 1 - half)
    if pen.boxed and (lowest := min(_levels(_trace(glyph.strokes)))) < 0:
        knots |= {lowest: half, typeface.BASELINE: half + max(1, round(-lowest * pen.unit))}
    return knots


def _widths(glyph: Glyph, pen: Pen) -> Knots:
    half = pen.stem / 2
    if glyph.columns and pen.cap <= _HINTED_UP_TO:
        # Centred in their columns, so that all the stems are alike.
        middle = max(1, round(pen.stem)) / 2
        return {x: middle + offset for x, offset in _column_offsets(glyph, pen).items()}
    return {glyph.width: ink_width(glyph, pen) - half, 0.0: half}


def _pixel(point: Point, across: Knots, up: Knots, origin: Point) -> str:
    x, y = origin[0] + _place(point[0], across), origin[1] - _place(point[1], up)
    return f"{x:.2f} {y:.2f}"


def _paths(skeleton: _Skeleton, pixel: Callable[[Point], str], pen: Pen, fill: str) -> str:
    path = "".join(verb + " ".join(map(pixel, points)) for verb, points in skeleton.steps)
    # Two passes of a round pen, side by side, make stems heavier than bars.
    sweep = (pen.stem - pen.bar) / 2
    return "".join(
        f'<path transform="translate({shift:.3f} 0)" d="{path}" fill="{fill}" stroke="#000" '
        f'stroke-width="{pen.bar}"/>'
        for shift in ((-sweep, sweep) if sweep else (0,))
    )


def _accent_shapes(glyph: Glyph, accent: Accent, pen: Pen, origin: Point) -> str:
    box, nib = _accent_box(glyph, accent, pen), _accent_pen(accent, pen)
    nib = nib._replace(bar=min(nib.bar, box.height))
    across = {0.0: box.left + nib.stem / 2, accent.width: box.left + box.width - nib.stem / 2}
    up = {0.0: box.bottom + nib.bar / 2, accent.height: box.bottom + box.height - nib.bar / 2}
    skeleton, pixel = _trace(accent.strokes), partial(_pixel, across=across, up=up, origin=origin)
    if skeleton.steps:
        return _paths(skeleton, pixel, nib, "none")
    rounding = nib.bar / 2 if nib.bar > 2 else nib.bar / 4
    return "".join(
        f'<rect transform="translate({pixel(dot)})" x="{-nib.stem / 2}" y="{-nib.bar / 2}" '
        f'width="{nib.stem}" height="{nib.bar}" rx="{rounding}"/>'
        for dot in skeleton.dots
    )


@cached(768, megabytes=6)
def glyph_stencil(glyph: Glyph, pen: Pen) -> Picture:
    """A line's height tall, with the overhang and a spare column on each side of the ink."""
    skeleton = _trace((pen.cap <= _SMALL_UP_TO and glyph.small) or glyph.strokes)
    across, up = _widths(glyph, pen), _heights(glyph, pen)
    hinted = pen.cap <= _HINTED_UP_TO
    if hinted:
        across = _snapped(across, skeleton.stems, pen.stem)
        up = _snapped(up, skeleton.bars, pen.bar)
    reach = overhang(glyph, pen)
    origin = 1 + reach.left, margin(pen.cap) + pen.cap
    pixel = partial(_pixel, across=across, up=up, origin=origin)
    shapes = _paths(skeleton, pixel, pen, "#000" if glyph in typeface.FILLED else "none")
    radius = min(pen.stem * 0.64, pen.stem / 2 + 1)
    for dot in skeleton.dots:
        shapes += f'<circle transform="translate({pixel(dot)})" r="{radius:.2f}"/>'
    if glyph.accent:
        shapes += _accent_shapes(glyph, glyph.accent, pen, origin)
    size = ink_width(glyph, pen) + sum(reach) + 2, round(1.7 * pen.cap)
    return Svg(size, shapes, 4 if pen.cap < 12 else 2 if hinted else 1)
