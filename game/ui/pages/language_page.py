"""The languages, each under its own name."""

from assets_src.languages import LANGUAGES, SYSTEM_LANGUAGE
from game.layout.geometry import Box
from game.text import language, menus
from game.ui.pages.sheet_page import TOP, Sheet, SheetPage
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import ChangeSetting
from game.ui.toolkit.context import Context


def paint_languages(sheet: Sheet, context: Context, box: Box, automatic: bool) -> None:
    """With `automatic`, the system's language is a choice of its own."""
    names = {SYSTEM_LANGUAGE: menus.value(SYSTEM_LANGUAGE)} if automatic else {}
    names |= {code: each.name for code, each in LANGUAGES.items()}
    chosen = context.player.settings.language if automatic else language.current().language
    across = 3 if sheet.wide else 2 if automatic else 1
    cells = sheet.grid(box, across, -(-len(names) // across))
    for (code, name), cell in zip(names.items(), cells, strict=False):
        look = Look(name, primary=code == chosen, checked=code == chosen)
        command = ChangeSetting("language", code)
        sheet.canvas.button(f"language_{code}", sheet.for_thumb(cell), look, command)


class LanguagePage(SheetPage):
    """For a kiosk's visitor."""

    title = menus.SETTINGS["language"]
    closes_on_a_change = True

    def paint_sheet(self, sheet: Sheet) -> None:
        room = sheet.row(TOP + 8, 200) if sheet.wide else sheet.box(64, TOP + 4, 220, 210)
        paint_languages(sheet, self.context, room, automatic=False)
