"""A level of the journey, which is small positions or a whole deal."""

from collections.abc import Mapping

from game.catalogue import DEFAULT
from game.modes.journey.level_modes import DealLevel, TaskLevel
from game.modes.journey.levels import LEVEL_COUNT, Reward, key_of
from game.modes.journey.map_page import JourneyPage
from game.modes.task_run.task_view import TaskView
from game.modes.whole_deal.deal_view import DealView
from game.play.score import MOST_STARS
from game.text import modes
from game.text import table as words
from game.text.tally import STARS
from game.ui.art import sparkle
from game.ui.table.hud import TOOLS, Hud
from game.ui.table.tally_panel import Line, Note, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import OpenMode, PushPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.scene import Node

_MAP = Button("journey", Look(modes.TITLES["journey"], "star"), PushPage(JourneyPage))
_WIDE_MAP = _MAP._replace(look=_MAP.look._replace(wordy=True))


def _ending(summary: Summary, number: int, unlocked: list[Reward]) -> Summary:
    names = (modes.reward(reward.setting, reward.value) for reward in unlocked)
    notes = tuple(Note(modes.UNLOCKED(reward=name), "unlock") for name in names)
    buttons = [
        Button("won_again", Look(modes.AGAIN()), OpenMode(*key_of(number))),
        _WIDE_MAP._replace(name="won_journey"),
    ]
    if number < LEVEL_COUNT:
        look = Look(modes.NEXT_LEVEL(), "play", primary=True)
        buttons.append(Button("won_next", look, OpenMode(*key_of(number + 1))))
    title = modes.LEVEL_DONE(number=number)
    return summary._replace(title=title, notes=notes or summary.notes, buttons=tuple(buttons))


class TaskLevelView(TaskView[TaskLevel]):
    def heading(self) -> tuple[str, str]:
        place = modes.OF(number=self.mode.task_number + 1, total=self.mode.length)
        return modes.LEVEL(number=self.mode.level), place

    def tools(self) -> Mapping[str, Button]:
        return {**super().tools(), "undo": _WIDE_MAP}

    def summary(self) -> Summary:
        mode = self.mode
        lines = Line(modes.MISTAKES(), mode.round.mistakes), Line(modes.HINTS(), mode.round.hints)
        hint = modes.EVERY_STAR() if mode.stars < MOST_STARS else ""
        return _ending(Summary("", lines, mode.stars, hint=hint), mode.level, mode.unlocked)

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        canvas = hud.canvas
        row = self.table.frame.figures.centred(canvas.px(48), canvas.px(16))
        canvas.nodes.append(Node("note", row, STARS(won=self.mode.stars, most=MOST_STARS)))
        for place, box in enumerate(row.across(MOST_STARS)):
            canvas.centre(sparkle.star(canvas.px(15), place < self.mode.stars), box)


class DealLevelView(DealView[DealLevel]):
    def __init__(self, context: Context, mode: DealLevel) -> None:
        super().__init__(context, mode)
        told, is_new = words.GAMES[mode.game.rules.name], mode.game.rules is not DEFAULT
        context.notices.say(told.welcome() if is_new else self.what_was_checked())

    def heading(self) -> tuple[str, str]:
        return modes.LEVEL(number=self.mode.level), modes.GRADES[self.mode.grade]()

    def tools(self) -> Mapping[str, Button]:
        return TOOLS | {"new": _MAP}

    def summary(self) -> Summary:
        return _ending(super().summary(), self.mode.level, self.mode.unlocked)
