"""Whom to race, with what handicap, and which way the far table faces."""

from collections.abc import Hashable

from assets_src.duellists import Mood
from game.layout.geometry import Box
from game.modes.duel.characters import RIVALS, duellist, paint_speech
from game.modes.duel.duel_round import Duel
from game.modes.duel.seat_view import arena_for
from game.text import duel as words
from game.text import menus
from game.text.message import joined
from game.ui.pages.full_page import split
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import Action, OnPage
from game.ui.toolkit.context import Context

# The side that is favoured, and its pull.
_HANDICAPS = ((0, 3), (0, 2), (0, 1), (1, 2), (1, 3))


class SetupPage(SheetPage):
    """The page of choices that are made during the warm-up."""

    title = words.TITLE

    def __init__(self, context: Context, duel: Duel) -> None:
        super().__init__(context)
        self._duel = duel

    def choose(self, choice: Hashable) -> None:
        assert isinstance(choice, tuple)
        self._duel.choose(**dict(choice))

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, duel = sheet.canvas, self._duel
        canvas.text(words.OPPONENT(), sheet.row(34, 13), 8, sheet.theme.ink_dim)
        cells = sheet.grid(sheet.row(49, 106), *((2, 2) if sheet.tall else (4, 1)))
        for strength, cell in enumerate(cells):
            self._paint_opponent(sheet, strength, cell)
        last = sheet.for_thumb(sheet.row(222, 28))
        if duel.doll:
            greeting = words.RIVALS[[*RIVALS][duel.doll - 1]].greets()
            paint_speech(canvas, sheet.row(160, 40), greeting, duel.doll / 3)
        else:
            self._paint_handicap(sheet)
            if self.context.platform.desktop and not sheet.tall:
                canvas.text(words.KEYS(), sheet.row(208, 13), 6.5, sheet.theme.ink_dim)
            if arena_for(canvas.viewport).stacked:
                (switch, last), on = sheet.grid(last, 2, 1), duel.round.face_to_face
                look = Look(words.FACE_TO_FACE, "check" * on, wordy=True, checked=on)
                canvas.button("face_to_face", switch, look, OnPage((("face_to_face", not on),)))
        canvas.button("done", last, Look(menus.DONE, primary=True), Action.CLOSE_PAGES)

    def _paint_opponent(self, sheet: Sheet, strength: int, cell: Box) -> None:
        canvas, chosen = sheet.canvas, strength == self._duel.doll
        who = [*RIVALS][strength - 1]
        name = words.RIVALS[who].name() if strength else words.TWO_PLAYERS()
        level = words.STRENGTHS[strength - 1]() if strength else ""
        look = Look(primary=chosen, spoken=joined([name, level], ", "), checked=chosen)
        canvas.button(f"doll_{strength}", cell, look, OnPage((("doll", strength),)))
        stage, label = split(cell.inset(canvas.px(3), canvas.px(4)), cell.h - canvas.px(36))
        ink = sheet.theme.accent_ink if chosen else sheet.theme.ink
        mood: Mood = "glad" if chosen else "calm"
        if strength:
            upper, lower = label.down(2)
            canvas.text(name, upper, 8, ink, bold=True, spoken="")
            canvas.text(level, lower, 6.4, ink, spoken="")
            height = round(min(stage.h, stage.w) * (0.55 + 0.15 * strength))
            dolls = [(duellist(who, mood, height), stage)]
        else:
            canvas.paragraph(name, label, 8, ink)
            height, (left, right) = min(stage.h, stage.w * 2 // 3), stage.across(2)
            dolls = [(duellist("red", mood, height), left), (duellist("blue", mood, height), right)]
        for doll, place in dolls:
            canvas.put(doll, place.centred(*doll.size).x, place.bottom - doll.height)

    def _paint_handicap(self, sheet: Sheet) -> None:
        pulls = self._duel.pulls
        side, pull = int(pulls[1] > 1), max(pulls)
        told = (
            words.PULLS_HARDER(name=words.SIDES[side](), times=pull) if pull > 1 else words.EVEN()
        )
        place = _HANDICAPS.index((side, pull))
        steps = {
            number: OnPage((("favoured", favoured), ("pull", times)))
            for number, (favoured, times) in enumerate(_HANDICAPS)
        }
        sheet.canvas.text(words.HANDICAP(), sheet.row(164, 13), 8, sheet.theme.ink_dim, spoken="")
        less, more = steps.get(place - 1), steps.get(place + 1)
        sheet.stepper("handicap", sheet.row(180, 26), words.HANDICAP(), told, less, more)
