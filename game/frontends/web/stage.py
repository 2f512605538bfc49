"""Where the table lies on the page, and how many pixels it has."""

import math
from typing import NamedTuple

from game.layout.geometry import SMALL_STAGE, Box, Point, Viewport
from game.play.settings import CHOICES

_MOST_PIXELS = 3840 * 2160  # Safari refuses a canvas of twice as many
_MOST_DENSITY = 3.0


class Stage(NamedTuple):
    """The canvas, in CSS pixels."""

    x: float
    y: float
    width: float
    height: float
    pixel_ratio: float  # How many of the screen's pixels make one of CSS.
    zoom: float = 1.0  # The part of that ratio which comes from the browser's zoom.

    @property
    def text_size(self) -> int:
        """The table already fills the page, so zoom enlarges the text and nothing else."""
        sizes: tuple[int, ...] = CHOICES["text_size"]
        return next((size for size in sizes if size >= round(100 * self.zoom)), sizes[-1])

    @property
    def viewport(self) -> Viewport:
        """A page too small for the small stage shows that stage, shrunk."""
        width, height = (side * self.zoom for side in self._sides)
        fit = min(1.0, width / SMALL_STAGE[0], height / SMALL_STAGE[1])
        ratio = max(1 / fit, min(self.pixel_ratio / self.zoom, _MOST_DENSITY))
        ratio = min(ratio, math.sqrt(_MOST_PIXELS / (width * height)))
        sides = zip((round(width * ratio), round(height * ratio)), SMALL_STAGE, strict=True)
        across, down = map(max, sides)
        return Viewport(across, down, max(1.0, ratio * fit))

    def in_pixels(self, x: float, y: float) -> Point:
        across, down = self._scales
        return (x - self.x) * across, (y - self.y) * down

    def on_page(self, box: Box) -> list[float]:
        across, down = self._scales
        sides = self.x + box.x / across, self.y + box.y / down, box.w / across, box.h / down
        return [round(side, 2) for side in sides]

    @property
    def _sides(self) -> Point:
        """A frame that is not displayed has no size."""
        return (self.width, self.height) if min(self.width, self.height) >= 1 else SMALL_STAGE

    @property
    def _scales(self) -> Point:
        viewport, (width, height) = self.viewport, self._sides
        return viewport.width / width, viewport.height / height
