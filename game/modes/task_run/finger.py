"""A drawn hand that plays small positions, with the touches that a person makes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.layout.geometry import Point
from game.modes.mode_view import ModeView
from game.rules.position import Move
from game.ui.art.cache import cached
from game.ui.art.pictures import Picture, Svg
from game.ui.table.motion import eased
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.input import Pointer

_GRID, _TIP = 32, (12.5, 2.5)
_HAND = (
    "M10 4.5C10 1.2 15 1.2 15 4.5V12C15.5 10 19.2 10.2 19.4 12.8C20.2 11 23.6 11.4 23.7 14"
    "C24.6 12.6 27.8 13 27.8 15.8V21C27.8 24.5 26 26 25.6 30H13C11.5 26.5 7 23.5 4 18.6"
    "C2.6 16 5.8 14.2 7.6 16.2L10 19Z"
)
_CREASES = "M15 12V16.5M19.4 12.8V17M23.7 14V17.5"
_SIDE, _PRESSED_SIDE = 38, 33
_PRESS = 0.12  # A press lasts so many seconds, which is too short to spread a column.


class Pace(NamedTuple):
    """The seconds that a hand takes to read a new position, to reach a card and to carry it."""

    read: float
    reach: float
    carry: float


class _Stroke(NamedTuple):
    """The hand's way through one move: from where it rests, to the card, to its target."""

    rest: Point
    card: Point
    target: Point


@cached(4)
def _hand(side: int) -> Picture:
    pen = 'stroke="#34200a" stroke-width="1.3"'
    shapes = f'<path d="{_HAND}" fill="#fffaf0" {pen}/><path d="{_CREASES}" fill="none" {pen}/>'
    shapes = f'<g transform="scale({side / _GRID})">{shapes}</g>'
    return Svg((side, side), shapes, oversample=2, glares=True)


def _between(start: Point, end: Point, share: float) -> Point:
    way = eased(share)
    return start[0] + (end[0] - start[0]) * way, start[1] + (end[1] - start[1]) * way


class Finger:
    """A hand that plays a view's tasks. Its pointers are measured from the table's corner."""

    def __init__(self, view: ModeView[Any], send: Callable[[Pointer], None], pace: Pace) -> None:
        self._view, self._send, self._pace = view, send, pace
        self.let_go()

    def let_go(self) -> None:
        field = self._view.table.frame.field
        self._at: Point = field.x + field.w * 0.85, field.y + min(field.h, field.w) * 0.5
        self._stroke: _Stroke | None = None
        self._age, self._down = 0.0, False

    def advance(self, seconds: float) -> None:
        view, pace, stroke = self._view, self._pace, self._stroke
        self._age += seconds
        if stroke is None:
            if view.table.animator.busy or not view.mode.takes_moves:
                self._age = 0.0
            elif self._has_thought():
                self._stroke, self._age = self._next_stroke(), 0.0
            return
        carried = self._age - pace.reach - _PRESS
        if self._age < pace.reach:
            self._at = _between(stroke.rest, stroke.card, self._age / pace.reach)
        elif not self._down:
            self._at, self._down = stroke.card, True
            self._send(Pointer("down", self._at))
        elif carried >= (pace.carry if stroke.target != stroke.card else 0):
            self._at, self._stroke, self._down, self._age = stroke.target, None, False, 0.0
            self._send(Pointer("up", self._at))
        elif carried > 0:
            self._at = _between(stroke.card, stroke.target, carried / pace.carry)
            self._send(Pointer("move", self._at))

    def _has_thought(self) -> bool:
        return self._view.mode.game.history.can_undo or self._age >= self._pace.read

    def _choose(self) -> Move | None:
        move: Move | None = self._view.mode.task.good_move(self._view.mode.game.position)
        return move

    def _next_stroke(self) -> _Stroke | None:
        """A single card is tapped where that does it, and a pile is carried."""
        game, animator = self._view.mode.game, self._view.table.animator
        move = self._choose()
        if not (move and move.card):
            return None
        alone = len(game.position.block(move.card)) == 1
        taps = alone and game.rules.tap_move(game.position, move.card) == move
        card = animator.placement[move.card].visible.centre
        return _Stroke(self._at, card, card if taps else animator.landing(move.target).centre)

    def paint(self, canvas: Canvas) -> None:
        paint_hand(canvas, self._at, self._down)


def paint_hand(canvas: Canvas, at: Point, pressed: bool = False) -> None:
    side = canvas.px(_PRESSED_SIDE if pressed else _SIDE)
    across, down = (side * part / _GRID for part in _TIP)
    canvas.layer += 1
    canvas.put(_hand(side), round(at[0] - across), round(at[1] - down))
