"""Small positions, one after another. A wrong move is shown its refutation."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from assets_src.sound_names import Sound
from game.layout.geometry import Point
from game.modes.mode_view import ModeView
from game.modes.task_run.task_mode import Moment, TaskMode
from game.modes.task_run.tasks import PuzzleTask
from game.rules.one_pack import OnePack
from game.solver.puzzles.mistake import Mistake
from game.text import modes, patience, puzzles
from game.text.cards import label
from game.ui.table.effects.painters import Banner, Burst
from game.ui.table.effects.timeline import Effects
from game.ui.table.hud import HOME, TOOLS
from game.ui.table.note_panel import CAPTION
from game.ui.table.prompt import Bar, Marks, Note, Preview, Prompt, marks_of, preview_of_refutation
from game.ui.toolkit.canvas import Button, Canvas
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key, Pointer
from game.ui.toolkit.screen import Signal
from game.ui.toolkit.timestep import GLANCE

Run = TypeVar("Run", bound=TaskMode)


def preview_of(mistake: Mistake) -> Preview:
    """At its end, the cards that its sentence names are lit."""
    preview = preview_of_refutation(mistake.refutation)
    if buried := mistake.buried:
        marks = Marks(cards=((buried[0], "bad"), (buried[1], "target")), arrows=(buried,))
    elif king := not mistake.refutation.lock and mistake.shut_out:
        marks = Marks(cards=((king, "bad"),))
    else:
        return preview
    return preview._replace(marks=marks._replace(dims=True))


class TaskView(ModeView[Run]):
    speed = 1.5
    end_sound: Sound = "win"

    def __init__(self, context: Context, mode: Run) -> None:
        super().__init__(context, mode)
        self.effects = Effects(mode.settings.reduced_motion)
        self.table.animator.close_up = isinstance(mode.game.rules, OnePack)
        self.table.animator.refit(self.table.frame.viewport)

    @property
    def due(self) -> float:
        return 0.0 if self.effects.active else GLANCE if self.mode.waiting else super().due

    def offered(self) -> set[Action | OpenPage]:
        if not self.mode.takes_moves:
            return {Action.GO_ON}
        gathers = self.mode.game.rules.pack_move(self.mode.game.position)
        return {Action.HINT, Action.SKIP, *[Action.USE_PACK] * bool(gathers)}

    def tools(self) -> Mapping[str, Button]:
        return {"menu": TOOLS["menu"], "new": HOME, "hint": TOOLS["hint"]}

    def guidance(self) -> str:
        return self.caption() if self.mode.takes_moves else ""

    def note(self) -> Note | None:
        caption = self.guidance()
        return super().note() or (Note(caption, CAPTION) if caption else None)

    def caption(self) -> str:
        """What the doll says."""
        task = self.mode.task
        if task.is_lesson or not isinstance(task, PuzzleTask):
            moved = self.mode.game.history.can_undo
            return modes.topic(task.topic) if task.is_lesson or not moved else ""
        left = task.moves_left(self.mode.game.position)
        if left < task.puzzle.length:
            return puzzles.MOVES_TO_GO(count=left)
        return puzzles.FIND(count=left) if left > 1 else modes.topic(task.topic)

    def obey(self, command: Command) -> Sequence[Signal]:
        if command is Action.HINT:
            if move := self.mode.take_hint():
                self.table.hush()
                note = modes.TRY_THIS(card=label(move.card)) if move.card else patience.TRY_GATHER()
                self.prompter.say(note, marks_of(move, "hint", "target"))
        elif command is Action.SKIP:
            self.mode.skip()
        elif command is Action.GO_ON:
            self.mode.go_on()
        else:
            return [command]
        return ()

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        goes_on = self.mode.refuted and pointer.phase == "down"
        return [Action.GO_ON] if goes_on else super().point(pointer)

    def press(self, key: Key) -> Sequence[Signal] | None:
        goes_on = key.name in ("return", "space") and not self.context.display.focused
        return [Action.GO_ON] if self.mode.mistake and self.mode.outcome and goes_on else None

    def advance(self, seconds: float) -> bool:
        changed = self.effects.active
        self.effects.advance(seconds)
        self.mode.advance(seconds, not (self.table.animator.busy or self.table.previewer.playing))
        return changed

    def update(self) -> None:
        self.prompter.standing = self._standing()
        super().update()

    def _standing(self) -> Prompt:
        """A mistake's line is played out. Once it is taken back, the right move is lit."""
        mode = self.mode
        if mode.mistake and mode.outcome:
            button = "bar_retry" if mode.retries else "bar_go_on"
            if not isinstance(mode.game.rules, OnePack):
                preview = preview_of_refutation(mode.mistake.refutation)
                return Prompt(bar=Bar(patience.BLOCKED(), (button,)), preview=preview)
            bar = Bar(puzzles.refuted(mode.mistake, label), (button,))
            return Prompt(bar=bar, preview=preview_of(mode.mistake))
        if mode.mistake:
            return self._right_move()
        return self._right_move()._replace(note="") if mode.stalled else Prompt()

    def _right_move(self) -> Prompt:
        move = self.mode.task.good_move(self.mode.game.position)
        assert move
        note = puzzles.RIGHT_MOVE(card=label(move.card)) if move.card else ""
        return Prompt(note, marks_of(move, "hint", "target"))

    def hear(self, event: object) -> None:
        super().hear(event)
        match event:
            case Moment.SOLVED:
                self._cheer()
            case Moment.CLEARED:
                self.effects.drop_banner()
                # It is said now, since a reader stops speaking when the next cards take the focus.
                self.context.display.tell(self._solution_words())
            case Moment.MISTAKE:
                self.sound("mistake", 1)
                self.context.display.tell(self._mistake_words())
            case Moment.ENDED:
                self.let_go()
                self.finale.reset(due=True, sound=self.end_sound, at_once=True)

    def _cheer(self) -> None:
        self.sound("solved", 1)
        if self.mode.settings.effects:
            self.effects.banner(self._stage_centre(), Banner(self._cheer_words(), size=13))
            self.effects.burst(self._stage_centre(), Burst(22, 100, 15, 24))

    def _cheer_words(self) -> str:
        return modes.WELL_DONE()

    def _mistake_words(self) -> str:
        return modes.WRONG_MOVE()

    def _solution_words(self) -> str:
        return self._cheer_words()

    def _stage_centre(self) -> Point:
        field = self.table.frame.field
        return field.centre[0], field.y + min(field.h, field.w) * 0.55

    def paint_over(self, canvas: Canvas, since_step: float) -> None:
        super().paint_over(canvas, since_step)
        self.effects.paint(canvas, since_step, self.table.frame.figures.centre)
