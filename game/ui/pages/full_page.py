"""A page that fills the window, lying down or upright."""

from abc import abstractmethod

from assets_src.themes import CHAPTER_TABLES, HIGH_CONTRAST, table_theme
from game.layout.geometry import Box
from game.play.settings import Settings
from game.text import labels
from game.text.message import said
from game.ui.art import scenes
from game.ui.pages.page import Page
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import Action
from game.ui.toolkit.scene import Node
from game.ui.toolkit.screen import Music

# In the small stage's pixels.
_MARGIN, _WIDEST, _TALLEST, _BUTTON = 6, 440, 760, 26


class FullPage(Page):
    """A page that hides the game. Its ground stays behind any sheet that opens from it."""

    @property
    def opaque(self) -> bool:
        return True

    @property
    def music(self) -> Music:
        return "title", 0.0

    def paint_ground(self, canvas: Canvas, room: Box, upright: bool) -> None:
        """Put something in the place of the felt."""

    @abstractmethod
    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None: ...

    def paint_corners(self, canvas: Canvas, room: Box) -> None:
        if self.has_previous:
            look = Look(icon="left", spoken=labels.PREVIOUS_PAGE())
            canvas.button("previous", corner(canvas, room), look, Action.PREVIOUS_PAGE)
        look = Look(icon="close", spoken=labels.CLOSE())
        canvas.button("close", corner(canvas, room, right=True), look, Action.CLOSE_PAGES)

    def paint(self, canvas: Canvas, since_step: float) -> None:
        usual = canvas.scale
        self.paint_ground(canvas, *fill_window(canvas))
        canvas.scale = usual
        super().paint(canvas, since_step)

    def paint_on(self, canvas: Canvas) -> None:
        room, upright = fill_window(canvas)
        canvas.nodes.append(
            Node("dialog", canvas.viewport.box, said(self.title), type(self).__name__)
        )
        self.paint_in(canvas, room, upright)
        self.paint_corners(canvas, room)


def set_scene(canvas: Canvas, chapter: int, view: scenes.View, settings: Settings) -> None:
    """Paint from here on against a chapter's scene, in its colours."""
    canvas.theme = table_theme(settings.table, settings.night, CHAPTER_TABLES[chapter])
    canvas.backdrop = scenes.scene(chapter, view, settings.night or settings.table == HIGH_CONTRAST)


def corner(canvas: Canvas, room: Box, right: bool = False) -> Box:
    """The place of a button beside the title."""
    width = max(canvas.px(_BUTTON + 4), canvas.viewport.thumb)
    return Box(room.right - width if right else room.x, room.y, width, button_height(canvas))


def fill_window(canvas: Canvas) -> tuple[Box, bool]:
    """Scales the canvas to its window. Gives the room to paint in, and whether it is upright."""
    viewport = canvas.viewport
    upright = viewport.height > viewport.width
    canvas.scale = min(viewport.zoom, viewport.height / 480) if upright else viewport.zoom
    canvas.scale = max(canvas.scale, viewport.scale if viewport.tall else viewport.density)
    px, inside = canvas.px, viewport.box.inset(canvas.px(_MARGIN), canvas.px(_MARGIN))
    return inside.centred(min(inside.w, px(_WIDEST)), min(inside.h, px(_TALLEST))), upright


def button_height(canvas: Canvas) -> int:
    return max(canvas.px(_BUTTON), canvas.viewport.thumb)


def split(box: Box, top: int, gap: int = 0) -> tuple[Box, Box]:
    return box._replace(h=top), box._replace(y=box.y + top + gap, h=box.h - top - gap)
