"""Rated puzzles on the screen."""

from collections.abc import Mapping
from functools import partial

from game.modes.puzzles.puzzle_run import Puzzles
from game.modes.task_run.task_view import TaskView, skip_button
from game.modes.task_run.tasks import PuzzleTask
from game.text import modes, puzzles
from game.text.message import as_sentence, grouped, joined
from game.ui.pages.statistics_page import StatisticsPage
from game.ui.table.hud import Hud
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import PushPage

_THEMES = Button(
    "themes",
    Look(puzzles.THEMES, "chart", wordy=True),
    PushPage(partial(StatisticsPage, tab="puzzles")),
)


class PuzzlesView(TaskView[Puzzles]):
    """A puzzle, with the rating beside it unless the player has hidden that."""

    _earned = ""  # What the solution did to the rating, to be spoken once it is cleared away.

    def tools(self) -> Mapping[str, Button]:
        return {**super().tools(), "redo": _THEMES, "undo": skip_button()}

    def caption(self) -> str:
        mode = self.mode
        moved = mode.game.position != mode.task.position
        if not isinstance(mode.task, PuzzleTask):
            return (puzzles.TRAP_REMAINS if moved else puzzles.OWN_MISTAKE)()
        if mode.theme and not moved:
            return puzzles.THEME_ADVICE[mode.theme]()
        news = puzzles.SKIPPED() * mode.skipped, puzzles.MISSED_BEFORE() * mode.round.returns
        return joined([*(() if moved else news), super().caption()])

    def _cheer(self) -> None:
        super()._cheer()
        self._earned = self._rating_words()

    def _solution_words(self) -> str:
        return joined([modes.WELL_DONE(), self._earned])

    def _mistake_words(self) -> str:
        return joined([super()._mistake_words(), self._rating_words()])

    def _rating_words(self) -> str:
        rating, change = self.mode.rating.now, self.mode.change
        told = puzzles.RATING_CHANGE(rating=rating, change=f"{change:+}")
        return as_sentence(told) if change and self.mode.settings.show_rating else ""

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        mode, canvas, theme = self.mode, hud.canvas, hud.canvas.theme
        box = self.table.frame.figures
        if box.h > canvas.px(40):
            name, figure, under = box.centred(box.w, canvas.px(39)).down(3)
        else:
            name, figure, under = box.across(3)
        if not mode.settings.show_rating:
            canvas.text(modes.SOLVED(), name, 6.5, theme.ink_dim, spoken="")
            spoken = modes.SOLVED_SO_FAR(count=mode.solved)
            canvas.text(grouped(mode.solved), figure, 11, bold=True, spoken=spoken)
            return
        canvas.text(puzzles.RATING(), name, 6.5, theme.ink_dim, spoken="")
        spoken = puzzles.RATED(rating=mode.rating.now)
        canvas.text(str(mode.rating.now), figure, 11, bold=True, spoken=spoken)
        if mode.change:
            colour = theme.good if mode.change > 0 else theme.bad
            canvas.text(f"{mode.change:+}", under, 9, colour, bold=True, spoken="")
