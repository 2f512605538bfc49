"""The two-pack game's run of lessons and its run of last deals, each with its view."""

from collections.abc import Mapping

from game.modes.registry import MAIN
from game.modes.task_run.learning import Learning, learnt
from game.modes.task_run.task_view import TaskView, skip_button
from game.modes.task_run.tasks import Task
from game.modes.task_run.two_pack_tasks import (
    TWO_PACK_TOPICS,
    last_deal,
    shared_out,
    two_pack_lesson,
)
from game.play.game import ModeKey
from game.play.player import Player
from game.play.ports import Level
from game.rules.base import Rules
from game.rules.two_pack import TWO_PACK
from game.text import modes
from game.ui.table.tally_panel import Line, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import OpenMode
from game.ui.toolkit.context import Context

NAME, LESSONS, PUZZLES = "patience", "learn", "last-deals"


def has_learnt(player: Player) -> bool:
    return learnt(player.store.levels).keys() >= set(TWO_PACK_TOPICS)


def solved_count(player: Player) -> int:
    return len(player.store.levels.of(NAME))


class TwoPackLessons(Learning):
    """The four two-pack lessons in one run."""

    length = len(TWO_PACK_TOPICS)

    def __init__(self, player: Player) -> None:
        super().__init__(player, ModeKey(NAME, LESSONS))

    def _task(self) -> Task:
        return two_pack_lesson(TWO_PACK_TOPICS[self.round.number])


class LastDeals(Learning):
    """The last-deal puzzles, from easy to hard. Each one's stars are kept under its deal."""

    def __init__(self, player: Player) -> None:
        self._puzzles = shared_out()[1]
        self.length = len(self._puzzles)
        super().__init__(player, ModeKey(NAME, PUZZLES))

    def _task(self) -> Task:
        return last_deal(self._puzzles[self.round.number])

    def _keep(self, stars: int) -> None:
        key = ModeKey(NAME, str(self._puzzles[self.task_number].deal))
        self.player.store.levels.raise_to(key, Level(stars, 1))


def _full_game(context: Context, rules: Rules) -> tuple[Button, ...]:
    """The way on to a whole deal, unless a kiosk leaves those out."""
    look = Look(modes.FULL_GAME, "play", True, True)
    return (Button("won_play", look, OpenMode(rules=rules)),) * (MAIN in context.modes)


class TwoPackLessonsView(TaskView[TwoPackLessons]):
    """The two-pack lessons on the screen. They lead to a game of the `rules` asked for."""

    title = modes.LESSON

    def __init__(self, context: Context, mode: TwoPackLessons, rules: Rules) -> None:
        super().__init__(context, mode)
        self._rules = rules

    def tools(self) -> Mapping[str, Button]:
        onward = (
            OpenMode(rules=self._rules) if MAIN in self.context.modes else OpenMode(NAME, PUZZLES)
        )
        return {**super().tools(), "undo": skip_button(onward)}

    def summary(self) -> Summary:
        puzzles = Button("won_puzzles", Look(modes.PUZZLES), OpenMode(NAME, PUZZLES))
        buttons = puzzles, *_full_game(self.context, self._rules)
        return Summary(modes.LESSONS_DONE(), (), buttons=buttons, hint=modes.WORK_FOR_A_VACANCY())


class LastDealsView(TaskView[LastDeals]):
    """The screen of the last-deal puzzles, with a way back to the lessons."""

    def tools(self) -> Mapping[str, Button]:
        lessons = Button("learn", Look(modes.TITLES["lessons"], "book"), OpenMode(NAME, LESSONS))
        return {**super().tools(), "undo": skip_button(), "redo": lessons}

    def summary(self) -> Summary:
        count = modes.OF(number=solved_count(self.mode.player), total=self.mode.length)
        again = Button("won_again", Look(modes.AGAIN), OpenMode(NAME, PUZZLES))
        lines = (Line(modes.PUZZLES_SOLVED(), count),)
        buttons = again, *_full_game(self.context, TWO_PACK)
        return Summary(modes.LAST_DEALS(), lines, buttons=buttons)
