"""Cards on their way to where the position says they already are."""

from collections.abc import Mapping
from typing import NamedTuple

from game.layout.fan import Placement, Spot
from game.layout.geometry import Box
from game.rules.cards import Card

RESTING, FLYING, HELD = range(3)


class Pose(NamedTuple):
    """`spot` is the place whose order the card is drawn in. `squeeze` is under 1 in a flip."""

    card: Card
    box: Box
    spot: Spot
    layer: int
    face_up: bool
    squeeze: float = 1.0


def eased(share: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


class _Trip(NamedTuple):
    origin: Pose
    begins: float
    lasts: float
    flying: bool


class Motion:
    def __init__(self) -> None:
        self._resting: dict[Card, Pose] = {}
        self._trips: dict[Card, _Trip] = {}
        self._held: dict[Card, Pose] = {}
        self.ends = 0.0

    def snap(self, placement: Placement) -> None:
        self._resting = {card: _at(card, spot) for card, spot in placement.items()}
        self._trips.clear()
        self._held.clear()
        self.ends = 0.0

    def send(
        self, placement: Placement, now: float, lasts: float, delays: Mapping[Card, float]
    ) -> None:
        """Every card sets off from wherever it is at this moment."""
        for card, spot in placement.items():
            waiting = card in self._trips and self._trips[card].begins > now
            if self._resting[card].spot == spot and not waiting and card not in self._held:
                continue
            origin = self.pose(card, now)
            self._resting[card] = _at(card, spot)
            flying = origin.layer != RESTING or origin.spot.pile != spot.pile
            begins = now + delays.get(card, 0.0)
            self._trips[card] = _Trip(origin, begins, lasts, flying)
            self.ends = max(self.ends, begins + lasts)
        self._held.clear()

    def hold(self, spots: Mapping[Card, Spot], across: int, down: int) -> None:
        """Held cards follow the pointer exactly, until the next `send`."""
        self._held = {
            card: Pose(card, Box(x + across, y + down, w, h), spot, HELD, spot.face_up)
            for card, spot in spots.items()
            for x, y, w, h in [spot.box]
        }

    def land(self, now: float) -> None:
        if now >= self.ends:
            self._trips.clear()

    @property
    def held(self) -> list[Pose]:
        return list(self._held.values())

    def poses(self, now: float) -> list[Pose]:
        moving = self._trips.keys() | self._held.keys()
        return [self.pose(c, now) if c in moving else pose for c, pose in self._resting.items()]

    def pose(self, card: Card, now: float) -> Pose:
        if card in self._held:
            return self._held[card]
        rest, trip = self._resting[card], self._trips.get(card)
        if trip is None or now >= trip.begins + trip.lasts:
            return rest
        origin, share = trip.origin, (now - trip.begins) / trip.lasts
        if share < 0:
            return origin
        way = eased(share)
        box = Box(*(round(a + (b - a) * way) for a, b in zip(origin.box, rest.box, strict=True)))
        layer = FLYING if trip.flying else RESTING
        if origin.face_up == rest.face_up:
            return Pose(card, box, rest.spot, layer, rest.face_up)
        face_up = rest.face_up if share > 0.5 else origin.face_up
        return Pose(card, box, rest.spot, layer, face_up, max(0.06, abs(1 - 2 * share) ** 0.7))


def _at(card: Card, spot: Spot) -> Pose:
    return Pose(card, spot.box, spot, RESTING, spot.face_up)
