"""The table for a small position: somewhat larger cards, and a fixed place for the coach."""

from game.layout.base import CARD_SHAPE, card_size
from game.layout.frame import Frame
from game.layout.geometry import Box, full_band
from game.rules.base import Rules
from game.rules.cards import KING
from game.rules.one_pack import OnePack
from game.rules.position import Position

_GAP = 0.1  # in card widths
# Cards grow only so much, so that they seem the same from one puzzle to the next.
_MOST_GROWTH, _MOST_GROWTH_UPRIGHT = 1.3, 1.5
_WIDEST_PITCH = 1.5  # in card widths, from one column to the next
_LEAST_COLUMN = 2.2  # in card heights: on a lower table, no place is kept for the coach
_SQUEEZED = 0.6  # The share of its index that a covered card may shrink to, after a move.


def close_up(rules: Rules, position: Position, frame: Frame, large_index: bool) -> Frame:
    """The frame for a puzzle. Empty columns that no King could want get lanes of no width."""
    frame = _with_the_coach(frame)
    kings = sum(card.rank == KING for cards in position.columns for card in cards[1:])
    useless = [number for number, cards in enumerate(position.columns) if not cards][kings:]
    if not (useless and isinstance(rules, OnePack)) or position.won:
        return frame
    room, count = frame.lanes[0].union(frame.lanes[-1]), len(position.columns) - len(useless)
    later = (rules.apply(position, move) for move in rules.legal_moves(position))
    soon = max(map(_covered_cards, later), default=0)
    strips = max(_covered_cards(position), soon * _SQUEEZED)
    growth = _MOST_GROWTH_UPRIGHT if frame.viewport.tall else _MOST_GROWTH
    width = int(min(room.w / (count + _GAP * (count - 1)), growth * frame.card[0]))
    card, band = frame.card, frame.band
    for wider in range(width, frame.card[0], -1):
        size = card_size(wider, frame.card[1] / frame.card[0] if frame.jumbo else CARD_SHAPE)
        if size[1] + strips * (tall := full_band(wider, large_index, frame.jumbo)) <= room.h:
            card, band = size, tall
            break
    pitch = min(round(card[0] * _WIDEST_PITCH), (room.w - card[0]) // max(1, count - 1))
    lanes, x = [], room.centred(card[0] + pitch * (count - 1), 0).x
    for shown in (number not in useless for number in range(len(position.columns))):
        lanes.append(Box(min(x, room.right), room.y, card[0] * shown, room.h))
        x += pitch * shown
    pack = room.centred(*card)._replace(y=room.bottom - card[1])
    return frame._replace(card=card, band=band, lanes=tuple(lanes), pack=pack)


def _with_the_coach(frame: Frame) -> Frame:
    """Keeps room for the coach: under the columns, or on a tall screen over them."""
    field, box, gap = frame.field, frame.bar, frame.px(3)
    rows, buttons = len(frame.lanes) // frame.lanes_across, None
    room = field._replace(h=field.h - box.h - gap)
    if frame.coach or room.h < _LEAST_COLUMN * frame.card[1]:
        return frame._replace(whole_field=field)
    if frame.viewport.tall:
        side = frame.viewport.button
        buttons = box._replace(y=box.bottom - side, h=side)
        box = box._replace(y=field.y, h=box.h - side // 2)
        room = field._replace(y=box.bottom + gap, h=buttons.y - box.bottom - 2 * gap)
    bands = room.down(rows, (field.h - rows * frame.lanes[0].h) // max(1, rows - 1))
    lanes = tuple(
        lane._replace(y=row.y, h=row.h)
        for number, lane in enumerate(frame.lanes)
        for row in [bands[number // frame.lanes_across]]
    )
    return frame._replace(lanes=lanes, coach=box, coach_buttons=buttons, whole_field=field)


def _covered_cards(position: Position) -> int:
    return max(map(len, position.columns)) - 1
