"""A round's screen on an upright panel, for someone who stands at it."""

from game.layout.frame import Frame
from game.layout.geometry import Box
from game.layout.one_pack import OnePackLayout
from game.modes.rush.rush_view import RushView
from game.ui.table.hud import Hud
from game.ui.table.prompt import Prompt, marks_of_choices
from game.ui.table.tally_panel import Summary
from game.ui.toolkit.canvas import Canvas

_SCOREBOARD, _CAPTION = 0.12, 0.115  # as shares of the height
_FIGURES, _PANEL = 44, 290  # in the small stage's pixels: their height, and an upright one's width
_PUZZLES_OUTLINED = 3


class StandingLayout(OnePackLayout):
    """The score, the clock and the words are at eye level, and the cards where the hands are."""

    def right_handed(self) -> Frame:
        frame, inside, gap = super().right_handed(), self._inside, self._gap
        if not self._viewport.tall:
            return frame
        board = inside._replace(h=round(inside.h * _SCOREBOARD)).inset(gap, gap)
        figures = board._replace(w=board.w * 5 // 8)
        clock = Box(figures.right, board.y, board.w - figures.w, board.h)
        caption = board._replace(y=board.bottom + 2 * gap, h=round(inside.h * _CAPTION))
        down, tools = caption.bottom + 2 * gap - inside.y, frame.buttons
        row = tools["menu"].union(tools["undo"]).across(4, gap)
        buttons = dict(zip(("menu", "new", "redo", "undo"), row, strict=True))
        title = tools["deal"].union(frame.figures).centred(*tools["deal"].size).moved(0, down)
        return frame._replace(
            lanes=tuple(lane._replace(y=lane.y + down, h=lane.h - down) for lane in frame.lanes),
            foundations=tuple(box.moved(0, down) for box in frame.foundations),
            buttons=buttons | {"deal": title, "hint": clock},
            coach=caption,
            figures=figures,
        )


class StandingRushView(RushView):
    """Rush for a passer-by: larger upright, and with the first puzzles' movable cards outlined."""

    layout = StandingLayout

    def _standing(self) -> Prompt:
        mode = self.mode
        if not mode.takes_moves or mode.round.solved >= _PUZZLES_OUTLINED:
            return super()._standing()
        return Prompt(marks=marks_of_choices(mode.game.rules.legal_moves(mode.game.position)))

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
        own = self.table.frame.buttons["hint"]
        super()._paint_clock(canvas, own if canvas.viewport.tall else box)
