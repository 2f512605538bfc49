import math
from collections.abc import Mapping

from game.modes.task_run.task_mode import Round, TaskMode
from game.modes.task_run.task_view import TaskView
from game.modes.task_run.tasks import Task, puzzle
from game.solver.puzzles.collection import PUZZLE_COUNT
from game.text import modes
from game.ui.table.hud import Hud
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action

_PER_CLIMB = 30
_SKIP = Button("skip", Look(modes.SKIP, "skip", wordy=True), Action.SKIP)


class PuzzleRound(Round):
    """`seed` chooses which of the easiest the climb starts on."""

    seed = 0


class Puzzles(TaskMode):
    """They climb from easy to hard in about thirty, and all come before any comes again."""

    round: PuzzleRound
    round_type = PuzzleRound

    def update(self) -> None:
        self.solved = self.player.store.bests.of(self.key.name, "solved")

    def _task(self) -> Task:
        step = max(1, PUZZLE_COUNT // _PER_CLIMB)
        while math.gcd(step, PUZZLE_COUNT) != 1:
            step += 1
        return puzzle((self.round.number * step + self.round.seed % step) % PUZZLE_COUNT)

    def _count_solution(self) -> None:
        super()._count_solution()
        self.player.store.bests.raise_to(self.key.name, "solved", self.solved + 1)


class PuzzlesView(TaskView[Puzzles]):
    def heading(self) -> tuple[str, str]:
        return modes.PUZZLE(), modes.NUMBER(number=self.mode.task_number + 1)

    def tools(self) -> Mapping[str, Button]:
        return {**super().tools(), "undo": _SKIP}

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        hud.paint_figures([(modes.SOLVED(), str(self.mode.solved))])
