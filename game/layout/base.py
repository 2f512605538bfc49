"""What every rule set's layout is built from."""

from abc import ABC, abstractmethod

from game.layout.frame import Frame
from game.layout.geometry import Box, Size, Viewport, full_band

CARD_SHAPE = 1.4
TOOLS = ("menu", "new", "hint", "redo", "undo")
_JUMBO_BELOW = 72  # in points


def card_size(width: float, shape: float = CARD_SHAPE) -> Size:
    return int(width), round(int(width) * shape)


class Layout(ABC):
    """The maker of one rule set's frame, for one size of window."""

    def __init__(self, columns: int, viewport: Viewport, large_index: bool) -> None:
        self._columns, self._viewport, self._large_index = columns, viewport, large_index
        scale, density = viewport.scale, viewport.density
        self._gap = round(2 * density + min(6.5 * (scale - density), 4 * scale))
        margin = round(2 * density + min(11 * (scale - density), 7 * scale))
        if viewport.tall:  # width is scarce
            self._gap = margin = round(viewport.width / 130)
        self._inside = viewport.box.inset(margin, margin)
        self._button = viewport.button

    @abstractmethod
    def right_handed(self) -> Frame: ...

    def left_handed(self) -> Frame:
        frame = self.right_handed()
        return frame._replace(
            lanes=self._mirrored_as_one(frame.lanes),
            pack=self._mirrored(frame.pack),
            pack_slot=frame.pack_slot and self._mirrored(frame.pack_slot),
            buttons={name: self._mirrored(box) for name, box in frame.buttons.items()},
            figures=self._mirrored(frame.figures),
        )

    def _mirrored(self, box: Box) -> Box:
        return box._replace(x=self._viewport.width - box.right)

    def _mirrored_as_one(self, boxes: tuple[Box, ...]) -> tuple[Box, ...]:
        """Columns and foundations keep their order, for moves are written by it."""
        whole = boxes[0].union(boxes[-1])
        return tuple(box._replace(x=box.x + self._mirrored(whole).x - whole.x) for box in boxes)

    def _px(self, length: float) -> int:
        return round(length * self._viewport.scale)

    def _is_jumbo(self, width: float) -> bool:
        return bool(self._viewport.thumb) and int(width) < _JUMBO_BELOW * self._viewport.density

    def _lanes(self, field: Box, width: int, rows: int = 1) -> tuple[Box, ...]:
        count = self._columns // rows
        pitch = min((field.w - width) // (count - 1), round(width * (1.25 if rows == 1 else 1.5)))
        left = field.x + (field.w - width - pitch * (count - 1)) // 2
        return tuple(
            Box(left + pitch * n, row.y, width, row.h)
            for row in field.down(rows, 4 * self._gap)
            for n in range(count)
        )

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
        jumbo, homes = self._is_jumbo(card[0]) or lanes[0].y != lanes[-1].y, tuple(foundations)
        band = full_band(card[0], self._large_index, jumbo)
        return Frame(self._viewport, card, band, lanes, homes, pack, buttons, figures, jumbo)

    def _tool_row(self) -> tuple[dict[str, Box], Box]:
        """Buttons along the bottom, and the room that is left above them."""
        inside = self._inside
        height = max(self._button, min(self._px(36), inside.h // 16))
        row = inside._replace(y=inside.bottom - height, h=height)
        buttons = dict(zip(TOOLS, row.across(len(TOOLS), self._gap), strict=True))
        return buttons, inside._replace(h=inside.h - height - self._gap)
