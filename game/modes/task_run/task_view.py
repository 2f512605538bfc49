"""Small positions, one after another. A wrong move is shown its refutation."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from assets_src.sound_names import Sound
from assets_src.themes import Colour, Theme
from game.layout.geometry import Point
from game.modes.mode_view import ModeView
from game.modes.task_run.task_mode import Mistake, Moment, TaskMode
from game.modes.task_run.tasks import PuzzleTask
from game.rules.position import Position, foundation
from game.rules.russian import RUSSIAN
from game.text import modes, puzzles, traps
from game.text.cards import label
from game.text.message import Message, as_sentence, clock, joined
from game.ui.table.effects.painters import Banner, Burst
from game.ui.table.effects.timeline import Effects
from game.ui.table.hud import HOME, TOOLS, Hud
from game.ui.table.note_panel import CAPTION
from game.ui.table.prompt import (
    Bar,
    Marks,
    Note,
    Prompt,
    marks_of,
    marks_of_choices,
    preview_of_refutation,
)
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key, Pointer
from game.ui.toolkit.screen import GLANCE, Signal

Run = TypeVar("Run", bound=TaskMode)

_LAST_SECONDS, _URGENT = 10, (255, 96, 84)


def clock_colour(theme: Theme, seconds_left: int) -> Colour:
    return _URGENT if seconds_left <= _LAST_SECONDS else theme.accent


def count_down(context: Context, seconds_left: int, announced: Sequence[int]) -> None:
    """A second has gone from a race's clock. The last ones tick, each pair more urgently."""
    if seconds_left <= _LAST_SECONDS:
        context.platform.speaker.play("tick", 5 - (seconds_left - 1) // 2)
    if seconds_left in announced:
        context.display.tell(modes.TIME_LEFT(time=clock(seconds_left)))


def skip_button(command: Command = Action.SKIP) -> Button:
    """It skips one task, unless a command is given that leaves them all."""
    return Button("skip", Look(modes.SKIP, "skip", wordy=True), command)


def _opened(before: Position, after: Position) -> Prompt:
    """What a puzzle's answer has won: a card turned, cards home, a new move, or else safety."""
    seen, homeward = set(before.face_up_cards()), after.home - before.home
    if turned := [card for card in after.face_up_cards() if card not in seen]:
        return Prompt(puzzles.TURNED(card=label(turned[0])), Marks(cards=((turned[0], "hint"),)))
    if homeward:
        risen = (n for n, pile in enumerate(after.foundations) if pile != before.foundations[n])
        marks = Marks(piles=tuple((foundation(number), "hint") for number in risen))
        return Prompt(puzzles.SENT_HOME(count=homeward), marks)
    moves = RUSSIAN.legal_moves(after)
    movable = {move.card for move in RUSSIAN.legal_moves(before)}
    if len(freed := [move.card for move in moves if move.card and move.card not in movable]) == 1:
        return Prompt(puzzles.FREED(card=label(freed[0])), marks_of_choices(moves))
    return Prompt(puzzles.ALL_SAFE(), marks_of_choices(moves))


def _trap_prompt(trap: Mistake, button: str, lead: Message | None = None) -> Prompt:
    from game.ui.table.stories import trap_prompt  # The first frame does not need it.

    return trap_prompt(RUSSIAN, *trap, (button,), lead)


class TaskView(ModeView[Run]):
    """The screen of a run of tasks: its caption, its cheers, and the reasons for each outcome."""

    title = modes.PUZZLE  # It heads the screen, over the number of the task.
    speed = 1.5
    end_sound: Sound = "win"

    def __init__(self, context: Context, mode: Run) -> None:
        super().__init__(context, mode)
        self.effects = Effects(mode.settings.reduced_motion)
        self.table.animator.close_up = True
        self.table.animator.refit(self.table.frame.viewport)

    @property
    def due(self) -> float:
        return 0.0 if self.effects.active else GLANCE if self.mode.waiting else super().due

    def heading(self) -> tuple[str, str]:
        number, total = self.mode.task_number + 1, self.mode.length
        return self.title(), (modes.OF if total else modes.NUMBER)(number=number, total=total)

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
        """The task in words. It stays until it is done, and follows a puzzle move by move."""
        task = self.mode.task
        if not isinstance(task, PuzzleTask):
            return modes.topic(task.topic)
        left = task.moves_left(self.mode.game.position)
        if left < task.puzzle.length:
            return puzzles.MOVES_TO_GO(count=left)
        is_counted = left > 1 and not task.is_lesson
        return puzzles.FIND(count=left) if is_counted else modes.topic(task.topic)

    def obey(self, command: Command) -> Sequence[Signal]:
        if command is Action.HINT:
            if move := self.mode.take_hint():
                self.table.hush()
                note = modes.TRY_THIS(card=label(move.card)) if move.card else modes.TRY_GATHER()
                self.prompter.say(note, marks_of(move, "hint", "target"))
        elif command is Action.SKIP:
            self.mode.skip()
        elif command is Action.GO_ON:
            self.mode.go_on()
        else:
            return [command]
        return ()

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        goes_on = (self.mode.refuted or self.mode.looks_back) and pointer.phase == "down"
        return [Action.GO_ON] if goes_on else super().point(pointer)

    def press(self, key: Key) -> Sequence[Signal] | None:
        goes_on = key.name in ("return", "space") and not self.context.display.focused
        shows_why = self.mode.looks_back or (self.mode.mistake and self.mode.outcome)
        return [Action.GO_ON] if shows_why and goes_on else None

    def advance(self, seconds: float) -> bool:
        changed = self.effects.active
        self.effects.advance(seconds)
        previewer = self.table.previewer
        # Someone who has asked why a move is wrong is not hurried on.
        is_busy = self.table.animator.busy or previewer.playing or previewer.page
        self.mode.advance(seconds, not is_busy)
        return changed

    def update(self) -> None:
        self.prompter.standing = self._standing()
        super().update()

    def _standing(self) -> Prompt:
        """Why a move is wrong, or what a solution opened. On a retry, the right move is lit."""
        mode = self.mode
        if mode.passed:
            return _trap_prompt(mode.passed, "bar_go_on", traps.WOULD_LOSE)
        if mode.looks_back and isinstance(mode.task, PuzzleTask):
            # The theme is named only now, for it would give the answer away.
            opened = _opened(mode.task.position, mode.game.position)
            themes = mode.task.puzzle.themes
            theme = as_sentence(puzzles.THEME(name=puzzles.name_of(themes))) if themes else ""
            return opened._replace(note=joined([theme, opened.note]))
        if mode.mistake and mode.outcome:
            button = "bar_retry" if mode.retries else "bar_go_on"
            if mode.game.rules is RUSSIAN:
                return _trap_prompt(mode.mistake, button)
            preview = preview_of_refutation(mode.mistake.refutation)
            return Prompt(bar=Bar(modes.BLOCKED(), (button,)), preview=preview)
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
        self.dolls.cheer()
        if self.mode.settings.effects:
            # A banner would cover what the solution opened.
            if not self.mode.looks_back:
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

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        self.dolls.paint(hud.canvas, self.table.frame.figures, since_step)

    def paint_over(self, canvas: Canvas, since_step: float) -> None:
        super().paint_over(canvas, since_step)
        self.effects.paint(canvas, since_step, self.table.frame.figures.centre)
