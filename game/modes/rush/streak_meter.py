"""Rush's multiplier: a row of lamps that light one by one, and fall out when the streak breaks."""

import math
from collections.abc import Callable

from assets_src.sound_names import Sound
from assets_src.themes import Colour
from game.layout.geometry import Box, Size
from game.text import puzzles
from game.ui.art import sparkle, surfaces
from game.ui.art.cache import cached
from game.ui.art.pictures import Picture, Svg
from game.ui.art.sparkle import CREAM, FLAME, GOLD
from game.ui.art.svg import mix, paint, rounded_box
from game.ui.table.effects import painters
from game.ui.table.effects.painters import Burst, put_scaled, sprung
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Node

_LIGHTING, _BREAKING = 0.35, 0.75  # In seconds.
_HEARD_FROM, _MISSED_FROM = 2, 3  # A shorter streak begins, or ends, in silence.
_COUNT_CAP, _COUNT_WIDTH = 7, 15  # In the small stage's pixels.
_BROKEN = (255, 84, 72)


@cached(12, megabytes=2)
def _lamps(size: Size, gap: int, count: int, lit: int, dim: Colour) -> Picture:
    """The row of lamps. Those that are lit run from gold to flame."""
    width, shapes = size[0] + gap, ""
    for number in range(count):
        colour = mix(GOLD, FLAME, (number / count) ** 1.5) if number < lit else (*dim[:3], 56)
        lamp = rounded_box(size, 0, min(gap, size[0] // 3), paint("fill", colour))
        shapes += f'<g transform="translate({number * width} 0)">{lamp}</g>'
    return Svg((count * width - gap, size[1]), shapes)


class StreakMeter:
    """The lamps and their count, which are unseen while there is no streak.

    Call `advance` at every step, and draw frames while it is `active`.
    """

    def __init__(
        self, sound: Callable[[Sound, int], None], lamps: int, streak: int = 0, still: bool = False
    ) -> None:
        self._sound, self._lamps, self._still = sound, lamps, still
        self.streak, self._lost = streak, 0
        self._age = math.inf

    @property
    def active(self) -> bool:
        return self._age < (_BREAKING if self._lost else _LIGHTING)

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def show(self, streak: int) -> None:
        """A longer streak rings a higher note, and a shorter one breaks the meter."""
        before, self.streak = self.streak, streak
        if streak == before:
            return
        self._age, self._lost = 0.0, before if streak < before else 0
        if self._lost >= _MISSED_FROM:
            self._sound("combo_break", 1)
        elif not self._lost and streak >= _HEARD_FROM:
            self._sound("combo", streak - _HEARD_FROM + 1)

    def paint(self, canvas: Canvas, box: Box, since_step: float = 0.0) -> None:
        """In a box with room for it, the streak's length stands before the lamps."""
        age = self._age + since_step
        breaking = bool(self._lost) and age < _BREAKING
        if not (self.streak or breaking):
            return
        counted = box.h >= canvas.px(_COUNT_CAP)
        count = box._replace(w=max(canvas.px(_COUNT_WIDTH), box.w // 4) * counted)
        row = box._replace(x=count.right, w=box.w - count.w)
        gap = max(1, canvas.px(0.8))
        height = max(2, round(box.h * (0.66 if counted else 1)))
        size = max(1, (row.w + gap) // self._lamps - gap), height
        row = row.centred(self._lamps * (size[0] + gap) - gap, size[1])
        lamps, lit = row.across(self._lamps, gap), min(self.streak, self._lamps)
        canvas.put(_lamps(size, gap, self._lamps, lit, canvas.theme.ink_dim), row.x, row.y)
        if breaking:
            self._paint_break(canvas, lamps[self.streak : self._lost], age / _BREAKING)
        elif age < _LIGHTING and not self._still:
            self._paint_lighting(canvas, lamps, age / _LIGHTING)
        if self.streak:
            canvas.nodes.append(Node("text", box, puzzles.MULTIPLIER(times=self.streak)))
        if counted and self.streak:
            text = f"×{self.streak}"
            picture = sparkle.outlined(text, canvas.px(_COUNT_CAP), GOLD)
            swell = 1 if self._still else 1.7 - 0.7 * sprung(age / _LIGHTING)
            put_scaled(canvas, picture, count.centre, swell)

    def _paint_lighting(self, canvas: Canvas, lamps: list[Box], share: float) -> None:
        """The new lamp flashes. On a full meter the flash runs along it."""
        full = self.streak >= len(lamps)
        lamp = lamps[int(share * len(lamps)) if full else self.streak - 1]
        flash = surfaces.plate(lamp.size, CREAM, None, canvas.px(1))
        put_scaled(canvas, flash, lamp.centre, 1.3 if full else 1.6 - 0.6 * share)
        painters.burst(canvas, share, lamps[: self.streak][-1].centre, Burst(4, 11, 6, 0))

    def _paint_break(self, canvas: Canvas, lamps: list[Box], share: float) -> None:
        """Each lamp turns red, snaps in two, and tumbles."""
        for number, lamp in enumerate(lamps):
            falling = 0.0 if self._still else max(0.0, share - 0.14 - 0.015 * number)
            piece = sparkle.block((max(1, (lamp.w + 1) // 2), lamp.h), _BROKEN)
            for side in (-1, 1):
                varied = (2 * number + side) * 0.618 % 1
                across = side * (lamp.w / 4 + canvas.px(4 + 16 * varied) * falling)
                down = canvas.px(110) * falling**2 - canvas.px(14 + 26 * varied) * falling
                at = lamp.centre[0] + across, lamp.centre[1] + down
                opacity = 1 if self._still else 3 * (1 - share)
                put_scaled(canvas, piece, at, 1.0 if self._still else 1.2, opacity)
