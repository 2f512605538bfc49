"""What a side's place shows when it is not racing: the rule, a pause, the count and the finish."""

import math
from collections.abc import Sequence

from assets_src.duellists import Duellist, Mood
from game.layout.geometry import Box
from game.modes.duel.characters import duellist, paint_speech
from game.modes.duel.rope import COLOURS
from game.ui.art import sparkle, text
from game.ui.art.sparkle import CREAM, GOLD, SKY
from game.ui.pages.full_page import split
from game.ui.table.effects.painters import Burst, burst, put_scaled, sprung
from game.ui.toolkit.canvas import Button, Canvas
from game.ui.toolkit.scene import Node

# In the small stage's pixels.
_WORDS, _BUTTON, _PAD, _WIDEST = 34, 26, 3, 340
_FIREWORKS, _FIREWORK_SECONDS, _HOPS_A_SECOND = 7, 0.9, 2.2


def _words_height(scale: float, text_size: float) -> int:
    return round(_WORDS * scale * (1 + text_size) / 2)


def foot_height(scale: float, thumb: int, text_size: float) -> int:
    buttons = max(round(_BUTTON * scale), thumb)
    return _words_height(scale, text_size) + 3 * round(_PAD * scale) + buttons


def paint_foot(canvas: Canvas, foot: Box, told: str, buttons: Sequence[Button]) -> None:
    """A few words over a row of buttons."""
    pad = canvas.px(_PAD)
    width = min(foot.w - 2 * pad, canvas.px(_WIDEST))
    panel = foot.centred(width, foot.h - pad).moved(0, -pad // 2)
    canvas.panel(panel)
    inside = panel.inset(pad, pad)
    upper, row = split(inside, _words_height(canvas.scale, canvas.text_size))
    canvas.paragraph(told, upper if buttons else inside, 8.4)
    if buttons:
        canvas.buttons(row, buttons, _PAD)


def paint_count(canvas: Canvas, field: Box, side: int, count: int, age: float) -> None:
    disc = field.centred(width := min(field.size) // 2, width)
    canvas.plate(disc, COLOURS[side], GOLD, width / 2 / canvas.scale)
    numeral = text.line(str(count), width // 2, CREAM, True)
    put_scaled(canvas, numeral, disc.centre, sprung(0.2 + 3 * age))


def paint_banner(
    canvas: Canvas,
    field: Box,
    told: str,
    side: int,
    doll: tuple[Duellist, Mood] | None = None,
    said: str = "",
    age: float = math.inf,
) -> None:
    """Words on a ribbon of that side's colour, under a doll and what it says, if those are given.

    With an `age`, it has just appeared, and a glad doll hops among fireworks.
    """
    cap = min(canvas.px(17), field.w // (len(told) + 6), field.h // 6)
    ribbon, (x, y) = sparkle.ribbon(told, cap, COLOURS[side]), field.centre
    if doll:
        picture = duellist(*doll, round(min(field.h * 0.56, field.w * 0.6)))
        cheers = doll[1] == "glad" and age < math.inf
        hop = abs(math.sin(math.pi * _HOPS_A_SECOND * age)) if cheers else 0
        put_scaled(canvas, picture, (x, y - picture.height * (0.1 + 0.12 * hop)), sprung(3 * age))
        if said:
            high = min(field.h // 6, picture.height // 3)
            above = field._replace(y=round(y - picture.height * 0.62) - high, h=high)
            paint_speech(canvas, above, said)
        y += picture.height * 0.38 + ribbon.height * 0.4
        for number in range(_FIREWORKS * cheers):
            if 0 <= (share := (age - 0.25 * number) / _FIREWORK_SECONDS) < 1:
                across, down = 0.15 + 0.7 * (number * 0.62 % 1), 0.15 + 0.5 * (number * 0.41 % 1)
                style = Burst(18, 70, 14, 26, (GOLD, SKY if number % 2 else CREAM))
                burst(canvas, share, (field.x + field.w * across, field.y + field.h * down), style)
    put_scaled(canvas, ribbon, (x, y), sprung(0.1 + 3 * age))
    canvas.nodes.append(Node("text", Box(round(x), round(y), 0, 0).centred(*ribbon.size), told))


def paint_result(dolls: Sequence[tuple[Duellist, Mood]], canvas: Canvas, row: Box) -> None:
    """The top of the tally: the winner stands tall among stars, and the loser beside."""
    for (who, mood), half in zip(dolls, row.centred(3 * row.h, row.h).across(2), strict=True):
        doll = duellist(who, mood, round(row.h * {"glad": 1.14, "sad": 0.72}.get(mood, 1)))
        canvas.put(doll, half.centred(*doll.size).x, row.bottom - doll.height)
        if mood == "glad":
            for star in half.inset(-row.h // 6, 0).across(5)[::4]:
                canvas.centre(sparkle.star(row.h // 3, True), star._replace(h=row.h // 2))
