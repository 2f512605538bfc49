"""The pages of a challenge: sending one, taking one for cards in play, and reading an answer."""

from collections.abc import Hashable, Sequence
from string import ascii_uppercase

from game.app.ghost import OWN_DOLL, RIVALS_DOLL, introduction, name_of, result_of, verdict
from game.layout.geometry import Box
from game.notation.challenges import FIELD, LONGEST_NAME, Challenge, code_of
from game.play.game import ModeKey
from game.play.player import Player
from game.text import challenges as words
from game.text import labels, language, menus
from game.text.message import clock, sentences
from game.text.table import NO_CLIPBOARD, written_deal
from game.ui.art import sparkle, text
from game.ui.art.dolls import matryoshka
from game.ui.pages.full_page import split
from game.ui.pages.sheet_page import RUB_OUT, Sheet, SheetPage
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, Command, OnPage, OpenChallenge
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key, KeyChange
from game.ui.toolkit.screen import Signal, clicked

_SENDER = ModeKey("sender")
_OTHER_LETTERS = "other letters"
_KEYS_ACROSS_UPRIGHT, _ROWS_OF_KEYS = 7, 4


def _own_name(player: Player) -> str:
    return str(player.store.rounds.load(_SENDER).get("name", ""))[:LONGEST_NAME]


class SendPage(SheetPage):
    """A page that sends a result to a friend, under a name if the player gives one."""

    def __init__(self, context: Context, challenge: Challenge) -> None:
        super().__init__(context)
        self._challenge, self._name = challenge, _own_name(self.player)
        self.title = words.ANSWER_TITLE if challenge.answers else words.TITLE
        self._about = self._message = words.ABOUT_AN_ANSWER if challenge.answers else words.ABOUT
        own = words.ALPHABETS.get(language.current().language, ascii_uppercase)
        # The first is on the keys. There is a second where the language's own is not Latin.
        self._alphabets = [own] if own.startswith(ascii_uppercase[0]) else [own, ascii_uppercase]

    def handle(self, signal: Signal) -> Sequence[Signal]:
        if isinstance(signal, KeyChange) and signal.down and not self.covered:
            key, typed = signal.key, signal.typed or signal.key.name
            # Windows reports AltGr, which types letters, as Ctrl with Alt.
            if len(typed) == 1 and typed.isalnum() and (key.alt or not key.command):
                self.context.display.focused = ""
                return clicked(OnPage(typed))
        return super().handle(signal)

    def command_for(self, key: Key, focused: str) -> Command | None:
        if key.name == "return" and not focused:
            return OnPage(Action.SHARE)
        return OnPage(RUB_OUT) if key.name == RUB_OUT else None

    def choose(self, choice: Hashable) -> None:
        if choice is Action.SHARE:
            self._send()
        elif choice == _OTHER_LETTERS:
            self._alphabets.reverse()
        else:
            name = self._name[:-1] if choice == RUB_OUT else f"{self._name}{choice}".upper()
            if not text.missing(name):
                self._name, self._message = name[:LONGEST_NAME], self._about
                self.player.store.rounds.save(_SENDER, {"name": self._name})

    def _send(self) -> None:
        desktop, browser = self.context.platform.desktop, self.context.platform.browser
        code = code_of(self._challenge._replace(name=self._name))
        if browser:
            browser.share(f"{FIELD}={code}")
        else:
            self._message = words.CODE_COPIED if desktop and desktop.copy(code) else NO_CLIPBOARD

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, theme = sheet.canvas, sheet.theme
        ink = theme.ink_dim if self._message is self._about else theme.accent
        more = 18 * (canvas.text_size - 1)  # Larger words take their room from the keys.
        canvas.paragraph(self._message(), sheet.row(32, 24 + more), 7, ink)
        field = sheet.for_thumb(sheet.box(44, 58 + more, 260, 26))
        canvas.plate(field, theme.button_pressed)
        signed = labels.CHOSEN(name=self._name or words.YOU(), value=result_of(self._challenge))
        canvas.text(signed, field.inset(canvas.px(4), 0), 11, bold=True)
        self._paint_keys(sheet, sheet.row(88 + more, 132 - more))
        again = OpenChallenge(self._challenge._replace(answers=None), is_own=True)
        label = words.SHARE_LINK if self.context.platform.browser else words.COPY_CODE
        sheet.foot(
            Button("race_it", Look(words.RACE_IT, "restart", wordy=True), again),
            Button("send", Look(label, "share", True, wordy=True), OnPage(Action.SHARE)),
        )

    def _paint_keys(self, sheet: Sheet, room: Box) -> None:
        canvas, (letters, *others) = sheet.canvas, self._alphabets
        keys = len(letters) + len(others) + 1
        across = _KEYS_ACROSS_UPRIGHT if sheet.tall else -(-keys // _ROWS_OF_KEYS)
        cells = sheet.grid(room, across, -(-keys // across), 3)
        sheet.keys(zip(letters, cells, strict=False), cells[-1], 11)
        for other in others:
            canvas.button("alphabet", cells[-2], Look(other[:3]), OnPage(_OTHER_LETTERS))


class InPlayPage(SheetPage):
    """A page that asks whether to race with the game of these cards in play, or to start afresh."""

    title = words.A_CHALLENGE

    def __init__(self, context: Context, opening: OpenChallenge, seconds: float) -> None:
        super().__init__(context)
        self._opening, self._time = opening, clock(seconds)

    def command_for(self, key: Key, focused: str) -> Command | None:
        return self._opening._replace(afresh=True) if key.name == "return" and not focused else None

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, opening, stage = sheet.canvas, self._opening, sheet.row(38, 96)
        canvas.centre(matryoshka(RIVALS_DOLL, min(stage.h, canvas.px(120))), stage)
        told = sentences(introduction(opening.challenge), words.IN_PLAY(time=self._time))
        canvas.paragraph(told, sheet.row(140, 80), 9)
        go_on, afresh = Look(words.GO_ON(time=self._time)), Look(words.AFRESH, primary=True)
        sheet.foot(
            Button("go_on", go_on, opening._replace(afresh=False)),
            Button("afresh", afresh, opening._replace(afresh=True)),
        )


class AnswerPage(SheetPage):
    """A page that tells who won a race. An answer holds both results, so it opens anywhere."""

    title = words.THE_ANSWER

    def __init__(self, context: Context, first: Challenge, answer: Challenge) -> None:
        super().__init__(context)
        self._first, self._answer = first, answer
        # An answer may also be opened by its writer, or by anyone in a group.
        own = _own_name(self.player)
        self._is_for_us = first.name == own or (not first.name and answer.name != own)
        context.platform.speaker.play("best" if first.merit > answer.merit else "star")

    def _verdict(self) -> str:
        if self._first.merit > self._answer.merit and not self._is_for_us:
            return verdict(self._answer, self._first)
        return verdict(self._first, self._answer)

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, first, answer = sheet.canvas, self._first, self._answer
        mode = self.context.modes.get(answer.mode)
        cards = written_deal(answer.deal) if answer.deal else mode.title() if mode else ""
        canvas.text(cards, sheet.row(30, 12), 7, sheet.theme.ink_dim)
        canvas.heading(self._verdict(), sheet.row(44, 24), 13, sheet.theme.ink)
        left, right = sheet.box(16, 72, 316, 146).across(2, canvas.px(8))
        name = words.YOU() if self._is_for_us else name_of(first)
        _paint_racer(sheet, left, name, first, OWN_DOLL, first.merit >= answer.merit)
        _paint_racer(
            sheet, right, name_of(answer), answer, RIVALS_DOLL, answer.merit >= first.merit
        )
        again = OpenChallenge(answer._replace(answers=None), afresh=self._is_for_us or None)
        sheet.foot(
            Button("race_it", Look(words.RACE_AGAIN, "restart", wordy=True), again),
            Button("done", Look(menus.DONE, primary=True), Action.CLOSE_PAGES),
        )


def _paint_racer(
    sheet: Sheet, box: Box, name: str, result: Challenge, chapter: int, has_won: bool
) -> None:
    """A doll on a step of the podium. The winner's is higher, and she has a star over her."""
    canvas, theme, px = sheet.canvas, sheet.theme, sheet.canvas.px
    box = box.centred(box.w, min(box.h, px(200)))
    high = px(58 if has_won else 46)
    step = box._replace(y=box.bottom - high, h=high)
    canvas.plate(step, theme.accent if has_won else theme.button, theme.button_edge)
    ink = theme.accent_ink if has_won else theme.ink
    upper, lower = split(step.inset(px(3), px(3)), px(15))
    canvas.text(name, upper, 9, ink, bold=True)
    canvas.paragraph(result_of(result), lower, 11 if has_won else 9, ink)
    doll = matryoshka(chapter, box.h - px(58 + 22))
    canvas.put(doll, box.centred(*doll.size).x, step.y - doll.height)
    if has_won:
        canvas.centre(sparkle.star(px(22), True), box._replace(h=px(20)))
