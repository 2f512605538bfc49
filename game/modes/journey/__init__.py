"""Sixty levels that win stars. A part is a level's number."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from game.catalogue import GAMES
from game.modes.journey.levels import LEVEL_COUNT, NAME, Journey, WholeDeal, chapter_of, step_at
from game.modes.mode_entry import ModeEntry, Start
from game.play.player import Player
from game.text import modes
from game.ui.table.emblems import row_of_dolls
from game.ui.toolkit.commands import Command, PushPage
from game.ui.toolkit.context import Context, Tile

if TYPE_CHECKING:
    from game.modes.mode_view import ModeView


class JourneyEntry(ModeEntry):
    title, needs = modes.TITLES[NAME], tuple(GAMES)

    def tile(self, player: Player) -> Tile:
        journey = Journey(player.store.levels)
        first = min(chapter_of(journey.next_level), 3)
        return Tile(
            modes.AT_LEVEL(number=journey.next_level, stars=journey.total),
            lambda canvas, box: row_of_dolls(canvas, box, range(first, first + 3)),
        )

    def command(self) -> Command:
        from game.modes.journey.map_page import JourneyPage

        return PushPage(JourneyPage)

    def open(self, context: Context, start: Start) -> "ModeView[Any]":
        from game.modes.journey.level_modes import DealLevel, TaskLevel
        from game.modes.journey.level_views import DealLevelView, TaskLevelView

        player, number = context.player, int(start.part)
        taken_up = start.game and 1 <= number <= LEVEL_COUNT
        if not (taken_up or Journey(player.store.levels).is_open(number)):
            raise ValueError(f"level {number} is not open")
        if isinstance(step := step_at(number), WholeDeal):
            return DealLevelView(context, DealLevel(player, number, step, start.game))
        if start.game:
            raise ValueError(f"level {number} has no whole deal")
        return TaskLevelView(context, TaskLevel(player, number))

    def label(self, part: str) -> str:
        return modes.LEVEL(number=part)

    def facts(self, part: str) -> dict[str, object]:
        return {"level": int(part)} if part.isdecimal() else {}

    def locked(self, player: Player) -> Iterable[tuple[str, object]]:
        return [(reward.setting, reward.value) for reward in Journey(player.store.levels).locked]


ENTRY = JourneyEntry(NAME)
