"""The six lessons that a newcomer begins with. They are the journey's first levels too."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.layout.geometry import Box
from game.modes.mode_entry import ModeEntry, Start
from game.modes.registry import AFTER_FIRST, MAIN
from game.modes.task_run.learning import Learning
from game.modes.task_run.task_view import TaskView, skip_button
from game.modes.task_run.tasks import LESSON_COUNT, Task, lesson
from game.play.game import ModeKey
from game.play.player import Player
from game.rules.russian import RUSSIAN
from game.text import modes
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import OpenMode
from game.ui.toolkit.context import Context, Tile

if TYPE_CHECKING:
    from game.ui.table.tally_panel import Summary


class Lessons(Learning):
    """The six lessons in one run."""

    length = LESSON_COUNT

    def _task(self) -> Task:
        return lesson(self.round.number)

    def _finish(self) -> None:
        self.player.change("welcomed", True)


class LessonsView(TaskView[Lessons]):
    """The lessons' screen, which leads on to the other modes."""

    title = modes.LESSON

    def heading(self) -> tuple[str, str]:
        return super().heading() if self.mode.player.present else (modes.HOW_TO_PLAY(), "")

    def tools(self) -> Mapping[str, Button]:
        can_skip = MAIN in self.context.modes and not self.mode.is_over
        return {**super().tools(), "undo": skip_button(OpenMode())} if can_skip else super().tools()

    def summary(self) -> "Summary":
        from game.ui.table.tally_panel import Summary  # not needed for the first frame

        offered = self.context.modes
        others = (offered[name] for name in AFTER_FIRST if name in offered)
        buttons = [Button(f"won_{each.name}", Look(each.title), each.command()) for each in others]
        if MAIN in offered:
            buttons.append(Button("won_play", Look(offered[MAIN].title, "play", True), OpenMode()))
        hint = modes.LESSONS_HINT()
        return Summary(modes.LESSONS_DONE(), (), buttons=tuple(buttons), hint=hint)


class LessonsEntry(ModeEntry):
    """The lessons' entry."""

    title, needs = modes.TITLES["lessons"], (RUSSIAN.name,)

    def tile(self, player: Player) -> Tile:
        def paint(canvas: Canvas, box: Box) -> None:
            from game.ui.table.emblems import row_of_cards  # The first frame does not need it.

            last = row_of_cards(canvas, box, player.settings, "8H", "7H")
            canvas.glow(last, canvas.theme.hint, canvas.px(2))

        return Tile(modes.IN_A_MINUTE(), paint)

    def open(self, context: Context, start: Start) -> LessonsView:
        return LessonsView(context, Lessons(context.player, ModeKey(self.name)))


ENTRY = LessonsEntry("lessons")
