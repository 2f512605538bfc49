"""The end of a game or a round: the cards come to rest, they leap, and the tally counts."""

import math
import random
from typing import TYPE_CHECKING

from assets_src.sound_names import Sound
from game.layout.frame import Frame
from game.layout.geometry import Box
from game.rules.cards import SUITS, Card
from game.rules.position import Position
from game.ui.art import deck
from game.ui.art.pips import pip
from game.ui.table.animator import PlaySound
from game.ui.table.card_painter import deck_style
from game.ui.table.card_table import Table
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import STEP

if TYPE_CHECKING:
    from game.ui.table.tally_panel import Counting, Summary


_SECONDS_OF_LAUNCHING, _BETWEEN_CARDS, _BETWEEN_SPARKS = 1.8, 0.07, 0.04
_GRAVITY, _BOUNCE = 1.9, 0.74  # in window heights, as every speed here is
_SPARK_COLOURS = ((255, 214, 92), (255, 120, 110), (255, 250, 235), (130, 200, 255))

_TALLY_HEIGHT = 200  # In less room than this, the tally covers the foundations too.


class _Body:
    """A card or a suit sign in the air."""

    def __init__(self, at: complex, speed: complex, card: Card | None, look: int = 0) -> None:
        self.at, self.speed, self.card = at, speed, card
        self.was = at  # It stood here a step ago, which is needed to draw between steps.
        self.look = look  # It chooses a sign's suit, size and colour.


class Celebration:
    """The cards and signs that are in the air, for about as long as the winning tune lasts."""

    def __init__(self, position: Position, frame: Frame) -> None:
        self._frame, self._chance = frame, random.Random(1)
        self._waiting = sorted(
            (depth, number, card)
            for number, cards in enumerate(position.foundations)
            for depth, card in enumerate(cards)
        )
        self._bodies: list[_Body] = []
        self._age = self._next_card = self._next_spark = 0.0

    def advance(self, seconds: float) -> bool:
        """Returns False once the last of them has left the window."""
        window, card = self._frame.viewport, Box(0, 0, *self._frame.card)
        self._age += seconds
        if self._age < _SECONDS_OF_LAUNCHING:
            self._launch()
        floor = window.height - card.h
        for body in self._bodies:
            body.was = body.at
            body.at += body.speed * seconds * window.height
            if body.card is None:
                body.at += math.sin(4 * self._age + body.look) * 0.05 * seconds * window.height
            elif body.at.imag > floor and body.speed.imag > 0:
                body.speed = complex(body.speed.real, -_BOUNCE * body.speed.imag)
            else:
                body.speed += 1j * _GRAVITY * seconds
        self._bodies = [
            body
            for body in self._bodies
            if -card.w < body.at.real < window.width and body.at.imag < window.height
        ]
        return bool(self._bodies)

    def _launch(self) -> None:
        window, between = self._frame.viewport, self._chance.uniform
        if self._waiting and self._age >= self._next_card:
            self._next_card += _BETWEEN_CARDS
            _, number, card = self._waiting.pop()
            box = self._frame.foundations[number]
            across = math.copysign(between(0.45, 0.75), window.width / 2 - box.centre[0])
            leap = math.sqrt(2 * _GRAVITY * box.y / window.height) * between(0.6, 1.0)
            at = complex(*box.centred(*self._frame.card)[:2])
            speed = complex(across * window.width / window.height, -leap)
            self._bodies.append(_Body(at, speed, card))
        if self._age >= self._next_spark:
            self._next_spark += _BETWEEN_SPARKS
            at = complex(between(0, window.width), -self._frame.px(12))
            self._bodies.append(_Body(at, 1j * between(0.5, 0.8), None, int(between(0, 48))))

    def paint(self, canvas: Canvas, style: deck.DeckStyle, between_steps: float) -> None:
        size = self._frame.card
        for body in self._bodies:
            at = body.was + (body.at - body.was) * between_steps
            if body.card:
                picture = deck.face(body.card, size, size[1], style)
            else:
                side, rest = canvas.px(7 + 2 * (body.look % 3)), body.look // 3
                picture = pip(SUITS[rest % 4], side, _SPARK_COLOURS[rest // 4])
            canvas.put(picture, round(at.real), round(at.imag))


class Finale:
    """The celebration and then the tally. It is `due` from the winning move until `begin`."""

    def __init__(self, table: Table, sound: PlaySound) -> None:
        self._table, self._sound = table, sound
        self.reset(due=False)

    @property
    def moving(self) -> bool:
        return bool(self.celebration or self._counting)

    @property
    def holds_back_the_tally(self) -> bool:
        return self.due or bool(self.celebration)

    @property
    def uncounted(self) -> bool:
        return self.due or bool(self._counting and not self._counting.counted)

    @property
    def ready(self) -> bool:
        return self.due and (self._at_once or not self._table.animator.busy)

    def reset(self, due: bool, sound: Sound = "win", at_once: bool = False) -> None:
        """Ends any finale. One that is `due` begins when the cards have landed, or `at_once`."""
        self.due, self._ending, self._at_once = due, sound, at_once
        self.celebration: Celebration | None = None
        self._counting: Counting | None = None

    def begin(self, summary: "Summary") -> None:
        from game.ui.table.tally_panel import Counting  # not needed for the first frame

        table, settings, self.due = self._table, self._table.animator.settings, False
        self._sound(self._ending, 1)
        if settings.effects and not settings.reduced_motion:
            self._counting = Counting(summary, self._sound)
            if self._ending == "win":
                self.celebration = Celebration(table.history.position, table.frame)

    def hurry(self) -> None:
        if self._counting:
            self._counting.finish()
        self._counting = self.celebration = None

    def advance(self, seconds: float) -> None:
        if self.celebration:
            if not self.celebration.advance(seconds):
                self.celebration = None
        elif self._counting:
            self._counting.advance(seconds)
            if not self._counting.active:
                self._counting = None

    def paint_celebration(self, canvas: Canvas, since_step: float) -> None:
        if self.celebration:
            style = deck_style(self._table.animator.settings, self._table.frame.jumbo)
            self.celebration.paint(canvas, style, since_step / STEP)

    def paint_tally(
        self, canvas: Canvas, summary: "Summary", since_step: float, room: Box | None = None
    ) -> None:
        from game.ui.table.tally_panel import paint_tally

        frame = self._table.frame
        room = room or frame.field
        if frame.captions and room.h < frame.px(_TALLY_HEIGHT):
            room = room.union(frame.captions[0])
        age = self._counting.age if self._counting else math.inf
        paint_tally(canvas, summary, room, age + since_step)
