"""Every game in play, and those given up that can still be taken back."""

import math
from collections.abc import Hashable, Sequence

from game.layout.geometry import Box
from game.play.ports import GameListing
from game.text import labels, menus
from game.text import table as words
from game.text.message import clock, joined
from game.ui.pages.sheet_page import TOP, Sheet, SheetPage
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.commands import GiveUp, TakeUp

_ROWS, _ROWS_OF_LARGE_TEXT, _GIVEN_UP_SHOWN = 5, 3, 5


class InPlayPage(SheetPage):
    """The list of games, with a button to take each up and one to give it up or take it back."""

    title = menus.ITEMS["in_play"]
    _page = 0
    _games: Sequence[GameListing] = ()

    def update(self) -> None:
        """A game keeps its row while the page is open, so that Give up turns into Take back."""
        games, rows = self.player.store.games, [game.key for game in self._games]
        given_up = games.listed("given_up", most=_GIVEN_UP_SHOWN)
        listed = games.listed("playing")
        listed += [game for game in given_up if self.player.scorekeeper.can_take_back(game.key)]
        offered = (game for game in listed if game.game in self.player.games)
        self._games = sorted(offered, key=lambda k: rows.index(k.key) if k.key in rows else -1)

    def choose(self, choice: Hashable) -> None:
        assert isinstance(choice, int)
        self._page = choice

    def paint_sheet(self, sheet: Sheet) -> None:
        if not self._games:
            box = sheet.box(24, 80, 300, 96)
            sheet.canvas.paragraph(menus.NONE_IN_PLAY(), box, 9, sheet.theme.ink_dim)
        most = _ROWS if sheet.canvas.text_size < 1.3 or sheet.tall else _ROWS_OF_LARGE_TEXT
        pages = max(1, math.ceil(len(self._games) / most))
        rows, page = (
            sheet.grid(sheet.row(TOP, 188 if pages > 1 else 217), 1, most, 3),
            self._page % pages,
        )
        for number, row in zip(range(page * most, len(self._games)), rows, strict=False):
            self._paint_row(sheet, row, number + 1, self._games[number])
        if pages > 1:
            sheet.pager("page", page, pages)

    def _paint_row(self, sheet: Sheet, row: Box, number: int, game: GameListing) -> None:
        canvas, theme, px = sheet.canvas, sheet.theme, sheet.canvas.px
        listing, playing = self.context.modes.get(game.mode.name), game.state == "playing"
        title = (listing and listing.label(game.mode.part)) or words.GAMES[game.game].title()
        deal = words.written_deal(game.deal)
        told = joined([deal, menus.MOVES_MADE(count=game.moves), clock(game.seconds)], " · ")
        side = row._replace(x=row.right - px(76), w=px(76))
        row, in_hand = row._replace(w=side.x - row.x - px(3)), game.key == self.context.game.key
        look = Look(primary=in_hand, spoken=title)
        canvas.button(f"take_up_{number}", row, look, TakeUp(game) if playing else None)
        ink = theme.ink_dim if not playing else theme.accent_ink if in_hand else theme.ink
        upper, lower = row.centred(row.w - px(14), min(row.h, 4 * canvas.cap(7))).down(2)
        canvas.text(title, upper, 9, ink, "left", bold=True)
        canvas.text(told, lower, 7, ink, "left")
        name, label = ("give_up", menus.GIVE_UP()) if playing else ("take_back", menus.TAKE_BACK())
        look = Look(label, spoken=labels.CHOSEN(name=label, value=joined([title, deal], ", ")))
        canvas.button(f"{name}_{number}", side, look, (GiveUp if playing else TakeUp)(game))
