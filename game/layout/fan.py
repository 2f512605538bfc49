"""Where every card of a position lies."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.layout.frame import Frame
from game.layout.geometry import LEAST_FULL_WIDTH, Box
from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import PACK, Cards, Pile, Position, column, foundation

READABLE_STRIP, COUNTABLE_STRIP = 10, 3  # in points
_LEAST_BAND = 7
_BAND_LEVELS = 8


class Spot(NamedTuple):
    """Where one card lies, and how much of it shows."""

    box: Box
    pile: Pile
    depth: int
    face_up: bool
    band: int  # The height that its rank and suit may take.
    strip: int  # The height that is not covered.
    reach: int  # The height of the card with all that lies on it.

    @property
    def folded(self) -> bool:
        """Whether it is in a run that has been closed up, so that only its edge shows."""
        return self.face_up and self.strip < min(self.band // 2, self.reach)

    @property
    def visible(self) -> Box:
        return Box(*self.box[:3], self.strip)

    @property
    def block(self) -> Box:
        """The card with all that lies on it."""
        return self.box._replace(h=self.reach)


class Showing(NamedTuple):
    """What the table is doing besides showing the position."""

    bar: bool = False  # The coach's box is up.
    revealed: bool = False  # The face-down cards are shown.
    spread: int | None = None  # The column that is opened out under a finger.
    named: frozenset[Card] = frozenset()  # Cards that are being spoken of, and so are not folded.


Placement = dict[Card, Spot]


def place(rules: Rules, position: Position, frame: Frame, showing: Showing) -> Placement:
    spots: Placement = {}
    piles = [(foundation(n), cards) for n, cards in enumerate(position.foundations)]
    for pile, cards in [*piles, (PACK, position.pack[::-1])]:
        box = frame.home_of(pile)
        for depth, card in enumerate(cards):
            spots[card] = Spot(box, pile, depth, pile != PACK, box.h, box.h, box.h)
    for number, cards in enumerate(position.columns):
        lane, hidden = frame.lanes[number], 0 if showing.revealed else position.face_down[number]
        if number == showing.spread:
            every_row = frame.lanes[0].union(frame.lanes[-1])
            lane = lane._replace(y=every_row.y, h=every_row.h)
        if showing.bar and not frame.coach:
            lane = lane._replace(h=min(lane.h, frame.bar.y - lane.y - frame.px(1)))
        if number == showing.spread:
            spots |= _spread(cards, hidden, number, lane, frame)
        elif cards:
            strips = _strips(rules, cards, hidden, lane.h, frame, showing.named)
            spots |= _stacked(cards, strips, hidden, lane, column(number), frame)
    return spots


def _stacked(
    cards: Cards,
    strips: list[int],
    hidden: int,
    lane: Box,
    pile: Pile,
    frame: Frame,
    first: int = 0,
) -> Placement:
    *tops, bottom = accumulate(strips, initial=lane.y)
    band = _band(max(strips[hidden:-1], default=frame.band), frame.band)
    return {
        card: Spot(
            Box(lane.x, top, lane.w, strip if card is cards[-1] else frame.card[1]),
            pile,
            first + depth,
            depth >= hidden,
            band,
            strip,
            bottom - top,
        )
        for depth, (card, top, strip) in enumerate(zip(cards, tops, strips, strict=True))
    }


def _band(strip: int, full: int) -> int:
    """The height of the indices. Only a few are used, so that few faces need drawing."""
    step = max(1, full // _BAND_LEVELS)
    stepped = full - step * math.ceil(max(0, full - strip) / step)
    return max(stepped, min(strip, READABLE_STRIP, full), _LEAST_BAND)


def _airiness(frame: Frame) -> float:
    """The share of a covered card that shows in a short column."""
    cards_high = frame.lanes[0].h / frame.card[1]
    if frame.viewport.tall:
        return min(0.84 if frame.jumbo else 0.7, max(0.4, cards_high / 9))
    # Half of a compact face's suit sign, down a whole column, would be clutter.
    compact = frame.jumbo or frame.card[0] < LEAST_FULL_WIDTH
    return min(0.4 if compact else 0.66, max(0.4, cards_high / 13))


def _fold(frame: Frame) -> int:
    """What shows of a card in the middle of a folded run."""
    return max(2, round(frame.card[1] * 0.03))


def _least_back(frame: Frame) -> int:
    """Enough of a face-down card for its edge and a line of its pattern, so that it is counted."""
    return max(round(COUNTABLE_STRIP * frame.viewport.density), round(frame.card[1] * 0.065))


def _runs(rules: Rules, cards: Cards, hidden: int) -> list[range]:
    """The depths of each run of face-up cards that never part, the longest run first."""
    depths = range(hidden + 1, len(cards))
    heads = [hidden, *(i for i in depths if not rules.never_parts(cards[i], cards[i - 1]))]
    runs = (range(*ends) for ends in pairwise([*heads, len(cards)]))
    return sorted((run for run in runs if len(run) > 1), key=len, reverse=True)


def _strips(
    rules: Rules, cards: Cards, hidden: int, room: int, frame: Frame, named: frozenset[Card]
) -> list[int]:
    """How much of each card shows. A growing column first gives up its spacing."""
    height, covered, airy = frame.card[1], len(cards) - hidden - 1, _airiness(frame)
    roomy_up, roomy_down = max(frame.band, round(height * airy)), round(height * airy * 0.36)
    share = min(1.0, (room - height) / max(1, hidden * roomy_down + covered * roomy_up))
    for down in (max(_least_back(frame), int(roomy_down * share)), _least_back(frame)):
        spare = room - height - hidden * down
        if spare >= covered * frame.band:
            return [down] * hidden + [min(roomy_up, spare // max(1, covered))] * covered + [height]
    unfolded = {depth for depth, card in enumerate(cards) if card in named}
    return _crowded_strips(_runs(rules, cards, hidden), unfolded, len(cards), hidden, room, frame)


def _crowded_strips(
    runs: list[range], unfolded: set[int], count: int, hidden: int, room: int, frame: Frame
) -> list[int]:
    """How much of each card shows, in a column that has no room for every index.

    Runs fold to their ends, and then the indices shrink and the last card is cut short.
    After that a run keeps only its head, the one card of it that can move. The backs go last.
    """
    height, fold, back = frame.card[1], _fold(frame), _least_back(frame)
    readable = round(READABLE_STRIP * frame.viewport.density)
    folded: set[int] = set()

    def left_over(strip: int, last: int) -> int:
        shown = count - 1 - hidden - len(folded)
        return room - hidden * back - len(folded) * fold - shown * strip - last

    for run in runs:
        if left_over(frame.band, height) < 0:
            folded |= {*run[1:-1]} - unfolded
    if left_over(readable, height) < 0:
        fold = 1
    for run in runs:
        if left_over(readable, readable) < 0 and run.stop < count:
            folded |= {run[-1]} - unfolded
    while left_over(readable, readable) < 0 and back > 1:
        back -= 1
    shown = count - 1 - hidden - len(folded)
    up = min(left_over(0, height) // max(1, shown), round(frame.band * 1.2))
    up = max(up, min(readable, left_over(0, 0) // (shown + 1)))
    covered = [fold if depth in folded else up for depth in range(hidden, count - 1)]
    return [*[back] * hidden, *covered, min(height, left_over(up, 0))]


def _spread(cards: Cards, hidden: int, number: int, lane: Box, frame: Frame) -> Placement:
    """A column opened out for reading, running on into its neighbours' lanes if it must."""
    height = frame.card[1]
    thin = min(_least_back(frame), (lane.h - height) // max(1, 2 * hidden))
    room, face_up = lane.h - height - hidden * thin, len(cards) - hidden
    parts = math.ceil(face_up / (1 + room // round(frame.band * 1.2)))
    parts = min(parts, sum(other.w > 0 for other in frame.lanes))
    each = math.ceil(face_up / max(1, parts))
    strip = min(round(height * 0.7), room // max(1, each - 1))
    lefts = [each.x for each in frame.lanes[: frame.lanes_across] if each.w]
    first_lane = min(lefts.index(lane.x), len(lefts) - parts)
    spots: Placement = {}
    for part in range(parts):
        start, backs = (hidden + part * each, 0) if part else (0, hidden)
        if some := cards[start : hidden + (part + 1) * each]:
            strips = [thin] * backs + [strip] * (len(some) - backs - 1) + [height]
            box = lane._replace(x=lefts[first_lane + part])
            spots |= _stacked(some, strips, backs, box, column(number), frame, start)
    return spots
