"""Statistics: the figures, the latest games, each mode's own tab, and managing the record."""

import os
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from assets_src.themes import Colour, Theme
from game.catalogue import GAMES, offers_advice
from game.layout.geometry import Box
from game.notation.deals import read_deal
from game.notation.transcript import Transcript
from game.play import record
from game.rules.base import Rules
from game.solver.deals.reserve import grades_of
from game.solver.results import Grade
from game.text import labels, menus, modes
from game.text import table as words
from game.ui.pages.page import MIDNIGHT_WATCH
from game.ui.pages.record_transfer import RecordTools, Tool
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import OnPage, OpenGame, OpenReview
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Dropped
from game.ui.toolkit.screen import Signal

_REPLAYS = 10
# So that no outcome is told by its colour alone.
_ICONS = {"won": "check", record.HELPED_WIN: "hint", "lost": "cross", "unwinnable": "lock"}


def _colour(theme: Theme, outcome: record.Outcome) -> Colour:
    colours = {"won": theme.good, record.HELPED_WIN: theme.accent, "lost": theme.bad}
    return colours.get(outcome, theme.ink_dim)


class _OfGrade(NamedTuple):
    """The choice of a grade to count, or of all."""

    grade: Grade | None


class StatisticsPage(SheetPage):
    """The page, with one tab open and one rule set chosen."""

    title = menus.ITEMS["statistics"]

    def __init__(self, context: Context, tab: str = "record") -> None:
        super().__init__(context)
        self._tab, self._game, self._tools = tab, context.game.rules.name, RecordTools(context)
        self._grade: Grade | None = None
        tabs = {name: mode.record_tab(self.player) for name, mode in context.modes.items()}
        self._of_modes = {name: tab for name, tab in tabs.items() if tab}

    @property
    def due(self) -> float:
        return 0 if self._tools.export else MIDNIGHT_WATCH

    def handle(self, signal: Signal) -> Sequence[Signal]:
        if not (isinstance(signal, Dropped) and self._tab == "manage") or self.covered:
            return super().handle(signal)
        # Reading a pipe or a device could hold the window up for ever.
        if signal.is_file and not os.path.isfile(signal.text):  # noqa: PTH113 (Path's can raise)
            return super().handle(signal)
        self._tools.take(signal)
        return ()

    def advance(self, seconds: float) -> Sequence[Signal]:
        self.context.display.needs_update |= bool(self._tools.export)
        return ()

    def close(self) -> None:
        while self._tools.export:
            self._tools.update()

    def update(self) -> None:
        self._tools.update()
        stored = self.player.store.record
        self._record, self._recent = stored.of(self._game, self._grade), stored.recent(self._game)
        if tab := self._of_modes.get(self._tab):
            tab.update()

    def choose(self, choice: Hashable) -> None:
        match choice:
            case Rules(name=name):
                self._game = name
                self._grade = self._grade if self._grade in grades_of(name) else None
            case _OfGrade(grade):
                self._grade = grade
            case str():
                self._tab = choice
                self._tools = self._tools if self._tools.export else RecordTools(self.context)
            case Tool():
                self._tools.use(choice)
            case _:
                self._of_modes[self._tab].choose(choice)

    def paint_sheet(self, sheet: Sheet) -> None:
        tabs, platform = dict(menus.STATISTICS_TABS), self.context.platform
        manage = tabs.pop("manage")
        tabs |= {name: tab.title for name, tab in self._of_modes.items()}
        sheet.tabs(
            tabs | {"manage": manage} if platform.desktop or platform.browser else tabs, self._tab
        )
        if tab := self._tools if self._tab == "manage" else self._of_modes.get(self._tab):
            tab.paint(sheet)
            return
        games, title = self.player.games, words.GAMES[self._game].title()
        index = games.index(self._game)
        less, more = (OnPage(GAMES[games[(index + n) % len(games)]]) for n in (-1, 1))
        sheet.stepper("game", sheet.chooser(), labels.GAME(), title, less, more)
        if self._tab == "record":
            self._figures(sheet)
            self._chart(sheet, sheet.row(185, 40))
            self._grades(sheet)
        else:
            self._replays(sheet)

    def _figures(self, sheet: Sheet) -> None:
        lines = sheet.grid(sheet.row(98, 85) if sheet.wide else sheet.row(90, 93), 1, 3)
        cells = [
            cell
            for line, across in zip(lines, (3, 4, 3), strict=True)
            for cell in sheet.grid(line, across, 1)
        ]
        for name, cell in zip(menus.RECORD, cells, strict=True):
            value = getattr(self._record, name)
            shown = menus.NOT_YET if value is None else menus.figure(name, value)
            cell = cell.centred(cell.w, min(cell.h, 5 * sheet.canvas.cap(7)))
            upper, lower = cell.inset(0, sheet.canvas.px(1)).down(2)
            label = menus.RECORD[name]()
            spoken = "" if value is None else labels.CHOSEN(name=label, value=shown)
            sheet.canvas.text(shown, upper, 11, bold=True, spoken=spoken)
            sheet.canvas.text(label, lower, 7, sheet.theme.ink_dim, spoken="")

    def _grades(self, sheet: Sheet) -> None:
        grades = (None, *grades_of(self._game))
        cells = sheet.grid(sheet.for_thumb(sheet.row(230, 24)), len(grades), 1)
        for grade, cell in zip(grades, cells, strict=True):
            label, chosen = menus.VALUES[grade] if grade else menus.ALL_GRADES, grade == self._grade
            look = Look(label, primary=chosen, checked=chosen)
            sheet.canvas.button(f"grade_{grade or 'all'}", cell, look, OnPage(_OfGrade(grade)))

    def _chart(self, sheet: Sheet, box: Box) -> None:
        canvas, theme, px = sheet.canvas, sheet.theme, sheet.canvas.px
        canvas.plate(box, theme.button_pressed)
        recent = [game for game in self._recent if self._grade in (None, game.grade)]
        if not recent:
            canvas.text(menus.NO_GAMES(), box, 8, theme.ink_dim)
            return
        canvas.text(menus.CHART(), box._replace(h=px(14)), 7, theme.ink_dim, spoken="")
        plot = Box(box.x + px(5), box.y + px(15), box.w - px(10), box.h - px(19))
        every_card = 13 * GAMES[self._game].foundation_count
        for game, lane in zip(
            reversed(recent), plot.across(record.RECENT_GAMES, px(2)), strict=False
        ):
            side, colour = min(lane.w + px(2), px(9)), _colour(theme, game.outcome)
            mark = lane._replace(y=lane.bottom - side, h=side)
            height = max(px(1), round((lane.h - side) * game.home / every_card))
            canvas.plate(lane._replace(y=mark.y - height, h=height), colour, None, 1)
            canvas.icon(_ICONS[game.outcome], mark, side / canvas.scale, colour)

    def _replays(self, sheet: Sheet) -> None:
        canvas, area = sheet.canvas, sheet.row(100, 154) if sheet.wide else sheet.row(93, 161)
        latest: dict[str, record.Finished] = {}
        for game in self._recent:
            if game.deal:
                latest.setdefault(game.deal, game)
        if not latest:
            canvas.text(menus.NO_GAMES(), area, 8, sheet.theme.ink_dim)
        cells = sheet.grid(area, 3, 4) if sheet.wide else sheet.grid(area, 2, _REPLAYS // 2)
        for (written, game), cell in zip(latest.items(), cells, strict=False):
            deal, side = read_deal(written), max(canvas.px(27), sheet.thumb)
            if offers_advice(GAMES[self._game]):
                spoken = labels.CHOSEN(name=modes.REVIEW(), value=words.deal_label(deal))
                look = Look(icon="eye", spoken=spoken)
                box = cell._replace(x=cell.right - side, w=side)
                canvas.button(f"review_{deal}", box, look, OpenReview(game.key))
                cell = cell._replace(w=cell.w - side - canvas.px(2))
            look = Look(spoken=words.deal_label(deal))
            canvas.button(
                f"replay_{deal}", cell, look, OpenGame(Transcript.of_deal(GAMES[self._game], deal))
            )
            inside, colour = cell.inset(canvas.px(5), 0), _colour(sheet.theme, game.outcome)
            label, outcome = inside.centred(inside.w, min(inside.h, 4 * canvas.cap(7))).down(2)
            canvas.text(words.deal_label(deal), label, 8, align="left")
            canvas.text(menus.OUTCOMES[game.outcome](), outcome, 7, colour, "left")
