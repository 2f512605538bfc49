"""The way into the two-pack game: its lessons, and then puzzles from its last deal."""

from typing import TYPE_CHECKING, Any

from game.layout.geometry import Box
from game.modes.mode import NoSuchPartError
from game.modes.mode_entry import ModeEntry, Start
from game.play.player import Player
from game.rules.base import Rules
from game.rules.two_pack import TWO_PACK, TwoPack
from game.text import modes
from game.ui.table.emblems import row_of_cards
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import Command, OpenMode
from game.ui.toolkit.context import Context, Tile

if TYPE_CHECKING:
    from game.modes.mode_view import ModeView


class PatienceEntry(ModeEntry):
    """The entry that opens the two-pack lessons until they are done, and then the puzzles."""

    title, needs = modes.TITLES["patience"], (TWO_PACK.name,)

    def tile(self, player: Player) -> Tile:
        from game.modes.patience import runs  # The first frame does not need it.

        def paint(canvas: Canvas, box: Box) -> None:
            row_of_cards(canvas, box, player.settings, "AD", "KD")

        if not runs.has_learnt(player):
            return Tile(modes.LEARN_IT(), paint)
        count = runs.solved_count(player)
        return Tile(modes.SOLVED_SO_FAR(count=count) if count else modes.LAST_DEALS(), paint)

    def introduction(self, player: Player, rules: Rules) -> Command | None:
        if not isinstance(rules, TwoPack):
            return None
        from game.modes.patience import runs

        stored = player.store.games.listed("dealt", "playing", "given_up", "won")
        met = any(kept.game.startswith(TWO_PACK.name) for kept in stored)
        played = met or player.store.record.of(rules.name).played
        return (
            None if played or runs.has_learnt(player) else OpenMode(self.name, runs.LESSONS, rules)
        )

    def open(self, context: Context, start: Start) -> "ModeView[Any]":
        from game.modes.patience import runs

        player = context.player
        part = start.part or (runs.PUZZLES if runs.has_learnt(player) else runs.LESSONS)
        if start.game or part not in (runs.LESSONS, runs.PUZZLES):
            raise NoSuchPartError(f"{self.name} has no part {part!r}")
        if part == runs.PUZZLES:
            return runs.LastDealsView(context, runs.LastDeals(player))
        return runs.TwoPackLessonsView(
            context, runs.TwoPackLessons(player), start.rules or TWO_PACK
        )


ENTRY = PatienceEntry("patience")
