"""The end of a game or a round: the cards come to rest, they leap, and the tally counts."""

import math
from typing import TYPE_CHECKING

from assets_src.sound_names import Sound
from game.layout.geometry import Box
from game.ui.table.animator import PlaySound
from game.ui.table.card_painter import deck_style
from game.ui.table.card_table import Table
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.timestep import STEP

if TYPE_CHECKING:
    from game.ui.table.celebration import Celebration
    from game.ui.table.tally_panel import Counting, Summary

_TALLY_HEIGHT = 200  # In less room than this, it covers the foundations too.


class Finale:
    """The celebration and then the tally. It is `due` from the winning move until `begin`."""

    def __init__(self, table: Table, sound: PlaySound) -> None:
        self._table, self._sound = table, sound
        self.reset(due=False)

    @property
    def moving(self) -> bool:
        return bool(self.celebration or self._counting)

    @property
    def holds_back_the_tally(self) -> bool:
        return self.due or bool(self.celebration)

    @property
    def uncounted(self) -> bool:
        return self.due or bool(self._counting and not self._counting.counted)

    @property
    def ready(self) -> bool:
        return self.due and (self._at_once or not self._table.animator.busy)

    def reset(self, due: bool, sound: Sound = "win", at_once: bool = False) -> None:
        """Unless it is to begin `at_once`, it waits for the cards to land."""
        self.due, self._ending, self._at_once = due, sound, at_once
        self.celebration: Celebration | None = None
        self._counting: Counting | None = None

    def begin(self, summary: "Summary") -> None:
        from game.ui.table.celebration import Celebration  # The first frame needs neither.
        from game.ui.table.tally_panel import Counting

        table, settings, self.due = self._table, self._table.animator.settings, False
        self._sound(self._ending, 1)
        if settings.effects and not settings.reduced_motion:
            self._counting = Counting(summary, self._sound)
            if self._ending == "win":
                self.celebration = Celebration(table.history.position, table.frame)

    def hurry(self) -> None:
        if self._counting:
            self._counting.finish()
        self._counting = self.celebration = None

    def advance(self, seconds: float) -> None:
        if self.celebration:
            if not self.celebration.advance(seconds):
                self.celebration = None
        elif self._counting:
            self._counting.advance(seconds)
            if not self._counting.active:
                self._counting = None

    def paint_celebration(self, canvas: Canvas, since_step: float) -> None:
        if self.celebration:
            style = deck_style(self._table.animator.settings, self._table.frame.jumbo)
            self.celebration.paint(canvas, style, since_step / STEP)

    def paint_tally(
        self, canvas: Canvas, summary: "Summary", since_step: float, room: Box | None = None
    ) -> None:
        from game.ui.table.tally_panel import paint_tally

        frame = self._table.frame
        room = room or frame.field
        if frame.captions and room.h < frame.px(_TALLY_HEIGHT):
            room = room.union(frame.captions[0])
        age = self._counting.age if self._counting else math.inf
        paint_tally(canvas, summary, room, age + since_step)
