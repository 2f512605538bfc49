"""One deal a day, the same for everyone. A part is a date."""

import datetime
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.catalogue import DAILY, is_daily
from game.layout.geometry import Box
from game.modes.mode import NoSuchPartError
from game.modes.mode_entry import ModeEntry, Start
from game.notation.deals import read_deal
from game.notation.transcript import Transcript
from game.play.player import Player
from game.text import daily, dates, modes
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.context import Context, RecordTab, Tile

if TYPE_CHECKING:
    from game.modes.daily.daily_view import DailyView
    from game.notation.challenges import Challenge

_PAPER, _RED, _DARK = (255, 252, 242), (196, 34, 40), (40, 30, 28)


def _paint_leaf(today: datetime.date, canvas: Canvas, box: Box) -> None:
    from game.ui.pages.full_page import split

    leaf = box.centred(round(box.h * 0.92), box.h)
    month, day = split(leaf, round(leaf.h * 0.3))
    canvas.plate(leaf, _PAPER)
    canvas.plate(month, _RED)
    unit = leaf.h / canvas.scale
    canvas.text(dates.short_month(today), month, unit / 6, _PAPER, bold=True, spoken="")
    canvas.text(str(today.day), day, unit / 2.4, _DARK, bold=True, spoken="")


class DailyEntry(ModeEntry):
    """The daily's door, and what makes a deal or a challenge one of its own."""

    title, needs = modes.TITLES["daily"], (DAILY.name,)

    def tile(self, player: Player) -> Tile:
        from game.modes.daily.daily_game import streak

        today, days = player.services.today(), streak(player)
        caption = daily.STREAK(days=days) if days else dates.day(today, short=True)
        return Tile(caption, partial(_paint_leaf, today))

    def open(self, context: Context, start: Start) -> "DailyView":
        from game.modes.daily.daily_game import Daily
        from game.modes.daily.daily_view import DailyView

        try:
            day = datetime.date.fromisoformat(start.part)
        except ValueError:
            raise NoSuchPartError(start.part) from None
        return DailyView(context, Daily(context.player, day, start.game))

    def usual_part(self, today: datetime.date) -> str:
        return today.isoformat()

    def claims(self, transcript: Transcript, today: datetime.date) -> str | None:
        rules, deal, _, moves, *_ = transcript
        is_todays = rules is DAILY and deal and not moves and is_daily(deal, today)
        return today.isoformat() if is_todays else None

    def accepts(self, challenge: "Challenge", today: datetime.date) -> bool:
        """It may already be tomorrow where the sender lives."""
        with suppress(ValueError):
            day = datetime.date.fromisoformat(challenge.part)
            is_dealt = challenge.game == DAILY.name and is_daily(read_deal(challenge.deal), day)
            return is_dealt and (day - today).days <= 1 and day.isoformat() == challenge.part
        return False

    def label(self, part: str) -> str:
        with suppress(ValueError):
            return daily.OF_DATE(date=dates.day(datetime.date.fromisoformat(part), short=True))
        return ""

    def facts(self, part: str) -> dict[str, object]:
        return {"day": part}

    def record_tab(self, player: Player) -> RecordTab:
        from game.modes.daily.calendar_tab import CalendarTab

        return CalendarTab(player)


ENTRY = DailyEntry("daily")
