"""The dolls who duel: how each rival plays, and what the dolls make of what happens."""

import math
import random
from typing import NamedTuple

from assets_src.duellists import Duellist, Mood, drawn
from game.layout.geometry import Box
from game.modes.duel.duel_round import Duel, Phase, Seat
from game.modes.mode_view import ModeView
from game.modes.task_run.finger import Finger, Pace
from game.rules.position import Move
from game.text import duel as words
from game.ui.art import text
from game.ui.art.cache import cached
from game.ui.art.dolls import doll_picture
from game.ui.art.pictures import Picture
from game.ui.art.sparkle import CREAM, GOLD
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.input import Pointer

_SECONDS_ON_A_CARD, _DRIFT = 1.1, 3.5
_CARDS_THAT_DOUBLE_IT, _LATER_MOVES = 24, 0.35
_REACTION_SECONDS, _JUMP_SECONDS = 2.6, 0.9
_INK = (58, 32, 30)


class DollSkill(NamedTuple):
    """How well a doll plays."""

    pace: Pace
    slips: float  # The chance that the first move in a puzzle is wrong.


RIVALS: dict[Duellist, DollSkill] = {
    "masha": DollSkill(Pace(read=10.0, reach=0.7, carry=0.9), 0.35),
    "vanya": DollSkill(Pace(read=4.2, reach=0.5, carry=0.6), 0.2),
    "zoya": DollSkill(Pace(read=2.2, reach=0.35, carry=0.4), 0.08),
}
FOR_AN_EMPTY_ROOM = DollSkill(Pace(read=1.3, reach=0.35, carry=0.5), 0.15)


def doll_of(duel: Duel, side: int) -> Duellist:
    """The rival who plays that side, or else the twin of its colour."""
    return [*RIVALS][duel.doll - 1] if side and duel.doll else "blue" if side else "red"


@cached(24, megabytes=24)
def duellist(who: Duellist, mood: Mood, height: int) -> Picture:
    return doll_picture(*drawn(who, mood), height)


class Reactions:
    """The mood of each side's doll, and what the rival says. They follow the counts of a duel."""

    def __init__(self, duel: Duel) -> None:
        self._duel, self._counts = duel, self._counted(duel)
        self._side, self._solved = 0, False  # Who last solved or missed a puzzle, and which.
        self._age = math.inf  # The seconds since then.

    @staticmethod
    def _counted(duel: Duel) -> list[tuple[int, int]]:
        return [(seat.round.solved, seat.round.mistakes) for seat in duel.seats]

    @property
    def moving(self) -> bool:
        return self._age < _JUMP_SECONDS and not self._duel.settings.reduced_motion

    def advance(self, seconds: float) -> bool:
        """Returns whether any doll looks different."""
        before, self._counts = self._counts, self._counted(self._duel)
        was, self._age = (self._is_news, self.moving), self._age + seconds
        for side, (old, new) in enumerate(zip(before, self._counts, strict=True)):
            if new != old:
                self._side, self._solved, self._age = side, new[0] > old[0], 0.0
        return not self._age or self.moving or was != (self._is_news, False)

    @property
    def _is_news(self) -> bool:
        return self._age < _REACTION_SECONDS

    def mood(self, side: int) -> Mood:
        duel = self._duel
        if duel.is_decided:
            return "calm" if duel.leader is None else "glad" if duel.leader == side else "sad"
        if duel.phase is not Phase.RACING:
            return "calm"
        if self._is_news and self._solved:
            return "glad" if side == self._side else "startled"
        return "sad" if duel.seats[side].held_up else "thinking"

    def remark(self) -> str:
        """What the rival says just now, if there is one."""
        duel = self._duel
        if not duel.doll:
            return ""
        lines, mood = words.RIVALS[doll_of(duel, 1)], self.mood(1)
        if duel.is_decided:
            return {"glad": lines.wins, "sad": lines.loses}.get(mood, words.ONCE_MORE)()
        if duel.phase is not Phase.RACING:
            return lines.greets()
        said = {"glad": lines.solves, "startled": lines.is_pulled, "sad": lines.slips}.get(mood)
        return said() if said else ""

    def paint(self, canvas: Canvas, box: Box, side: int) -> None:
        """That side's doll, who hops if glad, and rocks if just pulled or caught in a slip."""
        mood, share = self.mood(side), self._age / _JUMP_SECONDS
        doll = duellist(doll_of(self._duel, side), mood, box.h)
        swing = math.sin(2 * math.pi * share) * (1 - share) if self.moving else 0
        hop = round(abs(swing) * doll.height * 0.12) * (mood == "glad")
        angle = round(16 * swing) * (mood in ("startled", "sad"))
        canvas.put(doll, box.centred(*doll.size).x, box.y - hop, angle=angle)


def paint_speech(canvas: Canvas, room: Box, said: str, across: float = 0.5) -> None:
    """A bubble that fits its words, that share of the way across the room."""
    cap = canvas.cap(7.4)
    size = min(text.width(said, cap) + canvas.px(12), room.w), min(cap + canvas.px(11), room.h)
    bubble = room.centred(*size)._replace(x=room.x + round((room.w - size[0]) * across))
    canvas.plate(bubble, CREAM, GOLD, 8)
    canvas.text(said, bubble.inset(canvas.px(4), 0), 7.4, _INK, spoken="")


class DollHand(Finger):
    """A doll's hand. It wanders over the cards while the doll thinks, and is sometimes wrong."""

    def __init__(self, view: ModeView[Seat], strength: DollSkill, chance: random.Random) -> None:
        self._seat, self._slips, self._chance = view.mode, strength.slips, chance
        self._dawdle = chance.uniform(0.6, 1.4)
        super().__init__(view, self._point, strength.pace)

    def _point(self, pointer: Pointer) -> None:
        (x, y), box = pointer.at, self._view.table.box
        self._view.point(pointer._replace(at=(box.x + x, box.y + y)))

    def _choices(self) -> list[Move]:
        game = self._seat.game
        return game.rules.legal_moves(game.position)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._age and not self._stroke and (moves := self._choices()):
            card = moves[int(self._age / _SECONDS_ON_A_CARD) % len(moves)].card
            assert card
            (x, y), to = self._at, self._view.table.animator.placement[card].visible.centre
            self._at = x + (to[0] - x) * _DRIFT * seconds, y + (to[1] - y) * _DRIFT * seconds

    def _has_thought(self) -> bool:
        game = self._seat.game
        size = 1 + sum(map(len, game.position.columns)) / _CARDS_THAT_DOUBLE_IT
        share = _LATER_MOVES if game.history.can_undo else 1
        return self._age >= self._pace.read * size * share * self._dawdle

    def _choose(self) -> Move | None:
        seat, chance, right = self._seat, self._chance, super()._choose()
        self._dawdle = chance.uniform(0.6, 1.4)
        wrong = [move for move in self._choices() if right and move.card != right.card]
        may_slip = wrong and not (seat.warming_up or seat.game.history.can_undo)
        return chance.choice(wrong) if may_slip and chance.random() < self._slips else right
