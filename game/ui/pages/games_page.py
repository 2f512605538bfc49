"""The rule sets, side by side."""

from game.catalogue import GAMES
from game.rules.base import Rules
from game.text import menus
from game.text import table as words
from game.ui.art import text
from game.ui.art.dolls import doll
from game.ui.pages.full_page import split
from game.ui.pages.settings_page import paint_setting
from game.ui.pages.sheet_page import TOP, Sheet, SheetPage
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import Command, OpenMode

_MASCOTS = ((12, "H"), (11, "C"), (13, "S"), (13, "D"))
_LEAST_ROWS = 3


class GamesPage(SheetPage):
    """A button for each rule set on offer, and the kind of deal that New brings."""

    title = menus.ITEMS["games"]

    def update(self) -> None:
        self._commands = {name: self._command(GAMES[name]) for name in self.player.games}

    def _command(self, rules: Rules) -> Command:
        firsts = (mode.introduction(self.player, rules) for mode in self.context.modes.values())
        return next(filter(None, firsts), OpenMode(rules=rules))

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, theme, offered = sheet.canvas, sheet.theme, self.player.games
        rows = sheet.grid(sheet.row(TOP, 186), 1, max(_LEAST_ROWS, len(offered)), 3)
        for name, row in zip(offered, rows[: len(offered)], strict=True):
            chosen, told = self.context.game.rules is GAMES[name], words.GAMES[name]
            canvas.button(
                name,
                row,
                Look(primary=chosen, spoken=told.title, checked=chosen),
                self._commands[name],
            )
            mascot = _MASCOTS[list(GAMES).index(name) % len(_MASCOTS)]
            canvas.centre(
                doll(*mascot, round(min(row.h, canvas.px(68)) * 0.86)),
                row._replace(w=canvas.px(50)),
            )
            inside = row._replace(x=row.x + canvas.px(52), w=row.w - canvas.px(56))
            ink, title = theme.accent_ink if chosen else theme.ink, text.line_height(canvas.cap(10))
            lines = len(text.wrap(told.blurb(), canvas.cap(8), inside.w))
            high = min(row.h - canvas.px(2), title + lines * text.line_height(canvas.cap(8)))
            upper, lower = split(inside.centred(inside.w, high), min(title, high // 2))
            canvas.text(told.title(), upper, 10, ink, "left", bold=True, spoken="")
            canvas.paragraph(told.blurb(), lower, 8, ink, "left")
        paint_setting(sheet, self.context, "deal_kind", sheet.row(227, 26))
