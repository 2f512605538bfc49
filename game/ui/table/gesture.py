"""Taps, drags and holds on the cards."""

import math

from game.layout.geometry import Box, Point
from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Move, Position, column
from game.ui.table import aim
from game.ui.table.animator import Animator
from game.ui.table.intents import Attempt, BadDrop, Lift, Tap

_HOLD_SECONDS = 0.5
_SLOP, _UNSTEADY = 5, 12  # in the small stage's pixels


class Gesture:
    """One touch, from press to release. Unless it `may_tap`, it can only drag or hold."""

    def __init__(
        self, rules: Rules, position: Position, animator: Animator, at: Point, may_tap: bool
    ) -> None:
        self._rules, self._position, self._animator, self._from = rules, position, animator, at
        frame = animator.frame
        self.card: Card | None = aim.card_at(rules, position, animator.placement, frame, at)
        self._lane = aim.lane_at(frame, at) if self.card else None
        self._began, self._strayed = self._animator.now, 0.0
        self._may_tap, self._crowded = may_tap, self._column_is_crowded()
        self.lingers = False  # The finger has rested on its card for long enough to be a hold.
        self._held: Box | None = None
        self.drops: list[Move] = []  # The moves that the dragged card could make.
        self.aimed: Move | None = None  # The one that letting go now would make.
        self.spread: int | None = None  # The column that a hold has fanned out.

    @property
    def dragging(self) -> bool:
        return self._held is not None

    def _column_is_crowded(self) -> bool:
        cards = () if self._lane is None else self._position.columns[self._lane]
        spots = (self._animator.placement[card] for card in cards)
        return any(spot.face_up and spot.strip < self._animator.frame.band for spot in spots)

    @property
    def _only_looks(self) -> bool:
        """A slow press on a card that can move is a tap, unless its column is hard to read."""
        if not self.lingers or self.card is None:
            return False
        return self._crowded or not self._rules.tap_move(self._position, self.card)

    def advance(self) -> None:
        still = self._strayed <= self._animator.frame.px(_SLOP)
        long = self._animator.now - self._began > _HOLD_SECONDS
        if self.card and still and long and not self.lingers:
            spreads = self._crowded or not self._rules.can_lift(self._position, self.card)
            self.lingers, self.spread = True, self._lane if spreads else None
            self._animator.show(self._animator.showing._replace(spread=self.spread))

    def move(self, at: Point) -> Attempt | None:
        rules, position, frame = self._rules, self._position, self._animator.frame
        self._strayed = max(self._strayed, math.dist(at, self._from))
        slop = frame.px(_UNSTEADY if self._only_looks else _SLOP)
        if self.card is None or self._lane is None or self._strayed <= slop:
            return None
        lifting = not self.dragging
        if lifting:
            if not rules.can_lift(position, self.card):
                return None
            drops = rules.drops(position, self.card)
            self.spread, self.drops = None, [move for move in drops if frame.shows(move.target)]
            self._animator.show(self._animator.showing._replace(spread=self.spread))
        spots = {card: self._animator.placement[card] for card in position.block(self.card)}
        box, window = spots[self.card].box, frame.viewport
        x = min(max(0, round(box.x + at[0] - self._from[0])), window.width - box.w)
        y = min(max(0, round(box.y + at[1] - self._from[1])), window.height - frame.band)
        self._held = box._replace(x=x, y=y)
        sways = not self._animator.settings.reduced_motion
        self._animator.motion.hold(spots, x - box.x, y - box.y, sways)
        self.aimed = aim.drop_for(rules, frame, self.drops, self._lane, self._held, at)
        return Lift(self.card) if lifting else None

    def finish(self, at: Point) -> Attempt | None:
        frame = self._animator.frame
        if self.aimed:
            return self.aimed
        if self._strayed <= frame.px(_UNSTEADY):
            return Tap(self.card, at) if self._may_tap and not self._only_looks else None
        pile = aim.pile_at(frame, at)
        put_back = self._lane is not None and pile == column(self._lane)
        return BadDrop(self.card, pile) if self.card and not put_back else None
