"""The puzzles that the last round of Rush missed, again and with no clock."""

from typing import TYPE_CHECKING

from game.modes.rush.rush_round import LAST_ROUND, RushRound
from game.modes.rush.rush_view import AGAIN, ROUND_LIST
from game.modes.task_run.task_mode import TaskMode
from game.modes.task_run.task_view import TaskView
from game.modes.task_run.tasks import PuzzleTask
from game.play.game import ModeKey
from game.play.player import Player
from game.solver.puzzles.collection import puzzle_of
from game.text import modes, puzzles
from game.ui.table.hud import HOME

if TYPE_CHECKING:
    from game.ui.table.tally_panel import Summary


class Missed(TaskMode):
    """The key's part is the place in the round to begin at."""

    def __init__(self, player: Player, key: ModeKey) -> None:
        met, first = RushRound(player.store.rounds.load(LAST_ROUND)).met, int(key.part)
        self.missed = [each for each in (*met[first:], *met[:first]) if not each.solved]
        if not self.missed:
            raise ValueError("the last round missed no puzzle")
        super().__init__(player, key)

    @property
    def finished(self) -> bool:
        return self.round.number >= len(self.missed)

    def _task(self) -> PuzzleTask:
        met = self.missed[self.round.number]
        return PuzzleTask(puzzle_of(met.listing).disguised(met.disguise))

    def _store(self) -> None:
        """The next round brings other puzzles, so no place among these is kept."""


class MissedView(TaskView[Missed]):
    def heading(self) -> tuple[str, str]:
        number, total = self.mode.task_number + 1, len(self.mode.missed)
        return puzzles.MISSED(), modes.OF(number=number, total=total)

    def summary(self) -> "Summary":
        from game.ui.table.tally_panel import Summary

        buttons = HOME._replace(name="won_home"), ROUND_LIST, AGAIN
        return Summary(puzzles.ALL_REPLAYED(), (), buttons=buttons)
