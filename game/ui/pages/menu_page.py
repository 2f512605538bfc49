"""The menus. Each is a short list of what is on offer, with the most used first."""

from collections.abc import Container, Iterable

from game.text import menus
from game.text.message import said
from game.ui.art import text
from game.ui.pages.sheet_page import TOP, Sheet, SheetPage
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, OpenPage, PushPage

_ENTRIES: dict[str, tuple[Action | OpenPage, str]] = {
    "home": (OpenPage.HOME, "home"),
    "try_again": (Action.TRY_AGAIN, "restart"),
    "restart": (Action.RESTART, "restart"),
    "review": (Action.REVIEW, "eye"),
    "show_me": (Action.SHOW_ME, "play"),
    "settings": (OpenPage.SETTINGS, "settings"),
    "help": (OpenPage.HELP, "book"),
    "leave": (Action.LEAVE, "quit"),
    "share": (Action.SHARE, "share"),
    "copy": (Action.COPY_GAME, "copy"),
    "language": (OpenPage.LANGUAGE, "globe"),
    "statistics": (OpenPage.STATISTICS, "chart"),
    "in_play": (OpenPage.IN_PLAY, "rewind"),
    "keypad": (OpenPage.KEYPAD, "keypad"),
    "paste": (Action.PASTE, "paste"),
    "race_best": (Action.RACE_BEST, "trophy"),
    "mute": (Action.MUTE, "mute"),
    "fullscreen": (Action.FULLSCREEN, "fullscreen"),
    "about": (OpenPage.ABOUT, "info"),
    "quit": (Action.QUIT, "quit"),
}
"""By name: the command and the icon. Those from "statistics" on go under More."""
_AT_HOME = (
    *("settings", "statistics", "help", "in_play", "keypad"),
    *("language", "fullscreen", "about", "quit"),
)
_MOST = 8
_BUTTON, _ICON, _LARGEST_LABELS = 34, 34, 1.4


def _split(offered: Container[Action | OpenPage]) -> tuple[list[str], list[str]]:
    """The entries of the menu, and those under More. A whole deal shows help that is not ready."""
    greyed = (Action.SHOW_ME, Action.REVIEW) if Action.NEW in offered else ()
    names = [name for name, (what, _) in _ENTRIES.items() if what in offered or what in greyed]
    if len(names) <= _MOST:
        return names, []
    usual = list(_ENTRIES)[: list(_ENTRIES).index("statistics")]
    count = min(_MOST - 1, sum(name in usual for name in names))
    return names[:count], names[count:]


class MenuPage(SheetPage):
    """The menu in a game."""

    title = menus.MENU

    def entries(self, offered: Container[Action | OpenPage]) -> list[Button]:
        first, rest = _split(offered)
        more = Button("more", Look(menus.MORE, "more", align="left"), PushPage(MorePage))
        return self._buttons(first) + [more] * bool(rest)

    def _buttons(self, names: Iterable[str]) -> list[Button]:
        buttons = []
        for name in names:
            (command, icon), label = _ENTRIES[name], menus.ITEMS[name]
            if command is Action.MUTE and self.player.settings.muted:
                icon, label = "sound", menus.ITEMS["unmute"]
            buttons.append(Button(name, Look(label, icon, name == "home", align="left"), command))
        return buttons

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, entries = sheet.canvas, self.entries(sheet.canvas.offered)
        across = 1 if sheet.tall else 2
        rows = -(-max(_MOST - 2, len(entries)) // across)
        cells, usual = sheet.grid(sheet.row(TOP, 217), across, rows), canvas.scale
        # A large button has a label to match.
        widest = max(text.width(said(each.look.label), canvas.cap(8)) for each in entries)
        room = cells[0].h / canvas.px(_BUTTON), cells[0].w / (widest + canvas.px(_ICON))
        canvas.scale *= max(1, min(_LARGEST_LABELS, *room))
        for (name, look, command), cell in zip(entries, cells, strict=False):
            canvas.button(name, cell, look, command)
        canvas.scale = usual


class MorePage(MenuPage):
    """What a game's menu has no room for."""

    title = menus.MORE

    def entries(self, offered: Container[Action | OpenPage]) -> list[Button]:
        return self._buttons(_split(offered)[1])


class HomeMenuPage(MenuPage):
    """Home's menu, which has nothing that acts on the game in hand."""

    def entries(self, offered: Container[Action | OpenPage]) -> list[Button]:
        return self._buttons(name for name in _AT_HOME if _ENTRIES[name][0] in offered)
