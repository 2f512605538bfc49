"""Words on the table: the coach's box, and the passing notes that float clear of the cards."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.layout.geometry import Box
from game.text import advice, labels
from game.text.cards import label
from game.text.message import said
from game.ui.art import text
from game.ui.art.dolls import matryoshka
from game.ui.table.card_table import Table
from game.ui.table.prompt import Bar, Note
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action
from game.ui.toolkit.scene import Node

WELCOME = "welcome"
"""The name of the one note that waits to be closed."""
CAPTION = "caption"
"""The name of a task's standing instruction."""

BAR_BUTTONS = {
    "bar_undo": (Action.UNDO, "undo"),
    "bar_back": (Action.WAY_BACK, "rewind"),
    "bar_why": (Action.SHOW_ME, "eye"),
    "bar_review": (Action.REVIEW, "eye"),
    "bar_new": (Action.NEW, "new"),
    "bar_pause": (Action.PAUSE, "pause"),
    "bar_play": (Action.SHOW_ME, "play"),
    "bar_stop": (Action.STOP_ADVICE, "hand"),
    "bar_retry": (Action.GO_ON, "undo"),
    "bar_go_on": (Action.GO_ON, "play"),
    "bar_close": (Action.STOP_ADVICE, "close"),
    "bar_take_back": (Action.STOP_ADVICE, "undo"),
    "bar_practise": (Action.STOP_ADVICE, "play"),
    "bar_try_again": (Action.TRY_AGAIN, "restart"),
    "bar_help": (Action.ACCEPT_HELP, "hint"),
    "bar_always": (Action.ALWAYS_HELP, "check"),
    "bar_not_now": (Action.STOP_ADVICE, "close"),
}
_LEADING = ("back", "why", "review", "retry", "go_on", "take_back", "try_again", "help")

# In the small stage's pixels.
_WIDEST, _PAD, _CROSS, _LETTERS = 330, 6, 14, 9
_NARROWEST_BUTTON, _WIDEST_BUTTON = 36, 66
_DOLL_SHARE = 0.1  # of the box's width
# What it costs a floating note to cover each thing. Covering a whole card that cannot move costs 1.
_PLAYABLE, _BUTTON, _FOUNDATION, _FIGURES, _HEADING, _UNREAD = 5.0, 3.0, 1.5, 0.5, 0.15, 0.3
_STRAYING = 0.01  # for each card's height


class _Shape(NamedTuple):
    """One way to set a floating note."""

    size: float  # Of its letters.
    share: float  # Of the full width.
    cost: float  # In cards covered, so that a worse shape is taken only to cover less.
    enlarged: bool = True  # Whether it follows the player's text size.


_SHAPES = (
    _Shape(7.4, 1, 0),
    _Shape(7.4, 0.7, 0.05),
    _Shape(7.4, 0.5, 0.1),
    _Shape(7.4, 0.36, 0.25),
    _Shape(6.2, 1, 1.5),
    _Shape(6.2, 0.4, 1.7),
    _Shape(6.2, 0.25, 3),
    _Shape(7.4, 1, 2, enlarged=False),
    _Shape(7.4, 0.5, 2.2, enlarged=False),
    _Shape(6.2, 0.25, 3.5, enlarged=False),
)


class _Laid(NamedTuple):
    """A floating note's place, which holds for as long as all that it was `found_for` does."""

    found_for: tuple[object, ...]
    box: Box
    size: float


class _Ground(NamedTuple):
    """The table as a note sees it: what it must not cover, and what it had better not."""

    bounds: Box
    clear: Sequence[Box]  # Nothing may lie on these.
    weighed: Sequence[tuple[Box, float]]  # Covering one costs its weight for each pixel.
    per_step: float  # The cost of each pixel that a note strays from where it is wanted.


def _best_place(wanted: Sequence[tuple[Box, float]], ground: _Ground) -> tuple[int, Box] | None:
    """Which of a note's shapes to use, each given with its own cost, and where to put it."""
    best, least = None, math.inf
    for index, (shape, extra) in enumerate(wanted):
        for x in _lefts(shape, ground):
            if extra + abs(x - shape.x) * ground.per_step >= least:
                break
            for box, covers in _places_at(shape._replace(x=x), ground):
                cost = extra + covers + math.dist(box[:2], shape[:2]) * ground.per_step
                if cost < least:
                    best, least = (index, box), cost
    return best


def _lefts(shape: Box, ground: _Ground) -> list[int]:
    """The nearest first. A place that is hemmed in touches something on one side."""
    first, last = ground.bounds.x, ground.bounds.right - shape.w
    beside = (x for box in ground.clear for x in (box.right, box.x - shape.w))
    lefts = (x for x in {shape.x, first, last, *beside} if first <= x <= last)
    return sorted(lefts, key=lambda x: abs(x - shape.x))


def _places_at(shape: Box, ground: _Ground) -> Iterator[tuple[Box, float]]:
    """The free places straight above and below it, with the cost of what each covers."""
    left, right, height = shape.x, shape.right, shape.h
    blocked = [(y - height, y + h) for x, y, w, h in ground.clear if left - w < x < right]
    rows = [
        (y, y + h, weight * (min(right, x + w) - max(left, x)))
        for (x, y, w, h), weight in ground.weighed
        if left - w < x < right
    ]
    first, last = ground.bounds.y, ground.bounds.bottom - height
    for y in sorted({shape.y, first, last, *(end for ends in blocked for end in ends)}):
        if first <= y <= last and not any(above < y < below for above, below in blocked):
            foot = y + height
            covers = sum(
                weight * (min(foot, bottom) - max(y, top))
                for top, bottom, weight in rows
                if top < foot and y < bottom
            )
            yield shape._replace(y=y), covers


class NotePanel:
    """The painter of one table's words. Touches go through all but its buttons."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._laid: dict[Note, _Laid] = {}

    def paint(self, canvas: Canvas, note: Note | None, since_step: float) -> None:
        table = self._table
        if bar := table.prompt.bar:
            self._paint_box(canvas, bar.text, self._buttons(bar))
        elif note and table.boxed:
            if note.name != CAPTION:
                canvas.nodes.append(Node("note", table.frame.bar, note.text, note.name, spoken=""))
            self._paint_box(canvas, note.text, [], closes=note.name == WELCOME)
            note, self._laid = None, {}
        self.paint_floating(canvas, note, since_step)

    def _buttons(self, bar: Bar) -> list[Button]:
        """The bar's buttons. A story adds one that turns its steps, if the bar has any at all."""
        buttons, previewer = [], self._table.previewer
        if bar.buttons and (last := len(previewer.story) - 1) > 0:
            pages = {0: advice.WHY, last: advice.FROM_THE_START}
            look = Look(pages.get(previewer.page, advice.NEXT_STEP))
            buttons.append(Button("bar_step", look, Action.WHY))
        for name in bar.buttons:
            (action, icon), words = BAR_BUTTONS[name], advice.BAR_BUTTONS.get(name, "")
            leads = name.removeprefix("bar_") in _LEADING
            look = Look(words, icon, leads, bool(words), spoken=words or labels.CLOSE())
            buttons.append(Button(name, look, action))
        return buttons

    def _paint_box(
        self, canvas: Canvas, words: str, buttons: list[Button], closes: bool = False
    ) -> None:
        """Paints the coach's box: her doll, the words, and buttons beside or under those."""
        frame, px = self._table.frame, canvas.px
        box, gap, side = frame.bar, px(2), frame.viewport.button
        canvas.panel(box)
        doll = min(box.h - 2 * gap, round(box.w * _DOLL_SHARE * 1.4))
        stand = box._replace(x=box.x + gap, w=round(doll / 1.4))
        canvas.centre(matryoshka(0, doll), stand)
        room = Box(
            stand.right + gap, box.y + gap, box.right - stand.right - 2 * gap, box.h - 2 * gap
        )
        if closes:
            room = room._replace(w=room.w - px(_CROSS))
            canvas.icon("close", room._replace(x=room.right, w=px(_CROSS)), 9)
        places: list[Box] = []
        if buttons and frame.coach_buttons:
            places = frame.coach_buttons.across(len(buttons), gap)
        elif buttons and (frame.viewport.tall or buttons[2:] or canvas.text_size > 1.3):
            row = room._replace(y=room.bottom - side, h=side)
            row = row.centred(min(row.w, round(row.w * 0.45) * len(buttons)), side)
            places, room = row.across(len(buttons), gap), room._replace(h=room.h - side)
        else:
            for button in reversed(buttons):
                wide = max(side, _width_of(canvas, button, roomy=box.w > px(_WIDEST)))
                room = room._replace(w=room.w - wide - gap)
                places.insert(0, Box(room.right + gap, room.centred(0, side).y, wide, side))
        letters = max(_LETTERS, box.h / canvas.scale / 6.5 / frame.text_size)
        canvas.paragraph(words, room.inset(px(2), 0), letters)
        for (name, look, command), place in zip(buttons, places, strict=True):
            canvas.button(name, place, look, command, repeats=command is Action.UNDO)

    def paint_floating(self, canvas: Canvas, note: Note | None, since_step: float) -> None:
        fade, now = self._table.note_fade, self._table.animator.now + since_step
        if note:
            laid = self._lay(canvas, note)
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
        if laid is None or laid.found_for != (facts, table.kept_clear):
            area = table.frame.card[0] * table.frame.card[1]
            wanted = [(self._wanted(canvas, note, each), each.cost * area) for each in _SHAPES]
            index, box = _best_place(wanted, self._ground(canvas, note)) or (0, wanted[0][0])
            laid = _Laid((facts, table.kept_clear), box, _SHAPES[index].size)
        self._laid = {note: laid}
        return laid

    def _wanted(self, canvas: Canvas, note: Note, shape: _Shape) -> Box:
        """Where a note of this shape would best lie: at the foot of the columns."""
        table, px = self._table, canvas.px
        field, pad = table.frame.field, px(_PAD)
        cap = canvas.cap(shape.size) if shape.enlarged else px(shape.size)
        room = max(px(40), round(min(field.w, px(_WIDEST)) * shape.share) - 2 * pad)
        lines = text.wrap(note.text, cap, room)
        height = len(lines) * text.line_height(cap) + pad
        box = field.centred(max(text.width(line, cap) for line in lines) + 2 * pad, height)
        below = table.prompt.bar and table.frame.bar.bottom == field.bottom
        return box._replace(y=(table.frame.bar.y - px(2) if below else field.bottom) - height)

    def _ground(self, canvas: Canvas, note: Note) -> _Ground:
        """A note never covers a card that is lit, named in it, or the last of its column."""
        table, animator, gap = self._table, self._table.animator, canvas.px(1)
        marks, spots, frame = table.marks, animator.placement, table.frame
        named = {card for card, _ in marks.blocks + marks.cards}
        named.update(c for c in animator.position.face_up_cards() if label(c) in note.text)
        named.update(cards[-1] for cards in animator.position.columns if cards)
        clear = [spots[card].visible for card in named]
        clear += [animator.landing(pile) for pile, _ in marks.piles]
        clear += filter(None, (table.prompt.bar and frame.bar, table.kept_clear))
        bounds = frame.viewport.box.inset(gap, gap).union(frame.field)
        spaced = [box.inset(-gap, -gap) for box in clear]
        return _Ground(bounds, spaced, list(self._weighed()), _STRAYING * frame.card[0])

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
            yield box, _HEADING if name == "deal" else _BUTTON
        yield frame.figures, _FIGURES
        for box in (*frame.foundations, *frame.captions):
            yield box, _FOUNDATION
        if frame.pack_slot and position.pack:
            yield frame.pack_slot, _PLAYABLE


def _width_of(canvas: Canvas, button: Button, roomy: bool) -> int:
    """The button that turns a story keeps one width, so that it stays under the finger."""
    if not button.look.label:
        return 0
    stepping = advice.WHY, advice.NEXT_STEP, advice.FROM_THE_START
    wordings = stepping if button.name == "bar_step" else (button.look.label,)
    wide = max(text.width(said(each), canvas.px(6.4)) for each in wordings)
    wide += canvas.px(15 if roomy else 7)
    return min(max(wide, canvas.px(_NARROWEST_BUTTON)), canvas.px(_WIDEST_BUTTON))


def _paint(canvas: Canvas, note: Note, laid: _Laid) -> None:
    canvas.panel(laid.box)
    canvas.paragraph(note.text, laid.box.inset(canvas.px(_PAD), 0), laid.size)
