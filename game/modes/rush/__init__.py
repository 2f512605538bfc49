"""Two minutes of puzzles, each harder than the last."""

import datetime
import re
from typing import TYPE_CHECKING, Any

from game.layout.geometry import Box
from game.modes.mode_entry import ModeEntry, Start
from game.notation.challenges import Challenge
from game.play.game import ModeKey
from game.play.player import Player
from game.play.record import OLD_RUSH
from game.rules.russian import RUSSIAN
from game.text import modes, puzzles
from game.text.numbers import clock
from game.ui.art.dial import dial
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.context import Context, Tile

if TYPE_CHECKING:
    from game.modes.mode_view import ModeView


def _paint_clock(canvas: Canvas, box: Box) -> None:
    canvas.centre(dial(box.h, 0.72, canvas.theme.accent, canvas.theme.button_pressed), box)
    canvas.text(clock(120), box, box.h / 4.6 / canvas.scale, bold=True, spoken="")


class RushEntry(ModeEntry):
    title, needs = modes.TITLES["rush"], (RUSSIAN.name,)

    def tile(self, player: Player) -> Tile:
        best, old = (player.store.bests.of(name, "score") for name in (self.name, OLD_RUSH))
        otherwise = puzzles.OLD_BEST(score=old) if old else modes.TWO_MINUTES()
        return Tile(modes.BEST_SCORE(score=best) if best else otherwise, _paint_clock)

    def open(self, context: Context, start: Start) -> "ModeView[Any]":
        from game.modes.rush.missed_run import Missed, MissedView
        from game.modes.rush.rush_round import SEEDED, Rush
        from game.modes.rush.rush_view import RushView

        if start.part and not start.part.startswith(SEEDED):
            return MissedView(context, Missed(context.player, ModeKey(self.name, start.part)))
        return RushView(context, Rush(context.player, ModeKey(self.name, start.part)))

    def accepts(self, challenge: Challenge, today: datetime.date) -> bool:
        from game.modes.rush.rush_round import SEEDED

        return bool(re.fullmatch(f"{SEEDED}[1-9][0-9]{{0,9}}", challenge.part))


ENTRY = RushEntry("rush")
