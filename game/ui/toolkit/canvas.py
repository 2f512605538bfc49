"""The canvas that screens paint on, and the look of its buttons."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from assets_src.themes import Colour, Theme
from game.layout.geometry import Box, Viewport
from game.text.message import Message, said
from game.ui.art import surfaces, text
from game.ui.art.glyphs import margin
from game.ui.art.icons import icon
from game.ui.art.pictures import Picture
from game.ui.art.svg import mix
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.scene import HEADING, Node, Scene, Sprite

Align = Literal["left", "centre", "right"]

_LEAST_CAP, _PROSE = 6, 9
_GLARE = 190  # A colour with more than this of red, green or blue is too bright for the night.
_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Look(NamedTuple):
    """A button's face: a label, an icon, or both where both fit."""

    label: str | Message = ""
    icon: str = ""
    primary: bool = False
    wordy: bool = False  # Where only one fits, it keeps the label and not the icon.
    align: Align = "centre"
    spoken: str | Message = ""  # The name of a button that shows no label of its own.
    checked: bool | None = None


class Button(NamedTuple):
    """A button that has not yet been given a place."""

    name: str
    look: Look
    command: Command | None


class Canvas:
    """A scene in the making, on which the screens paint in turn.

    Text sizes are cap heights in the small stage's pixels, and boxes are in real ones. With a
    `text_size` above 1, all text grows as far as its box allows, onto more lines if need be.
    At night, it dims whatever is bright and is not in the theme's own colours.
    A button whose action or page is not among those `offered` is drawn disabled.
    """

    def __init__(
        self,
        viewport: Viewport,
        theme: Theme,
        offered: Container[Action | OpenPage] = (),
        pressed: Container[str] = (),
        focused: str = "",
        text_size: float = 1.0,
    ) -> None:
        self.viewport, self.theme, self.scale = viewport, theme, viewport.scale
        self.text_size = text_size
        self.backdrop: Picture | None = None  # It takes the place of the felt.
        self.offered, self._pressed, self._focused = offered, pressed, focused
        self.sprites: list[Sprite] = []
        self.nodes: list[Node] = []
        self.cut_short: list[str] = []  # Text that did not fit.
        self.layer = 0
        self.held_from: int | None = None  # The sprites from this one on are in the player's hand.

    def scene(self) -> Scene:
        ground = self.backdrop or surfaces.felt(self.viewport[:2], self.theme)
        return Scene(ground, self.sprites, self.nodes, self.cut_short, self.held_from)

    @contextmanager
    def within(self, viewport: Viewport, x: int, y: int, turned: bool = False) -> Iterator[None]:
        """Paint as if that viewport were the window, and had its corner at this place.

        What is `turned` is upside down.
        """
        outer, sprites, nodes = (self.viewport, self.scale), len(self.sprites), len(self.nodes)
        self.viewport, self.scale = viewport, viewport.scale
        yield
        self.viewport, self.scale = outer
        if turned:
            width, height, _ = viewport
            self.sprites[sprites:] = [
                s._replace(
                    x=width - s.x - s.picture.width, y=height - s.y - s.height, angle=s.angle + 180
                )
                for s in self.sprites[sprites:]
            ]
            self.nodes[nodes:] = [
                n._replace(box=Box(width - n.box.right, height - n.box.bottom, *n.box.size))
                for n in self.nodes[nodes:]
            ]
        if x or y:
            self.sprites[sprites:] = [
                s._replace(x=s.x + x, y=s.y + y) for s in self.sprites[sprites:]
            ]
            self.nodes[nodes:] = [n._replace(box=n.box.moved(x, y)) for n in self.nodes[nodes:]]

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        first = len(self.sprites)
        yield
        if opacity < 1:
            self.sprites[first:] = [
                s._replace(opacity=s.opacity * opacity) for s in self.sprites[first:]
            ]

    def copy(self) -> "Canvas":
        made = Canvas(self.viewport, self.theme, text_size=self.text_size)
        made.go_on_from(self)
        return made

    def go_on_from(self, other: "Canvas") -> None:
        """Replaces all that has been painted here with what has been painted there."""
        self.sprites, self.nodes, self.cut_short = (
            other.sprites[:],
            other.nodes[:],
            other.cut_short[:],
        )
        self.layer = other.layer

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def cap(self, size: float) -> int:
        """The height of a capital at the player's text size. Headings gain no more than prose."""
        return self.px(size + min(size, _PROSE) * (self.text_size - 1))

    def put(
        self,
        picture: Picture,
        x: int,
        y: int,
        height: int | None = None,
        opacity: float = 1,
        angle: float = 0,
    ) -> None:
        if picture.glares and self.theme.night:
            picture = surfaces.dimmed(picture)
        rows = picture.height if height is None else height
        self.sprites.append(Sprite(picture, x, y, rows, self.layer, opacity, angle))

    def centre(self, picture: Picture, box: Box) -> None:
        self.put(picture, *box.centred(*picture.size)[:2])

    def icon(self, name: str, box: Box, side: float, colour: Colour | None = None) -> None:
        self.centre(icon(name, self.px(side), colour or self.theme.ink), box)

    def text(
        self,
        words: str,
        box: Box,
        size: float = 8,
        colour: Colour | None = None,
        align: Align = "centre",
        bold: bool = False,
        spoken: str | None = None,
    ) -> None:
        """A label, which is made smaller if it must be to fit."""
        self.nodes.append(Node("text", box, words, spoken=spoken))
        self._fitted(words, box, size, colour, align, bold)

    def heading(self, words: str, box: Box, size: float, colour: Colour | None = None) -> None:
        self.name_heading(words, box)
        self._fitted(words, box, size, colour or self.theme.accent, "centre", True)

    def name_heading(self, words: str, box: Box) -> None:
        """Tell a screen reader of a heading that is drawn as a picture."""
        self.nodes.append(Node("text", box, words, HEADING))

    def fits(self, words: str, box: Box, bold: bool = False) -> bool:
        """On one line, in the smallest letters."""
        return text.width(words, _LEAST_CAP, bold) <= box.w

    def _fitted(
        self, words: str, box: Box, size: float, colour: Colour | None, align: Align, bold: bool
    ) -> None:
        cap = self.px(size)
        if larger := text.fitted(words, box.size, self.cap(size), cap + 1, bold):
            return self._lines(*larger, box, colour, align, bold)
        while cap > _LEAST_CAP and text.width(words, cap, bold) > box.w:
            cap -= 1
        if text.width(words, cap, bold) > box.w:
            self.cut_short.append(words)
            while len(words) > 1 and text.width(words, cap, bold) > box.w:
                words = words[:-2] + "…"
        return self._lines([words], cap, box, colour, align, bold)

    def _lines(
        self,
        lines: Sequence[str],
        cap: int,
        box: Box,
        colour: Colour | None,
        align: Align,
        bold: bool = False,
    ) -> None:
        pitch = text.line_height(cap)
        top = box.y + (box.h - cap - pitch * (len(lines) - 1)) // 2 - margin(cap)
        for number, words in enumerate(lines):
            line = text.line(words, cap, colour or self.theme.ink, bold)
            self.put(line, box.x + int((box.w - line.width) * _SHARES[align]), top + number * pitch)

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = 8,
        colour: Colour | None = None,
        align: Align = "centre",
    ) -> None:
        self.nodes.append(Node("text", box, words))
        found = text.fitted(words, box.size, self.cap(size), _LEAST_CAP)
        if found is None:
            found = text.wrap(words, _LEAST_CAP, box.w), _LEAST_CAP
            if len(found[0]) * text.line_height(_LEAST_CAP) > box.h:
                self.cut_short.append(words)
        self._lines(*found, box, colour, align)

    def plate(self, box: Box, fill: Colour, edge: Colour | None = None, radius: float = 4) -> None:
        if self.theme.night:
            fill, edge = self._by_night(fill), edge and self._by_night(edge)
        self.put(surfaces.plate(box.size, fill, edge, self.px(radius)), box.x, box.y)

    def _by_night(self, colour: Colour) -> Colour:
        glares = max(colour[:3]) > _GLARE and colour not in self.theme
        return surfaces.by_night(colour) if glares else colour

    def panel(self, box: Box) -> None:
        self.plate(box, self.theme.panel, self.theme.panel_edge, 6)

    def glow(self, box: Box, colour: Colour, thickness: int) -> None:
        self.put(surfaces.glow(box.size, colour, thickness), box.x - thickness, box.y - thickness)

    def veil(self) -> None:
        """Dim all that has been drawn."""
        band = surfaces.veil(self.viewport.width)
        for y in range(0, self.viewport.height, band.height):
            self.put(band, 0, y)

    def control(
        self,
        name: str,
        box: Box,
        label: str,
        command: Command | None,
        repeats: bool = False,
        checked: bool | None = None,
    ) -> None:
        usable = self._usable(command)
        self.nodes.append(Node("button", box, label, name, usable, repeats, checked=checked))
        if name == self._focused:
            self.glow(box, self.theme.ink, max(2, self.px(1.6)))

    def button(
        self, name: str, box: Box, look: Look, command: Command | None, repeats: bool = False
    ) -> None:
        theme, command = self.theme, self._usable(command)
        fill, edge, ink = theme.button, theme.button_edge, theme.ink
        if command is None:
            edge, ink = mix(edge, fill, 0.6), mix(ink, fill, 0.58)
        elif look.primary:
            fill, edge, ink = theme.accent, mix(theme.accent, theme.ink, 0.5), theme.accent_ink
        if command is not None and name in self._pressed:
            fill = mix(fill, theme.button_pressed, 0.3 if look.primary else 1)
        self.plate(box, fill, edge)
        self._face(box, look, ink)
        self.control(name, box, said(look.spoken or look.label), command, repeats, look.checked)

    def buttons(self, row: Box, buttons: Sequence[Button], gap: float = 4) -> None:
        """Buttons of equal width, side by side."""
        cells = row.across(len(buttons), self.px(gap))
        for (name, look, command), cell in zip(buttons, cells, strict=True):
            self.button(name, cell, look, command)

    def state_of(self, name: str, command: Command | None) -> tuple[bool, bool, bool]:
        """Whether a button is usable, pressed and focused."""
        return self._usable(command) is not None, name in self._pressed, name == self._focused

    def _usable(self, command: Command | None) -> Command | None:
        refused = isinstance(command, Action | OpenPage) and command not in self.offered
        return None if refused else command

    def _face(self, box: Box, look: Look, ink: Colour) -> None:
        label, size = said(look.label), 8 if box.w >= self.px(130) else 7
        side, gap, inside = self.px(12), self.px(4), box.inset(self.px(1.4), 0)
        room = box.w - side - gap - self.px(4)
        both_fit = bool(look.icon and label) and text.width(label, self.px(size)) <= room
        wide = text.width(label, self.cap(size))
        if both_fit and wide <= room - self.px(10) * (look.align == "left" and self.text_size > 1):
            left = (
                box.x + self.px(9) if look.align == "left" else box.centred(side + gap + wide, 0).x
            )
            gap += self.px(3) * (look.align == "left")
            self.icon(look.icon, box._replace(x=left, w=side), 12, ink)
            self._fitted(label, box._replace(x=left + side + gap, w=wide), size, ink, "left", False)
        elif look.icon and not (both_fit or (look.wordy and self.fits(label, inside))):
            side = min(self.cap(14), max(self.px(14), round(0.7 * min(box.size))))
            self.icon(look.icon, box, side / self.scale, ink)
        elif label:
            roomy = box.inset(self.px(4), self.px(1))  # Large letters need a wider margin.
            if self.text_size > 1 and text.width(label, self.px(size)) <= roomy.w:
                inside = roomy
            self._fitted(label, inside, size, ink, "centre", False)
