"""The piles and their cards, labelled. A face-down card is never named."""

from collections.abc import Iterator

from game.layout.fan import Placement
from game.layout.frame import Frame
from game.rules.position import Position
from game.text import labels
from game.text.cards import label
from game.ui.toolkit.scene import Node


def pile_nodes(position: Position, frame: Frame, placement: Placement) -> Iterator[Node]:
    hidden = labels.FACE_DOWN_CARD()
    for number, (lane, cards) in enumerate(zip(frame.lanes, position.columns, strict=True), 1):
        yield Node("column", lane, labels.COLUMN(number=number))
        for card in cards:
            spot = placement[card]
            yield Node("card", spot.visible, label(card) if spot.face_up else hidden)
    for number, box in enumerate(frame.foundations, 1):
        yield Node("foundation", box, labels.FOUNDATION(number=number))
    if frame.pack_slot:
        yield Node("pack", frame.pack_slot, labels.PACK())
