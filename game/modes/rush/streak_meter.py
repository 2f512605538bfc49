"""Rush's multiplier: a row of lamps that light one by one, and fall out when the streak breaks."""

import math
from collections.abc import Callable

from assets_src.sound_names import Sound
from game.layout.geometry import Box
from game.modes.rush.rush_round import HIGHEST_MULTIPLIER
from game.text import puzzles
from game.ui.art import sparkle
from game.ui.art.sparkle import FLAME, GOLD
from game.ui.art.svg import mix
from game.ui.table.effects.painters import Burst, burst, put_scaled, sprung
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Node

_LIGHTING, _BREAKING = 0.35, 0.75  # In seconds.
_HEARD_FROM, _MISSED_FROM = 2, 3  # A shorter streak begins, or ends, in silence.
_COUNT_CAP, _COUNT_WIDTH, _FALL = 7, 15, 90  # In the small stage's pixels.
_BROKEN = (255, 84, 72)


class StreakMeter:
    """The lamps and their count, which are unseen while there is no streak."""

    def __init__(self, sound: Callable[[Sound, int], None], streak: int, still: bool) -> None:
        self._sound, self._streak, self._still = sound, streak, still
        self._lost = 0  # The streak that the latest change broke, if it broke one.
        self._age = math.inf  # The seconds since that change.

    @property
    def active(self) -> bool:
        return self._age < (_BREAKING if self._lost else _LIGHTING)

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def show(self, streak: int) -> None:
        """A longer streak rings a higher note, and a shorter one breaks the meter."""
        before, self._streak = self._streak, streak
        if streak == before:
            return
        self._age, self._lost = 0.0, before if streak < before else 0
        if self._lost >= _MISSED_FROM:
            self._sound("combo_break", 1)
        elif not self._lost and streak >= _HEARD_FROM:
            self._sound("combo", streak - _HEARD_FROM + 1)

    def paint(self, canvas: Canvas, box: Box, since_step: float) -> None:
        px, age = canvas.px, math.inf if self._still else self._age + since_step
        count = box._replace(w=max(px(_COUNT_WIDTH), box.w // 4))
        row = box._replace(x=count.right, w=box.w - count.w).inset(0, box.h // 6)
        lamps = row.across(HIGHEST_MULTIPLIER, max(1, px(0.8)))
        if (share := age / _BREAKING) < 1:
            for number, lamp in enumerate(lamps[: self._lost]):
                x, y = lamp.centre
                at = x, y + px(_FALL) * max(0.0, share - 0.05 * number) ** 2
                put_scaled(canvas, sparkle.block(lamp.size, _BROKEN), at, 1, 3 * (1 - share))
        if not self._streak:
            return
        for number, lamp in enumerate(lamps):
            glow = mix(GOLD, FLAME, (number / len(lamps)) ** 1.5)
            canvas.plate(lamp, glow if number < self._streak else canvas.theme.button_edge, None, 1)
        if (share := age / _LIGHTING) < 1:
            burst(canvas, share, lamps[self._streak - 1].centre, Burst(4, 11, 6, 0))
        canvas.nodes.append(Node("text", box, puzzles.MULTIPLIER(times=self._streak)))
        figure = sparkle.outlined(f"×{self._streak}", px(_COUNT_CAP), GOLD)
        put_scaled(canvas, figure, count.centre, 1.7 - 0.7 * sprung(share))
