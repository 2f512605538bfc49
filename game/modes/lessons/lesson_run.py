from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.modes.registry import AFTER_FIRST, MAIN
from game.modes.task_run.learning import Learning
from game.modes.task_run.task_view import TaskView
from game.modes.task_run.tasks import LESSON_COUNT, Task, lesson
from game.text import kiosk, modes
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import OpenMode

if TYPE_CHECKING:
    from game.ui.table.tally_panel import Summary

_SKIP = Button("skip", Look(modes.SKIP, "skip", wordy=True), OpenMode())


class Lessons(Learning):
    def _task(self) -> Task:
        return lesson(self.round.number)

    @property
    def finished(self) -> bool:
        return self.round.number >= LESSON_COUNT

    def _finish(self) -> None:
        self.player.change("welcomed", True)


class LessonsView(TaskView[Lessons]):
    def heading(self) -> tuple[str, str]:
        if not self.mode.player.present:
            return kiosk.HOW_TO_PLAY(), ""
        return modes.LESSON(), modes.OF(number=self.mode.task_number + 1, total=LESSON_COUNT)

    def tools(self) -> Mapping[str, Button]:
        return {**super().tools(), "undo": _SKIP}

    def summary(self) -> "Summary":
        from game.ui.table.tally_panel import Summary  # not needed for the first frame

        offered = self.context.modes
        others = (offered[name] for name in AFTER_FIRST if name in offered)
        buttons = [Button(f"won_{each.name}", Look(each.title), each.command()) for each in others]
        play = Button("won_play", Look(offered[MAIN].title, "play", primary=True), OpenMode())
        hint = modes.LESSONS_HINT()
        return Summary(modes.LESSONS_DONE(), (), buttons=(*buttons, play), hint=hint)
