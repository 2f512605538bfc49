"""Builds a scene, a part at a time."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from assets_src.themes import Colour, Theme
from game.layout.geometry import Box, Viewport
from game.text.message import Message, said
from game.ui.art import surfaces, text
from game.ui.art.colours import mix
from game.ui.art.glyphs import margin
from game.ui.art.icons import icon
from game.ui.art.pictures import Picture
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.scene import HEADING, Node, Scene, Sprite

Align = Literal["left", "centre", "right"]

_LEAST_CAP = 6
_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Look(NamedTuple):
    """A button's face. Where both do not fit it keeps the icon, or if `wordy` a label that fits.

    `spoken` names a button that shows no label of its own.
    """

    label: str | Message = ""
    icon: str = ""
    primary: bool = False
    wordy: bool = False
    align: Align = "centre"
    spoken: str | Message = ""
    checked: bool | None = None


class Button(NamedTuple):
    name: str
    look: Look
    command: Command | None


class Canvas:
    """Text sizes are cap heights in the small stage's pixels; boxes are in real ones.

    A button whose action or page is not among those `offered` is drawn disabled.
    """

    def __init__(
        self,
        viewport: Viewport,
        theme: Theme,
        offered: Container[Action | OpenPage] = (),
        pressed: Container[str] = (),
        focused: str = "",
    ) -> None:
        self.viewport, self.theme, self.scale = viewport, theme, viewport.scale
        self.offered, self._pressed, self._focused = offered, pressed, focused
        self.sprites: list[Sprite] = []
        self.nodes: list[Node] = []
        self.cut_short: list[str] = []
        self.layer = 0
        self.held_from: int | None = None

    def scene(self) -> Scene:
        felt = surfaces.felt(self.viewport[:2], self.theme)
        return Scene(felt, self.sprites, self.nodes, self.cut_short, self.held_from)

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
        made = Canvas(self.viewport, self.theme)
        made.go_on_from(self)
        return made

    def go_on_from(self, other: "Canvas") -> None:
        """Hold just what that one holds."""
        self.sprites, self.nodes, self.cut_short = (
            other.sprites[:],
            other.nodes[:],
            other.cut_short[:],
        )
        self.layer = other.layer

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def put(
        self,
        picture: Picture,
        x: int,
        y: int,
        height: int | None = None,
        opacity: float = 1,
        angle: float = 0,
    ) -> None:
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
        """One line, made smaller if it must be to fit."""
        self.nodes.append(Node("text", box, words, spoken=spoken))
        self._fitted(words, box, size, colour, align, bold)

    def heading(self, words: str, box: Box, size: float, colour: Colour | None = None) -> None:
        self.nodes.append(Node("text", box, words, HEADING))
        self._fitted(words, box, size, colour or self.theme.accent, "centre", True)

    def fits(self, words: str, box: Box, bold: bool = False) -> bool:
        """On one line, in the smallest letters."""
        return text.width(words, _LEAST_CAP, bold) <= box.w

    def _fitted(
        self, words: str, box: Box, size: float, colour: Colour | None, align: Align, bold: bool
    ) -> None:
        cap = self.px(size)
        while cap > _LEAST_CAP and text.width(words, cap, bold) > box.w:
            cap -= 1
        if text.width(words, cap, bold) > box.w:
            self.cut_short.append(words)
            while len(words) > 1 and text.width(words, cap, bold) > box.w:
                words = words[:-2] + "…"
        self._line(words, box, cap, colour, align, bold)

    def _line(
        self, words: str, box: Box, cap: int, colour: Colour | None, align: Align, bold: bool
    ) -> None:
        line = text.line(words, cap, colour or self.theme.ink, bold)
        x = box.x + int((box.w - line.width) * _SHARES[align])
        self.put(line, x, box.y + (box.h - cap) // 2 - margin(cap))

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = 8,
        colour: Colour | None = None,
        align: Align = "centre",
    ) -> None:
        self.nodes.append(Node("text", box, words))
        for cap in range(self.px(size), _LEAST_CAP - 1, -1):
            lines, pitch = text.wrap(words, cap, box.w), text.line_height(cap)
            if len(lines) * pitch <= box.h:
                break
        else:
            self.cut_short.append(words)
        rows = box.centred(box.w, len(lines) * pitch).down(len(lines))
        for line, row in zip(lines, rows, strict=True):
            self._line(line, row, cap, colour, align, False)

    def plate(self, box: Box, fill: Colour, edge: Colour | None = None, radius: float = 4) -> None:
        self.put(surfaces.plate(box.size, fill, edge, self.px(radius)), box.x, box.y)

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

    def state_of(self, name: str, command: Command | None) -> tuple[bool, bool, bool]:
        """Whether a button is usable, pressed and focused."""
        return self._usable(command) is not None, name in self._pressed, name == self._focused

    def _usable(self, command: Command | None) -> Command | None:
        refused = isinstance(command, Action | OpenPage) and command not in self.offered
        return None if refused else command

    def _face(self, box: Box, look: Look, ink: Colour) -> None:
        label, size = said(look.label), 8 if box.w >= self.px(130) else 7
        side, gap, wide = self.px(12), self.px(4), text.width(label, self.px(size))
        inside = box.inset(self.px(1.4), 0)
        if look.icon and label and side + gap + wide <= box.w - self.px(4):
            left = (
                box.x + self.px(9) if look.align == "left" else box.centred(side + gap + wide, 0).x
            )
            gap += self.px(3) * (look.align == "left")
            self.icon(look.icon, box._replace(x=left, w=side), 12, ink)
            room = box._replace(x=left + side + gap, w=wide)
            self._fitted(label, room, size, ink, "centre", False)
        elif look.icon and not (look.wordy and self.fits(label, inside)):
            self.icon(look.icon, box, 14, ink)
        elif label:
            self._fitted(label, inside, size, ink, "centre", False)
