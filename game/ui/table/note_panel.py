"""Paints a note over the table."""

from game.ui.art import text
from game.ui.table.card_table import Table
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Node

WELCOME = "welcome"
"""The name of the one note that waits to be closed."""


def paint_note(canvas: Canvas, table: Table, note: str, name: str = "") -> None:
    """A few words, wherever they hide least. Touches go through them."""
    frame, placement = table.animator.frame, table.animator.placement
    field, pad, cap = frame.field, canvas.px(6), canvas.px(7.4)
    if table.prompt.bar:
        field = field._replace(h=frame.bar.y - field.y - canvas.px(2))
    closable = name == WELCOME
    cross = canvas.px(14) * closable
    marks = table.marks
    lit = [placement[card].visible for card, _ in marks.blocks + marks.cards]
    lit += [table.animator.landing(pile) for pile, _ in marks.piles]
    taken = [spot.block for spot in placement.values() if spot.depth == 0]
    options, upper_row = [], frame.lanes[: -frame.lanes_across][:1]
    for share in (1, 0.56, 0.42):
        lines = text.wrap(note, cap, round(min(field.w, canvas.px(330)) * share) - 2 * pad - cross)
        wide = max(text.width(line, cap) for line in lines) + 2 * pad + cross
        box = field.centred(wide, len(lines) * text.line_height(cap) + pad)
        for y in (field.bottom - box.h, *(lane.bottom - box.h for lane in upper_row), field.y):
            options += [box._replace(x=x, y=y) for x in (box.x, field.x, field.right - wide)]
    box = min(options, key=lambda o: (sum(map(o.overlap, lit)), sum(map(o.overlap, taken))))
    canvas.nodes.append(Node("note", box, note, name, spoken=""))
    canvas.panel(box)
    inside = box.inset(pad, 0)
    canvas.paragraph(note, inside._replace(w=inside.w - cross), 7.4)
    if closable:
        canvas.icon("close", inside._replace(x=inside.right - canvas.px(9), w=canvas.px(9)), 9)
