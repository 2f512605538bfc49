"""Sends a finished game or round to a friend, under a name if the player gives one."""

from collections.abc import Hashable
from string import ascii_uppercase

from game.notation.challenges import FIELD, LONGEST_NAME, Challenge, code_of
from game.play.game import ModeKey
from game.text import challenges as words
from game.text import labels
from game.text.table import NO_CLIPBOARD
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import Action, Command, OnPage, OpenChallenge
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key

_SENDER = ModeKey("sender")


class ChallengePage(SheetPage):
    title = words.TITLE

    def __init__(self, context: Context, challenge: Challenge, told: str) -> None:
        super().__init__(context)
        self._challenge, self._result, self._message = challenge, told, words.ABOUT
        self._name = str(self.player.store.rounds.load(_SENDER).get("name", ""))[:LONGEST_NAME]

    def choose(self, choice: Hashable) -> None:
        if choice is Action.SHARE:
            return self._send()
        typed = self._name[:-1] if choice == "backspace" else f"{self._name}{choice}"
        self._name, self._message = typed.upper()[:LONGEST_NAME], words.ABOUT
        return self.player.store.rounds.save(_SENDER, {"name": self._name})

    def _send(self) -> None:
        desktop, browser = self.context.platform.desktop, self.context.platform.browser
        code = code_of(self._challenge._replace(name=self._name))
        if browser:
            browser.share(f"{FIELD}={code}")
        else:
            self._message = words.CODE_COPIED if desktop and desktop.copy(code) else NO_CLIPBOARD

    def command_for(self, key: Key, focused: str) -> Command | None:
        if key.name == "return" and not focused:
            return OnPage(Action.SHARE)
        typing = key.name == "backspace" or (len(key.name) == 1 and key.name.isalnum())
        return OnPage(key.name) if typing and not key.command else None

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, theme = sheet.canvas, sheet.theme
        ink = theme.ink_dim if self._message is words.ABOUT else theme.accent
        canvas.paragraph(self._message(), sheet.row(32, 24), 7, ink)
        canvas.plate(field := sheet.for_thumb(sheet.box(44, 58, 260, 26)), theme.button_pressed)
        signed = labels.CHOSEN(name=self._name or "…", value=self._result)
        canvas.text(signed, field.inset(canvas.px(4), 0), 11, bold=True)
        *keys, _, rub_out = sheet.grid(sheet.row(88, 132), 7, 4, 3)
        for letter, cell in zip(ascii_uppercase, keys, strict=True):
            canvas.button(letter, cell, Look(spoken=letter), OnPage(letter))
            canvas.text(letter, cell, 11)
        look = Look(icon="backspace", spoken=labels.BACKSPACE())
        canvas.button("backspace", rub_out, look, OnPage("backspace"), repeats=True)
        race, send = map(sheet.for_thumb, sheet.grid(sheet.row(226, 28), 2, 1))
        look = Look(words.RACE_IT, "restart", wordy=True)
        canvas.button("race_it", race, look, OpenChallenge(self._challenge, is_own=True))
        label = words.SHARE_LINK if self.context.platform.browser else words.COPY_CODE
        canvas.button("send", send, Look(label, "share", True, wordy=True), OnPage(Action.SHARE))
