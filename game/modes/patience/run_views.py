from collections.abc import Mapping

from game.modes.patience.progress import LESSONS, NAME, PUZZLES, solved
from game.modes.patience.runs import LastDeals, TwoPackLessons
from game.modes.task_run.task_view import TaskView
from game.rules.base import Rules
from game.rules.two_pack import TWO_PACK
from game.text import modes
from game.text import patience as words
from game.ui.table.tally_panel import Line, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, OpenMode
from game.ui.toolkit.context import Context

_SKIP = Look(modes.SKIP, "skip", wordy=True)


def _full_game(rules: Rules) -> Button:
    return Button("won_play", Look(modes.FULL_GAME, "play", True, True), OpenMode(rules=rules))


class TwoPackLessonsView(TaskView[TwoPackLessons]):
    """They lead to a game of these `rules`."""

    def __init__(self, context: Context, mode: TwoPackLessons, rules: Rules) -> None:
        super().__init__(context, mode)
        self._rules = rules

    def heading(self) -> tuple[str, str]:
        return modes.LESSON(), modes.OF(number=self.mode.task_number + 1, total=self.mode.length)

    def tools(self) -> Mapping[str, Button]:
        return {**super().tools(), "undo": Button("skip", _SKIP, OpenMode(rules=self._rules))}

    def summary(self) -> Summary:
        puzzles = Button("won_puzzles", Look(words.PUZZLES), OpenMode(NAME, PUZZLES))
        buttons = puzzles, _full_game(self._rules)
        return Summary(modes.LESSONS_DONE(), (), buttons=buttons, hint=words.WORK_FOR_A_VACANCY())


class LastDealsView(TaskView[LastDeals]):
    def heading(self) -> tuple[str, str]:
        return modes.PUZZLE(), modes.OF(number=self.mode.task_number + 1, total=self.mode.length)

    def tools(self) -> Mapping[str, Button]:
        lessons = Button("learn", Look(words.LESSONS, "book"), OpenMode(NAME, LESSONS))
        return {**super().tools(), "undo": Button("skip", _SKIP, Action.SKIP), "redo": lessons}

    def summary(self) -> Summary:
        count = modes.OF(number=len(solved(self.mode.player)), total=self.mode.length)
        again = Button("won_again", Look(modes.AGAIN), OpenMode(NAME, PUZZLES))
        lines = (Line(modes.PUZZLES_SOLVED(), count),)
        return Summary(words.LAST_DEALS(), lines, buttons=(again, _full_game(TWO_PACK)))
