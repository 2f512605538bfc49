"""The dailies' tab of the statistics."""

import datetime
from collections.abc import Hashable

from game.layout.geometry import Box
from game.modes.daily.daily_game import NAME, results, streak
from game.play.player import Player
from game.text import daily, dates, labels, menus, modes
from game.text.message import joined
from game.ui.pages.sheet_page import Sheet
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import OnPage, OpenMode


class CalendarTab:
    """A month of days. A star is a win, a cross a loss, and a pause sign a game in play."""

    title = modes.TITLES[NAME]

    def __init__(self, player: Player) -> None:
        self._player, self._month = player, player.services.today().replace(day=1)

    def update(self) -> None:
        player = self._player
        self._today, self._dailies = player.services.today(), results(player)
        self._streak, in_play = streak(player), player.store.games.listed("playing")
        self._begun = {listed.mode.part for listed in in_play if listed.mode.name == NAME}

    def choose(self, choice: Hashable) -> None:
        assert isinstance(choice, datetime.date)
        self._month = choice.replace(day=1)

    def paint(self, sheet: Sheet) -> None:
        canvas, month, one_day = sheet.canvas, self._month, datetime.timedelta(days=1)
        chooser = sheet.chooser()
        following = (month + 31 * one_day).replace(day=1)
        less = OnPage(month - one_day) if month.year > 2000 else None
        more = OnPage(following) if following <= self._today else None
        for_streak, weekdays = sheet.box(278, 63, 62, 24), sheet.row(89, 11)
        weeks = [sheet.row(101 + 26 * week, 24) for week in range(6)]
        if sheet.wide:  # the month stands beside its days, which need all the height
            chooser, for_streak = sheet.box(8, 130, 110, 24), sheet.box(8, 162, 110, 24)
            weekdays = sheet.box(124, 63, 216, 10)
            weeks = sheet.grid(sheet.box(124, 73, 216, 184), 1, 6, 1)
        sheet.stepper("month", chooser, labels.MONTH(), dates.month(month), less, more)
        if self._streak:
            told = daily.STREAK(days=self._streak)
            canvas.text(told, for_streak, 7, sheet.theme.accent, bold=True)
        for name, cell in zip(dates.WEEKDAYS, sheet.grid(weekdays, 7, 1, 2), strict=True):
            canvas.text(name(), cell, 7, sheet.theme.ink_dim, spoken="")
        cells = [cell for week in weeks for cell in sheet.grid(week, 7, 1, 2)]
        for number, cell in enumerate(cells[month.weekday() :][: (following - month).days], 1):
            self._paint_day(canvas, month.replace(day=number), cell)

    def _paint_day(self, canvas: Canvas, day: datetime.date, cell: Box) -> None:
        """Today is underlined."""
        won, icon, told = self._dailies.get(day.isoformat()), "", ""
        if won is not None:
            icon, told = "star" if won else "cross", menus.OUTCOMES["won" if won else "lost"]()
        elif day.isoformat() in self._begun:
            icon, told = "pause", daily.BEGUN()
        spoken = joined([dates.day(day), daily.TODAY() * (day == self._today), told], ", ")
        look = Look(str(day.day), primary=bool(won), spoken=spoken)
        command = OpenMode(NAME, day.isoformat()) if day <= self._today else None
        canvas.button(f"day_{day.day}", cell, look, command)
        ink, px = canvas.theme.accent_ink if won else canvas.theme.accent, canvas.px
        if icon:
            canvas.icon(icon, Box(cell.right - px(10), cell.y + px(1), px(9), px(9)), 8, ink)
        if day == self._today:
            rule = cell.centred(cell.w * 2 // 3, px(2.4))._replace(y=cell.bottom - px(5))
            canvas.plate(rule, ink, None, 1)
