"""The pages of the kiosk's scores: signing one, and the best of today and of all time."""

import math
from collections.abc import Hashable, Mapping
from functools import partial
from string import ascii_uppercase

from game.app.kiosk.boards import Entry, ScoreBoard
from game.app.kiosk.options import RUSH
from game.layout.geometry import Box
from game.play.record import LETTERS_TO_SIGN, NO_INITIALS, SIGNED_PLACES, Signed
from game.text import kiosk, menus, modes
from game.text import kiosk as words
from game.text import table as table_words
from game.text.message import grouped, joined
from game.ui.art import surfaces
from game.ui.art.dolls import matryoshka
from game.ui.art.svg import mix
from game.ui.pages.full_page import FullPage, button_height, split
from game.ui.pages.sheet_page import RUB_OUT, Sheet, SheetPage
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OnPage, OpenMode, PushPage, SignScore
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key

_MEDALS = ((255, 204, 72), (214, 220, 228), (222, 150, 92))
_ON_A_MEDAL = (52, 32, 6)
_SECONDS_PER_LINE = 0.14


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


class BoardPainter:
    """The painter of one board. The `entry` is lit, below the best if it is not among them."""

    def __init__(self, board: ScoreBoard, entry: Entry | None = None) -> None:
        self.name, self._lists = board.name, [dict(enumerate(best, 1)) for best in board.best()]
        self._lit = [0, 0]
        if entry and entry.board is board:
            self._lit = entry.places
            for lines, place in zip(self._lists, entry.places, strict=True):
                lines[place] = entry.line

    @property
    def empty(self) -> bool:
        return not any(self._lists)

    def paint(self, canvas: Canvas, room: Box, upright: bool, age: float = math.inf) -> None:
        """The lines come in one after another, as its `age` in seconds grows."""
        px, theme = canvas.px, canvas.theme
        head, body = split(room, px(52 if upright else 30), px(4))
        title = head.centred(min(px(190), head.w), head.h)
        size = 15 if upright else 13
        canvas.heading(words.BOARD_TITLES[self.name](), title, size)
        for chapter, x in enumerate((title.x - px(14), title.right + px(14))):
            canvas.centre(matryoshka(chapter, head.h), head._replace(x=x, w=0))
        if any(line.helped for lines in self._lists for line in lines.values()):
            body, foot = split(body, body.h - px(12))
            canvas.text(words.HELPED_LINES(), foot, 6.4, theme.ink_dim)
        panels = body.down(2, px(6)) if upright else body.across(2, px(6))
        for span, lines, lit, box in zip(words.SPANS, self._lists, self._lit, panels, strict=True):
            canvas.panel(box)
            name, rest = split(box.inset(px(5), px(5)), px(14))
            rule, rest = split(rest, px(7), px(2))
            canvas.heading(span(), name, 9, theme.ink)
            canvas.centre(surfaces.ornament(px(90), theme.panel_edge), rule)
            places = sorted({*range(1, SIGNED_PLACES + 1), *lines})
            rows = rest.down(len(places), px(2))
            for number, (place, row) in enumerate(zip(places, rows, strict=True), 1):
                if age >= number * _SECONDS_PER_LINE:
                    _paint_line(canvas, row, place, lines.get(place), place == lit)


def _paint_line(canvas: Canvas, row: Box, place: int, line: Signed | None, lit: bool) -> None:
    px, theme = canvas.px, canvas.theme
    size = min(11, row.h / canvas.scale / 2.1)
    fill = theme.accent if lit else theme.button if line else mix(theme.panel, theme.button, 0.35)
    canvas.plate(row, fill, theme.ink if lit else None)
    ink = theme.ink if line and not line.helped else mix(theme.ink_dim, fill, 0.25)
    if lit:
        ink = theme.accent_ink
    side = min(row.h - px(4), px(21))
    number = Box(row.x + px(2), row.y, px(28), row.h)
    medal = line and not lit and place <= len(_MEDALS)
    if medal:
        canvas.plate(number.centred(side, side), _MEDALS[place - 1], None, side / canvas.scale / 2)
    spoken = (
        joined([str(place), line.initials.strip("-"), grouped(line.score)], ", ") if line else ""
    )
    on_medal = _ON_A_MEDAL if medal else ink
    canvas.text(str(place), number, size * 0.8, on_medal, bold=True, spoken=spoken)
    rest = Box(number.right + px(3), row.y, row.right - number.right - px(9), row.h)
    if line:
        name = rest._replace(w=rest.w * 9 // 20)
        canvas.text(line.initials, name, size, ink, "left", bold=lit or not line.helped, spoken="")
        score = rest._replace(x=name.right, w=rest.w - name.w)
        canvas.text(grouped(line.score), score, size, ink, "right", bold=lit, spoken="")
    elif place == 1:
        canvas.text(words.BE_FIRST(), rest, size * 0.8, theme.accent, "left")


class BoardPage(FullPage):
    """The boards, one at a time, with a way to sign the visitor's `entry` and to play again."""

    title = words.SCORES

    def __init__(
        self, context: Context, boards: Mapping[str, ScoreBoard], entry: Entry | None
    ) -> None:
        super().__init__(context)
        self._boards, self._entry = boards, entry
        self.choose(self._entry.board.name if self._entry else next(iter(self._boards)))

    def choose(self, choice: Hashable) -> None:
        self._painter = BoardPainter(self._boards[str(choice)], self._entry)

    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None:
        px = canvas.px
        if upright:
            _, room = split(room, max(px(28), button_height(canvas)))
        buttons = max(px(46 if upright else 32), canvas.viewport.thumb + px(6))
        body, foot = split(room, room.h - buttons, px(6))
        self._painter.paint(canvas, body, upright)
        canvas.buttons(foot, self._buttons(), 6)

    def _buttons(self) -> list[Button]:
        shown, entry = self._painter.name, self._entry
        tabs = [
            Button(f"tab_{name}", Look(words.BOARD_TITLES[name], "trophy"), OnPage(name))
            for name in self._boards
            if name != shown
        ]
        signing = [sign_button(entry)] if entry and entry.wants_initials else []
        play = Button("play", Look(modes.FULL_GAME, "play", primary=True), OpenMode(shown))
        if shown == RUSH:
            label = modes.AGAIN if entry and entry.board.name == RUSH else modes.TITLES[RUSH]
            play = play._replace(look=play.look._replace(label=label))
        elif self.context.game.position.won and self.context.game.mode.name == shown:
            play = Button("play", play.look._replace(label=table_words.NEW_GAME), Action.NEW)
        return [*tabs, *signing, play]
