"""The daily deal, which ends with a line to copy."""

from collections.abc import Mapping, Sequence

from game.catalogue import DAILY
from game.modes.daily.daily_game import NAME, Daily, streak
from game.modes.whole_deal.deal_summary import REVIEW
from game.modes.whole_deal.deal_view import DealView
from game.solver.deals import reserve
from game.text import daily, dates, modes
from game.text import table as words
from game.text.message import clock, joined
from game.ui.table.hud import HOME
from game.ui.table.tally_panel import Badge, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, Command, OpenPage, PushPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.screen import Screen, Signal


def _calendar(context: Context) -> Screen:
    from game.ui.pages.statistics_page import StatisticsPage

    return StatisticsPage(context, NAME)


_CALENDAR = Button(
    "won_calendar", Look(daily.CALENDAR, "calendar", wordy=True), PushPage(_calendar)
)
_COPY = Button("won_copy", Look(daily.COPY_RESULT, "copy", primary=True), Action.COPY_RESULT)


class DailyView(DealView[Daily]):
    """A whole deal under its date, with no New."""

    def __init__(self, context: Context, mode: Daily) -> None:
        super().__init__(context, mode)
        self._streak, self._is_first_try = 0, mode.is_first_try
        if not mode.is_over:
            told = self.what_was_checked() if mode.checked else daily.WINNABLE()
            told = told if self._is_first_try else daily.SECOND_TRY()
            context.notices.say(joined([daily.INTRODUCTION(date=dates.day(mode.day)), told]))

    def offered(self) -> set[Action | OpenPage]:
        return super().offered() | ({Action.COPY_RESULT} if self.mode.is_over else set())

    def heading(self) -> tuple[str, str]:
        """The grade is the list's, so that it does not change when a proof arrives."""
        listed = (deal := self.mode.game.history.deal) and reserve.checked(DAILY.name, deal)
        grade = listed and listed.grade
        title = daily.TITLES[grade] if grade else modes.TITLES[NAME]
        return title(), dates.day(self.mode.day, short=True)

    def tools(self) -> Mapping[str, Button]:
        return {**super().tools(), "new": HOME}

    def summary(self) -> Summary:
        summary, days = super().summary(), Badge(daily.STREAK(days=self._streak))
        copy = (_COPY,) if self.context.platform.desktop else ()
        summary = summary._replace(buttons=(_CALENDAR, REVIEW, *copy))
        if self.mode.game.lost:
            return summary
        return summary._replace(
            title=daily.WON(date=dates.day(self.mode.day, short=True)),
            notes=((days, *summary.notes) if self._streak else summary.notes)[:3],
            hint=summary.hint if self._is_first_try else daily.SECOND_TRY(),
        )

    def update(self) -> None:
        self._streak = streak(self.mode.player) if self.mode.is_over else 0
        super().update()

    def obey(self, command: Command) -> Sequence[Signal]:
        if command is not Action.COPY_RESULT:
            return super().obey(command)
        from game.notation.challenges import FIELD, code_of  # not needed for the first frame

        game, desktop = self.mode.result(), self.context.platform.desktop
        won = game.position.won and not game.lost
        line = daily.result(self.mode.day, clock(game.seconds), won, game.helped, game.marks)
        if (browser := self.context.platform.browser) and (own := self.mode.challenge()):
            line += f" {browser.address}?{FIELD}={code_of(own)}"
        copied = desktop and desktop.copy(line)
        self.context.notices.say(daily.RESULT_COPIED() if copied else words.NO_CLIPBOARD())
        return ()
