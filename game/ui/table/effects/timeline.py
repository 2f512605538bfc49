"""Effects that are running or waiting their turn, and the points that they carry."""

from bisect import insort
from collections.abc import Callable
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from assets_src.themes import Colour
from game.layout.geometry import Box, Point
from game.text.message import grouped
from game.ui.table.effects import painters
from game.ui.table.effects.painters import Banner, Burst, clamped
from game.ui.toolkit.canvas import Canvas

# In seconds.
_FLIGHT, _DART, _COUNT_UP, _FANFARE = 0.8, 0.4, 0.2, 1.9
_BURST, _HALO, _GLEAM, _BEAM, _BANNER = 0.7, 0.55, 0.36, 0.9, 1.4
_ARRIVAL = Burst(sparks=4, reach=15, side=6, fall=0)


class _Kind(IntEnum):
    """The kinds of effect, in the order in which they are painted."""

    MARK = auto()
    BURST = auto()
    BANNER = auto()
    FANFARE = auto()
    TO_THE_SCORE = auto()


class _Effect(NamedTuple):
    """An effect with its time."""

    kind: _Kind
    begins: float
    seconds: float
    paint: Callable[..., None]  # It takes a canvas, a share, and for points the score's place.


class Effects:
    """A timeline of effects, whose places are in pixels.

    Call `advance` at every step, and draw frames while it is `active`. Show the true score less
    `unpaid`. When `still`, for reduced motion, points are paid at once and only words appear.
    """

    def __init__(self, still: bool = False) -> None:
        self._still, self._now = still, 0.0
        self._effects: list[_Effect] = []
        self._payments: list[tuple[float, int]] = []
        self._calls: list[tuple[float, Callable[[], None]]] = []

    @property
    def active(self) -> bool:
        return bool(self._effects or self._payments or self._calls)

    @property
    def unpaid(self) -> int:
        return sum(
            points - int(points * clamped((self._now - arrives) / _COUNT_UP))
            for arrives, points in self._payments
        )

    @property
    def paying(self) -> bool:
        """Whether points are going into the score at this moment."""
        return any(arrives <= self._now for arrives, _ in self._payments)

    def advance(self, seconds: float) -> None:
        now = self._now = self._now + seconds
        if not self.active:
            return
        while self._calls and self._calls[0][0] <= now:
            self._calls.pop(0)[1]()
        self._effects = [e for e in self._effects if now < e.begins + e.seconds]
        self._payments = [due for due in self._payments if now < due[0] + _COUNT_UP]

    def later(self, delay: float, call: Callable[[], None]) -> None:
        insort(self._calls, (self._now + delay, call), key=lambda due: due[0])

    def fly(self, points: int, at: Point, delay: float = 0.0, caption: str = "") -> None:
        """Sends points to the score. They are unpaid until they arrive."""
        if points and not self._still:
            text = f"+{grouped(points)}"
            flight = partial(painters.flight, words=text, caption=caption, at=at)
            self._pay(points, delay, _FLIGHT, flight)
            self._add(_Kind.TO_THE_SCORE, delay + _FLIGHT, _COUNT_UP, _arrival)

    def dart(self, points: int, at: Point, delay: float = 0.0) -> None:
        """As `fly`, but small and quick, for many in a row."""
        if points and not self._still:
            text = f"+{grouped(points)}"
            self._pay(points, delay, _DART, partial(painters.dart, words=text, at=at))

    def burst(self, at: Point, style: Burst, delay: float = 0.0) -> None:
        self._add(_Kind.BURST, delay, _BURST, partial(painters.burst, at=at, style=style))

    def halo(self, box: Box, colour: Colour, delay: float = 0.0) -> None:
        self._add(_Kind.MARK, delay, _HALO, partial(painters.halo, box=box, colour=colour))

    def gleam(self, box: Box, delay: float = 0.0) -> None:
        self._add(_Kind.MARK, delay, _GLEAM, partial(painters.gleam, box=box))

    def beam(self, lane: Box, delay: float = 0.0) -> None:
        self._add(_Kind.MARK, delay, _BEAM, partial(painters.beam, lane=lane))

    def banner(self, at: Point, style: Banner, delay: float = 0.0) -> None:
        """Shows words on a ribbon, in place of the last banner but never over a fanfare."""
        if not any(effect.kind is _Kind.FANFARE for effect in self._effects):
            self._announce(_Kind.BANNER, delay, _BANNER, at, style)

    def fanfare(self, at: Point, style: Banner, delay: float = 0.0) -> None:
        """A banner for the greatest moment, which stays longer."""
        self._drop(_Kind.BANNER)
        self._announce(_Kind.FANFARE, delay, _FANFARE, at, style)

    def drop_banner(self) -> None:
        self._drop(_Kind.BANNER)

    def drop_marks(self) -> None:
        """Removes the halos, gleams and beams, for when the cards move from under them."""
        self._drop(_Kind.MARK)

    def paint(self, canvas: Canvas, since_step: float, score: Point) -> None:
        """Points fly to `score`."""
        canvas.layer += 1
        for kind, begins, seconds, paint in self._effects:
            share = (self._now + since_step - begins) / seconds
            if 0 <= share < 1 and kind is _Kind.TO_THE_SCORE:
                paint(canvas, share, to=score)
            elif 0 <= share < 1:
                paint(canvas, share)

    def _pay(self, points: int, delay: float, seconds: float, paint: Callable[..., None]) -> None:
        self._payments.append((self._now + delay + seconds, points))
        self._add(_Kind.TO_THE_SCORE, delay, seconds, paint)

    def _announce(
        self, kind: _Kind, delay: float, seconds: float, at: Point, style: Banner
    ) -> None:
        self._drop(kind)
        paint = partial(painters.banner, at=at, style=style, still=self._still)
        self._add(kind, delay, seconds, paint)

    def _add(self, kind: _Kind, delay: float, seconds: float, paint: Callable[..., None]) -> None:
        if kind in (_Kind.BANNER, _Kind.FANFARE) or not self._still:
            effect = _Effect(kind, self._now + delay, seconds, paint)
            insort(self._effects, effect, key=lambda effect: effect.kind)

    def _drop(self, kind: _Kind) -> None:
        self._effects = [effect for effect in self._effects if effect.kind is not kind]


def _arrival(canvas: Canvas, share: float, to: Point) -> None:
    painters.burst(canvas, share, to, _ARRIVAL)
