"""A few words over the table, clear of every exposed card and every card that they name."""

from collections.abc import Iterator
from typing import NamedTuple

from game.layout.clearing import Ground, best_place
from game.layout.geometry import Box
from game.text.cards import label
from game.ui.art import text
from game.ui.art.matryoshka import matryoshka
from game.ui.table.card_table import Table
from game.ui.table.prompt import Note
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Node

WELCOME = "welcome"
"""The name of the one note that waits to be closed."""
CAPTION = "caption"
"""The name of what the doll says. She stands beside it, unless the frame has a place for it."""

_WIDEST, _PAD, _CROSS = 330, 6, 14  # in the small stage's pixels
# What it costs to cover each thing. Covering a whole card that cannot move costs 1.
_PLAYABLE, _BUTTON, _FOUNDATION, _FIGURES, _HEADING, _UNREAD = 5.0, 3.0, 1.5, 0.5, 0.15, 0.3
_STRAYING = 0.01  # for each card's height


class _Shape(NamedTuple):
    """The size of its letters and of the doll, its share of the full width, and its cost."""

    size: float
    doll: float
    share: float
    cost: float


_WITH_DOLL = _Shape(9, 40, 0.92, 0)
_SHAPES = (
    _Shape(7.4, 0, 1, 0.05),
    _Shape(7.4, 0, 0.7, 0.1),
    _Shape(7.4, 0, 0.5, 0.15),
    _Shape(7.4, 0, 0.36, 0.3),
    _Shape(6.2, 0, 1, 1.5),
    _Shape(6.2, 0, 0.4, 1.7),
    _Shape(6.2, 0, 0.25, 3),
)


class _Laid(NamedTuple):
    """A note's place, which holds for as long as all that it was `found_for` does."""

    found_for: tuple[object, ...]
    box: Box
    shape: _Shape


class NotePanel:
    """Touches go through it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._laid: dict[Note, _Laid] = {}

    def paint(self, canvas: Canvas, note: Note | None, since_step: float) -> None:
        fade, now = self._table.note_fade, self._table.animator.now + since_step
        if note:
            laid = self._lay(canvas, note)
            if note.name != CAPTION:
                canvas.nodes.append(Node("note", laid.box, note.text, note.name, spoken=""))
            with canvas.faded(fade.opacity(note, now)):
                _paint(canvas, note, laid)
        elif (going := fade.going(now)) and going[0] in self._laid:
            nodes = len(canvas.nodes)
            with canvas.faded(going[1]):
                _paint(canvas, going[0], self._laid[going[0]])
            del canvas.nodes[nodes:]
        else:
            self._laid = {}

    def _lay(self, canvas: Canvas, note: Note) -> _Laid:
        table, laid = self._table, self._laid.get(note)
        facts = table.animator.placement, table.frame, table.marks, table.prompt.bar, canvas.scale
        if note.name == CAPTION and (own := table.frame.buttons.get(CAPTION)):
            laid = _Laid(facts, own, _Shape(own.h / 4.2 / canvas.scale, 0, 1, 0))
        elif laid is None or laid.found_for != facts:
            shapes = (_WITH_DOLL, *_SHAPES) if note.name == CAPTION else _SHAPES
            area = table.frame.card[0] * table.frame.card[1]
            wanted = [(self._wanted(canvas, note, each), each.cost * area) for each in shapes]
            index, box = best_place(wanted, self._ground(canvas, note)) or (0, wanted[0][0])
            laid = _Laid(facts, box, shapes[index])
        self._laid = {note: laid}
        return laid

    def _wanted(self, canvas: Canvas, note: Note, shape: _Shape) -> Box:
        """At the foot of the columns. A caption stays nearer to the cards."""
        table, px = self._table, canvas.px
        field, cap, pad = table.frame.field, px(shape.size), px(_PAD)
        beside = 2 * pad + px(shape.doll) + px(_CROSS) * (note.name == WELCOME)
        room = max(px(40), round(min(field.w, px(_WIDEST)) * shape.share) - beside)
        lines = text.wrap(note.text, cap, room)
        height = max(px(shape.doll), len(lines) * text.line_height(cap)) + pad
        box = field.centred(max(text.width(line, cap) for line in lines) + beside, height)
        foot = table.frame.bar.y - px(2) if table.prompt.bar else field.bottom
        if note.name == CAPTION:
            lowest = max((card.bottom for card in self._exposed()), default=field.y)
            foot = min(foot, max(lowest + px(24) + height, field.y + min(field.size)))
        return box._replace(y=foot - height)

    def _exposed(self) -> list[Box]:
        animator = self._table.animator
        return [animator.placement[c[-1]].visible for c in animator.position.columns if c]

    def _ground(self, canvas: Canvas, note: Note) -> Ground:
        table, animator, gap = self._table, self._table.animator, canvas.px(1)
        marks, spots, frame = table.marks, animator.placement, table.frame
        named = {card for card, _ in marks.blocks + marks.cards}
        named.update(c for c in animator.position.face_up_cards() if label(c) in note.text)
        clear = [*self._exposed(), *(spots[card].visible for card in named)]
        clear += [animator.landing(pile) for pile, _ in marks.piles]
        clear += [frame.bar] * bool(table.prompt.bar)
        bounds = frame.viewport.box.inset(gap, gap).union(frame.field)
        spaced = [box.inset(-gap, -gap) for box in clear]
        return Ground(bounds, spaced, list(self._weighed()), _STRAYING * frame.card[0])

    def _weighed(self) -> Iterator[tuple[Box, float]]:
        animator, frame = self._table.animator, self._table.frame
        position, spots = animator.position, animator.placement
        for lane, cards, down in zip(
            frame.lanes, position.columns, position.face_down, strict=True
        ):
            if cards:
                yield spots[cards[0]].block, _UNREAD
                yield spots[cards[min(down, len(cards) - 1)]].block, 1 - _UNREAD
            else:
                yield lane._replace(h=frame.card[1]), _UNREAD
        history = self._table.history
        for card in {move.card for move in history.rules.legal_moves(history.position)}:
            if card:
                yield spots[card].visible, _PLAYABLE
        for name, box in frame.buttons.items():
            yield box, _HEADING if name in ("deal", CAPTION) else _BUTTON
        yield frame.figures, _FIGURES
        for box in (*frame.foundations, *frame.captions):
            yield box, _FOUNDATION
        if frame.pack_slot and position.pack:
            yield frame.pack_slot, _PLAYABLE


def _paint(canvas: Canvas, note: Note, laid: _Laid) -> None:
    px, doll = canvas.px, canvas.px(laid.shape.doll)
    inside, cross = laid.box.inset(px(_PAD), 0), px(_CROSS) * (note.name == WELCOME)
    canvas.panel(laid.box)
    if doll:
        canvas.centre(matryoshka(0, doll), laid.box._replace(x=laid.box.x + px(2), w=doll))
    words = inside._replace(x=inside.x + doll, w=inside.w - doll - cross)
    canvas.paragraph(note.text, words, laid.shape.size)
    if cross:
        canvas.icon("close", inside._replace(x=inside.right - px(9), w=px(9)), 9)
