"""Two race through the same puzzles on one screen, and pull a doll along a rope."""

from typing import TYPE_CHECKING

from game.layout.geometry import Box
from game.modes.mode_entry import ModeEntry, Start
from game.play.game import ModeKey
from game.play.player import Player
from game.rules.russian import RUSSIAN
from game.text import duel as words
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.context import Context, Tile

if TYPE_CHECKING:
    from game.modes.duel.duel_view import DuelView


def _paint_rope(canvas: Canvas, box: Box) -> None:
    from game.modes.duel.rope import paint_rope

    paint_rope(canvas, box, 0.3, 0, 2)


class DuelEntry(ModeEntry):
    """The duel's entry. Its parts begin a new duel or a rematch."""

    title, needs = words.TITLE, (RUSSIAN.name,)

    def tile(self, player: Player) -> Tile:
        return Tile(words.TWO_PLAYERS(), _paint_rope)

    def open(self, context: Context, start: Start) -> "DuelView":
        from game.modes.duel.duel_round import Duel
        from game.modes.duel.duel_view import DuelView

        return DuelView(context, Duel(context.player, ModeKey(self.name), start.part))


ENTRY = DuelEntry("duel")
