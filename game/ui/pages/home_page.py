"""Home: one large way back into play, a few doors to the modes, and the pages behind those."""

from collections.abc import Sequence
from functools import partial

from game.catalogue import GAMES
from game.layout.geometry import Box
from game.rules.base import Rules
from game.text import kiosk, menus, modes
from game.text import table as words
from game.text.message import joined, said
from game.ui.art import scenes, sparkle, text
from game.ui.art.dolls import doll
from game.ui.pages.full_page import FullPage, button_height, corner, set_scene, split
from game.ui.pages.menu_page import HomeMenuPage
from game.ui.pages.page import MIDNIGHT_WATCH
from game.ui.pages.settings_page import paint_setting
from game.ui.pages.sheet_page import TOP, Sheet, SheetPage
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OpenMode, OpenPage, PushPage, TakeUp
from game.ui.toolkit.context import Context, ModeListing, Tile

_MOST_DOORS, _LARGE_TEXT = 4, 1.3
_SHADOW = (0, 0, 0, 80)
_MASCOTS = ((12, "H"), (11, "C"), (13, "S"), (13, "D"))  # A court card for each rule set.
_LEAST_ROWS = 3

_Door = tuple[Button, Tile]


class TilesPage(FullPage):
    """A title in the sky of the journey's latest scene, and a tile for each of some modes."""

    def __init__(self, context: Context, listed: Sequence[ModeListing]) -> None:
        super().__init__(context)
        self._listed, self.title = listed, listed[0].title
        self._doors: list[_Door] = []

    @property
    def due(self) -> float:
        return MIDNIGHT_WATCH

    def update(self) -> None:
        if not self.covered or not self._doors:
            self._chapter = max(mode.chapter(self.player) for mode in self.context.modes.values())
            self._doors = self._find_doors()

    def _find_doors(self) -> list[_Door]:
        return [self._door_to(mode) for mode in self._listed]

    def _door_to(self, mode: ModeListing) -> _Door:
        return Button(f"mode_{mode.name}", Look(mode.title), mode.command()), mode.tile(self.player)

    def paint_ground(self, canvas: Canvas, room: Box, upright: bool) -> None:
        width, height, *_ = canvas.viewport
        horizon = room.y + round(room.h * (0.34 if upright else 0.44))
        unit = min(canvas.scale * (1.35 if upright else 1.1), (horizon - room.y) / 112)
        view = scenes.View((width, height), unit, (width / 2, horizon), room._replace(h=height))
        set_scene(canvas, self._chapter, view, self.player.settings)

    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None:
        self._paint_title(canvas, said(self.title), room, upright)
        sky = 0.4 if upright else 0.2 if self._is_crowded(canvas, upright) else 0.5
        self._paint_doors(canvas, split(room, round(room.h * sky))[1], upright)

    def _paint_title(self, canvas: Canvas, title: str, room: Box, upright: bool) -> None:
        head = corner(canvas, room)
        box = room._replace(h=head.h).inset(head.w + canvas.px(2), 0)
        if upright:
            box = room._replace(y=head.bottom, h=canvas.px(30))
        cap = canvas.px(18 if upright else 13)
        while text.width(title, cap, True) + 5 * cap > box.w:
            cap -= 1
        canvas.name_heading(title, box)
        canvas.centre(sparkle.ribbon(title, cap, sparkle.CRIMSON), box.moved(0, cap // 4))

    def _is_crowded(self, canvas: Canvas, upright: bool) -> bool:
        """Whether the doors need two rows, which on a wide screen take the scene's room."""
        narrow = upright or canvas.text_size > _LARGE_TEXT
        return len(self._doors) > (2 if narrow else _MOST_DOORS)

    def _paint_doors(self, canvas: Canvas, room: Box, upright: bool) -> None:
        gap, count = canvas.px(5), len(self._doors)
        rows = room.down(1 + self._is_crowded(canvas, upright), gap)
        cells = [c for n, row in enumerate(rows) for c in row.across((count + n) // len(rows), gap)]
        sizes = (13, 8) if min(cells[-1].size) > canvas.px(100) else (9, 6.4)
        widest = max(text.width(tile.caption, canvas.cap(sizes[1])) for _, tile in self._doors)
        lines = 1 + (widest > min(cell.w for cell in cells) - 2 * canvas.px(3))
        for door, cell in zip(self._doors, cells, strict=True):
            _paint_door(canvas, door, cell, sizes, lines)


class HomePage(TilesPage):
    """The first page. It lies under all others, so a phone's Back leaves the game from here."""

    def __init__(self, context: Context) -> None:
        offered = context.modes
        super().__init__(context, [mode for mode in offered.values() if mode.within not in offered])
        self.title = modes.HOME

    @property
    def depth(self) -> int:
        return 0

    def _find_doors(self) -> list[_Door]:
        self._way_back = self._find_way_back()
        groups: dict[str, list[ModeListing]] = {}
        for mode in self._listed:
            shares = len(self._listed) > _MOST_DOORS and mode.shares_door_with
            groups.setdefault(shares or mode.name, []).append(mode)
        return [self._door_to_all(group) for group in groups.values()]

    def _door_to_all(self, group: list[ModeListing]) -> _Door:
        first, *others = group
        button, tile = self._door_to(first)
        if others:
            command = PushPage(partial(TilesPage, listed=group))
            button = button._replace(name=f"door_{first.name}", command=command)
            names = [mode.title() for mode in others[:2]]
        elif first.plays_any_game and len(self.player.games) > 1:
            button = Button("games", Look(modes.GAMES), OpenPage.GAMES)
            names = [words.GAMES[name].title() for name in self.player.games[1:3]]
        else:
            return button, tile
        return button, tile._replace(caption=joined(names, ", "))

    def _find_way_back(self) -> tuple[Command, str, bool]:
        """What the large button does, the game that it leads to, and whether that is begun."""
        game, listings = self.context.game, self.context.modes
        command: Command = Action.CLOSE_PAGES
        key, rules, begun = game.mode, game.rules.name, game.begun
        if game.counted_as_won and game.position.won:
            waiting = self.player.store.games.listed("playing")
            kept = next((each for each in waiting if each.mode.name in listings), None)
            if kept:
                command, key, rules, begun = TakeUp(kept), kept.mode, kept.game, True
            elif any(mode.plays_any_game for mode in self._listed):
                return OpenMode(), modes.FULL_GAME(), False
        mode = listings.get(key.name)
        if mode is None or mode.plays_any_game:
            return command, words.GAMES[rules].title(), begun
        return command, mode.label(key.part) or mode.title(), True

    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None:
        px, gap = canvas.px, canvas.px(5)
        self._paint_title(canvas, words.PRODUCT(), room, upright)
        sky = 0.38 if upright else 0.2 if self._is_crowded(canvas, upright) else 0.475
        rest = split(room, round(room.h * sky))[1]
        high = max(button_height(canvas), px((58 if upright else 37) + 16 * (canvas.text_size - 1)))
        lead, rest = split(rest, high, 2 * gap if upright else gap + px(2))
        self._paint_way_back(
            canvas, lead.inset(px(2), 0) if upright else lead.centred(round(0.72 * lead.w), high)
        )
        self._paint_doors(canvas, rest, upright)

    def _paint_way_back(self, canvas: Canvas, box: Box) -> None:
        (command, game, begun), px, ink = self._way_back, canvas.px, canvas.theme.accent_ink
        label = menus.CONTINUE() if begun else menus.PLAY()
        _paint_mount(canvas, box, 2.5)
        canvas.button(
            "continue", box, Look(primary=True, spoken=joined([label, game], ": ")), command
        )
        canvas.icon("play", box._replace(x=box.x + px(8), w=px(24)), 20, ink)
        inside = box.inset(px(32), box.h // 12)
        upper, lower = split(inside, round(inside.h * 0.6))
        canvas.text(label, upper, 0.36 * box.h / canvas.scale, ink, bold=True, spoken="")
        canvas.text(game, lower, 8, ink, spoken="")

    def paint_corners(self, canvas: Canvas, room: Box) -> None:
        if Action.LEAVE in canvas.offered:
            look = Look(icon="quit", spoken=kiosk.FINISH)
            canvas.button("leave", corner(canvas, room), look, Action.LEAVE)
        look = Look(icon="menu", spoken=menus.MENU)
        canvas.button("more", corner(canvas, room, right=True), look, PushPage(HomeMenuPage))


def _paint_mount(canvas: Canvas, box: Box, rim: float) -> None:
    """A shadow and a dark rim, which part a button from a scene of any colour."""
    box = box.inset(-canvas.px(rim), -canvas.px(rim))
    canvas.plate(box.moved(0, canvas.px(2)), _SHADOW, None, 4 + rim)
    if rim:
        canvas.plate(box, canvas.theme.panel, canvas.theme.panel_edge, 4 + rim)


def _paint_door(
    canvas: Canvas, door: _Door, cell: Box, sizes: tuple[float, float], lines: int
) -> None:
    """The emblem stands over the words, unless they leave it no room."""
    ((name, look, command), tile), px, theme = door, canvas.px, canvas.theme
    title, inside = said(look.label), cell.inset(px(3), px(4))
    _paint_mount(canvas, cell, 0)
    canvas.button(name, cell, Look(spoken=title), command)
    upper, lower = (text.line_height(canvas.cap(size)) for size in sizes)
    lower *= lines
    if inside.h - upper - lower >= px(20):
        emblem, inside = split(inside, inside.h - upper - lower)
        emblem = emblem.inset(0, px(2))
        text_size, canvas.text_size = canvas.text_size, 1.0  # Its letters are part of the picture.
        tile.paint_emblem(canvas, emblem.centred(emblem.w, min(emblem.h, round(emblem.w * 0.54))))
        canvas.text_size = text_size
    first, second = split(inside, inside.h * upper // (upper + lower))
    canvas.text(title, first, sizes[0], theme.accent, bold=True, spoken="")
    canvas.paragraph(tile.caption, second, sizes[1], theme.ink_dim)


class GamesPage(SheetPage):
    """A button for each rule set on offer, and the kind of deal that New brings."""

    title = menus.ITEMS["games"]

    def update(self) -> None:
        self._commands = {name: self._command(GAMES[name]) for name in self.player.games}

    def _command(self, rules: Rules) -> Command:
        firsts = (mode.introduction(self.player, rules) for mode in self.context.modes.values())
        return next(filter(None, firsts), OpenMode(rules=rules))

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, theme, offered = sheet.canvas, sheet.theme, self.player.games
        rows = sheet.grid(sheet.row(TOP, 186), 1, max(_LEAST_ROWS, len(offered)), 3)
        for name, row in zip(offered, rows[: len(offered)], strict=True):
            chosen, told = self.context.game.rules is GAMES[name], words.GAMES[name]
            canvas.button(
                name,
                row,
                Look(primary=chosen, spoken=told.title, checked=chosen),
                self._commands[name],
            )
            mascot = _MASCOTS[list(GAMES).index(name) % len(_MASCOTS)]
            canvas.centre(
                doll(*mascot, round(min(row.h, canvas.px(68)) * 0.86)),
                row._replace(w=canvas.px(50)),
            )
            inside = row._replace(x=row.x + canvas.px(52), w=row.w - canvas.px(56))
            ink, title = theme.accent_ink if chosen else theme.ink, text.line_height(canvas.cap(10))
            lines = len(text.wrap(told.blurb(), canvas.cap(8), inside.w))
            high = min(row.h - canvas.px(2), title + lines * text.line_height(canvas.cap(8)))
            upper, lower = split(inside.centred(inside.w, high), min(title, high // 2))
            canvas.text(told.title(), upper, 10, ink, "left", bold=True, spoken="")
            canvas.paragraph(told.blurb(), lower, 8, ink, "left")
        paint_setting(sheet, self.context, "deal_kind", sheet.row(227, 26))
