"""The table for Russian Solitaire and Yukon."""

from game.layout.base import CARD_SHAPE, TOOLS, Layout, card_size
from game.layout.frame import Frame
from game.layout.geometry import Box

# In the small stage's pixels.
_RAIL, _WIDE_RAIL, _TITLE = 50, 90, 33
_FIGURES, _TALLEST_FIGURES, _FIGURES_ACROSS = 44, 70, 28
_PHONE_SHAPE = 1.55
_AS_GOOD_AS_EQUAL = 0.97  # Foundations a little smaller would need every face drawn twice.


class OnePackLayout(Layout):
    """Seven columns, with all else in a rail beside them or, upright, in a header."""

    def right_handed(self) -> Frame:
        if self._viewport.upright:
            return self._with_header()
        return self._for_a_lying_phone() if self._viewport.lying else self._with_rail()

    def left_handed(self) -> Frame:
        frame = super().left_handed()
        return frame._replace(foundations=self._mirrored_as_one(frame.foundations))

    def _with_rail(self) -> Frame:
        """Columns the full height of the window, and all else in a rail beside them."""
        inside, gap, growth = self._inside, self._gap, self._viewport.growth
        split, rail_cards = gap + round(1.5 * gap * growth), 1.2 + 0.8 * growth
        room = inside.w - 6 * gap - split
        card = card_size(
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
        rail = inside._replace(x=inside.right - rail_width, w=rail_width)

        # In a rail that is wide enough, Redo and Undo share a row, which leaves more to the dolls.
        per_row = (2, 1, 2) if rail.w >= self._px(_WIDE_RAIL) else (2, 1, 1, 1)
        # The cap matters only below the small stage, where a kiosk draws a table with no tools.
        tools_height = min(len(per_row) * (self._button + gap) - gap, inside.h * 9 // 20)
        top = rail._replace(y=rail.bottom - tools_height, h=tools_height)
        buttons = self._tools_in_rows(top, per_row)
        title = buttons["deal"] = rail._replace(h=self._px(_TITLE))
        figures_height = self._px(_FIGURES)
        tallest = (top.y - title.bottom - figures_height - 4 * gap) // 2
        home = card_size(min((rail.w - gap) // 2, card[0], tallest / CARD_SHAPE))
        if home[0] >= _AS_GOOD_AS_EQUAL * card[0]:
            card = home
        lanes = self._lanes(inside._replace(w=inside.w - rail_width - split), card[0])
        homes = rail.centred(2 * home[0] + gap, 0)._replace(
            y=title.bottom + gap, h=2 * home[1] + gap
        )
        foundations = [box for row in homes.down(2, gap) for box in row.across(2, gap)]
        free = rail._replace(y=homes.bottom, h=top.y - homes.bottom)
        figures = free.centred(rail.w, min(free.h - gap, self._px(_TALLEST_FIGURES)))
        return self._frame(card, lanes, foundations, buttons, figures)

    def _for_a_lying_phone(self) -> Frame:
        """A phone on its side has width to spare for large buttons, and no height."""
        inside, gap = self._inside, self._gap
        width = min(round(inside.w * 0.27), self._px(170))
        rail, field = inside._replace(x=inside.right - width, w=width), inside.w - width - 3 * gap
        card = card_size(min((field - 6 * gap) / 7, self._viewport.height * 0.16))
        lanes = self._lanes(inside._replace(w=field), card[0])

        height = 3 * self._button + 2 * gap
        top = rail._replace(y=rail.bottom - height, h=height)
        buttons = self._tools_in_rows(top, (2, 2, 1))
        title = buttons["deal"] = rail._replace(h=max(self._button, self._px(_TITLE)))
        tallest = top.y - title.bottom - self._px(_FIGURES_ACROSS) - 3 * gap
        home = card_size(min((rail.w - 3 * gap) // 4, card[0], tallest / CARD_SHAPE))
        homes = rail.centred(4 * home[0] + 3 * gap, home[1])._replace(y=title.bottom + gap)
        between = rail._replace(y=homes.bottom, h=top.y - homes.bottom)
        figures = between.centred(rail.w, min(between.h - gap, self._px(36)))
        return self._frame(card, lanes, homes.across(4, gap), buttons, figures)

    def _tools_in_rows(self, box: Box, per_row: tuple[int, ...]) -> dict[str, Box]:
        rows = zip(box.down(len(per_row), self._gap), per_row, strict=True)
        places = [place for row, count in rows for place in row.across(count, self._gap)]
        return dict(zip(TOOLS, places, strict=True))

    def _with_header(self) -> Frame:
        """Title and foundations above the columns."""
        gap, (buttons, inside) = self._gap, self._tool_row()
        width = (inside.w - 6 * gap) / 7
        on_a_phone = self._viewport.tall and self._is_jumbo(width)
        card = card_size(width, _PHONE_SHAPE if on_a_phone else CARD_SHAPE)
        title_height = max(self._button, card[1] // 2)
        height = max(card[1], title_height + self._px(_FIGURES_ACROSS))
        head = height + 2 * gap
        lanes = self._lanes(inside._replace(y=inside.y + head, h=inside.h - head), card[0])
        foundations = [Box(lane.x, inside.y, *card) for lane in lanes[3:]]
        title = Box(lanes[0].x, inside.y, lanes[2].right - lanes[0].x - gap, title_height)
        buttons["deal"], figures = title, title._replace(y=title.bottom, h=height - title.h)
        return self._frame(card, lanes, foundations, buttons, figures)
