"""The win: cards leap from the foundations and bounce away, under falling suit signs."""

import math
import random
from dataclasses import dataclass

from game.layout.frame import Frame
from game.layout.geometry import Box
from game.rules.cards import SUITS, Card
from game.rules.position import Position
from game.ui.art import deck
from game.ui.art.pips import pip
from game.ui.toolkit.canvas import Canvas

_SECONDS_OF_LAUNCHING, _BETWEEN_CARDS, _BETWEEN_SPARKS = 1.8, 0.07, 0.04
_GRAVITY, _BOUNCE = 1.9, 0.74  # in window heights, as every speed here is
_SPARK_COLOURS = ((255, 214, 92), (255, 120, 110), (255, 250, 235), (130, 200, 255))


@dataclass(slots=True)
class _Body:
    """A card or a suit sign in the air."""

    at: complex
    was: complex  # It stood here a step ago, which is needed to draw between steps.
    speed: complex
    card: Card | None = None
    look: int = 0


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
        """It returns False once it is over."""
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
            self._bodies.append(_Body(at, at, speed, card))
        if self._age >= self._next_spark:
            self._next_spark += _BETWEEN_SPARKS
            at = complex(between(0, window.width), -self._frame.px(12))
            self._bodies.append(_Body(at, at, 1j * between(0.5, 0.8), None, int(between(0, 48))))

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
