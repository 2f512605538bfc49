"""Opens a deal by its number, with fingers or keys."""

from collections.abc import Hashable

from game.notation.deals import read_deal, read_dealt_game
from game.notation.errors import TextProblem
from game.rules.deals import COMPOSED, MAX_DEAL, OWN, RANGES
from game.rules.errors import BadInputError
from game.text import challenges, menus
from game.text.errors import quoted
from game.ui.pages.sheet_page import RUB_OUT, Sheet, SheetPage
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import SHORTCUTS, Action, Command, OnPage, OpenGame
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key

_DIGITS = "1234567890"
_TYPED = (*_DIGITS, RUB_OUT, *"c-.")
_LONGEST = 32


class KeypadPage(SheetPage):
    """A keypad, with a line that says what the number typed would open."""

    title = menus.ITEMS["keypad"]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._desktop, self._typed = context.platform.desktop, ""

    def _read(self) -> tuple[OpenGame | None, str]:
        """What Play would open, and what to say under the number."""
        composed, last = self._typed.startswith(COMPOSED), RANGES[COMPOSED][1]
        usual = (
            challenges.COMPOSED_RANGE(highest=last)
            if composed
            else menus.DEAL_RANGE(highest=MAX_DEAL)
        )
        if self._typed in ("", COMPOSED):
            return None, usual
        try:
            game = read_dealt_game(self._typed, usual=self.context.game.rules)
        except BadInputError as error:
            if error.problem is TextProblem.NEWER_DEAL:
                return None, challenges.NEWER_DEAL(highest=last)
            return None, usual if composed else menus.NOT_A_DEAL(highest=MAX_DEAL)
        if game.rules.name not in self.player.games:
            return None, menus.NOT_A_DEAL(highest=MAX_DEAL)
        assert game.deal
        is_ours = game.deal.scheme in (OWN, COMPOSED)
        told = usual if is_ours else menus.OTHER_PROGRAMS_DEAL(deal=str(game.deal))
        return OpenGame(game._replace(notes=())), told

    def choose(self, choice: Hashable) -> None:
        scheme = COMPOSED if self._typed.startswith(COMPOSED) else OWN
        number = self._typed.removeprefix(scheme)
        if choice is Action.PASTE:
            self._typed = self._pasted()
        elif choice == "c":
            self._typed = number if scheme else COMPOSED + number
        elif choice == RUB_OUT:
            self._typed = scheme + number[:-1] if number else ""
        else:
            self._typed = scheme + f"{number}{choice}".lstrip("0")[:_LONGEST]

    def _pasted(self) -> str:
        text = ((self._desktop and self._desktop.pasted()) or "").strip()
        try:
            return str(read_deal(text))
        except BadInputError as error:
            if error.problem is TextProblem.NEWER_DEAL:
                return str(error.facts["deal"])
            return quoted(text)[:_LONGEST] if text else self._typed

    def command_for(self, key: Key, focused: str) -> Command | None:
        if SHORTCUTS.get(key) is Action.PASTE:
            return OnPage(Action.PASTE)
        # The other letters of "composed:12", typed in full, are passed over.
        spells_ms = key.name in ("m", "s") and not self._typed.startswith(COMPOSED)
        if (key.name in _TYPED or spells_ms) and not key.command:
            return OnPage(key.name)
        return self._read()[0] if key.name == "return" and not focused else None

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, theme, field = sheet.canvas, sheet.theme, sheet.box(8, 36, 232, 32)
        play, told = self._read()
        canvas.plate(field, theme.button_pressed, theme.button_edge)
        composed = self._typed.startswith(COMPOSED)
        shown = self._typed if composed else f"#{self._typed}"
        canvas.text(shown, field.inset(canvas.px(4), 0), 14, bold=True, spoken=self._typed)
        look = Look(challenges.COMPOSED, "check" * composed, wordy=True, checked=composed)
        canvas.button("composed", sheet.for_thumb(sheet.box(244, 36, 96, 32)), look, OnPage("c"))
        more = 16 * (canvas.text_size - 1)  # Larger words take their room from the keys.
        ink = theme.bad if self._typed not in ("", COMPOSED) and not play else theme.ink_dim
        canvas.paragraph(told, sheet.row(70, 18 + more), 7, ink)
        top, height = 90 + more, 163 - more
        keys = sheet.row(top, height) if sheet.tall else sheet.box(64, top, 220, height)
        *upper, rub_out, zero, last = sheet.grid(keys, 3, 4)
        sheet.keys(zip(_DIGITS, (*upper, zero), strict=True), rub_out, 13)
        canvas.button("play", last, Look(menus.PLAY(), "play", primary=True), play)
