"""The settings. A tab's rows flow onto as many pages as the text size needs."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from assets_src.languages import LANGUAGES, SYSTEM_LANGUAGE
from game.layout.geometry import Box
from game.play.settings import CHOICES
from game.solver.deals.reserve import grades_of
from game.solver.results import GRADES
from game.text import language, menus
from game.ui.art import text
from game.ui.pages.full_page import split
from game.ui.pages.sheet_page import TOP, Sheet, SheetPage
from game.ui.table.emblems import sample_table
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import ChangeSetting, Command, OnPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.screen import Signal

_TABS = {
    "play": ("call_traps", "deal_kind", "coach", "ask_before_help", "auto_home"),
    "look": ("night", "table", "back", "dolls"),
    "view": ("text_size", "large_index", "four_colour", "left_handed", "show_score", "show_clock"),
    "feel": ("speed", "reduced_motion", "effects", "timed_rounds", "two_taps", "by_hand"),
    "sound": ("volume", "music_volume", "table_music", "muted"),
    "language": ("own_indices",),
}
_ICONS = dict(zip(_TABS, ("cards", "moon", "eye", "hand", "sound", "globe"), strict=True))
# In the small stage's pixels.
_ROW, _GAP, _NOTE_SIZE, _SAMPLES, _SWITCH = 24, 3, 6.6, 52, 40
_STEPPER_SHARE = 0.54  # of a row


class _Locked(NamedTuple):
    """A choice that is not yet won. The page shows it, and says what opens it."""

    name: str
    value: object


class _Block(NamedTuple):
    """Something that is never parted between two pages."""

    height: int
    paint: Callable[[Box], None]


class SettingsPage(SheetPage):
    """The tabs of settings. A choice that is locked can be looked at, but not taken."""

    title = menus.ITEMS["settings"]
    _tab, _page = "play", 0
    _locked: _Locked | None = None

    def update(self) -> None:
        modes = self.context.modes.values() if self._tab == "look" else ()
        self._locks = {key: why for mode in modes for key, why in mode.locked(self.player).items()}

    def handle(self, signal: Signal) -> Sequence[Signal]:
        if isinstance(signal, ChangeSetting):
            self._locked = None
        return super().handle(signal)

    def choose(self, choice: Hashable) -> None:
        match choice:
            case _Locked():
                self._locked = choice
            case int():
                self._page = choice
            case _:
                self._tab, self._page, self._locked = str(choice), 0, None

    def paint_sheet(self, sheet: Sheet) -> None:
        sheet.tabs(menus.SETTINGS_TABS, self._tab, _ICONS)
        top, across = 72 if sheet.wide else 64, 2 if sheet.wide else 1
        for foot in (256, 225):  # The second leaves room for the pager.
            lanes = sheet.grid(sheet.row(top, foot - top), across, 1, 14)
            columns = self._flow(sheet, lanes[0])
            if len(columns) <= across:
                break
        pages = -(-len(columns) // across)
        page = self._page % pages
        for blocks, lane in zip(columns[page * across :], lanes, strict=False):
            spare = (lane.h - sum(block.height for block in blocks)) // len(blocks)
            for height, paint in blocks:
                box, lane = split(
                    lane, height, min(spare, sheet.canvas.px(16 if sheet.tall else 7))
                )
                paint(box)
        if pages > 1:
            sheet.pager("page", page, pages)

    def _flow(self, sheet: Sheet, lane: Box) -> list[list[_Block]]:
        columns: list[list[_Block]] = []
        left = 0
        for block in self._blocks(sheet, lane):
            if block.height > left:
                columns.append([])
                left = lane.h
            columns[-1].append(block._replace(height=min(block.height, lane.h)))
            left -= block.height + sheet.canvas.px(_GAP)
        return columns

    def _blocks(self, sheet: Sheet, lane: Box) -> Iterator[_Block]:
        canvas, names, browser = sheet.canvas, _TABS[self._tab], self.context.platform.browser
        if self._tab == "feel" and browser and browser.can_hold_orientation:
            names = (*names, "hold_orientation")
        row = max(sheet.thumb, canvas.px(_ROW), text.line_height(canvas.cap(8)))
        if self._tab == "language":
            paint = partial(_paint_languages, sheet, self.context, automatic=True)
            yield _Block((2 if sheet.wide else 3) * (row + canvas.px(4)), paint)
        for name in names:
            note, cap = self._note(name), canvas.cap(_NOTE_SIZE + sheet.tall)
            lines = len(text.wrap(note, cap, lane.w - canvas.px(8))) if note else 0
            # The text size's own arrows must not move from under the finger.
            stacked = name != "text_size" and _needs_two_lines(sheet, self.context, name, lane)
            high = row * (1 + stacked)
            paint = partial(self._paint_row, sheet, name, high, stacked)
            yield _Block(high + lines * text.line_height(cap), paint)
        if self._tab in ("look", "language"):
            shown = self.player.settings.with_values(dict([self._locked] if self._locked else []))
            high = canvas.px(2 * _SAMPLES if sheet.tall else _SAMPLES)
            yield _Block(high, lambda box: sample_table(canvas, box, shown))

    def _note(self, name: str) -> str:
        if self._locked and self._locked.name == name:
            return self._locks.get(self._locked, "")
        return menus.note(name, getattr(self.player.settings, name))

    def _paint_row(self, sheet: Sheet, name: str, high: int, stacked: bool, box: Box) -> None:
        canvas, (row, below) = sheet.canvas, split(box, high)
        locked = {value for setting, value in self._locks if setting == name}
        shown = self._locked.value if self._locked and self._locked.name == name else None
        paint_setting(sheet, self.context, name, row, stacked, frozenset(locked), shown)
        if note := self._note(name):
            ink = sheet.theme.ink_dim if shown is None else sheet.theme.accent
            canvas.paragraph(
                note, below.inset(canvas.px(4), 0), _NOTE_SIZE + sheet.tall, ink, "left"
            )


def _needs_two_lines(sheet: Sheet, context: Context, name: str, lane: Box) -> bool:
    canvas, cap = sheet.canvas, sheet.canvas.cap(8)
    if isinstance(getattr(context.player.settings, name), bool):
        control = canvas.px(_SWITCH)
    else:
        widest = max(text.width(menus.value(each), cap) for each in CHOICES[name])
        needed = widest + 2 * max(sheet.thumb, canvas.px(30))
        control = lane.w if needed > _STEPPER_SHARE * lane.w else round(_STEPPER_SHARE * lane.w)
    wide = text.width(menus.SETTINGS[name](), cap) + canvas.px(8)
    return canvas.text_size > 1 and wide + control > lane.w


def paint_setting(
    sheet: Sheet,
    context: Context,
    name: str,
    row: Box,
    stacked: bool = False,
    locked: frozenset[object] = frozenset(),
    shown: object = None,
) -> None:
    """A label, with a switch or a stepper. The stepper may show a locked choice in passing."""
    canvas, title = sheet.canvas, menus.SETTINGS[name]()
    value = getattr(context.player.settings, name)
    is_switch, row = isinstance(value, bool), row if stacked else sheet.for_thumb(row)
    width = canvas.px(_SWITCH) if is_switch else round(row.w * _STEPPER_SHARE)
    label = row._replace(w=row.w - width).inset(canvas.px(4), 0)
    box = row._replace(x=row.right - width, w=width)
    if stacked and not is_switch:
        label, box = row.down(2)
        label = label.inset(canvas.px(4), 0)
    canvas.text(title, label, 8, align="left", spoken="")
    if is_switch:
        _paint_switch(sheet, box, value)
        canvas.control(name, row, title, ChangeSetting(name, not value), checked=value)
        return
    dealt = (value, *grades_of(context.game.rules.name))
    choices = [each for each in CHOICES[name] if each not in GRADES or each in dealt]
    shown = value if shown is None else shown

    def step(to: int) -> Command | None:
        if not (isinstance(value, str) or 0 <= to < len(choices)):
            return None
        choice = choices[to % len(choices)]
        is_locked = choice in locked and choice != value
        return OnPage(_Locked(name, choice)) if is_locked else ChangeSetting(name, choice)

    index, icon = choices.index(shown), "" if shown == value else "lock"
    sheet.stepper(name, box, title, menus.value(shown), step(index - 1), step(index + 1), icon)


def _paint_switch(sheet: Sheet, box: Box, is_on: bool) -> None:
    canvas, theme, inset = sheet.canvas, sheet.theme, sheet.canvas.px(2)
    track = box.centred(canvas.px(36), canvas.px(18))
    canvas.plate(track, theme.accent if is_on else theme.button_pressed, theme.button_edge, 9)
    knob = track._replace(x=track.right - track.h if is_on else track.x, w=track.h)
    canvas.plate(knob.inset(inset, inset), theme.accent_ink if is_on else theme.ink_dim, None, 7)
    if is_on:
        canvas.icon("check", knob, 8, theme.accent)


def _paint_languages(sheet: Sheet, context: Context, box: Box, automatic: bool) -> None:
    """Each under its own name. With `automatic`, the system's language is a choice too."""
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
    """The one setting that a kiosk's visitor may change."""

    title = menus.SETTINGS["language"]
    closes_on_a_change = True

    def paint_sheet(self, sheet: Sheet) -> None:
        room = sheet.row(TOP + 8, 200) if sheet.wide else sheet.box(64, TOP + 4, 220, 210)
        _paint_languages(sheet, self.context, room, automatic=False)
