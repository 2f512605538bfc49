"""Two minutes of puzzles, each harder than the last."""

import datetime
from typing import TYPE_CHECKING, Any

from game.layout.geometry import Box
from game.modes.mode_entry import ModeEntry, Start
from game.play.game import ModeKey
from game.play.player import Player
from game.rules.russian import RUSSIAN
from game.text import modes
from game.text.message import clock
from game.ui.art.sparkle import dial
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.context import Context, Tile

if TYPE_CHECKING:
    from game.modes.mode_view import ModeView
    from game.notation.challenges import Challenge


def _paint_clock(canvas: Canvas, box: Box) -> None:
    canvas.centre(dial(box.h, 0.72, canvas.theme.accent, canvas.theme.button_pressed), box)
    face = box.centred(box.h * 2 // 3, box.h // 2)
    if canvas.fits(clock(120), face, True):
        canvas.text(clock(120), face, box.h / 4.6 / canvas.scale, bold=True, spoken="")


class RushEntry(ModeEntry):
    """Rush's entry. A part is a raced round, the last result, or a missed puzzle's place."""

    title, needs = modes.TITLES["rush"], (RUSSIAN.name,)

    def tile(self, player: Player) -> Tile:
        best = player.store.bests.of(self.name, "score")
        return Tile(modes.BEST_SCORE(score=best) if best else modes.TWO_MINUTES(), _paint_clock)

    def open(self, context: Context, start: Start) -> "ModeView[Any]":
        from game.modes.rush.rush_round import LAST_ROUND, RACED, Missed, Rush, unfinished_race
        from game.modes.rush.rush_view import MissedView, RushView

        key = ModeKey(self.name, start.part or unfinished_race(context.player))
        if key.part and key != LAST_ROUND and not RACED.fullmatch(key.part):
            return MissedView(context, Missed(context.player, key))
        return RushView(context, Rush(context.player, key))

    def accepts(self, challenge: "Challenge", today: datetime.date) -> bool:
        from game.modes.rush.rush_round import RACED

        return bool(RACED.fullmatch(challenge.part))


ENTRY = RushEntry("rush")
