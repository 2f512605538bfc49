"""Puzzles at the player's rating, with no clock and no end."""

from typing import TYPE_CHECKING

from game.layout.geometry import Box
from game.modes.mode_entry import ModeEntry, Start
from game.play.game import ModeKey
from game.play.player import Player
from game.rules.russian import RUSSIAN
from game.text import modes
from game.ui.table.emblems import row_of_cards
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.context import Context, RecordTab, Tile

if TYPE_CHECKING:
    from game.modes.puzzles.puzzles_view import PuzzlesView


class PuzzlesEntry(ModeEntry):
    """The rated puzzles' entry. A part is a theme to practise."""

    title, needs = modes.TITLES["puzzles"], (RUSSIAN.name,)

    def tile(self, player: Player) -> Tile:
        def paint(canvas: Canvas, box: Box) -> None:
            last, theme = row_of_cards(canvas, box, player.settings, "9C", "#"), canvas.theme
            badge = last.centred(side := round(last.w * 0.7), side)
            canvas.plate(badge, theme.accent, None, side / canvas.scale)
            canvas.icon("question", badge, side * 0.62 / canvas.scale, theme.accent_ink)

        solved = player.store.attempts.solved(self.name)
        return Tile(modes.SOLVED_SO_FAR(count=solved) if solved else modes.FIND_THE_MOVE(), paint)

    def open(self, context: Context, start: Start) -> "PuzzlesView":
        from game.modes.puzzles.puzzle_run import Puzzles
        from game.modes.puzzles.puzzles_view import PuzzlesView

        return PuzzlesView(context, Puzzles(context.player, ModeKey(self.name, start.part)))

    def record_tab(self, player: Player) -> RecordTab:
        from game.modes.puzzles.rating_tab import RatingTab

        return RatingTab(player)


ENTRY = PuzzlesEntry("puzzles")
