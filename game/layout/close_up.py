"""Large cards for a small position, in the room that its useless spaces leave."""

from game.layout.base import CARD_SHAPE, card_size
from game.layout.frame import Frame
from game.layout.geometry import Box
from game.layout.measures import full_band
from game.rules.base import Rules
from game.rules.cards import KING
from game.rules.position import Position

_GAP, _WIDEST = 0.1, 0.36  # in card widths, and of the field's shorter side
_SQUEEZED = 0.6  # of its band, is what a covered card may show once a pile has moved
_CAPTION = 26  # in the small stage's pixels


def _covered_cards(position: Position) -> int:
    return max(map(len, position.columns)) - 1


def close_up(rules: Rules, position: Position, frame: Frame, large_index: bool) -> Frame:
    """Empty columns beyond those that the Kings could want get lanes of no width."""
    kings = sum(card.rank == KING for cards in position.columns for card in cards[1:])
    useless = [number for number, cards in enumerate(position.columns) if not cards][kings:]
    if not useless or position.won:
        return frame
    field, count = frame.field, len(position.columns) - len(useless)
    later = (rules.apply(position, move) for move in rules.legal_moves(position))
    soon = max(map(_covered_cards, later), default=0)
    strips = max(_covered_cards(position), soon * _SQUEEZED)
    width = int(min(field.w / (count + _GAP * (count - 1)), _WIDEST * min(field.size)))
    room = field.h - frame.px(_CAPTION)
    while width * CARD_SHAPE + strips * full_band(width, large_index) > room > 0 < width:
        width -= 1
    card, band, jumbo = card_size(width), full_band(width, large_index), False
    if width <= frame.card[0]:
        card, band, jumbo = frame.card, frame.band, frame.jumbo
    pitch = min(round(card[0] * 1.25), (field.w - card[0]) // max(1, count - 1))
    lanes, x = [], field.centred(card[0] + pitch * (count - 1), 0).x
    for shown in (number not in useless for number in range(len(position.columns))):
        lanes.append(Box(min(x, field.right), field.y, card[0] * shown, room))
        x += pitch * shown
    pack = field.centred(*card)._replace(y=field.bottom - card[1])
    return frame._replace(
        card=card, band=band, jumbo=jumbo, lanes=tuple(lanes), pack=pack, whole_field=field
    )
