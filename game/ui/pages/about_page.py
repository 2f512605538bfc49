"""The game and its history, and one tap further the notices of the work of others."""

import sys
from collections.abc import Hashable

from assets_src.third_party import Component, components
from game import __version__
from game.text import menus
from game.ui.pages.full_page import split
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.table.emblems import row_of_dolls
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import OnPage, PushPage
from game.ui.toolkit.context import Context

_NOTICES_TO_A_PAGE = 2
_READ_LICENCES = "licences"


class AboutPage(SheetPage):
    """What the game is, where it comes from, and its version."""

    title = menus.ITEMS["about"]

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, story = sheet.canvas, f"{menus.THE_GAME()}\n\n{menus.HISTORY()}"
        room = sheet.box(16, 34, 316, 190)
        if canvas.viewport.upright:
            dolls, room = split(room, room.h // 4)
            row_of_dolls(canvas, dolls.inset(0, canvas.px(6)), range(5))
        canvas.paragraph(story, room, 11 if canvas.viewport.upright else 9, align="left")
        version = menus.VERSION(version=__version__)
        canvas.text(version, sheet.box(14, 228, 170, 26), 8, sheet.theme.accent, "left")
        box = sheet.for_thumb(sheet.box(190, 228, 150, 26))
        canvas.button("notices", box, Look(menus.NOTICES), PushPage(NoticesPage))


class NoticesPage(SheetPage):
    """Who made each part that the game is built with, and under what licence."""

    title = menus.NOTICES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        listed = components(sys.platform)
        starts = range(0, len(listed), _NOTICES_TO_A_PAGE)
        self._pages = [[], *(listed[start : start + _NOTICES_TO_A_PAGE] for start in starts)]
        self._number = 0

    def choose(self, choice: Hashable) -> None:
        if isinstance(choice, int):
            self._number = choice % len(self._pages)
        elif browser := self.context.platform.browser:
            browser.show_licences()

    def paint_sheet(self, sheet: Sheet) -> None:
        if not self._number:
            self._paint_opening(sheet)
        for place, component in enumerate(self._pages[self._number]):
            _paint_notice(sheet, component, 36 + 95 * place)
        sheet.pager("page", self._number, len(self._pages))

    def _paint_opening(self, sheet: Sheet) -> None:
        canvas = sheet.canvas
        canvas.paragraph(menus.OTHERS_WORK(), sheet.box(16, 40, 316, 148), 8)
        if self.context.platform.browser:
            box = sheet.for_thumb(sheet.box(74, 196, 200, 26))
            canvas.button("licences", box, Look(menus.LICENCES), OnPage(_READ_LICENCES))


def _paint_notice(sheet: Sheet, component: Component, top: int) -> None:
    canvas, theme, holders = sheet.canvas, sheet.theme, component.copyright
    canvas.plate(sheet.row(top, 91), theme.button_pressed)
    canvas.text(component.name, sheet.box(14, top + 5, 320, 16), 9, theme.accent, bold=True)
    owner = menus.COPYRIGHT(holders=holders) if holders else menus.PUBLIC_DOMAIN()
    canvas.paragraph(owner, sheet.box(14, top + 22, 320, 33), 8)
    if holders:
        licence = menus.LICENCE(names=", ".join(component.licences))
        canvas.text(licence, sheet.box(14, top + 56, 320, 14), 7)
    canvas.text(component.source, sheet.box(14, top + 72, 320, 14), 7, theme.ink_dim)
