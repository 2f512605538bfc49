"""What comes before a visitor's first Rush: how to win, how cards move, and one trap for free."""

from collections.abc import Mapping

from game.app.kiosk.options import RUSH
from game.app.kiosk.standing import StandingLayout
from game.modes.task_run.finger import paint_hand
from game.modes.task_run.task_mode import TaskMode
from game.modes.task_run.task_view import TaskView, skip_button
from game.modes.task_run.tasks import Exercise, Task
from game.notation.parser import read_game
from game.play.game import ModeKey
from game.rules.position import Move, Position
from game.text import kiosk as words
from game.text import modes
from game.text.cards import label
from game.ui.table.hud import HOME, TOOLS
from game.ui.table.note_panel import CAPTION
from game.ui.table.prompt import Note, Prompt, marks_of
from game.ui.toolkit.canvas import Button, Canvas
from game.ui.toolkit.commands import Action, OpenMode, OpenPage

GUIDE = ModeKey(RUSH, "guide")


class _Ending(Task):
    """The last few cards of a game, which are played until it is won."""

    def __init__(self, topic: str, text: str, sends_cards_home: bool) -> None:
        self.topic, self.position = topic, read_game(text).position
        self.sends_cards_home = sends_cards_home

    def is_solved(self, position: Position) -> bool:
        return position.won

    def good_move(self, position: Position) -> Move | None:
        moves = sorted(self.rules.legal_moves(position), key=lambda move: not move.goes_home)
        return next((move for move in moves if not self.refutation(position, move)), None)


_STEPS = (
    _Ending("win", "home: KS JH KD KC\n4: KH QH", sends_cards_home=False),
    Exercise("build", "", "4D 9C QH 2S", "", "TH", "", "TC", ""),
    Exercise("king", "", "", "QH / KS 4H", "", "9D", "", ""),
    _Ending("finish", "home: KS 9H KD KC\n3: JH\n5: KH TH QH", sends_cards_home=True),
)


class Guide(TaskMode):
    """Four steps with no clock, no score and nothing to lose."""

    length = len(_STEPS)

    @property
    def looks_back(self) -> bool:
        """A visitor who found the safe move unaided is still shown the trap."""
        return self.outcome == "solved" and self.finished and not self.round.mistakes

    def _task(self) -> Task:
        return _STEPS[self.round.number]

    def next_move(self) -> tuple[str, Move] | None:
        """The move to ask for, and the name of the words that ask. A trap comes first, once."""
        task, position = self.task, self.game.position
        if not self.takes_moves:
            return None
        moves = task.rules.legal_moves(position)
        trap = next((move for move in moves if task.refutation(position, move)), None)
        if trap and not self.round.mistakes:
            return "trap", trap
        move = task.good_move(position)
        return move and ("safe" if trap else task.topic, move)


class GuideView(TaskView[Guide]):
    """The guide's screen. A hand points at each move, and its words stay until it is made."""

    title, layout = modes.HOW_TO_PLAY, StandingLayout
    _asked: tuple[str, Move] | None = None

    def update(self) -> None:
        self._asked = self.mode.next_move()
        super().update()

    def tools(self) -> Mapping[str, Button]:
        return {"menu": TOOLS["menu"], "new": HOME, "undo": skip_button(OpenMode(RUSH))}

    def offered(self) -> set[Action | OpenPage]:
        return super().offered() - {Action.HINT, Action.SKIP}

    def caption(self) -> str:
        if not (self._asked and (card := self._asked[1].card)):
            return ""
        return words.GUIDE[self._asked[0]](card=label(card))

    def note(self) -> Note | None:
        return Note(self.caption(), CAPTION) if self._asked else None

    def _standing(self) -> Prompt:
        if not self._asked:
            return super()._standing()
        name, move = self._asked
        return Prompt(marks=marks_of(move, "bad" if name == "trap" else "hint", "target"))

    def paint_over(self, canvas: Canvas, since_step: float) -> None:
        super().paint_over(canvas, since_step)
        card, table = self._asked and self._asked[1].card, self.table
        if card and not (table.holding or table.animator.busy):
            spot = table.animator.placement[card].visible
            paint_hand(canvas, (spot.x + spot.w * 0.7, spot.y + spot.h * 0.6))
