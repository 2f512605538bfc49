"""Cards on their way to where the position says they already are."""

import math
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import chain, repeat
from typing import NamedTuple

from game.layout.fan import Placement, Spot
from game.layout.geometry import Box
from game.rules.cards import Card
from game.rules.position import PACK, Area

RESTING, FLYING, HELD = range(3)

_SLOWER_TURN, _LIES_FLAT = 1.3, 0.8  # A card that turns in place takes longer, and then settles.
_TOUCHES_DOWN = 0.55  # the share of a flight after which the card only settles
_RISE, _SWELL, _DIP = 0.04, 0.08, 0.03  # in card heights
_LEAN_IN_FLIGHT = 0.9
_LONG_PILE = 6  # From so many cards, leaning goes by two degrees, so that fewer need turning.
_STEPS_IN_A_TURN = 16  # There are few, so that the pictures of a back can be used again.
_MAKING_WAY = 0.025  # The seconds after which the columns respond to cards that have set off.

# How a held pile leans.
_STEEPEST, _WIDEST_SWING = 7.0, 0.25  # in degrees, and in card widths at the pile's foot
_BRISK = 7.0  # in card widths a second
_SMOOTHING = 0.06  # in seconds, to hide the steps in which a finger is reported
_SPRING, _DAMPING = 500.0, 30.0
_STEPS_REMEMBERED = 16
# The lean goes by notches, and stays in one until it is nearly at the next. So a steady drag
# does not flicker, and turns no picture afresh.
_NOTCH, _GRIP = 1 / 7, 0.85


class Pose(NamedTuple):
    """How one card is drawn at one moment."""

    card: Card
    box: Box
    spot: Spot  # The place whose order it is drawn in.
    layer: int
    face_up: bool
    squeeze: float = 1.0  # Its share of its width, which is less in a flip.
    angle: int = 0  # In degrees clockwise. It hangs so from the card that it lies on.
    height: float = 0.0  # Above the table, from 0 to 1.


def eased(share: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


class _Trip(NamedTuple):
    """A card's way to its resting place."""

    origin: Pose
    begins: float
    lasts: float
    flying: bool  # It passes over the other cards, and does not just shift in its column.


def _steepest(spot: Spot) -> float:
    """The most degrees that a card leans. It is less under more cards, so a long pile bends."""
    return min(_STEEPEST, math.degrees(_WIDEST_SWING * spot.box.w / max(1, spot.reach)))


class _Sway:
    """The lean of a held pile. It hangs from the finger, and each card follows the one above it."""

    def __init__(self) -> None:
        self.x = 0.0  # How far the pile has been carried, in card widths.
        self._smoothed = self._lean = self._speed = 0.0
        self._leans = deque([0.0] * _STEPS_REMEMBERED, _STEPS_REMEMBERED)

    @property
    def moving(self) -> bool:
        return any(self._leans)

    def leans(self) -> Iterator[float]:
        """For each card from the finger down: about 1 at most, when carried to the right."""
        return chain(self._leans, repeat(self._leans[-1]))

    def advance(self, seconds: float) -> None:
        speed = (self.x - self._smoothed) / _SMOOTHING
        self._smoothed += speed * min(seconds, _SMOOTHING)
        wanted, seconds = math.tanh(speed / _BRISK), min(seconds, _SMOOTHING)
        self._speed += (_SPRING * (wanted - self._lean) - _DAMPING * self._speed) * seconds
        self._lean += self._speed * seconds
        shown = self._leans[0]
        if abs(self._lean - shown) > _GRIP * _NOTCH:
            shown = _NOTCH * round(self._lean / _NOTCH)
        self._leans.appendleft(shown)


class Motion:
    """Where every card is at any moment: at rest, on a trip, or held."""

    def __init__(self) -> None:
        self._resting: dict[Card, Pose] = {}
        self._trips: dict[Card, _Trip] = {}
        self._held: dict[Card, Pose] = {}
        self._sway: _Sway | None = None
        self.ends = 0.0

    def snap(self, placement: Placement) -> None:
        self._resting = {card: _at(card, spot) for card, spot in placement.items()}
        self._trips.clear()
        self._held, self._sway = {}, None
        self.ends = 0.0

    def send(
        self, placement: Placement, now: float, lasts: float, delays: Mapping[Card, float]
    ) -> None:
        """Every card sets off from wherever it is at this moment."""
        flies = self._held or any(
            self._resting[c].spot.pile != s.pile for c, s in placement.items()
        )
        lag = _MAKING_WAY if flies else 0.0
        for card, spot in placement.items():
            waiting = card in self._trips and self._trips[card].begins > now
            if self._resting[card].spot == spot and not waiting and card not in self._held:
                continue
            origin = self.pose(card, now)
            self._resting[card] = _at(card, spot)
            flying = origin.layer != RESTING or origin.spot.pile != spot.pile
            begins = now + delays.get(card, 0.0 if flying else lag)
            turns_in_place = not flying and origin.face_up != spot.face_up
            seconds = lasts * (_SLOWER_TURN if turns_in_place else 1)
            self._trips[card] = _Trip(origin, begins, seconds, flying)
            self.ends = max(self.ends, begins + seconds)
        self._held, self._sway = {}, None

    def hold(self, spots: Mapping[Card, Spot], across: int, down: int, sways: bool) -> None:
        """Held cards follow the pointer exactly, until the next `send`."""
        self._held = {
            card: Pose(card, Box(x + across, y + down, w, h), spot, HELD, spot.face_up)
            for card, spot in spots.items()
            for x, y, w, h in [spot.box]
        }
        if sways:
            self._sway = self._sway or _Sway()
            self._sway.x = across / next(iter(spots.values())).box.w

    @property
    def swaying(self) -> bool:
        return bool(self._sway and self._sway.moving)

    def advance(self, seconds: float, now: float) -> None:
        if self._sway:
            self._sway.advance(seconds)
        if now >= self.ends:
            self._trips.clear()

    @property
    def held(self) -> list[Pose]:
        """The held cards, as they would be if they hung straight."""
        return list(self._held.values())

    def hanging(self) -> list[Pose]:
        """The held cards, as they lean."""
        if not (sway := self._sway) or not sway.moving:
            return self.held
        step = 1 if len(self._held) < _LONG_PILE else 2
        return [
            Pose(card, box, spot, HELD, face_up, 1.0, step * round(_steepest(spot) * lean / step))
            for (card, box, spot, _, face_up, *_), lean in zip(
                self._held.values(), sway.leans(), strict=False
            )
        ]

    def poses(self, now: float) -> list[Pose]:
        """The poses of all but the held cards."""
        trips, held = self._trips, self._held
        return [
            self.pose(card, now) if card in trips else pose
            for card, pose in self._resting.items()
            if card not in held
        ]

    def pose(self, card: Card, now: float) -> Pose:
        if card in self._held:
            return next(pose for pose in self.hanging() if pose.card == card)
        rest, trip = self._resting[card], self._trips.get(card)
        if trip is None or now >= trip.begins + trip.lasts:
            return rest
        origin, share = trip.origin, (now - trip.begins) / trip.lasts
        if share < 0:
            return origin
        way = eased(share)
        box = Box(*(round(a + (b - a) * way) for a, b in zip(origin.box, rest.box, strict=True)))
        layer = FLYING if trip.flying else RESTING
        pose = Pose(card, box, rest.spot, layer, rest.face_up)
        if trip.flying and PACK not in (origin.spot.pile, rest.spot.pile):
            pose = _in_flight(pose, origin, share)
        if origin.face_up == rest.face_up:
            return pose
        return _turning(pose, share, not trip.flying and rest.spot.strip == rest.box.h)


def _arch(share: float) -> float:
    """From 0 up to 1 and back, and 0 outside that."""
    return math.sin(math.pi * share) if 0 < share < 1 else 0.0


def _in_flight(pose: Pose, origin: Pose, share: float) -> Pose:
    """A flying card's pose. It trails on its way, and as it lands it swings through and dips."""
    card, box, spot, layer, face_up, *_ = pose
    angle = origin.angle * (1 - eased(share))
    if spot.pile.area is origin.spot.pile.area is Area.COLUMN:
        sideways = math.tanh((spot.box.x - origin.box.x) / (2 * box.w))
        swing = math.sin(math.tau * share) * (1 - share)
        angle += _LEAN_IN_FLIGHT * _steepest(spot) * sideways * swing
    dip = round(_DIP * box.w * _arch((share - _TOUCHES_DOWN) / (1 - _TOUCHES_DOWN)))
    height = _arch(share / _TOUCHES_DOWN)
    return Pose(card, box.moved(0, dip), spot, layer, face_up, 1.0, round(angle), height)


def _turning(pose: Pose, share: float, lifts: bool) -> Pose:
    """A turning card's pose. One that `lifts` rises slowly, falls over its edge, and settles."""
    turned = min(1.0, share / _LIES_FLAT) ** 1.3 if lifts else share
    turned = round(turned * _STEPS_IN_A_TURN) / _STEPS_IN_A_TURN
    squeeze = max(0.06, abs(math.cos(math.pi * turned)))
    pose = pose._replace(face_up=pose.face_up == (turned > 0.5), squeeze=squeeze)
    if not lifts:
        return pose
    box, height = pose.box, _arch(turned)
    down = _DIP / 2 * _arch((share - _LIES_FLAT) / (1 - _LIES_FLAT)) - _RISE * height
    swell = round(box.h * _SWELL / 2 * height)
    return pose._replace(box=box.inset(0, -swell).moved(0, round(box.h * down)), height=height)


def _at(card: Card, spot: Spot) -> Pose:
    return Pose(card, spot.box, spot, RESTING, spot.face_up)
