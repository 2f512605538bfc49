"""The player's three dolls. The largest is opened first, and leaves its empty half behind."""

import math
from collections.abc import Callable

from assets_src.sound_names import Sound
from game.layout.geometry import Box
from game.play.game import DOLLS
from game.text import table as words
from game.ui.art.dolls import matryoshka, matryoshka_halves, matryoshka_hollow
from game.ui.art.sparkle import resized
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Node

_SIZES = (100, 87, 74)  # As percentages of the largest doll's.
_TALLEST, _WHILE_OPENING = 44, 62  # In the small stage's pixels.
_GROWS, _ROCKS, _OPENS, _FADES = 0.2, 0.4, 0.35, 0.65  # In seconds, one after another.
_OPENING = _GROWS + _ROCKS + _OPENS + _FADES
_HOP, _BETWEEN_HOPS, _CHEERING = 0.36, 0.12, 1.0  # In seconds.
_STEPS_OF_GROWTH = 4  # Each size is a picture to be made.


def _share(age: float, begins: float, lasts: float) -> float:
    return min(1.0, max(0.0, (age - begins) / lasts))


class Dolls:
    """A row of dolls, of which so many are `left`. With None there is no row.

    Call `advance` at every step, and draw frames while it is `active`. When `still`, for reduced
    motion, a doll is simply gone.
    """

    def __init__(self, left: int | None, sound: Callable[[Sound, int], None] | None = None) -> None:
        self.left, self._sound, self.still = left, sound, False
        self._since_opening = self._since_cheer = math.inf

    @property
    def active(self) -> bool:
        return not self.still and (self._since_opening < _OPENING or self._since_cheer < _CHEERING)

    def show(self, left: int | None, is_new_game: bool = False) -> None:
        """Sets how many are left. One that has gone is seen to open, except in a new game."""
        before, self.left = self.left, left
        if is_new_game or before is None or left is None:
            self._since_opening = math.inf
        elif left < before:
            self._since_opening, self._since_cheer = 0.0, math.inf
            if self._sound:
                self._sound("doll", 1)

    def cheer(self) -> None:
        self._since_cheer = 0.0

    def advance(self, seconds: float) -> None:
        self._since_opening += seconds
        self._since_cheer += seconds

    def paint(self, canvas: Canvas, box: Box, since_step: float = 0.0) -> None:
        """Paints the row in the middle of the box. One that is being opened grows out of it."""
        if self.left is None:
            return
        canvas.nodes.append(Node("text", box, words.DOLLS_LEFT(left=self.left), "dolls"))
        tallest, gap = min(box.h, round(box.w * 0.55), canvas.px(_TALLEST)), canvas.px(1.5)
        dolls = [resized(matryoshka(0, tallest), percent) for percent in _SIZES]
        row = box.centred(sum(doll.width + gap for doll in dolls) - gap, tallest)
        x, gone, places = row.x, DOLLS - self.left, []
        for number, doll in enumerate(dolls):
            places.append(place := Box(x, row.bottom - doll.height, *doll.size))
            if number < gone:
                _paint_bottom(canvas, place)
            else:
                hop = self._hop(self._since_cheer + since_step - _BETWEEN_HOPS * (number - gone))
                canvas.put(doll, x, place.y - round(hop * tallest / 3), angle=round(10 * hop))
            x += doll.width + gap
        if gone and not self.still and (age := self._since_opening + since_step) < _OPENING:
            _paint_opening(canvas, places[gone - 1], row, age)

    def _hop(self, age: float) -> float:
        """How high a doll is, from 0 to 1, in two hops."""
        hopping = 0 < age < 2 * _HOP and not self.still
        return abs(math.sin(math.pi * age / _HOP)) if hopping else 0.0


def _paint_bottom(canvas: Canvas, place: Box, opacity: float = 1.0) -> None:
    for picture in (matryoshka_hollow(place.h), matryoshka_halves(0, place.h)[1]):
        canvas.put(picture, place.x, place.y, opacity=opacity)


def _paint_opening(canvas: Canvas, place: Box, row: Box, age: float) -> None:
    """She swells in the middle of the row, rocks, loses her top and fades."""
    grown = math.ceil(_STEPS_OF_GROWTH * _share(age, 0, _GROWS)) / _STEPS_OF_GROWTH
    whole = matryoshka(0, place.h + round(grown * max(0, canvas.px(_WHILE_OPENING) - place.h)))
    width, height = whole.size
    middle = place.centre[0] + grown * (row.centre[0] - place.centre[0])
    x = min(max(0, round(middle - width / 2)), canvas.viewport.width - width)
    place = Box(x, max(round(grown * height / 4), place.bottom - height), width, height)
    canvas.layer += 1
    if not (opened := _share(age, _GROWS + _ROCKS, _OPENS)):
        rocking = 9 * math.sin(2 * math.tau * _share(age, _GROWS, _ROCKS))
        canvas.put(whole, place.x, place.y, angle=round(rocking))
        return
    lifted, opacity = 1 - (1 - opened) ** 3, 1 - _share(age, _OPENING - _FADES, _FADES) ** 2
    _paint_bottom(canvas, place, opacity)
    top = matryoshka_halves(0, height)[0]
    canvas.put(
        top, place.x, place.y - round(lifted * height / 4), None, opacity, round(18 * lifted)
    )
