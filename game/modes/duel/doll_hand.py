"""A doll's hand. It wanders over the cards while she thinks, and is sometimes wrong."""

import random
from typing import NamedTuple

from game.modes.duel.seat_view import SeatView
from game.modes.task_run.finger import Finger, Pace
from game.rules.position import Move
from game.ui.toolkit.input import Pointer

_SECONDS_ON_A_CARD, _DRIFT = 1.1, 3.5
_CARDS_THAT_DOUBLE_IT, _LATER_MOVES = 24, 0.35


class DollSkill(NamedTuple):
    """`slips` is the chance that her first move in a puzzle is wrong."""

    pace: Pace
    slips: float


STRENGTHS = (
    DollSkill(Pace(read=10.0, reach=0.7, carry=0.9), 0.35),
    DollSkill(Pace(read=4.2, reach=0.5, carry=0.6), 0.2),
    DollSkill(Pace(read=2.2, reach=0.35, carry=0.4), 0.08),
)
FOR_AN_EMPTY_ROOM = DollSkill(Pace(read=1.3, reach=0.35, carry=0.5), 0.15)


class DollHand(Finger):
    def __init__(self, view: SeatView, strength: DollSkill, chance: random.Random) -> None:
        self._seat, self._slips, self._chance = view.mode, strength.slips, chance
        self._mood = chance.uniform(0.6, 1.4)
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
        return self._age >= self._pace.read * size * share * self._mood

    def _choose(self) -> Move | None:
        seat, chance, right = self._seat, self._chance, super()._choose()
        self._mood = chance.uniform(0.6, 1.4)
        wrong = [move for move in self._choices() if right and move.card != right.card]
        may_slip = wrong and not (seat.warming_up or seat.game.history.can_undo)
        return chance.choice(wrong) if may_slip and chance.random() < self._slips else right
