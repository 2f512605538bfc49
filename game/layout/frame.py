"""The fixed parts of the table."""

from typing import NamedTuple

from game.layout.geometry import Box, Size, Viewport
from game.rules.position import Area, Pile

# In the small stage's pixels.
_WORDS, _WORDS_UPRIGHT, _WIDEST = 25, 38, 380
_MOST_OF_A_LANE = 0.36


class Frame(NamedTuple):
    """Where the parts of a table lie that do not move."""

    viewport: Viewport
    card: Size
    band: int  # The height of a card's index, in a column that has room for it.
    lanes: tuple[Box, ...]  # The columns at their greatest length.
    foundations: tuple[Box, ...]
    pack: Box  # Where cards are dealt from.
    buttons: dict[str, Box]  # The one named "deal" holds the title.
    figures: Box
    jumbo: bool  # Cards have the largest index that fits, over one suit sign.
    pack_slot: Box | None = None  # The pack's place, if it is marked on the table.
    captions: tuple[Box, ...] = ()  # One under each foundation, if any.
    whole_field: Box | None = None  # It is given where the lanes do not span the field.
    coach: Box | None = None  # A place that is kept clear for the coach's box at all times.
    coach_buttons: Box | None = None  # A row for her buttons, if they are not in her box.
    text_size: float = 1.0

    def px(self, length: float) -> int:
        return round(length * self.viewport.scale)

    @property
    def field(self) -> Box:
        return self.whole_field or self.lanes[0].union(self.lanes[-1])

    def shows(self, pile: Pile) -> bool:
        """A close-up leaves out the spaces that are of no use."""
        return pile.area is not Area.COLUMN or self.lanes[pile.number].w > 0

    @property
    def lanes_across(self) -> int:
        """How many columns stand in one row."""
        return sum(lane.y == self.lanes[0].y for lane in self.lanes)

    @property
    def bar(self) -> Box:
        """The coach's box. Unless it has a place of its own, the columns make room for it."""
        if self.coach:
            return self.coach
        field, button, tall = self.field, self.viewport.button, self.viewport.tall
        words = self.px(_WORDS_UPRIGHT if tall else _WORDS)
        height = button + words
        if self.text_size > 1:
            wanted = height + round((words if tall else height) * (self.text_size - 1))
            height = max(height, min(wanted, round(self.lanes[-1].h * _MOST_OF_A_LANE)))
        width = min(field.w, self.px(_WIDEST * self.text_size))
        return Box(field.x + (field.w - width) // 2, field.bottom - height, width, height)

    def home_of(self, pile: Pile) -> Box:
        """Where a pile's first card lies."""
        if pile.area is Area.COLUMN:
            return Box(*self.lanes[pile.number][:2], *self.card)
        return self.foundations[pile.number] if pile.area is Area.FOUNDATION else self.pack
