"""Three letters for a line on a board."""

from collections.abc import Hashable
from functools import partial
from string import ascii_uppercase

from game.app.kiosk.boards import Entry
from game.play.record import LETTERS_TO_SIGN, NO_INITIALS
from game.text import kiosk, menus
from game.ui.pages.sheet_page import RUB_OUT, Sheet, SheetPage
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Command, OnPage, PushPage, SignScore
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key


def sign_button(entry: Entry) -> Button:
    look = Look(kiosk.SIGN, "trophy", wordy=True)
    return Button("won_sign", look, PushPage(partial(SigningPage, entry=entry)))


class SigningPage(SheetPage):
    """A keyboard for initials. `then` is where the visitor was going, and goes afterwards."""

    def __init__(self, context: Context, entry: Entry, then: Command | None = None) -> None:
        super().__init__(context)
        self._entry, self._then = entry, then
        self.title, self._initials = kiosk.SIGN_TITLE(count=entry.line.score), ""
        today, ever = entry.places
        self._scores, self._rank = entry.board.scores, kiosk.BOTH_RANKS(today=today, ever=ever)
        self._refused = False

    def choose(self, choice: Hashable) -> None:
        typed = self._initials[:-1] if choice == RUB_OUT else f"{self._initials}{choice}"
        typed = typed.upper()[:LETTERS_TO_SIGN]
        self._refused = typed in self._scores.blocked()
        self._initials = "" if self._refused else typed

    def close(self) -> None:
        """Three letters sign the score however the page is left, even by walking away."""
        if self._done():
            self._entry.sign(self._initials)

    def _done(self) -> SignScore | None:
        complete = len(self._initials) == LETTERS_TO_SIGN
        return SignScore(self._initials, self._then) if complete else None

    def command_for(self, key: Key, focused: str) -> Command | None:
        if key.name == "return" and not focused:
            return self._done()
        typing = key.name == RUB_OUT or key.name.upper() in tuple(ascii_uppercase)
        return OnPage(key.name) if typing and not key.command else None

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, theme = sheet.canvas, sheet.theme
        told, ink = (
            (kiosk.OTHER_INITIALS(), theme.accent) if self._refused else (self._rank, theme.good)
        )
        canvas.text(told, sheet.row(32, 13), 7.4, ink)
        slots = sheet.grid(sheet.box(112, 48, 124, 36), LETTERS_TO_SIGN, 1, 6)
        for index, cell in enumerate(slots):
            edge = theme.accent if index == len(self._initials) else theme.button_edge
            canvas.plate(cell, theme.button_pressed, edge)
            spoken = "" if index else " ".join(self._initials)
            canvas.text(self._initials[index : index + 1], cell, 20, bold=True, spoken=spoken)
        if self._then:
            box = sheet.for_thumb(sheet.box(244, 53, 96, 26))
            unsigned = SignScore(NO_INITIALS, self._then)
            canvas.button("no_initials", box, Look(kiosk.NO_NAME), unsigned)
        board = sheet.row(88, 165)
        *keys, rub_out, done = sheet.grid(board._replace(h=min(board.h, board.w * 3 // 4)), 7, 4)
        size = max(12, 0.32 * min(done.size) / canvas.scale)
        sheet.keys(zip(ascii_uppercase, keys, strict=True), rub_out, size)
        canvas.button("done", done, Look(menus.DONE(), primary=True), self._done())
