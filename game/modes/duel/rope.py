"""The rope, the doll that is tied to it, and a goal at each end."""

from collections.abc import Sequence

from assets_src.themes import Colour
from game.layout.geometry import Box
from game.ui.art import sparkle
from game.ui.art.cache import cached
from game.ui.art.dolls import matryoshka
from game.ui.art.pictures import Picture, Svg
from game.ui.art.sparkle import CREAM, GOLD
from game.ui.art.svg import mix, paint
from game.ui.toolkit.canvas import Canvas

COLOURS = (204, 40, 48), (34, 102, 216)
_HEMP, _SHADE = (222, 186, 122), (50, 28, 8)
_STRAND = "M.4 8.6C5 9.4 6 .6 13.6 .8C17 1 17 1.6 19.6 1.4C15 .6 14 9.4 6.4 9.2C3 9 3 8.4 .4 8.6Z"


@cached(12)
def _twist(weight: int, colour: Colour) -> Picture:
    """One strand, which is as long as the rope is thick, and leans over the next."""
    pen = f'{paint("stroke", mix(colour, _SHADE, 0.65))} stroke-width="0.9"'
    light = f'fill="none" {paint("stroke", mix(colour, CREAM, 0.55))} stroke-width="1.1"'
    shapes = f'<path d="{_STRAND}" {paint("fill", colour)} {pen}/>'
    shapes += f'<path d="M7.4 6.2C9.4 4.6 10 2.8 13 2.6" {light}/>'
    shapes = f'<g transform="scale({weight / 10})">{shapes}</g>'
    return Svg((2 * weight, weight), shapes, oversample=2, glares=True)


def paint_rope(
    canvas: Canvas, box: Box, pulled: float, lean: float, steps: int, points: Sequence[int] = ()
) -> None:
    """The rope's doll is at the first side's goal if `pulled` is 1, and at the other's if -1."""
    side, weight = round(min(box.h * 0.62, box.w / 7)), max(5, round(box.h * 0.17))
    doll, level = matryoshka(0, round(box.h * 0.94)), box.y + round(box.h * 0.58)
    left = Box(box.x, level - side // 2, side, side)
    goals, middle = (left, left._replace(x=box.right - side)), round(box.centre[0])
    reach = box.w / 2 - side - doll.width * 0.4
    at, pitch, line = round(middle - reach * pulled), round(weight * 0.72), max(1, weight // 5)
    for step in range(-steps, steps + 1):
        height = weight * (2 if step else 3)
        mark = sparkle.block((line, height), canvas.theme.ink_dim if step else GOLD)
        canvas.put(mark, round(middle + reach * step / steps), level - height // 2)
    first = box.x + side // 2
    for x in range(first + (at - first) % pitch, box.right - side // 2, pitch):
        colour = COLOURS[at > middle] if min(at, middle) < x < max(at, middle) else _HEMP
        canvas.put(_twist(weight, colour), x - weight, level - weight // 2)
    for number, goal in enumerate(goals):
        canvas.plate(goal, COLOURS[number], GOLD, side / 2 / canvas.scale)
        if points:
            size = side * 0.42 / canvas.scale
            canvas.text(str(points[number]), goal, size, CREAM, bold=True, spoken="")
    canvas.layer += 1
    canvas.put(doll, at - doll.width // 2, box.centred(*doll.size).y, angle=round(lean))
