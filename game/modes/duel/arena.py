"""Where a duel's two tables and its rope go, and where things go on one of those tables."""

from typing import NamedTuple

from game.layout.base import CARD_SHAPE, Layout, card_size
from game.layout.frame import Frame
from game.layout.geometry import Box, Viewport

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
