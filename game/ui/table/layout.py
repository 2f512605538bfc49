"""Where the fixed parts of the table go: a pure function of the rules, the window and settings."""

import math
from typing import NamedTuple

from game.play.settings import Settings
from game.rules.base import Rules
from game.rules.position import Area, Pile
from game.ui.art.measures import full_band
from game.ui.geometry import Box, Size, Viewport

_CARD_SHAPE = 1.4
_UPRIGHT_BELOW = 1.05
_TALLEST_TABLE = 11  # in cards: foundations any lower would be a long way from the columns
_TOOLS = ("menu", "new", "hint", "redo", "undo")
# In the small stage's pixels.
_BUTTON, _RAIL, _TITLE, _FIGURES, _CAPTION, _BAR = 24, 50, 33, 41, 11, 43
_BAR_SPANS = {
    "bar_undo": (0.0, 0.18),
    "bar_back": (0.18, 0.64),
    "bar_why": (0.64, 0.82),
    "bar_new": (0.82, 1.0),
    "bar_pause": (0.15, 0.5),
    "bar_play": (0.15, 0.5),
    "bar_stop": (0.5, 0.85),
}


class Frame(NamedTuple):
    """`lanes` are the columns at their greatest length. The "deal" button holds the title."""

    viewport: Viewport
    card: Size
    band: int
    lanes: tuple[Box, ...]
    foundations: tuple[Box, ...]
    pack: Box
    buttons: dict[str, Box]
    figures: Box

    def px(self, length: float) -> int:
        return round(length * self.viewport.scale)

    @property
    def field(self) -> Box:
        return self.lanes[0].union(self.lanes[-1])

    @property
    def bar(self) -> Box:
        field, height = self.field, self.px(_BAR)
        width = min(field.w, self.px(350))
        return Box(field.x + (field.w - width) // 2, field.bottom - height, width, height)

    def bar_button(self, name: str) -> Box:
        gap, side = self.px(2), math.ceil(_BUTTON * self.viewport.scale)
        row = Box(self.bar.x + gap, self.bar.bottom - gap - side, self.bar.w - gap, side)
        if name == "bar_close":
            return Box(row.right - gap - side, self.bar.centred(side, side).y, side, side)
        left, right = (row.x + round(share * row.w) for share in _BAR_SPANS[name])
        return Box(left, row.y, right - left - gap, side)

    def home_of(self, pile: Pile) -> Box:
        """Where a pile's first card lies."""
        if pile.area is Area.COLUMN:
            return Box(*self.lanes[pile.number][:2], *self.card)
        return self.foundations[pile.number] if pile.area is Area.FOUNDATION else self.pack


def frame_for(rules: Rules, viewport: Viewport, settings: Settings) -> Frame:
    upright = viewport.width < viewport.height * _UPRIGHT_BELOW
    plan = _Plan(rules, viewport, settings)
    frame = (
        plan.with_pack(upright) if rules.has_pack else plan.upright() if upright else plan.railed()
    )
    return _mirrored(frame, not rules.has_pack) if settings.left_handed else frame


def _mirrored(frame: Frame, piles_too: bool) -> Frame:
    """Columns and foundations keep their order, for moves are written by it."""

    def mirror(box: Box) -> Box:
        return box._replace(x=frame.viewport.width - box.right)

    def slid(boxes: tuple[Box, ...]) -> tuple[Box, ...]:
        whole = boxes[0].union(boxes[-1])
        return tuple(box._replace(x=box.x + mirror(whole).x - whole.x) for box in boxes)

    return frame._replace(
        lanes=slid(frame.lanes),
        foundations=slid(frame.foundations) if piles_too else frame.foundations,
        pack=mirror(frame.pack),
        buttons={name: mirror(box) for name, box in frame.buttons.items()},
        figures=mirror(frame.figures),
    )


def _card(width: float) -> Size:
    return int(width), round(int(width) * _CARD_SHAPE)


class _Plan:
    def __init__(self, rules: Rules, viewport: Viewport, settings: Settings) -> None:
        self._rules, self._viewport, self._settings = rules, viewport, settings
        scale, density = viewport.scale, viewport.density
        self._gap = round(2 * density + min(6.5 * (scale - density), 4 * scale))
        margin = round(2 * density + min(11 * (scale - density), 7 * scale))
        self._inside = viewport.box.inset(margin, margin)
        self._button = math.ceil(_BUTTON * scale)

    def _px(self, length: float) -> int:
        return round(length * self._viewport.scale)

    def _lanes(self, field: Box, width: int) -> tuple[Box, ...]:
        count = self._rules.column_count
        pitch = min((field.w - width) // (count - 1), round(width * 1.25))
        left = field.x + (field.w - width - pitch * (count - 1)) // 2
        return tuple(Box(left + pitch * n, field.y, width, field.h) for n in range(count))

    def _frame(
        self,
        card: Size,
        lanes: tuple[Box, ...],
        foundations: list[Box],
        buttons: dict[str, Box],
        figures: Box,
    ) -> Frame:
        middle = lanes[len(lanes) // 2]
        pack = Box(middle.x, middle.bottom - card[1], *card)
        band = full_band(card[0], self._settings.large_index)
        return Frame(self._viewport, card, band, lanes, tuple(foundations), pack, buttons, figures)

    def railed(self) -> Frame:
        """Columns the full height of the window, and all else in a rail beside them."""
        inside, gap, growth = self._inside, self._gap, self._viewport.growth
        split, rail_cards = gap + round(1.5 * gap * growth), 1.2 + 0.8 * growth
        room = inside.w - 6 * gap - split
        card = _card(
            min(
                (room - gap) / (7 + rail_cards) + 0.01,
                (room - self._px(_RAIL)) / 7,
                self._viewport.height * (0.16 - 0.02 * growth),
            )
        )
        rail_width = max(self._px(_RAIL), int(card[0] * rail_cards) + gap)
        spare = max(0, inside.w - rail_width - 9 * card[0])
        inside = inside.inset(spare // 2, 0)
        split = max(split, (inside.w - rail_width - 7 * card[0]) // 4)
        lanes = self._lanes(inside._replace(w=inside.w - rail_width - split), card[0])
        rail = inside._replace(x=inside.right - rail_width, w=rail_width)

        tools_height = 4 * self._button + 3 * gap
        top, *rows = rail._replace(y=rail.bottom - tools_height, h=tools_height).down(4, gap)
        buttons = dict(zip(_TOOLS, [*top.across(2, gap), *rows], strict=True))
        title = buttons["deal"] = rail._replace(h=self._px(_TITLE))
        figures_height = self._px(_FIGURES)
        tallest = (top.y - title.bottom - figures_height - 4 * gap) // 2
        home = _card(min((rail.w - gap) // 2, card[0], tallest / _CARD_SHAPE))
        homes = rail.centred(2 * home[0] + gap, 0)._replace(
            y=title.bottom + gap, h=2 * home[1] + gap
        )
        foundations = [box for row in homes.down(2, gap) for box in row.across(2, gap)]
        slack = min(top.y - homes.bottom - figures_height, 4 * gap)
        figures = rail._replace(y=homes.bottom + slack // 2, h=figures_height)
        return self._frame(card, lanes, foundations, buttons, figures)

    def _tool_row(self) -> tuple[dict[str, Box], Box]:
        """Buttons along the bottom, and the room that is left above them."""
        inside = self._inside
        height = max(self._button, min(self._px(36), inside.h // 16))
        row = inside._replace(y=inside.bottom - height, h=height)
        buttons = dict(zip(_TOOLS, row.across(len(_TOOLS), self._gap), strict=True))
        return buttons, inside._replace(h=inside.h - height - self._gap)

    def upright(self) -> Frame:
        """Title and foundations above the columns."""
        gap, (buttons, inside) = self._gap, self._tool_row()
        card = _card((inside.w - 6 * gap) / 7)
        head = card[1] + 2 * gap
        lanes = self._lanes(inside._replace(y=inside.y + head, h=inside.h - head), card[0])
        foundations = [Box(lane.x, inside.y, *card) for lane in lanes[3:]]
        corner = Box(lanes[0].x, inside.y, lanes[2].right - lanes[0].x - gap, card[1])
        buttons["deal"], figures = corner.down(2)
        return self._frame(card, lanes, foundations, buttons, figures)

    def with_pack(self, upright: bool) -> Frame:
        """A header, the columns, and below them the pack between two sets of foundations."""
        gap = self._gap
        buttons, inside = self._tool_row() if upright else ({}, self._inside)
        inside = inside.inset(-1, 0)
        tight = max(round(2 * self._viewport.density), round(gap * 0.6))
        card = _card(min((inside.w - 11 * tight) / 12, self._viewport.height * 0.118))
        inside = inside.centred(inside.w, min(inside.h, _TALLEST_TABLE * card[1]))
        top, foot = inside.y + self._button + gap, inside.bottom - self._px(_CAPTION) - card[1]
        lanes = self._lanes(Box(inside.x, top, inside.w, foot - top - gap), card[0])
        header = Box(lanes[0].x, inside.y, lanes[-1].right - lanes[0].x, self._button)
        if not upright:
            width = max(5 * (self._px(27) + gap), min(self._px(290), header.w - self._px(210)))
            tools = header._replace(x=header.right - width + gap, w=width - gap)
            buttons = dict(zip(_TOOLS, tools.across(len(_TOOLS), gap), strict=True))
            header = header._replace(w=header.w - width)
        title = buttons["deal"] = header._replace(w=min(self._px(110), round(header.w * 0.46)))
        rest = header._replace(x=title.right, w=header.w - title.w)
        figures = rest.centred(min(rest.w - 2 * gap, self._px(130)), rest.h)
        foundations = [Box(lane.x, foot, *card) for lane in (*lanes[:4], *lanes[-4:])]
        middle = Box(lanes[4].x, foot, lanes[7].right - lanes[4].x, card[1]).inset(card[0] // 4, 0)
        pack = middle._replace(w=card[0])
        gather = middle._replace(x=pack.right + gap, w=middle.w - pack.w - gap)
        buttons["gather"] = gather.centred(gather.w, min(gather.h, self._px(38)))
        return self._frame(card, lanes, foundations, buttons, figures)._replace(pack=pack)
