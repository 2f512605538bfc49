"""The first minute."""

from game.layout.geometry import Box
from game.modes.lessons.lesson_run import Lessons, LessonsView
from game.modes.mode_entry import ModeEntry, Start
from game.play.game import ModeKey
from game.play.player import Player
from game.rules.russian import RUSSIAN
from game.text import modes
from game.ui.table.emblems import row_of_cards
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.context import Context, Tile


class LessonsEntry(ModeEntry):
    title, needs = modes.TITLES["lessons"], (RUSSIAN.name,)

    def tile(self, player: Player) -> Tile:
        def paint(canvas: Canvas, box: Box) -> None:
            last = row_of_cards(canvas, box, player.settings, "8H", "7H")
            canvas.glow(last, canvas.theme.hint, canvas.px(2))

        return Tile(modes.IN_A_MINUTE(), paint)

    def open(self, context: Context, start: Start) -> LessonsView:
        return LessonsView(context, Lessons(context.player, ModeKey(self.name)))


ENTRY = LessonsEntry("lessons")
