"""A whole deal of any rule set, one after another."""

from game.modes.classic.classic_game import Classic, ClassicView
from game.modes.mode_entry import ModeEntry, Start
from game.play.game import ModeKey
from game.play.player import Player
from game.text import modes
from game.ui.table.emblems import row_of_cards
from game.ui.toolkit.context import Context, Tile


class ClassicEntry(ModeEntry):
    title = modes.TITLES["classic"]

    def tile(self, player: Player) -> Tile:
        return Tile(
            modes.QUIET_GAME(),
            lambda canvas, box: row_of_cards(canvas, box, player.settings, "KS", "JD", "QH"),
        )

    def open(self, context: Context, start: Start) -> ClassicView:
        return ClassicView(context, Classic(context.player, ModeKey(self.name), start))


ENTRY = ClassicEntry("classic")
