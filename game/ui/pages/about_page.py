"""The version, and the notices of the work of others."""

import sys
from collections.abc import Hashable

from assets_src.third_party import Component, components
from game import __version__
from game.text import about
from game.text.table import PRODUCT
from game.ui.art.icons import app_icon
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import OnPage
from game.ui.toolkit.context import Context

_NOTICES_TO_A_PAGE = 2
_READ_LICENCES = "licences"


class AboutPage(SheetPage):
    title = about.ABOUT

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
            self._paint_version(sheet)
        for place, component in enumerate(self._pages[self._number]):
            _paint_notice(sheet, component, 36 + 95 * place)
        sheet.pager("page", self._number, len(self._pages))

    def _paint_version(self, sheet: Sheet) -> None:
        canvas, has_link = sheet.canvas, self.context.platform.browser is not None
        canvas.centre(app_icon(canvas.px(48)), sheet.row(36, 52))
        canvas.text(PRODUCT(), sheet.row(90, 18), 10, bold=True)
        version = about.VERSION(version=__version__)
        canvas.text(version, sheet.row(110, 14), 8, sheet.theme.accent)
        canvas.paragraph(about.OTHERS_WORK(), sheet.box(16, 128, 316, 64 if has_link else 90), 8)
        if has_link:
            box = sheet.for_thumb(sheet.box(74, 196, 200, 26))
            canvas.button("licences", box, Look(about.LICENCES), OnPage(_READ_LICENCES))


def _paint_notice(sheet: Sheet, component: Component, top: int) -> None:
    canvas, theme, holders = sheet.canvas, sheet.theme, component.copyright
    canvas.plate(sheet.row(top, 91), theme.button_pressed)
    canvas.text(component.name, sheet.box(14, top + 5, 320, 16), 9, theme.accent, bold=True)
    owner = about.COPYRIGHT(holders=holders) if holders else about.PUBLIC_DOMAIN()
    canvas.paragraph(owner, sheet.box(14, top + 22, 320, 33), 8)
    if holders:
        licence = about.LICENCE(names=", ".join(component.licences))
        canvas.text(licence, sheet.box(14, top + 56, 320, 14), 7)
    canvas.text(component.source, sheet.box(14, top + 72, 320, 14), 7, theme.ink_dim)
