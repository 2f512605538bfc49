"""Each effect as a function of `share`, which runs from 0 to 1 over its life.

They keep no state, so a frame can be drawn at any moment. Lengths are in the small stage's pixels.
"""

import cmath
import math
from typing import NamedTuple

from assets_src.themes import Colour
from game.layout.geometry import Box, Point
from game.ui.art import sparkle
from game.ui.art.pictures import Picture
from game.ui.art.pips import pip
from game.ui.art.sparkle import CREAM, CRIMSON, GOLD
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Node

_GOLDEN_TURN = 0.381966  # It spreads any number of sparks evenly.
_POINTS_CAP, _CAPTION_CAP = 14, 7
_HOVER = 0.5  # This share of a flight is spent over the card.


class Burst(NamedTuple):
    """Sparks, or the signs of a `suit`, thrown as far as `reach` and then falling by `fall`."""

    sparks: int = 10
    reach: float = 26
    side: float = 9
    fall: float = 8
    colours: tuple[Colour, ...] = (GOLD, CREAM)
    suit: str = ""


class Banner(NamedTuple):
    """A few words on a ribbon, with an `emblem` that hops up from behind it."""

    words: str
    emblem: Picture | None = None
    colour: Colour = CRIMSON
    size: float = 10


def clamped(share: float) -> float:
    return min(1.0, max(0.0, share))


def sprung(share: float) -> float:
    """From 0 to 1, overshooting by a fifth on the way."""
    rest = clamped(share) - 1
    return 1 + rest * rest * (3.6 * rest + 2.6)


def put_scaled(
    canvas: Canvas,
    picture: Picture,
    at: Point,
    scale: float = 1.0,
    opacity: float = 1,
    angle: float = 0,
) -> None:
    """Puts a picture with its centre on a point."""
    if (percent := 10 * round(10 * scale)) and opacity > 0:
        picture = sparkle.resized(picture, percent)
        x, y = round(at[0] - picture.width / 2), round(at[1] - picture.height / 2)
        canvas.put(picture, x, y, None, min(1, opacity), angle)


def _in_view(canvas: Canvas, at: Point, picture: Picture) -> Point:
    width, height, _ = canvas.viewport
    across, down = picture.width / 2 + 1, picture.height / 2
    return min(max(at[0], across), width - across), min(max(at[1], down), height - down)


def burst(canvas: Canvas, share: float, at: Point, style: Burst) -> None:
    way, scale = 1 - (1 - share) ** 3, canvas.scale
    for number in range(style.sparks):
        varied = number * 0.618 % 1
        life = share / (0.7 + 0.3 * (number * 0.43 % 1))
        if life >= 1:
            continue
        fifths = 5 - number % 3
        side, colour = max(3, canvas.px(style.side * fifths / 5)), style.colours[number % 2 - 1]
        picture = pip(style.suit, side, colour) if style.suit else sparkle.spark(side, colour)
        out = cmath.rect(style.reach * (0.5 + 0.5 * varied) * way, math.tau * number * 0.27 + 1)
        x, y = at[0] + out.real * scale, at[1] + (out.imag + style.fall * share**2) * scale
        canvas.put(
            picture, round(x - side / 2), round(y - side / 2), None, min(1, 2.2 * (1 - life))
        )


def flight(canvas: Canvas, share: float, words: str, caption: str, at: Point, to: Point) -> None:
    """Points spring from a card, hang over it, and swing away to the score."""
    picture = sparkle.outlined(words, canvas.px(_POINTS_CAP), GOLD)
    rise = canvas.px(9) * (1 - (1 - clamped(share / _HOVER)) ** 2)
    x, y = _in_view(canvas, (at[0], at[1] - rise), picture)
    if share < _HOVER:
        put_scaled(canvas, picture, (x, y), sprung(0.15 + share / _HOVER * 2.2))
        if caption:
            under = sparkle.outlined(caption, canvas.px(_CAPTION_CAP), CREAM)
            place = _in_view(canvas, (x, y + canvas.px(16)), under)
            put_scaled(canvas, under, place, opacity=min(share * 8 - 0.3, (_HOVER - share) * 12))
        return
    start, end = complex(x, y), complex(*to)
    bend = (start + end) / 2 + (end - start) * (0.22j if end.real > x else -0.22j)

    def on_the_way(gone: float) -> Point:
        gone = clamped(gone) ** 2
        place = (1 - gone) ** 2 * start + 2 * gone * (1 - gone) * bend + gone**2 * end
        return place.real, place.imag

    gone = (share - _HOVER) / (1 - _HOVER)
    for behind, side in ((0.24, 6), (0.13, 9)) if gone > 0.4 else ():
        put_scaled(canvas, sparkle.spark(canvas.px(side), GOLD), on_the_way(gone - behind))
    put_scaled(canvas, picture, on_the_way(gone), 1 - 0.5 * gone**2)


def dart(canvas: Canvas, share: float, words: str, at: Point, to: Point) -> None:
    """Small points that make straight for the score, for when many come in a row."""
    picture = sparkle.outlined(words, canvas.px(_CAPTION_CAP + 2), GOLD)
    place = complex(*at) + (complex(*to) - complex(*at)) * share**2
    put_scaled(canvas, picture, _in_view(canvas, (place.real, place.imag), picture))


def halo(canvas: Canvas, share: float, box: Box, colour: Colour) -> None:
    """A card's outline, which flares and dies down."""
    with canvas.faded(1.6 * (1 - share)):
        canvas.glow(box, colour, max(2, round(box.w / 9)))


def gleam(canvas: Canvas, share: float, box: Box) -> None:
    canvas.put(sparkle.gleam(box.size, round(share * 10) / 10), box.x, box.y)


def beam(canvas: Canvas, share: float, lane: Box) -> None:
    opacity = min(1.0, share * 6 + 0.1, 1.5 * (1 - share))
    canvas.put(sparkle.beam(lane.size), lane.x, lane.y, None, opacity)
    for number in range(6):
        way = 1.5 * share - 0.1 * number
        if 0 < way < 1:
            x = lane.x + lane.w * (0.15 + 0.7 * (number * _GOLDEN_TURN % 1))
            side = max(3, canvas.px(2 * math.ceil(4 * math.sin(math.pi * way))))
            put_scaled(canvas, sparkle.spark(side, CREAM), (x, lane.y + lane.h * 0.7 * (1 - way)))


def banner(canvas: Canvas, share: float, at: Point, style: Banner, still: bool) -> None:
    cap, usual = canvas.cap(style.size), canvas.px(style.size)
    if cap > usual:  # Large text grows only as far as the ribbon can stay centred on its place.
        room = 2 * min(at[0], canvas.viewport.width - at[0])
        wide = sparkle.ribbon(style.words, usual, style.colour).width
        cap = max(usual, min(cap, int(usual * room / wide) - 1))
    picture = sparkle.ribbon(style.words, cap, style.colour)
    x, y = _in_view(canvas, at, picture)
    opacity = 1.0 if still else min(1.0, 0.2 + share * 10, (1 - share) * 6)
    y += 0 if still else canvas.px(14) * (1 - sprung(share * 5)) - canvas.px(5) * (1 - opacity)
    if emblem := style.emblem:
        hop = 0 if still else abs(math.sin(share * 2.5 * math.pi)) * (1 - share) ** 2
        above = emblem.height * 0.4 + picture.height / 2 + canvas.px(14) * hop
        put_scaled(canvas, emblem, (x, y - above), opacity=opacity)
    put_scaled(canvas, picture, (x, y), opacity=opacity)
    box = Box(round(x), round(y), 0, 0).centred(*picture.size)
    canvas.nodes.append(Node("text", box, style.words))
