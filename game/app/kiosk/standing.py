"""A round's screen on an upright panel, for someone who stands at it."""

from game.layout.frame import Frame
from game.layout.geometry import Box
from game.layout.one_pack import OnePackLayout

_SCOREBOARD, _CAPTION = 0.135, 0.075  # as shares of the height


class StandingLayout(OnePackLayout):
    """The score, the clock and the words are at eye level, and the cards where the hands are."""

    def right_handed(self) -> Frame:
        frame, inside, gap = super().right_handed(), self._inside, self._gap
        if not self._viewport.tall:
            return frame
        board = inside._replace(h=round(inside.h * _SCOREBOARD)).inset(gap, gap)
        figures = board._replace(w=board.w * 5 // 9)
        clock = Box(figures.right, board.y, board.w - figures.w, board.h)
        caption = board._replace(y=board.bottom + 2 * gap, h=round(inside.h * _CAPTION))
        down, tools = caption.bottom + 2 * gap - inside.y, frame.buttons
        row = tools["menu"].union(tools["undo"]).across(4, gap)
        buttons = dict(zip(("menu", "new", "redo", "undo"), row, strict=True))
        title = tools["deal"].union(frame.figures).centred(*tools["deal"].size).moved(0, down)
        return frame._replace(
            lanes=tuple(lane._replace(y=lane.y + down, h=lane.h - down) for lane in frame.lanes),
            foundations=tuple(box.moved(0, down) for box in frame.foundations),
            buttons=buttons | {"deal": title, "hint": clock, "caption": caption},
            figures=figures,
        )
