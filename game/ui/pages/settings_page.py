import math
from collections.abc import Hashable

from game.layout.geometry import Box
from game.play.settings import CHOICES
from game.rules.cards import read_card
from game.solver.deals.reserve import grades_of
from game.solver.results import GRADES
from game.text import menus
from game.ui.art import deck
from game.ui.pages.language_page import paint_languages
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.table.card_painter import deck_style
from game.ui.toolkit.commands import ChangeSetting
from game.ui.toolkit.context import Context

_TABS = {
    "play": ("deal_kind", "coach", "auto_home", "by_hand", "show_score", "show_clock"),
    "look": ("table", "back", "dolls", "four_colour", "large_index", "left_handed"),
    "feel": ("speed", "reduced_motion", "effects", "timed_rounds", "two_taps"),
    "sound": ("volume", "music_volume", "table_music", "muted"),
}
_WON = ("table", "back", "dolls")  # A mode may hold some of their choices back, as prizes.


class SettingsPage(SheetPage):
    title = menus.ITEMS["settings"]
    _tab = "play"

    def choose(self, choice: Hashable) -> None:
        self._tab = str(choice)

    def paint_sheet(self, sheet: Sheet) -> None:
        sheet.tabs(menus.SETTINGS_TABS, self._tab)
        if self._tab == "language":
            paint_languages(
                sheet, self.context, sheet.row(72 if sheet.wide else 66, 88), automatic=True
            )
            paint_setting(sheet, self.context, "own_indices", sheet.row(168, 28))
            self._paint_samples(sheet, ("KS", "QH", "JD", "AC"))
            return
        names, browser = _TABS[self._tab], self.context.platform.browser
        if self._tab == "feel" and browser and browser.can_hold_orientation:
            names = (*names, "hold_orientation")
        for name, row in zip(names, self._rows(sheet), strict=False):
            paint_setting(sheet, self.context, name, row)
        if self._tab == "look":
            self._paint_samples(sheet, ("KS", "QH", "JD", "TC"))

    def _paint_samples(self, sheet: Sheet, names: tuple[str, ...]) -> None:
        canvas, style = sheet.canvas, deck_style(self.player.settings)
        samples = sheet.row(214, 42) if sheet.tall else sheet.box(71, 202, 206, 53)
        if sheet.thumb:
            samples = samples.centred(canvas.px(206), math.ceil(53 * canvas.scale))
        *faces, back = sheet.grid(samples, 5, 1)
        size = canvas.px(38), back.h
        for name, box in zip(names, faces, strict=True):
            canvas.centre(deck.face(read_card(name), size, box.h, style), box)
        canvas.centre(deck.back(size, style), back)

    def _rows(self, sheet: Sheet) -> list[Box]:
        has_samples = self._tab == "look"
        if sheet.wide:
            return sheet.grid(sheet.row(72, 124), 2, 3, 14)
        if sheet.tall:
            return sheet.grid(sheet.row(64, 148 if has_samples else 186), 1, 6, 2)
        pitch = 27 if has_samples else 31
        rows = [sheet.row(66 + pitch * index, pitch - 3) for index in range(6)]
        if has_samples:  # two switches share a row, to leave room
            rows[3:] = *sheet.grid(rows[3], 2, 1, gap=8), rows[4]
        return rows


def _unlocked(context: Context, name: str) -> list[object]:
    """Whatever is in use stays on offer."""
    modes, player = context.modes.values(), context.player
    rewards = [pair for mode in modes for pair in mode.locked(player)] if name in _WON else []
    locked = {value for setting, value in rewards if setting == name}
    if name == "deal_kind":
        locked.update(set(GRADES).difference(grades_of(context.game.rules.name)))
    locked.discard(getattr(player.settings, name))
    return [choice for choice in CHOICES[name] if choice not in locked]


def paint_setting(sheet: Sheet, context: Context, name: str, row: Box) -> None:
    canvas, theme = sheet.canvas, sheet.theme
    value, choices = getattr(context.player.settings, name), _unlocked(context, name)
    row, width = sheet.for_thumb(row), canvas.px(40 if isinstance(value, bool) else 156)
    label = row.inset(canvas.px(4), 0)
    if sheet.thumb:
        width = min(width, round(row.w * 0.56))
    title = menus.SETTINGS[name]()
    canvas.text(title, label._replace(w=label.w - width), 8, align="left", spoken="")
    box = row._replace(x=row.right - width, w=width)
    if isinstance(value, bool):
        track = box.centred(canvas.px(36), canvas.px(18))
        canvas.plate(track, theme.accent if value else theme.button_pressed, theme.button_edge, 9)
        knob = track._replace(x=track.right - track.h if value else track.x, w=track.h)
        inset = canvas.px(2)
        canvas.plate(
            knob.inset(inset, inset), theme.accent_ink if value else theme.ink_dim, None, 7
        )
        canvas.control(name, row, title, ChangeSetting(name, not value), checked=value)
        return
    index, goes_round = choices.index(value), isinstance(value, str)
    less, more = (
        ChangeSetting(name, choices[to % len(choices)])
        if goes_round or 0 <= to < len(choices)
        else None
        for to in (index - 1, index + 1)
    )
    sheet.stepper(name, box, title, menus.value(value), less, more)
