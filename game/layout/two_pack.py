"""The table for the two-pack game."""

from game.layout.base import CARD_SHAPE, TOOLS, Layout, card_size
from game.layout.frame import Frame
from game.layout.geometry import Box, Size

_CAPTION, _GATHER = 11, 58  # in the small stage's pixels
_LANE_IN_WIDTHS = 4.6  # the height in which a dealt column can be read
_LEAST_ROW = 160  # in points: the bar must leave something of the lower row


class TwoPackLayout(Layout):
    """Twelve columns in one row or two, with eight foundations and the pack."""

    def right_handed(self) -> Frame:
        return self._upright() if self._viewport.upright else self._landscape()

    @property
    def _tight(self) -> int:
        return max(round(2 * self._viewport.density), round(self._gap * 0.6))

    def _landscape(self) -> Frame:
        """A header, the columns, and below them the pack between two sets of foundations."""
        gap, inside = self._gap, self._inside.inset(-1, 0)
        card = card_size(min((inside.w - 11 * self._tight) / 12, self._viewport.height * 0.118))
        top, foot = inside.y + self._button + gap, inside.bottom - self._px(_CAPTION) - card[1]
        lanes = self._lanes(Box(inside.x, top, inside.w, foot - top - gap), card[0])
        header = Box(lanes[0].x, inside.y, lanes[-1].right - lanes[0].x, self._button)
        narrowest = 5 * (max(self._px(27), self._viewport.thumb) + gap)
        width = max(narrowest, min(self._px(290), header.w - self._px(210)))
        tools = header._replace(x=header.right - width + gap, w=width - gap)
        buttons = dict(zip(TOOLS, tools.across(len(TOOLS), gap), strict=True))
        buttons["deal"], figures = self._title_and_figures(header._replace(w=header.w - width))
        foundations = [Box(lane.x, foot, *card) for lane in (*lanes[:4], *lanes[-4:])]
        middle = Box(lanes[4].x, foot, lanes[7].right - lanes[4].x, card[1]).inset(card[0] // 4, 0)
        pack = middle._replace(w=card[0])
        gather = middle._replace(x=pack.right + gap, w=middle.w - pack.w - gap)
        height = min(gather.h, max(self._px(38), self._button))
        buttons["gather"] = gather.centred(gather.w, height)
        return self._with_pack(self._frame(card, lanes, foundations, buttons, figures), pack)

    def _upright(self) -> Frame:
        """The pack is in the header, which leaves Gather and the foundations room by the thumbs."""
        gap, (buttons, inside) = self._gap, self._tool_row()
        header = inside._replace(h=self._button)
        width = round(header.h / CARD_SHAPE)
        pack = header._replace(x=header.right - width, w=width)
        buttons["deal"], figures = self._title_and_figures(header._replace(w=header.w - width))

        home = card_size((inside.w - self._px(_GATHER) - 8 * self._tight) / 8)
        height = max(home[1] + self._px(_CAPTION), self._button)
        foot = inside._replace(y=inside.bottom - height, h=height)
        side = foot._replace(w=4 * home[0] + 3 * self._tight, h=home[1])
        sides = side, side._replace(x=foot.right - side.w)
        foundations = [box for each in sides for box in each.across(4, self._tight)]
        buttons["gather"] = foot._replace(h=max(home[1], self._button)).inset(side.w + gap, 0)

        field = inside._replace(y=header.bottom + gap, h=foot.y - header.bottom - 3 * gap)
        card, rows = self._largest_card(field)
        lanes = self._lanes(field, card[0], rows)
        return self._with_pack(self._frame(card, lanes, foundations, buttons, figures), pack)

    def _largest_card(self, field: Box) -> tuple[Size, int]:
        """The card's size and the number of rows. Two rows must give a much larger card."""
        in_one = (field.w - 11 * self._tight) / 12
        in_two = min((field.w - 5 * self._gap) / 6, field.h / 2 / _LANE_IN_WIDTHS)
        if in_two >= 1.2 * in_one and field.h >= 2 * _LEAST_ROW * self._viewport.density:
            return card_size(in_two), 2
        return card_size(in_one), 1

    def _title_and_figures(self, header: Box) -> tuple[Box, Box]:
        title = header._replace(w=min(self._px(110), round(header.w * 0.46)))
        rest = header._replace(x=title.right, w=header.w - title.w)
        return title, rest.centred(min(rest.w - 2 * self._gap, self._px(130)), rest.h)

    def _with_pack(self, frame: Frame, pack: Box) -> Frame:
        px = self._px
        captions = (box._replace(y=box.bottom + px(1), h=px(10)) for box in frame.foundations)
        return frame._replace(pack=pack, pack_slot=pack, captions=tuple(captions))
