from collections.abc import Container, Iterator

from game.text import about, menus, modes
from game.text.message import said
from game.ui.art import text
from game.ui.pages.sheet_page import TOP, Sheet, SheetPage
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, OpenPage

_ITEMS: dict[str, tuple[Action | OpenPage, str]] = {
    "restart": (Action.RESTART, "restart"),
    "in_play": (OpenPage.IN_PLAY, "rewind"),
    "games": (OpenPage.GAMES, "cards"),
    "keypad": (OpenPage.KEYPAD, "keypad"),
    "show_me": (Action.SHOW_ME, "play"),
    "review": (Action.REVIEW, "eye"),
    "race_best": (Action.RACE_BEST, "trophy"),
    "help": (OpenPage.HELP, "book"),
    "statistics": (OpenPage.STATISTICS, "chart"),
    "settings": (OpenPage.SETTINGS, "settings"),
    "language": (OpenPage.LANGUAGE, "globe"),
    "mute": (Action.MUTE, "mute"),
    "share": (Action.SHARE, "share"),
    "copy": (Action.COPY_GAME, "copy"),
    "paste": (Action.PASTE, "paste"),
    "fullscreen": (Action.FULLSCREEN, "fullscreen"),
    "quit": (Action.QUIT, "quit"),
    "leave": (Action.LEAVE, "quit"),
}
_SHOWN_WHEN_DISABLED = (Action.SHOW_ME, Action.REVIEW)
_LEAST_ROWS, _MOST_IN_ONE_COLUMN = 6, 8
_BUTTON, _ICON, _LARGEST_LABELS = 34, 34, 1.7


class MenuPage(SheetPage):
    title = menus.MENU

    def _items(self, offered: Container[Action | OpenPage]) -> Iterator[Button]:
        """A whole deal shows all its help, even what cannot be had just now."""
        greyed = _SHOWN_WHEN_DISABLED if Action.NEW in offered else ()
        for name, (command, icon) in _ITEMS.items():
            if command is Action.MUTE and self.player.settings.muted:
                yield Button(name, Look(menus.ITEMS["unmute"], "sound"), command)
            elif command is Action.RESTART and command in offered and not greyed:
                yield Button(name, Look(modes.NEW_ROUND, icon), command)
            elif command in offered or command in greyed:
                yield Button(name, Look(menus.ITEMS[name], icon), command)
            if command is OpenPage.KEYPAD:
                for mode in self.context.modes.values():
                    if mode.menu_look:
                        yield Button(mode.name, mode.menu_look, mode.command())

    def paint_sheet(self, sheet: Sheet) -> None:
        items = list(self._items(sheet.canvas.offered))
        across = 3 if sheet.wide else 1 if sheet.tall and len(items) <= _MOST_IN_ONE_COLUMN else 2
        rows = max(_LEAST_ROWS, -(-len(items) // across))
        if sheet.thumb:
            cells = sheet.grid(sheet.row(TOP, 219), across, rows, 3)
        else:
            cells = sheet.grid(sheet.row(33, 223), across, rows, min(4, 223 / rows - 24))
        canvas, usual = sheet.canvas, sheet.canvas.scale
        # A large button has a label to match.
        widest = max(text.width(said(item.look.label), canvas.px(8)) for item in items)
        room = cells[0].h / canvas.px(_BUTTON), cells[0].w / (widest + canvas.px(_ICON))
        canvas.scale *= max(1, min(_LARGEST_LABELS, *room))
        for (name, look, command), cell in zip(items, cells, strict=False):
            canvas.button(name, cell, look._replace(align="left"), command)
        canvas.scale = usual
        look = Look(modes.HOME(), "home", primary=True)
        sheet.canvas.button("home", sheet.corner(84 if sheet.tall else 72), look, OpenPage.HOME)
        close, look = sheet.corner(28, right=True), Look(icon="info", spoken=about.ABOUT)
        beside = close.moved(-close.w - sheet.canvas.px(4), 0)
        sheet.canvas.button("about", beside, look, OpenPage.ABOUT)
