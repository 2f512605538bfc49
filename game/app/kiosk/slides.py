"""The parts of the attract cycle."""

import math
from abc import ABC, abstractmethod

from assets_src.dolls import HEIGHT, WIDTH
from assets_src.themes import Theme
from game.app.game_screen import GameScreen
from game.app.kiosk.board_page import BoardPainter
from game.app.stack import Stack
from game.layout.geometry import Box, Viewport
from game.modes.mode_entry import Start
from game.modes.registry import Registry
from game.modes.task_run.finger import Finger, Pace
from game.play.game import Game
from game.play.player import Player
from game.text import table as words
from game.ui.art import sparkle, text
from game.ui.art.dolls import matryoshka, matryoshka_halves, matryoshka_hollow
from game.ui.pages.full_page import fill_window, split
from game.ui.table.motion import eased
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.context import Context, Notices
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.scene import Node

_DOLLS, _SHRINK = 5, 0.8
_LETTERS_A_SECOND = 12  # how fast a passer-by reads
_FIRST_OPENS, _OPENING = 0.4, 0.85  # in seconds


class Slide(ABC):
    """One part of the cycle, which lasts for its `seconds`."""

    seconds: float
    game: Game | None = None

    def __init__(self, viewport: Viewport) -> None:
        self.viewport, self.age = viewport, 0.0

    @property
    def over(self) -> bool:
        return self.age >= self.seconds

    @property
    @abstractmethod
    def moving(self) -> bool: ...

    @abstractmethod
    def painted(self, since_step: float) -> Canvas: ...

    def advance(self, seconds: float) -> None:
        self.age += seconds

    def refit(self, viewport: Viewport) -> None:
        self.viewport = viewport

    def update(self) -> None:  # noqa: B027
        """Takes up the solver's answers, if the slide asks it for any."""

    def close(self) -> None:  # noqa: B027
        """Ends the slide's game, if it has one."""


class Title(Slide):
    """The venue's name or the game's, over dolls that hop out of one another, and a motto."""

    def __init__(self, viewport: Viewport, theme: Theme, name: str, motto: str) -> None:
        super().__init__(viewport)
        self._theme, self._name, self._motto = theme, name, motto
        self.seconds = max(7.0, len(name + motto) / _LETTERS_A_SECOND)

    @property
    def moving(self) -> bool:
        return self.age < _FIRST_OPENS + _OPENING * _DOLLS

    def painted(self, since_step: float) -> Canvas:
        canvas = Canvas(self.viewport, self._theme)
        room, upright = fill_window(canvas)
        px, theme = canvas.px, canvas.theme
        room = room.centred(room.w, min(room.h, px(400 if upright else 250)))
        head, rest = split(room, px(104 if upright else 40))
        name, cap = self._name or words.PRODUCT(), px(34 if upright else 22)
        fitted = text.fitted(name, head.inset(cap // 2, 0).size, cap, 1, bold=True)
        lines, cap = fitted or ([name], 1)
        for line, row in zip(lines, head.down(len(lines)), strict=True):
            canvas.centre(sparkle.outlined(line, cap, theme.ink), row)
        canvas.nodes.append(Node("text", head, name))
        stage, motto = split(rest, rest.h - px(70 if upright else 36), px(2))
        self._paint_dolls(canvas, stage, self.age + since_step)
        motto = motto.centred(min(motto.w, text.width(self._motto, px(10)) + px(24)), motto.h)
        canvas.panel(motto)
        canvas.paragraph(self._motto, motto.inset(px(6), 0), 10)
        return canvas

    def _paint_dolls(self, canvas: Canvas, stage: Box, age: float) -> None:
        shares = [_SHRINK**number for number in range(_DOLLS)]
        tallest = min(stage.h * 0.86, stage.w * 0.96 / sum(shares) * HEIGHT / WIDTH)
        dolls = [matryoshka(number, round(tallest * share)) for number, share in enumerate(shares)]
        x, spots = stage.centred(sum(doll.width for doll in dolls), 0).x, list[Box]()
        for doll in dolls:
            spots.append(Box(x, stage.bottom - doll.height, *doll.size))
            x += doll.width
        opened, share = divmod((age - _FIRST_OPENS) / _OPENING, 1)
        standing = _DOLLS if opened >= _DOLLS - 1 else max(1, int(opened) + 1)
        opens = 0 <= opened < _DOLLS - 1
        for doll, spot in list(zip(dolls, spots, strict=True))[: standing - opens]:
            canvas.put(doll, spot.x, spot.y)
        if not opens:
            return
        outer, inner = spots[standing - 1], spots[standing]
        top, bottom = matryoshka_halves(standing - 1, outer.h)
        arc, inside = math.sin(math.pi * share), outer.centred(inner.w, 0).x
        x = round(inside + (inner.x - inside) * eased((share - 0.35) / 0.65))
        canvas.put(matryoshka_hollow(outer.h), outer.x, outer.y)
        canvas.put(dolls[standing], x, inner.y - round(outer.h * 0.34 * arc))
        canvas.put(bottom, outer.x, outer.y)
        lifted = min(1.0, 1.8 * arc)
        canvas.put(
            top, outer.x - round(outer.w * 0.3 * lifted), outer.y - round(outer.h * 0.3 * lifted)
        )


class Scores(Slide):
    """A board, whose lines come in one by one."""

    seconds = 7.0

    def __init__(self, viewport: Viewport, theme: Theme, board: BoardPainter) -> None:
        super().__init__(viewport)
        self._theme, self._board = theme, board

    @property
    def moving(self) -> bool:
        return self.age < 1

    def painted(self, since_step: float) -> Canvas:
        canvas = Canvas(self.viewport, self._theme)
        self._board.paint(canvas, *fill_window(canvas), self.age + since_step)
        return canvas


class Playing(Slide):
    """A mode on a stack of its own, with a store that is thrown away."""

    seconds = 24.0
    moving = True

    def __init__(
        self, viewport: Viewport, player: Player, mode: str, start: Start | None = None
    ) -> None:
        super().__init__(viewport)
        self.stack, modes = Stack(viewport), Registry()
        context = Context(player, Platform(), self.stack.display, Notices(player.store), modes)
        self.view = modes[mode].open(context, start or Start())
        self.stack.push(GameScreen(self.view))
        self.update()

    def painted(self, since_step: float) -> Canvas:
        return self.stack.painted(since_step)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self.stack.advance(seconds)
        self.game = self.stack.display.game

    def refit(self, viewport: Viewport) -> None:
        super().refit(viewport)
        self.stack.send(viewport)

    def update(self) -> None:
        self.stack.display.needs_update = True
        self.stack.update()
        self.game = self.stack.display.game

    def close(self) -> None:
        self.stack.close()
        self.view.context.player.store.close()


class PlayedByHand(Playing):
    """A mode that a drawn hand plays."""

    pace = Pace(read=0.6, reach=0.3, carry=0.3)

    def __init__(self, viewport: Viewport, player: Player, mode: str) -> None:
        super().__init__(viewport, player, mode)
        self._finger = Finger(self.view, self.stack.send, self.pace)

    def painted(self, since_step: float) -> Canvas:
        self._finger.paint(canvas := super().painted(since_step))
        return canvas

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._finger.advance(seconds)

    def refit(self, viewport: Viewport) -> None:
        super().refit(viewport)
        self._finger.let_go()


class LessonSlide(PlayedByHand):
    """The first two lessons, which are all that sets this game apart."""

    pace = Pace(read=2.3, reach=0.7, carry=0.9)

    @property
    def over(self) -> bool:
        return super().over or self.view.mode.task_number >= 2
