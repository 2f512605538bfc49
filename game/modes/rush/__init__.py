"""Two minutes of puzzles, each harder than the last."""

from typing import TYPE_CHECKING

from game.layout.geometry import Box
from game.modes.mode_entry import ModeEntry, Start
from game.play.game import ModeKey
from game.play.player import Player
from game.rules.russian import RUSSIAN
from game.text import modes
from game.text.numbers import clock
from game.ui.art.dial import dial
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.context import Context, Tile

if TYPE_CHECKING:
    from game.modes.rush.rush_view import RushView


def _paint_clock(canvas: Canvas, box: Box) -> None:
    canvas.centre(dial(box.h, 0.72, canvas.theme.accent, canvas.theme.button_pressed), box)
    canvas.text(clock(120), box, box.h / 4.6 / canvas.scale, bold=True, spoken="")


class RushEntry(ModeEntry):
    title, needs = modes.TITLES["rush"], (RUSSIAN.name,)

    def tile(self, player: Player) -> Tile:
        best = player.store.bests.of(self.name, "score")
        return Tile(modes.BEST_SCORE(score=best) if best else modes.TWO_MINUTES(), _paint_clock)

    def open(self, context: Context, start: Start) -> "RushView":
        from game.modes.rush.rush_round import Rush
        from game.modes.rush.rush_view import RushView

        return RushView(context, Rush(context.player, ModeKey(self.name)))


ENTRY = RushEntry("rush")
