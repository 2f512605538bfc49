"""The daily deal, which ends with a line to copy."""

from collections.abc import Mapping, Sequence

from game.modes.daily.daily_game import NAME, Daily, streak
from game.modes.whole_deal.deal_summary import REVIEW
from game.modes.whole_deal.deal_view import DealView
from game.notation.challenges import FIELD, code_of
from game.text import dates, modes
from game.text import table as words
from game.text.numbers import clock
from game.ui.table.hud import HOME, TOOLS
from game.ui.table.tally_panel import Badge, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, Command, OpenPage, PushPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.screen import Screen, Signal


def _calendar(context: Context) -> Screen:
    from game.ui.pages.statistics_page import StatisticsPage

    return StatisticsPage(context, NAME)


_CALENDAR = Button(
    "won_calendar", Look(modes.CALENDAR, "calendar", wordy=True), PushPage(_calendar)
)
_COPY = Button("won_copy", Look(modes.COPY_RESULT, "copy", primary=True), Action.COPY_RESULT)


class DailyView(DealView[Daily]):
    def __init__(self, context: Context, mode: Daily) -> None:
        super().__init__(context, mode)
        self._streak = 0
        if not mode.is_over:
            told = modes.DAILY_PROVED if mode.proved else modes.DAILY_WINNABLE
            context.notices.say(told(date=dates.day(mode.day), grade=modes.GRADES[mode.grade]()))

    def offered(self) -> set[Action | OpenPage]:
        return super().offered() | ({Action.COPY_RESULT} if self.mode.is_over else set())

    def heading(self) -> tuple[str, str]:
        return modes.DAILY_TITLES[self.mode.grade](), dates.day(self.mode.day, short=True)

    def tools(self) -> Mapping[str, Button]:
        return TOOLS | {"new": HOME}

    def summary(self) -> Summary:
        summary, days = super().summary(), Badge(modes.DAILY_STREAK(days=self._streak))
        copy = (_COPY,) if self.context.platform.desktop else ()
        return summary._replace(
            title=modes.DAILY_WON(date=dates.day(self.mode.day, short=True)),
            notes=((days, *summary.notes) if self._streak else summary.notes)[:3],
            buttons=(_CALENDAR, REVIEW, *copy),
        )

    def update(self) -> None:
        self._streak = streak(self.mode.player) if self.mode.is_over else 0
        super().update()

    def obey(self, command: Command) -> Sequence[Signal]:
        if command is not Action.COPY_RESULT:
            return super().obey(command)
        game, desktop = self.mode.scored, self.context.platform.desktop
        traps = self.mode.umpire.traps(at_once=True) or ()
        line = modes.daily_result(self.mode.day, clock(game.seconds), game.helped, traps)
        if (browser := self.context.platform.browser) and (own := self.mode.challenge()):
            line += f" {browser.address}?{FIELD}={code_of(own)}"
        copied = desktop and desktop.copy(line)
        self.context.notices.say(modes.RESULT_COPIED() if copied else words.NO_CLIPBOARD())
        return ()
