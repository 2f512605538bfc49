from collections.abc import Hashable

from game.notation.deals import read_deal, read_dealt_game
from game.rules.deals import MAX_DEAL, OWN
from game.rules.errors import BadInputError
from game.text import labels, menus
from game.text.errors import quoted
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import SHORTCUTS, Action, Command, OnPage, OpenGame
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key

_KEYS = (*"123456789", "backspace", "0", "play")
_TYPED = (*_KEYS[:-1], *"ms-.")
_LONGEST = 32


class KeypadPage(SheetPage):
    title = menus.ITEMS["keypad"]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._desktop, self._typed = context.platform.desktop, ""

    def _read(self) -> tuple[OpenGame | None, str]:
        """What Play would open, and what to say under the number."""
        if not self._typed:
            return None, menus.DEAL_RANGE(highest=MAX_DEAL)
        try:
            game = read_dealt_game(self._typed, usual=self.context.game.rules)
        except BadInputError:
            return None, menus.NOT_A_DEAL(highest=MAX_DEAL)
        if game.rules.name not in self.player.games:
            return None, menus.NOT_A_DEAL(highest=MAX_DEAL)
        assert game.deal
        told = menus.DEAL_RANGE if game.deal.scheme == OWN else menus.OTHER_PROGRAMS_DEAL
        return OpenGame(game._replace(notes=())), told(highest=MAX_DEAL, deal=str(game.deal))

    def choose(self, choice: Hashable) -> None:
        if choice is Action.PASTE:
            self._typed = self._pasted()
        elif choice == "backspace":
            self._typed = self._typed[:-1]
        else:
            self._typed = f"{self._typed}{choice}".lstrip("0")[:_LONGEST]

    def _pasted(self) -> str:
        text = ((self._desktop and self._desktop.pasted()) or "").strip()
        try:
            return str(read_deal(text))
        except BadInputError:
            return quoted(text)[:_LONGEST] if text else self._typed

    def command_for(self, key: Key, focused: str) -> Command | None:
        if SHORTCUTS.get(key) is Action.PASTE:
            return OnPage(Action.PASTE)
        if key.name in _TYPED and not key.command:
            return OnPage(key.name)
        return self._read()[0] if key.name == "return" and not focused else None

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, theme, field = sheet.canvas, sheet.theme, sheet.box(34, 36, 280, 32)
        play, told = self._read()
        canvas.plate(field, theme.button_pressed, theme.button_edge)
        canvas.text(
            f"#{self._typed}", field.inset(canvas.px(4), 0), 14, bold=True, spoken=self._typed
        )
        canvas.text(
            told, sheet.row(70, 16), 7, theme.bad if self._typed and not play else theme.ink_dim
        )
        keys = sheet.row(90, 163) if sheet.tall else sheet.box(64, 90, 220, 163)
        for key, cell in zip(_KEYS, sheet.grid(keys, 3, 4), strict=True):
            if key == "play":
                look = Look(menus.PLAY(), "play", primary=True)
                canvas.button(key, cell, look, play)
            elif key == "backspace":
                canvas.button(
                    key, cell, Look(icon=key, spoken=labels.BACKSPACE()), OnPage(key), True
                )
            else:
                canvas.button(key, cell, Look(spoken=key), OnPage(key))
                canvas.text(key, cell, 13)
