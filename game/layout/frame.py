"""The fixed parts of the table."""

from typing import NamedTuple

from game.layout.geometry import Box, Size, Viewport
from game.rules.position import Area, Pile

# In the small stage's pixels.
_BAR, _BAR_TEXT, _SECOND_LINE = 43, 18, 14
_BUTTON_SHARE = 0.4  # of the bar, at most
AT_THE_END = {"bar_close": 0, "bar_back": 56, "bar_retry": 68, "bar_go_on": 56}
"""The widths of the buttons that leave the bar's whole height to its text."""


class Frame(NamedTuple):
    """`lanes` are the columns at their greatest length. The "deal" button holds the title.

    Cards are dealt from `pack`, which is marked on the table only if it has a `pack_slot`.
    `captions`, if any, lie one under each foundation. A `jumbo` card has the largest
    index that fits, over one suit sign.
    """

    viewport: Viewport
    card: Size
    band: int
    lanes: tuple[Box, ...]
    foundations: tuple[Box, ...]
    pack: Box
    buttons: dict[str, Box]
    figures: Box
    jumbo: bool
    pack_slot: Box | None = None
    captions: tuple[Box, ...] = ()
    whole_field: Box | None = None  # It is given where the lanes do not span it.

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
    def second_line(self) -> int:
        """The height that an upright screen's narrow bar adds for its text."""
        return self.px(_SECOND_LINE) if self.viewport.tall else 0

    @property
    def bar(self) -> Box:
        field, height = self.field, self.px(_BAR)
        if self.viewport.thumb:
            height = self.viewport.button + self.px(_BAR_TEXT) + self.second_line
        width = min(field.w, self.px(350))
        return Box(field.x + (field.w - width) // 2, field.bottom - height, width, height)

    def bar_buttons(self, names: tuple[str, ...]) -> list[Box]:
        """A few buttons stand in the middle, and a lone one that closes the bar at its end."""
        gap, side = self.px(2), self.viewport.button
        row = Box(self.bar.x + gap, self.bar.bottom - gap - side, self.bar.w - gap, side)
        if len(names) == 1 and names[0] in AT_THE_END:
            wide = max(side, self.px(AT_THE_END[names[0]]))
            return [Box(row.right - gap - wide, self.bar.centred(side, side).y, wide, side)]
        row = row._replace(w=row.w - gap)
        wide = min(row.w, round(row.w * _BUTTON_SHARE * len(names)))
        return row.centred(wide, side).across(len(names), gap)

    def home_of(self, pile: Pile) -> Box:
        """Where a pile's first card lies."""
        if pile.area is Area.COLUMN:
            return Box(*self.lanes[pile.number][:2], *self.card)
        return self.foundations[pile.number] if pile.area is Area.FOUNDATION else self.pack
