"""Sixty levels that win stars. A part is a level's number."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from game.catalogue import GAMES
from game.modes.journey.levels import NAME, Journey, in_play
from game.modes.journey.plan import PLAN, chapter_of
from game.modes.mode import NoSuchPartError
from game.modes.mode_entry import ModeEntry, Start
from game.play.player import Player
from game.text import journey as words
from game.text import modes
from game.ui.table.emblems import row_of_dolls
from game.ui.toolkit.commands import Command, PushPage
from game.ui.toolkit.context import Context, Tile

if TYPE_CHECKING:
    from game.modes.mode_view import ModeView


class JourneyEntry(ModeEntry):
    """The journey's entry. Its door leads to the map, and with no part it opens the next level."""

    title, needs = modes.TITLES[NAME], tuple(GAMES)
    is_a_series = True

    def tile(self, player: Player) -> Tile:
        journey = Journey(player.store.levels)
        first = min(chapter_of(journey.next_level), 3)
        caption = words.AT_LEVEL(number=journey.next_level, stars=journey.total)
        if levels := in_play(player.store):
            caption = words.LEVEL_IN_PLAY(number=levels[0])
        return Tile(caption, lambda canvas, box: row_of_dolls(canvas, box, range(first, first + 3)))

    def command(self) -> Command:
        from game.modes.journey.map_page import JourneyPage

        return PushPage(JourneyPage)

    def open(self, context: Context, start: Start) -> "ModeView[Any]":
        from game.modes.journey.level_modes import DealLevel, TaskLevel, game_for
        from game.modes.journey.level_views import DealLevelView, TaskLevelView

        player, journey = context.player, Journey(context.player.store.levels)
        part = start.part or str(journey.next_level)
        number = int(part) if part.isdecimal() else 0
        is_open = journey.is_open(number) or number in in_play(player.store)
        if not (is_open or (start.game and number in PLAN)):
            raise NoSuchPartError(f"level {start.part!r} is not open")
        if game := start.game or game_for(player, number):
            return DealLevelView(context, DealLevel(player, number, game))
        return TaskLevelView(context, TaskLevel(player, number))

    def label(self, part: str) -> str:
        return modes.LEVEL(number=part)

    def facts(self, part: str) -> dict[str, object]:
        return {"level": int(part)} if part.isdecimal() else {}

    def locked(self, player: Player) -> Mapping[tuple[str, object], str]:
        journey = Journey(player.store.levels)
        return {
            (setting, value): words.OPENS_AT(stars=stars, won=journey.total)
            for stars, setting, value in journey.locked
        }

    def chapter(self, player: Player) -> int:
        return chapter_of(Journey(player.store.levels).next_level)


ENTRY = JourneyEntry(NAME)
