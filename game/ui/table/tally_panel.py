"""A result that counts up line by line. Any screen can show one, from a plain `Summary`."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from assets_src.sound_names import Sound
from game.layout.geometry import Box
from game.play.score import MOST_STARS
from game.text import labels
from game.text import tally as words
from game.text.message import grouped, joined
from game.ui.art import sparkle, surfaces, text
from game.ui.art.dolls import doll
from game.ui.table.effects import painters
from game.ui.table.effects.painters import Burst, clamped, put_scaled, sprung
from game.ui.toolkit.canvas import Button, Canvas
from game.ui.toolkit.scene import Node

# In seconds.
_OPENING, _LINE, _TOTAL, _STAR, _NOTE, _SETTLING, _TICK = 0.3, 0.34, 0.7, 0.36, 0.3, 0.6, 0.06
_COUNTING = 0.8  # the share of a line's time in which its number runs
_TICK_RANKS = 8
# In the small stage's pixels.
_WIDTH, _PAD, _CREST, _TITLE, _ROW, _TOTAL_ROW, _NOTES, _HINT = 224, 7, 44, 21, 12, 22, 17, 12
_BUTTONS, _BUTTONS_FOR_THUMBS = 30, 36
_ASIDE = 112
_DOLLS = ((13, "S", -1), (12, "H", 1))


class Line(NamedTuple):
    """A row of the tally. A number counts up, text just appears, and a `total` is ruled off."""

    label: str
    value: int | str
    detail: str = ""
    total: bool = False

    @property
    def spoken(self) -> str:
        value = grouped(self.value) if isinstance(self.value, int) else self.value
        return labels.CHOSEN(name=self.label, value=joined([self.detail, value], ", "))


class Badge(NamedTuple):
    """A few words on a badge, such as a new best or a rank."""

    text: str
    sound: Sound | None = "best"


class Summary(NamedTuple):
    """All that a tally shows. It has room for about six lines, three notes and three buttons."""

    title: str
    lines: tuple[Line, ...]
    stars: int | None = None
    notes: tuple[Badge, ...] = ()
    buttons: tuple[Button, ...] = ()
    hint: str = ""  # Small print.
    four_colour: bool = False
    dolls: str = "classic"
    aside: Callable[[Canvas, Box], object] | None = None  # It paints a square beside the panel.
    crest: Callable[[Canvas, Box], object] | None = None  # It paints the top row, if given.


class _Times(NamedTuple):
    """The times at which each line, star and note appears, and then the buttons."""

    lines: list[float]
    stars: list[float]
    notes: list[float]
    buttons: float


def _seconds(line: Line) -> float:
    return _TOTAL if line.total else _LINE


def _times(summary: Summary) -> _Times:
    now, times = _OPENING, list[list[float]]()
    stars, notes = [_STAR] * (summary.stars or 0), [_NOTE] * len(summary.notes)
    for lengths in (list(map(_seconds, summary.lines)), stars, notes):
        times.append([now + sum(lengths[:number]) for number in range(len(lengths))])
        now += sum(lengths)
    return _Times(times[0], times[1], times[2], now)


def _cues(summary: Summary) -> Iterator[tuple[float, Sound, int]]:
    times = _times(summary)
    for number, (line, start) in enumerate(zip(summary.lines, times.lines, strict=True), 1):
        runs = isinstance(line.value, int) and line.value
        ticks = round(_seconds(line) * _COUNTING / _TICK) if runs else 1
        for tick in range(ticks):
            rank = 1 + tick * _TICK_RANKS // ticks if line.total else number
            yield start + tick * _TICK, "tally", rank
    for rank, start in enumerate(times.stars, 1):
        yield start, "star", rank
    heard = set()
    for note, start in zip(summary.notes, times.notes, strict=True):
        if note.sound and note.sound not in heard:
            heard.add(note.sound)
            yield start, note.sound, 1


class Counting:
    """A tally's clock and sounds. Advance it, paint at its `age`, and draw while it is `active`."""

    def __init__(self, summary: Summary, sound: Callable[[Sound, int], None]) -> None:
        self.age, self._sound = 0.0, sound
        self._cues, self._buttons_at = list(_cues(summary)), _times(summary).buttons

    @property
    def active(self) -> bool:
        return self.age < self._buttons_at + _SETTLING

    @property
    def counted(self) -> bool:
        return self.age >= self._buttons_at

    def advance(self, seconds: float) -> None:
        self.age += seconds
        while self._cues and self._cues[0][0] <= self.age:
            self._sound(*self._cues.pop(0)[1:])

    def finish(self) -> None:
        """Skips to the end, where only the last thing announced is heard."""
        if self._cues:
            self._sound(*self._cues[-1][1:])
        self.age, self._cues = math.inf, []


def paint_tally(canvas: Canvas, summary: Summary, room: Box, age: float = math.inf) -> None:
    """Paints a tally in the middle of `room`, or on a phone at its foot, where the thumb is.

    Buttons come last, so that a touch to hurry it presses none.
    """
    usual, height, viewport = canvas.scale, _height(canvas, summary), canvas.viewport
    aside = (_ASIDE + _PAD) * bool(summary.aside)
    above, beside = (aside, 0) if viewport.upright else (0, aside)
    wanted = max(1.15 * usual, 1.6 * viewport.density) * canvas.text_size
    canvas.scale = min(wanted, room.w / (_WIDTH + beside), room.h / (height + above))
    whole = room.centred(canvas.px(_WIDTH + beside), canvas.px(height + above))
    if viewport.tall and not aside:
        whole = whole._replace(y=max(whole.y, room.bottom - whole.h - canvas.px(_PAD)))
    panel = Box(whole.x, whole.y + canvas.px(above), canvas.px(_WIDTH), canvas.px(height))
    rising = canvas.px(16 * (1 - clamped(age / _OPENING)) ** 3)
    canvas.layer += 1
    _Painter(canvas, summary, panel.moved(0, rising), age).paint()
    if summary.aside and age >= _times(summary).buttons:
        side = canvas.px(_ASIDE)
        square = whole.centred(side, side)
        square = square._replace(y=whole.y) if above else square._replace(x=whole.right - side)
        summary.aside(canvas, square)
    canvas.scale = usual


def _button_row(canvas: Canvas) -> int:
    return _BUTTONS_FOR_THUMBS if canvas.viewport.thumb else _BUTTONS


def _height(canvas: Canvas, summary: Summary) -> int:
    lines = sum(_TOTAL_ROW if line.total else _ROW for line in summary.lines)
    foot = _NOTES * bool(summary.notes) + _HINT * bool(summary.hint)
    return 2 * _PAD + _CREST + _TITLE + lines + foot + _button_row(canvas) * bool(summary.buttons)


class _Painter:
    """The painter of a tally at one moment, from the top row down."""

    def __init__(self, canvas: Canvas, summary: Summary, panel: Box, age: float) -> None:
        self._canvas, self._summary, self._panel, self._age = canvas, summary, panel, age
        self._times, self._top = _times(summary), float(_PAD)

    def paint(self) -> None:
        canvas, summary, times = self._canvas, self._summary, self._times
        canvas.panel(self._panel)
        crest = self._row(_CREST)
        canvas.heading(summary.title, self._row(_TITLE), 12)
        for line, start in zip(summary.lines, times.lines, strict=True):
            self._line(line, self._row(_TOTAL_ROW if line.total else _ROW), self._age - start)
        notes = self._row(_NOTES * bool(summary.notes))
        hint = self._row(_HINT * bool(summary.hint))
        if self._age >= times.buttons:
            if summary.hint:
                canvas.text(summary.hint, hint, 6, canvas.theme.ink_dim)
            self._buttons(self._row(_button_row(canvas)))
        self._notes(notes)
        if summary.crest:
            summary.crest(canvas, crest)
        else:
            self._crest(crest)

    def _row(self, height: float) -> Box:
        px, panel, top = self._canvas.px, self._panel, self._top
        self._top += height
        return Box(panel.x, panel.y + px(top), panel.w, px(height)).inset(px(_PAD), 0)

    def _line(self, line: Line, row: Box, age: float) -> None:
        if age < 0:
            return
        canvas, theme = self._canvas, self._canvas.theme
        row, share = row.inset(canvas.px(12), 0), clamped(age / _seconds(line) / _COUNTING)
        value = line.value
        if isinstance(value, int):
            value = grouped(int(value * (1 - (1 - share) ** 2)))
        label, detail, amount = row._replace(w=row.w * 9 // 20), *row.across(4)[2:]
        if line.total:
            rule = sparkle.block((row.w, max(1, canvas.px(0.5))), theme.panel_edge)
            canvas.put(rule, row.x, row.y + canvas.px(2))
            label, amount = row.moved(0, canvas.px(2)).across(2)
            canvas.text(line.label, label, 9, theme.ink, "left", bold=True, spoken=line.spoken)
            canvas.text(value, amount, 12, theme.accent, "right", bold=True, spoken="")
            return
        canvas.text(line.label, label, 7, theme.ink_dim, "left", spoken=line.spoken)
        if line.detail:
            canvas.text(
                line.detail, detail.moved(-canvas.px(4), 0), 7, theme.ink_dim, "right", spoken=""
            )
        else:
            amount = amount.union(detail)
        if value:
            ink = theme.accent if share < 1 else theme.ink
            canvas.text(value, amount, 7, ink, "right", bold=True, spoken="")

    def _crest(self, row: Box) -> None:
        """Stars between two dolls, who hop for each one."""
        canvas, summary, (x, y) = self._canvas, self._summary, row.centre
        ages = [self._age - start for start in self._times.stars]
        hop = sum(math.sin(math.pi * age / _STAR) for age in ages if 0 < age < _STAR)
        for number, (rank, suit, side) in enumerate(_DOLLS, 1):
            picture = doll(rank, suit, canvas.px(_CREST), summary.four_colour, summary.dolls)
            at = x + side * canvas.px(38 if summary.stars is None else 80), y - canvas.px(5) * hop
            put_scaled(canvas, picture, at, sprung(self._age / _OPENING - 0.4 * number))
        if summary.stars is None:
            canvas.centre(surfaces.ornament(canvas.px(44), canvas.theme.panel_edge), row)
            return
        won = sum(age >= 0 for age in ages)
        canvas.nodes.append(Node("text", row, words.STARS(won=won, most=MOST_STARS)))
        for number in range(MOST_STARS):
            off = number - (MOST_STARS - 1) / 2
            wide, at = canvas.px(40 - 8 * abs(off)), (x + canvas.px(38) * off, y + 4 * abs(off))
            age = ages[number] if number < len(ages) else -1
            if age < _STAR:
                put_scaled(canvas, sparkle.star(wide, False), at)
            if age >= 0:
                put_scaled(canvas, sparkle.star(wide, True), at, 1.9 - 0.9 * sprung(age / _STAR))
            if 0 <= age < _SETTLING:
                painters.burst(canvas, age / _SETTLING, at, Burst(10, 38, 9, 10))

    def _notes(self, row: Box) -> None:
        canvas, theme, notes = self._canvas, self._canvas.theme, self._summary.notes
        gap, cap = canvas.px(3), canvas.px(6.4)
        bold = sum(text.width(note.text, cap, True) + 3 * gap for note in notes) <= row.w
        widths = [text.width(note.text, cap, bold) + canvas.px(11) for note in notes]
        squeeze = min(1.0, (row.w - gap * (len(notes) - 1)) / max(1, sum(widths)))
        x = row.centred(round(sum(widths) * squeeze) + gap * (len(notes) - 1), 0).x
        for note, wide, start in zip(notes, widths, self._times.notes, strict=True):
            box = Box(x, row.y + canvas.px(2), int(wide * squeeze), canvas.px(13))
            x, age = box.right + gap, self._age - start
            if age >= 0:
                box = box.moved(0, canvas.px(6 * (1 - sprung(age / _NOTE))))
                canvas.plate(box, theme.good, None, 6.5)
                canvas.text(note.text, box.inset(canvas.px(2), 0), 6.4, theme.panel, bold=bold)
            if 0 <= age < _SETTLING:
                painters.burst(canvas, age / _SETTLING, box.centre, Burst(8, 34, 7, 6))

    def _buttons(self, row: Box) -> None:
        canvas, buttons = self._canvas, self._summary.buttons
        row = row._replace(y=row.y + canvas.px(4), h=row.h - canvas.px(4))
        cells = row.across(len(buttons), canvas.px(5)) if buttons else []
        for (name, look, command), box in zip(buttons, cells, strict=True):
            canvas.button(name, box, look, command)
