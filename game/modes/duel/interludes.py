"""What a side's place shows when it is not racing: the rule, a pause, the count and the finish."""

import math
from collections.abc import Sequence

from game.layout.geometry import Box
from game.modes.duel.rope import COLOURS
from game.ui.art import sparkle, text
from game.ui.art.matryoshka import matryoshka
from game.ui.art.sparkle import CREAM, GOLD, SKY
from game.ui.pages.full_page import split
from game.ui.table.effects.painters import Burst, burst, put_scaled, sprung
from game.ui.toolkit.canvas import Button, Canvas
from game.ui.toolkit.scene import Node

# In the small stage's pixels.
_WORDS, _BUTTON, _PAD, _WIDEST = 34, 26, 3, 340
_FIREWORKS, _FIREWORK_SECONDS, _HOPS_A_SECOND = 7, 0.9, 2.2


def foot_height(scale: float, thumb: int) -> int:
    return round(_WORDS * scale) + 3 * round(_PAD * scale) + max(round(_BUTTON * scale), thumb)


def paint_foot(canvas: Canvas, foot: Box, told: str, buttons: Sequence[Button]) -> None:
    """A few words over a row of buttons."""
    pad = canvas.px(_PAD)
    panel = foot.centred(min(foot.w - 2 * pad, canvas.px(_WIDEST)), foot.h - pad).moved(
        0, -pad // 2
    )
    canvas.panel(panel)
    inside = panel.inset(pad, pad)
    upper, row = split(inside, canvas.px(_WORDS))
    canvas.paragraph(told, upper if buttons else inside, 8.4)
    cells = row.across(len(buttons), pad) if buttons else []
    for (name, look, command), cell in zip(buttons, cells, strict=True):
        canvas.button(name, cell, look, command)


def paint_count(canvas: Canvas, field: Box, side: int, count: int, age: float) -> None:
    disc = field.centred(width := min(field.size) // 2, width)
    canvas.plate(disc, COLOURS[side], GOLD, width / 2 / canvas.scale)
    numeral = text.line(str(count), width // 2, CREAM, True)
    put_scaled(canvas, numeral, disc.centre, sprung(0.2 + 3 * age))


def paint_notice(canvas: Canvas, field: Box, told: str, side: int, doll: int | None) -> None:
    """Words on a ribbon of that side's colour, under a doll if one is given."""
    paint_finish(canvas, field, told, side, doll, math.inf)


def paint_finish(
    canvas: Canvas, field: Box, told: str, side: int, doll: int | None, age: float
) -> None:
    """While it is young, the doll hops among fireworks."""
    cap = min(canvas.px(17), field.w // (len(told) + 6), field.h // 6)
    ribbon, (x, y) = sparkle.ribbon(told, cap, COLOURS[side]), field.centre
    if doll is not None:
        picture = matryoshka(doll, round(min(field.h * 0.56, field.w * 0.6)))
        hop = abs(math.sin(math.pi * _HOPS_A_SECOND * age)) if age < math.inf else 0
        put_scaled(canvas, picture, (x, y - picture.height * (0.2 + 0.14 * hop)), sprung(3 * age))
        y += picture.height * 0.3 + ribbon.height * 0.4
        for number in range(_FIREWORKS):
            if 0 <= (share := (age - 0.25 * number) / _FIREWORK_SECONDS) < 1:
                across, down = 0.15 + 0.7 * (number * 0.62 % 1), 0.15 + 0.5 * (number * 0.41 % 1)
                style = Burst(18, 70, 14, 26, (GOLD, SKY if number % 2 else CREAM))
                burst(canvas, share, (field.x + field.w * across, field.y + field.h * down), style)
    put_scaled(canvas, ribbon, (x, y), sprung(0.1 + 3 * age))
    canvas.nodes.append(Node("text", Box(round(x), round(y), 0, 0).centred(*ribbon.size), told))
