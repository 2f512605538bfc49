"""Pictures for effects. Callers keep to a few sizes and shares, so that the caches serve them."""

import math

from assets_src.themes import Colour
from game.layout.geometry import Size, corner_radius
from game.ui.art import text
from game.ui.art.cache import cached
from game.ui.art.pictures import Inked, Layered, Mask, Picture, Scaled, Stretched, Svg
from game.ui.art.svg import downward_blend, mix, paint, rounded_box

GOLD, CREAM, FLAME, SKY = (255, 208, 74), (255, 248, 222), (255, 112, 60), (120, 214, 255)
CRIMSON, COBALT = (178, 26, 40), (28, 78, 178)
_FINE_GRAINED = 130  # So large a picture needs no smoothing while it moves.
_OUTLINE, _BLACK = (48, 20, 8), (0, 0, 0)


@cached(160, megabytes=16)
def resized(picture: Picture, percent: int) -> Picture:
    if percent == 100:
        return picture
    width, height = (max(1, round(side * percent / 100)) for side in picture.size)
    return Scaled(picture, (width, height), smooth=min(picture.size) < _FINE_GRAINED)


@cached(48, megabytes=8)
def outlined(words: str, cap: int, colour: Colour) -> Picture:
    """Bold text that reads on a card as well as on the felt."""
    mask, edge = text.line(words, cap, _BLACK, True), max(1, round(cap / 8))
    around = {
        (round(edge * (1 + math.cos(turn))), round(edge * (1 + math.sin(turn))) + drop)
        for step in range(12)
        for turn in [step * math.tau / 12]
        for drop in [(edge + 1) // 2 * (0 < step < 6)]
    }
    size = mask.width + 2 * edge, mask.height + 2 * edge
    outline = Inked(size, [(mask, at) for at in around], _OUTLINE)
    return Layered(outline, [(text.line(words, cap, colour, True), (edge, edge))])


@cached(6, megabytes=8)
def ribbon(words: str, cap: int, colour: Colour) -> Picture:
    """Words on a swallow-tailed band with a gold hem."""
    line = text.line(words, cap, CREAM, True)
    band, fold, hem = round(2.1 * cap), round(0.4 * cap), max(1, round(cap / 10))
    width, height, edge = line.width + round(4.8 * cap), band + fold + hem, hem / 2
    inner, foot = round(1.5 * cap) + edge, height - edge
    gold = f'{paint("stroke", GOLD)} stroke-width="{hem}"'
    tail = (
        f'<path d="M{edge} {fold + edge}H{inner + cap}V{foot}H{edge}'
        f'L{0.7 * cap} {(fold + height) / 2}Z" {paint("fill", mix(colour, _BLACK, 0.35))} {gold}/>'
    )
    shapes = (
        f'{tail}<g transform="translate({width} 0) scale(-1 1)">{tail}</g>'
        f'<path d="M{inner} {edge}H{width - inner}V{band + edge}H{inner}Z" '
        f"{paint('fill', colour)} {gold}/>"
    )
    at = (width - line.width) // 2, (band + hem - line.height) // 2
    return Layered(Svg((width, height), shapes, glares=True), [(line, at)])


@cached(128, megabytes=4)
def spark(side: int, colour: Colour) -> Picture:
    """Four points, with a rim that keeps it in sight on a card."""
    mid, pull = side / 2, side / 9
    near, far = mid - pull, mid + pull
    path = (
        f"M{mid} 0Q{far} {near} {side} {mid}Q{far} {far} {mid} {side}"
        f"Q{near} {far} 0 {mid}Q{near} {near} {mid} 0Z"
    )
    rim = f'{paint("stroke", (150, 84, 0, 150))} stroke-width="{side / 22:.2f}"'
    return Svg((side, side), f'<path d="{path}" {paint("fill", colour)} {rim}/>', 1 + (side < 24))


@cached(8, megabytes=4)
def star(side: int, won: bool) -> Picture:
    """Cut in facets and lit from the upper left, or else the hollow that waits for it."""
    middle = complex(side / 2, side * 0.54)
    corners = [
        middle + side * (0.235 if step % 2 else 0.47) * -1j * 1j ** (step * 0.4)
        for step in range(11)
    ]

    def shape(points: list[complex], look: str) -> str:
        return f'<path d="M{"L".join(f"{p.real:.2f} {p.imag:.2f}" for p in points)}Z" {look}/>'

    rim = f'stroke-width="{max(1, side / 22):.2f}"'
    if not won:
        hollow = f"{paint('fill', (0, 0, 0, 90))} {paint('stroke', (*CREAM, 80))} {rim}"
        return Svg((side, side), shape(corners, hollow), 2)
    facets = "".join(
        shape([middle, *corners[step : step + 2]], paint("fill", colour))
        for step, colour in ((0, (240, 164, 28)), (2, (226, 142, 20)), (4, (232, 152, 24)))
    ) + "".join(
        shape([middle, *corners[step : step + 2]], paint("fill", colour))
        for step, colour in ((6, (240, 170, 36)), (7, (246, 184, 48)), (8, (255, 232, 140)))
    )
    body = shape(corners, paint("fill", GOLD))
    edge = shape(corners, f'fill="none" {paint("stroke", (255, 238, 170))} {rim}')
    return Svg((side, side), body + facets + edge, 1 + (side < 100))


@cached(24, megabytes=12)
def gleam(size: Size, share: float) -> Picture:
    """A band of light `share` of the way across a card."""
    small = min(size[0], 110), round(size[1] * min(1, 110 / size[0]))
    x, y = (side * (1.5 * share - 0.25) for side in small)
    reach = small[0] * 0.3
    stops = "".join(
        f'<stop offset="{offset}" stop-color="#ffd04a" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 0), (0.5, 0.75), (1, 0))
    )
    shapes = (
        '<defs><linearGradient id="gleam" gradientUnits="userSpaceOnUse" '
        f'x1="{x - reach}" y1="{y - reach}" x2="{x + reach}" y2="{y + reach}">{stops}'
        "</linearGradient></defs>"
    ) + rounded_box(small, 0, corner_radius(small[0]), 'fill="url(#gleam)"')
    return Scaled(Svg(small, shapes), size, smooth=False)


@cached(2, megabytes=12)
def beam(size: Size) -> Picture:
    """Light that falls down an empty column."""
    radius = corner_radius(size[0])
    tile = min(size[0], 2 * radius + 3), size[1]
    shapes = downward_blend("beam", size[1], (255, 232, 150, 180), (255, 232, 150, 0))
    return Stretched(Svg(tile, shapes + rounded_box(tile, 0, radius, 'fill="url(#beam)"')), size)


@cached(16, megabytes=2)
def block(size: Size, colour: Colour) -> Picture:
    """A plain rectangle."""
    return Inked(size, [(Stretched(Mask((1, 1), b"\xff"), size), (0, 0))], colour)


@cached(4)
def dial(side: int, share: float, colour: Colour, face: Colour) -> Picture:
    """A clock's face, with the share of the time that is left as an arc."""
    middle, weight = side / 2, max(3.0, side * 0.1)
    radius, turn = middle - weight / 2 - 1, math.tau * min(share, 0.9999)
    ring = f'cx="{middle}" cy="{middle}" r="{radius}" stroke-width="{weight}"'
    shapes = f"<circle {ring} {paint('fill', face)} {paint('stroke', (*colour[:3], 56))}/>"
    if share > 0:
        end = f"{middle + radius * math.sin(turn):.2f} {middle - radius * math.cos(turn):.2f}"
        arc = f"M{middle} {middle - radius}A{radius} {radius} 0 {int(turn > math.pi)} 1 {end}"
        shapes += f'<path d="{arc}" fill="none" {paint("stroke", colour)} stroke-width="{weight}"/>'
    return Svg((side, side), shapes, oversample=2 if side < 80 else 1)
