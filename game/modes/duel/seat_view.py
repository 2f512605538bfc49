"""The places of a duel's two tables in the window, and the layout and view of each."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from game.layout.base import CARD_SHAPE, Layout, card_size
from game.layout.frame import Frame
from game.layout.geometry import Box, Viewport
from game.modes.duel.characters import doll_of, paint_speech
from game.modes.duel.duel_round import Duel, Phase, Seat
from game.modes.duel.rope import COLOURS
from game.modes.task_run.task_view import TaskView
from game.text import duel as words
from game.text import labels, modes
from game.ui.art.sparkle import CREAM, GOLD, dial
from game.ui.table.intents import Intent
from game.ui.table.prompt import Prompt, marks_of_choices
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Pointer
from game.ui.toolkit.screen import Signal

GO_SECONDS = 1.2  # How long "Go!" is shown.
_PUZZLES_OUTLINED, _DIAL_STEPS = 3, 16
_WIDTH = 270  # in the small stage's pixels: a narrower table has smaller words
_LEAST_CARD = 38  # in points
_CARDS_ACROSS, _CARDS_DOWN = 7.4, 5.3  # a table's least size, in card widths
_BETWEEN = 9  # in the small stage's pixels
_BAND, _BAND_SHARE = 62, 0.14  # in the small stage's pixels, and of the window's shorter side
_FOUNDATION, _LEAST_FOUNDATION = 0.44, 19  # as a share of a card, and in points


class Arena(NamedTuple):
    """The parts of a duel's window."""

    places: tuple[Box, Box]  # One for each side's table.
    band: Box  # For the rope, the clock and the menu.
    room_for_two: bool  # Without it, both places are the same.
    stacked: bool = False  # The first place is below the second, and not beside it.


def _card_width(place: Box) -> float:
    return min(place.w / _CARDS_ACROSS, place.h / _CARDS_DOWN)


def arena_for(viewport: Viewport) -> Arena:
    whole, scale = viewport.box, viewport.scale
    height = max(viewport.button + 4 * scale, min(_BAND * scale, _BAND_SHARE * min(whole.size)))
    band = whole._replace(h=round(height))
    below = whole._replace(y=band.h, h=whole.h - band.h)
    left, right = below.across(2, round(_BETWEEN * scale))
    far = whole._replace(h=below.h // 2)
    if max(_card_width(left), _card_width(far)) < _LEAST_CARD * viewport.density:
        return Arena((below, below), band, room_for_two=False)
    if _card_width(left) >= _card_width(far):
        return Arena((left, right), band, room_for_two=True)
    near = far._replace(y=whole.h - far.h)
    return Arena((near, far), band._replace(y=far.h), room_for_two=True, stacked=True)


class SeatLayout(Layout):
    """A strip with the side's name and small foundations, and the columns under it."""

    def right_handed(self) -> Frame:
        whole = self._viewport.box
        gap = max(2, whole.w // 130)
        inside = whole.inset(gap, gap)
        tallest = max(whole.h / _CARDS_DOWN, _LEAST_CARD * self._viewport.density)
        card = card_size(min((inside.w - 6 * gap) / 7, tallest))
        home = card_size(max(card[0] * _FOUNDATION, _LEAST_FOUNDATION * self._viewport.density))
        strip = inside._replace(h=round(home[0] * CARD_SHAPE) + 2 * gap)
        wide = 4 * home[0] + 3 * gap
        homes = Box(strip.right - gap - wide, strip.y + gap, wide, home[1])
        field = inside._replace(y=strip.bottom + 2 * gap, h=inside.h - strip.h - 2 * gap)
        name = strip._replace(w=homes.x - strip.x - gap)
        lanes = self._lanes(field, card[0])
        return self._frame(card, lanes, homes.across(4, gap), {"deal": strip}, name)

    def left_handed(self) -> Frame:
        """A seat has no buttons to move, so it is the same for either hand."""
        return self.right_handed()


def names(duel: Duel) -> tuple[str, str]:
    if duel.doll:
        return words.YOU(), words.RIVALS[doll_of(duel, 1)].name()
    return words.SIDES[0](), words.SIDES[1]()


def score_told(duel: Duel, figures: Sequence[int]) -> str:
    first, second = names(duel)
    return words.SCORE(first=first, second=second, ours=figures[0], theirs=figures[1])


class SeatView(TaskView[Seat]):
    """One side's table, in its `place` in the window. It may leave some of that for buttons."""

    speed, layout = 2.2, SeatLayout

    def __init__(self, context: Context, duel: Duel, seat: Seat) -> None:
        super().__init__(context, seat)
        self._duel, self.place = duel, self.table.box

    def take(self, place: Box, foot: int, turned: bool) -> None:
        box = place._replace(y=place.y + foot * turned, h=place.h - foot)
        self.place, self.table.turned = place, turned
        self.table.refit(box, self.context.display.viewport.density, self.mode.settings)

    def scale(self, place: Box) -> float:
        viewport = self.context.display.viewport
        return max(viewport.density, min(viewport.scale, place.w / _WIDTH))

    @contextmanager
    def facing(self, canvas: Canvas, box: Box) -> Iterator[Box]:
        """Paints in a box of the window, the way up that its player sees it."""
        viewport = Viewport(*box.size, canvas.viewport.density)
        with canvas.within(viewport, box.x, box.y, self.table.turned):
            canvas.scale = self.scale(self.place)
            yield viewport.box

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        """A touch does not cut a mistake short."""
        if self.mode.takes_moves:
            self.follow(self.table.point(pointer))
        else:
            self.table.let_go()
        return ()

    def follow(self, intent: Intent | None) -> None:
        if self.mode.takes_moves:
            super().follow(intent)

    def caption(self) -> str:
        seat = self.mode
        has_more = seat.task_number == 1 or seat.task.puzzle.length > 1
        return super().caption() if has_more and not seat.warming_up else ""

    def _standing(self) -> Prompt:
        seat, standing = self.mode, super()._standing()
        if standing.bar:
            return standing._replace(note=standing.bar.text, bar=None)
        helped = seat.task_number < _PUZZLES_OUTLINED or self._duel.pulls[seat.side] > 1
        if helped and seat.takes_moves and not seat.mistake:
            return Prompt(marks=marks_of_choices(seat.game.rules.legal_moves(seat.game.position)))
        return standing

    def _cheer_words(self) -> str:
        return modes.WELL_DONE() if self.mode.warming_up else words.PULL()

    def _solution_words(self) -> str:
        return "" if self.mode.warming_up else score_told(self._duel, self._duel.points)

    def _mistake_words(self) -> str:
        return labels.CHOSEN(name=names(self._duel)[self.mode.side], value=modes.WRONG_MOVE())

    def paint_strip(self, canvas: Canvas, remark: str) -> None:
        """How long a mistake holds the side up, and its name, a call, or the rival's remark."""
        seat, duel, frame = self.mode, self._duel, self.table.frame
        canvas.plate(frame.buttons["deal"], COLOURS[seat.side], GOLD)
        room = frame.figures.inset(canvas.px(5), canvas.px(2))
        pull, name = duel.pulls[seat.side], names(duel)[seat.side]
        if seat.held_up:
            share = math.ceil(_DIAL_STEPS * seat.held_up / seat.whole_wait) / _DIAL_STEPS
            canvas.centre(dial(room.h, share, CREAM, canvas.theme.panel), room._replace(w=room.h))
            room = room._replace(x=room.x + room.h + canvas.px(3), w=room.w - room.h - canvas.px(3))
        name = f"{name} ×{pull}" if pull > 1 else name
        if duel.phase is Phase.RACING and (duel.round.overtime or duel.age < GO_SECONDS):
            name = words.NEXT_WINS() if duel.round.overtime else words.GO()
        elif duel.phase is Phase.RACING and remark:
            return paint_speech(canvas, room, remark, 1)
        size = room.h * 0.42 / canvas.scale
        return canvas.text(name, room, size, CREAM, "left", bold=True, spoken="")
