"""A bowed arrow with a pale edge, which shows on cards and felt alike."""

import math

from assets_src.themes import Colour
from game.ui.art.cache import cached
from game.ui.art.pictures import Picture, Svg
from game.ui.art.svg import paint

_EDGE = (255, 250, 240)


@cached(16)
def arrow(
    across: int, down: int, bow: int, weight: int, card_width: int, colour: Colour
) -> tuple[Picture, tuple[int, int]]:
    """The picture, and where its corner lies from the arrow's tail.

    `bow` pulls its middle to the right. With none, it curves a little to one side of its way.
    """
    tip = complex(across, down)
    bend = tip / 2 + (bow or tip / abs(tip) * -1j * min(abs(tip) / 6, card_width))
    heading = (tip - bend) / abs(tip - bend) * 3.6 * weight
    neck, barbs = tip - 0.8 * heading, [tip - heading * (1 + side * 0.55j) for side in (-1, 1)]
    points, margin = [0j, bend, tip, *barbs], 2 * weight
    left, top = (math.floor(min(axis)) - margin for axis in _axes(points))
    right, bottom = (math.ceil(max(axis)) + margin for axis in _axes(points))

    def at(point: complex) -> str:
        return f"{point.real - left:.1f} {point.imag - top:.1f}"

    shapes = "".join(
        f"<g {paint('stroke', ink)} {paint('fill', ink)}>"
        f'<path d="M{at(0j)}Q{at(bend)} {at(neck)}" fill="none" stroke-width="{weight + extra}"/>'
        f'<path d="M{at(tip)}L{at(barbs[0])}L{at(barbs[1])}Z" stroke-width="{extra}"/>'
        f'<circle cx="{-left}" cy="{-top}" r="{weight}" stroke-width="{extra}"/></g>'
        for ink, extra in ((_EDGE, max(2, weight * 0.7)), (colour, 0))
    )
    return Svg((right - left, bottom - top), shapes), (left, top)


def _axes(points: list[complex]) -> tuple[list[float], list[float]]:
    return [point.real for point in points], [point.imag for point in points]
