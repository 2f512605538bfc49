"""The way to every mode."""

from game.layout.geometry import Box
from game.text import kiosk, menus, modes
from game.text import table as words
from game.ui.art import surfaces
from game.ui.pages.full_page import FullPage, button_height, grid, split
from game.ui.pages.page import MIDNIGHT_WATCH
from game.ui.table.emblems import row_of_dolls
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import Action, OpenPage
from game.ui.toolkit.context import ModeListing, Tile

_Link = tuple[str, Look, Action | OpenPage]
_LINKS: tuple[_Link, ...] = (
    ("games", Look(modes.GAMES, "cards"), OpenPage.GAMES),
    ("statistics", Look(menus.ITEMS["statistics"], "chart"), OpenPage.STATISTICS),
    ("settings", Look(menus.ITEMS["settings"], "settings"), OpenPage.SETTINGS),
    ("help", Look(menus.ITEMS["help"], "book", wordy=True), OpenPage.HELP),
)
_FINISH: _Link = "leave", Look(kiosk.FINISH, "quit"), Action.LEAVE


class HomePage(FullPage):
    title = modes.HOME

    @property
    def due(self) -> float:
        return MIDNIGHT_WATCH

    def update(self) -> None:
        if not self.covered:
            self._tiles = [(mode, mode.tile(self.player)) for mode in self.context.modes.values()]

    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None:
        px, gap = canvas.px, canvas.px(6 if upright else 4)
        head, rest = split(
            room, room.h // 5 if upright else max(px(32), button_height(canvas)), gap
        )
        height = 2 * max(px(40), button_height(canvas)) + gap if upright else button_height(canvas)
        body, foot = split(rest, rest.h - height - gap, gap)
        self._heading(canvas, head, upright)
        tiles = self._tiles
        count = -(-len(tiles) // 2) if upright else 1 + (len(tiles) > 3)
        # Where the tiles do not share out evenly, those of the first row are wider.
        rows = enumerate(body.down(count, gap))
        cells = [cell for n, row in rows for cell in row.across((len(tiles) + n) // count, gap)]
        for (mode, tile), cell in zip(tiles, cells, strict=True):
            self._tile(canvas, mode, tile, cell)
        cells = grid(foot, 2, 2, gap) if upright else foot.across(len(_LINKS), gap)
        links = (_LINKS[0], *_LINKS[2:], _FINISH) if Action.LEAVE in canvas.offered else _LINKS
        for (name, look, command), cell in zip(links, cells, strict=True):
            canvas.button(name, cell, look, command)

    def _heading(self, canvas: Canvas, head: Box, upright: bool) -> None:
        px, theme = canvas.px, canvas.theme
        if upright:
            dolls, head = split(head, head.h - px(36))
            row_of_dolls(canvas, dolls, range(5))
        name, rule = split(head, head.h - px(8))
        canvas.heading(words.PRODUCT(), name.inset(px(36), 0), 18 if upright else 15)
        canvas.centre(surfaces.ornament(px(170), theme.panel_edge), rule)

    def _tile(self, canvas: Canvas, mode: ModeListing, tile: Tile, cell: Box) -> None:
        px, theme, title = canvas.px, canvas.theme, mode.title()
        canvas.button(f"mode_{mode.name}", cell, Look(spoken=title), mode.command())
        tall = cell.h > px(100)
        inside = cell.inset(px(4), px(8 if tall else 5))
        second_line = px(9) * (not canvas.fits(tile.caption, inside))
        emblem, lines = split(inside, cell.h - px(54 if tall else 37) - second_line)
        tile.paint_emblem(canvas, emblem.centred(emblem.w, min(emblem.h, round(emblem.w * 0.54))))
        upper, lower = split(lines, lines.h - px(12 if tall else 9) - second_line)
        canvas.text(title, upper.moved(0, px(1)), 13 if tall else 10, theme.accent, bold=True)
        if second_line:
            canvas.paragraph(tile.caption, lower.inset(0, -px(2)).moved(0, px(1)), 6, theme.ink_dim)
        else:
            canvas.text(tile.caption, lower, 8 if tall else 6.6, theme.ink_dim)
