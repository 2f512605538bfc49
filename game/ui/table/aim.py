"""Which card a touch means, and which pile a dropped card is meant for."""

from collections.abc import Sequence
from functools import reduce

from game.layout.fan import Placement
from game.layout.frame import Frame
from game.layout.geometry import Box, Point
from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Area, Move, Pile, Position, column, foundation

REACH = 12
_NEAR_MISS = 0.6  # in card widths


def lane_at(frame: Frame, point: Point) -> int | None:
    """The gaps between columns, and between rows of them, belong to the nearer one."""
    shown = [lane for lane in frame.lanes if lane.w]
    gap = shown[1].x - shown[0].right if shown[1:] else 0
    reach = round(REACH * frame.viewport.density)
    near = {
        number: lane.distance((lane.x, point[1]))
        for number, lane in enumerate(frame.lanes)
        if lane.w and lane.inset(-(gap + 1) // 2, -reach).contains(point)
    }
    return min(near, key=near.__getitem__, default=None)


def card_at(
    rules: Rules, position: Position, placement: Placement, frame: Frame, point: Point
) -> Card | None:
    """The card under the point; but if that cannot move, one that can and was narrowly missed."""
    number = lane_at(frame, point)
    if number is None:
        return None
    y = point[1]
    spots = {card: placement[card].visible for card in position.columns[number]}
    under = next((card for card, box in spots.items() if box.y <= y < box.bottom), None)
    if under and rules.drops(position, under):
        return under
    reach = min(spots[under].h, frame.band) / 4 if under else REACH * frame.viewport.density
    distances = {card: max(box.y - y, y - box.bottom) for card, box in spots.items()}
    near = [
        move.card
        for move in rules.legal_moves(position)
        if move.card in distances and distances[move.card] <= reach
    ]
    return min(near, key=distances.__getitem__, default=under)


def pile_at(frame: Frame, point: Point) -> Pile | None:
    for number, box in enumerate(frame.foundations):
        if box.contains(point):
            return foundation(number)
    lane = lane_at(frame, point)
    return None if lane is None else column(lane)


def drop_at(rules: Rules, frame: Frame, drops: Sequence[Move], point: Point) -> Move | None:
    """The move that a tap here means: anywhere in a column, or on any foundation of the kind."""
    pile = pile_at(frame, point) if drops else None
    meant = [move for move in drops if move.target == pile]
    if pile and pile.area is Area.FOUNDATION:
        step = rules.foundation_step(pile.number)
        meant += [
            m for m in drops if m.goes_home and rules.foundation_step(m.target.number) == step
        ]
    return next(iter(meant), None)


def drop_for(
    rules: Rules, frame: Frame, drops: Sequence[Move], source: int, card: Box, finger: Point
) -> Move | None:
    """The move whose pile is nearest, if it is near enough and nearer than where the card was."""

    def miss(box: Box) -> float:
        return min(box.distance(card.centre), box.distance(finger))

    def misses(move: Move) -> tuple[float, float]:
        number = move.target.number
        if not move.goes_home:
            return miss(frame.lanes[number]), frame.lanes[number].distance(finger)
        step = rules.foundation_step(number)
        alike = (box for n, box in enumerate(frame.foundations) if rules.foundation_step(n) == step)
        return miss(reduce(Box.union, alike)), frame.foundations[number].distance(finger)

    best = min(drops, key=misses, default=None)
    home = frame.lanes[source]
    if best is None or misses(best) > (miss(home), home.distance(finger)):
        return None
    return best if misses(best)[0] <= _NEAR_MISS * card.w else None
