"""Pages on a panel, laid out on the small stage's 348x261 grid and scaled to the window.

On a screen that may be held, the grid stretches along the long side, and its text does not.
"""

import math
from abc import abstractmethod
from collections.abc import Iterable, Mapping

from game.layout.geometry import SMALL_STAGE, Box
from game.text import labels, modes
from game.text.message import Message, Wording, said
from game.ui.pages.page import Page
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OnPage
from game.ui.toolkit.scene import Node

LEFT, TOP, WIDTH = 8, 36, 332
RUB_OUT = "backspace"
"""The name of the key, the button and the choice that delete what was typed last."""
_MOST_STRETCH = 2.5
# A row of controls, and the most that it can grow to on a wide sheet without meeting the next.
_ROW, _ROW_PITCH = 24, 29.5


class Sheet:
    """The panel that a page is painted on, and the grid that places things on it."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self.theme = canvas, canvas.theme
        viewport, (width, height) = canvas.viewport, SMALL_STAGE
        self.tall, self.wide = viewport.tall, viewport.lying
        larger = min(1.2 * viewport.zoom, 1.1 * canvas.scale)
        canvas.scale = (max if self.tall else min)(viewport.zoom, larger)
        fills = viewport.thumb or canvas.text_size > 1
        self._across = self._down = viewport.zoom if fills else canvas.scale
        if viewport.upright:
            self._down = min(viewport.height / height, _MOST_STRETCH * viewport.zoom)
        elif self.wide or fills:
            self._across = min(viewport.width / width, _MOST_STRETCH * viewport.zoom)
        self.panel = viewport.box.centred(round(width * self._across), round(height * self._down))
        if self.tall:
            self.panel = self.panel._replace(y=viewport.height - self.panel.h)
        self.thumb = min(viewport.thumb, int((_ROW_PITCH if self.wide else _ROW) * self._down))

    def box(self, x: float, y: float, width: float, height: float) -> Box:
        across, down = self._across, self._down
        size = math.ceil(width * across), math.ceil(height * down)
        return Box(self.panel.x + round(x * across), self.panel.y + round(y * down), *size)

    def for_thumb(self, box: Box) -> Box:
        """A control's box: large enough to touch, and not as high as a stretched row."""
        if self.tall:
            box = box.centred(box.w, min(box.h, self.canvas.px(38)))
        return box.at_least(self.thumb)

    def corner(self, width: float, right: bool = False) -> Box:
        """The place of a button beside the title."""
        box = self.box(LEFT + (WIDTH - width) * right, 6, width, 24)
        grown = self.for_thumb(box)
        return grown._replace(x=box.right - grown.w if right else box.x)

    def row(self, y: float, height: float) -> Box:
        return self.box(LEFT, y, WIDTH, height)

    def chooser(self) -> Box:
        """The place of a stepper under the tabs."""
        return self.box(74, 68 if self.wide else 63, 200, 24)

    def grid(self, box: Box, across: int, down: int, gap: float = 4) -> list[Box]:
        space = self.canvas.px(gap)
        return [cell for row in box.down(down, space) for cell in row.across(across, space)]

    def foot(self, *buttons: Button) -> None:
        """A row of buttons along the bottom."""
        self.canvas.buttons(self.for_thumb(self.row(226, 28)), buttons)

    def keys(self, signs: Iterable[tuple[str, Box]], rub_out: Box, size: float) -> None:
        """A keyboard. Each key sends its own sign as the page's choice."""
        for sign, cell in signs:
            self.canvas.button(sign, cell, Look(spoken=sign), OnPage(sign))
            self.canvas.text(sign, cell, size)
        look = Look(icon=RUB_OUT, spoken=labels.BACKSPACE())
        self.canvas.button(RUB_OUT, rub_out, look, OnPage(RUB_OUT), repeats=True)

    def tabs(
        self, titles: Mapping[str, Message], chosen: str, icons: Mapping[str, str] = {}
    ) -> None:
        cells = self.grid(self.for_thumb(self.row(TOP, 24)), len(titles), 1)
        for (name, label), cell in zip(titles.items(), cells, strict=True):
            # The globe must be found by someone who cannot read the other tabs.
            icon, is_chosen = icons.get(name, ""), name == chosen
            look = Look(label, primary=is_chosen, spoken=label, checked=is_chosen)
            if icon == "globe" or (icon and not self.canvas.fits(label(), cell.inset(3, 0))):
                look = look._replace(label="", icon=icon)
            self.canvas.button(f"tab_{name}", cell, look, OnPage(name))

    def stepper(
        self,
        name: str,
        box: Box,
        subject: str,
        value: str,
        less: Command | None,
        more: Command | None,
        icon: str = "",
    ) -> None:
        """A value between two arrows. `subject` is only spoken."""
        box, side = self.for_thumb(box), max(math.ceil(28 * self.canvas.scale), self.thumb)
        self.canvas.plate(box, self.theme.button_pressed)
        spoken = labels.CHOSEN(name=subject, value=value)
        room, mark = box.inset(side + 2, 0), self.canvas.px(14) * bool(icon)
        if icon:
            self.canvas.icon(icon, room._replace(w=mark), 10, self.theme.accent)
        self.canvas.text(value, room._replace(x=room.x + mark, w=room.w - mark), 8, spoken=spoken)
        look = Look(icon="left", spoken=labels.LESS(setting=subject))
        self.canvas.button(f"{name}_less", box._replace(w=side), look, less)
        right = box._replace(x=box.right - side, w=side)
        look = Look(icon="right", spoken=labels.MORE(setting=subject))
        self.canvas.button(f"{name}_more", right, look, more)

    def pager(self, name: str, index: int, total: int) -> None:
        """A stepper at the foot of the sheet. It sends the index before or after this one."""
        spoken = modes.OF(number=index + 1, total=total)
        place = Wording.of(f"{index + 1} / {total}", lambda _: spoken)
        less, more = OnPage(index - 1), OnPage(index + 1)
        self.stepper(name, self.box(104, 228, 140, 26), labels.PAGE(), place, less, more)


class SheetPage(Page):
    """A page on a panel, over whatever was there."""

    @abstractmethod
    def paint_sheet(self, sheet: Sheet) -> None: ...

    def paint_on(self, canvas: Canvas) -> None:
        sheet = Sheet(canvas)
        canvas.layer += 1
        canvas.nodes.append(Node("dialog", sheet.panel, said(self.title), type(self).__name__))
        canvas.veil()
        canvas.panel(sheet.panel)
        title = sheet.box(54, 6, 240, 24) if canvas.viewport.upright else sheet.box(42, 6, 264, 24)
        canvas.heading(said(self.title), title, 11)
        self.paint_sheet(sheet)
        if self.has_previous:
            look = Look(icon="left", spoken=labels.PREVIOUS_PAGE())
            canvas.button("previous", sheet.corner(28), look, Action.PREVIOUS_PAGE)
        look = Look(icon="close", spoken=labels.CLOSE())
        canvas.button("close", sheet.corner(28, right=True), look, Action.CLOSE_PAGES)
