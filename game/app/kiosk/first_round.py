"""A visitor's Rush. The first one begins with three guided moves, which score and cannot fail."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.app.kiosk.standing import StandingLayout
from game.layout.geometry import Box
from game.modes.mode_entry import Start
from game.modes.mode_view import ModeView
from game.modes.rush import RushEntry
from game.modes.rush.rush_round import Gain, Rush
from game.modes.rush.rush_view import RushView
from game.modes.task_run.finger import paint_hand
from game.modes.task_run.tasks import Exercise, PuzzleTask
from game.play.events import Played
from game.play.game import ModeKey
from game.play.player import Player
from game.play.record import Signed
from game.text import kiosk as words
from game.text import modes
from game.ui.table.hud import Hud
from game.ui.table.prompt import Prompt, marks_of_choices
from game.ui.table.tally_panel import Summary
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Command, OnPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.screen import Signal

# Each has one legal move.
_GUIDE = (
    Exercise("suit", "", "8S", "", "8H", "", "7H", ""),
    Exercise("pile", "", "4D 9C QH 2S", "", "", "", "TC", ""),
    Exercise("king", "5C", "QH / KS 4H", "9D", "", "2S", "JC", "7D"),
)
_POINTS, _PUZZLES_OUTLINED = 10, 3
_SKIP = Button("skip", Look(modes.SKIP, "skip", wordy=True), OnPage("skip"))
_FIGURES, _PANEL = 44, 290  # in the small stage's pixels: their height, and an upright one's width


class GuidedRush(Rush):
    """It takes each move of the `guide` off that list. The clock waits until none is left."""

    def __init__(self, player: Player, key: ModeKey, guide: list[Exercise]) -> None:
        self.guide = guide
        super().__init__(player, key)

    @property
    def guided(self) -> bool:
        return self.task.is_lesson

    @property
    def stalled(self) -> bool:
        return self.guided and self.takes_moves

    @property
    def retries(self) -> bool:
        return not self.guided and super().retries

    @property
    def board_line(self) -> Signed | None:
        return super().board_line if self.round.solved else None

    def touch(self) -> None:
        self.running = not self.guided

    def skip_the_guide(self) -> None:
        self.guide.clear()
        self.go_on()

    def _task(self) -> Any:
        task: PuzzleTask | Exercise = self.guide[0] if self.guide else super()._task()
        return task

    def _judge(self, event: Played) -> None:
        super()._judge(event)
        self.touch()

    def _count_solution(self) -> None:
        if not self.guided:
            return super()._count_solution()
        self.guide.pop(0)
        self.gain, self.round.points = Gain(_POINTS, 0, False), self.round.points + _POINTS
        return None


class GuidedView(RushView):
    mode: GuidedRush
    layout = StandingLayout

    def heading(self) -> tuple[str, str]:
        if not self.mode.guided:
            return super().heading()
        number = len(_GUIDE) - len(self.mode.guide) + self.mode.takes_moves
        return words.HOW_TO_PLAY(), modes.OF(number=number, total=len(_GUIDE))

    def caption(self) -> str:
        return modes.topic(self.mode.task.topic) if self.mode.guided else super().caption()

    def tools(self) -> Mapping[str, Button]:
        return {**super().tools(), "redo": _SKIP} if self.mode.guided else super().tools()

    @property
    def _offers_no_clock(self) -> bool:
        return self.mode.guided or super()._offers_no_clock

    def obey(self, command: Command) -> Sequence[Signal]:
        if command != _SKIP.command:
            return super().obey(command)
        self.context.display.focused = ""
        self.mode.skip_the_guide()
        return ()

    def _standing(self) -> Prompt:
        mode = self.mode
        if mode.guided or not mode.takes_moves or mode.task_number >= _PUZZLES_OUTLINED:
            return super()._standing()
        return Prompt(marks=marks_of_choices(mode.game.rules.legal_moves(mode.game.position)))

    def _cheer_words(self) -> str:
        return modes.WELL_DONE() if self.mode.guided else super()._cheer_words()

    def paint(self, canvas: Canvas, since_step: float, tally: Summary | None) -> None:
        usual = canvas.scale
        if canvas.viewport.tall:
            canvas.scale = max(usual, canvas.viewport.width / _PANEL)
        super().paint(canvas, since_step, tally)
        canvas.scale = usual

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        canvas, usual = hud.canvas, hud.canvas.scale
        if canvas.viewport.tall:
            canvas.scale = self.table.frame.figures.h / _FIGURES
        super().paint_figures(hud, since_step)
        canvas.scale = usual

    def _paint_clock(self, canvas: Canvas, box: Box) -> None:
        super()._paint_clock(
            canvas, self.table.frame.buttons["hint"] if canvas.viewport.tall else box
        )

    def paint_over(self, canvas: Canvas, since_step: float) -> None:
        super().paint_over(canvas, since_step)
        mode, table = self.mode, self.table
        move = mode.stalled and mode.task.good_move(mode.game.position)
        if move and move.card and not (table.holding or table.animator.busy):
            spot = table.animator.placement[move.card].visible
            paint_hand(canvas, (spot.x + spot.w * 0.7, spot.y + spot.h * 0.6))


class FirstRoundEntry(RushEntry):
    """One for each visit."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.guide = list(_GUIDE)

    def open(self, context: Context, start: Start) -> ModeView[Any]:
        if start.part:
            return super().open(context, start)
        return GuidedView(context, GuidedRush(context.player, ModeKey(self.name), self.guide))
