"""A game's screen for a screen reader: its outline, its news, and what the reader asks of it.

All is built from what the player can see, so a face-down card has no name and no key of its own.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from game.layout.geometry import Box
from game.modes.mode_view import ModeView
from game.play.score import MOST_STARS
from game.rules.cards import Card
from game.rules.position import Move
from game.text import advice, labels, modes, spoken, tally
from game.text.cards import label
from game.text.language import current
from game.text.message import aloud, joined, sentences
from game.text.table import PRODUCT
from game.ui.table.card_table import Table
from game.ui.table.intents import Tap
from game.ui.table.previewer import line_from
from game.ui.table.prompt import Marks
from game.ui.table.tally_panel import Summary
from game.ui.toolkit.commands import Action
from game.ui.toolkit.input import Activate, Focus
from game.ui.toolkit.scene import Item, Outline, Scene, Statement, button_key
from game.ui.toolkit.screen import Signal
from game.ui.toolkit.spoken_items import focused_key, items_of

_PACK = "pack"


class SpokenGame:
    """A mode's view as a screen reader meets it."""

    def __init__(self, view: ModeView[Any]) -> None:
        self._view, self._mode, self._table = view, view.mode, view.table
        self._display, self._history = view.context.display, view.table.history

    def outline(self, scene: Scene) -> Outline:
        title, box = aloud(sentences(*self._view.heading())), self._table.frame.buttons["deal"]
        # The title's button is of use only where it can copy the deal's number.
        rest = [i for i in items_of(scene.nodes) if i.usable or i.key != button_key("deal")]
        texts = [item for item in rest if item.role != "button"]
        buttons = [item for item in rest if item.role == "button"]
        hidden = self._view.concealed
        piles = () if hidden else _pile_items(self._table, scene, self._mode.takes_moves)
        items = (Item("heading", "heading", title, box), *texts, *piles, *buttons)
        focus = focused_key(self._display.focused, buttons) or self._focused_pile()
        return Outline(PRODUCT(), current().language, items, focus)

    def _focused_pile(self) -> str:
        cursor, position = self._table.cursor, self._history.position
        if not cursor.visible or self._mode.is_over:
            return ""
        if cursor.drops and self._mode.takes_moves:
            return _move_key(cursor.drops[0])
        card = cursor.card(position)
        return _card_key(card) if card else _column_key(cursor.column(position))

    def statements(self, result: Summary | None) -> dict[Hashable, Statement]:
        view, key, prompt = self._view, self._mode.game.key, self._table.prompt
        notices, asked, lasting = (
            view.context.notices,
            view.prompter.askings,
            view.prompter.standing,
        )
        bar = prompt.bar.text if prompt.bar else ""
        verdict = advice.VERDICTS[prompt.verdict]() if prompt.verdict else ""
        position = self._history.position
        line = (
            line_from(position, prompt.preview) if prompt.preview and prompt.preview.stays else []
        )
        passing = Marks() if line or prompt.marks == lasting.marks else prompt.marks
        said = f"{prompt.note} {bar}"
        return {
            "heading": Statement(sentences(*view.heading()), id(self._history)),
            "notice": Statement(notices.current, (notices.current, notices.count)),
            "guidance": Statement(view.guidance(), key),
            "introduction": Statement(spoken.INTRODUCTION()),
            "note": Statement(prompt.note, (prompt.note, asked), prompt.pending),
            "bar": Statement(bar, bar, prompt.pending),
            "preview": Statement(spoken.previewed(position, line), (prompt.preview, asked)),
            "lasting marks": Statement(
                self._places(Marks() if line else lasting.marks, said), (lasting.marks, key)
            ),
            "marks": Statement(self._places(passing, said), (passing, asked)),
            "verdict": Statement(verdict, verdict),
            "result": Statement(_told(result) if result else "", key),
        }

    def _places(self, marks: Marks, said: str) -> str:
        """Where the lit cards are. Those of a lock are named by its explanation."""
        view = self._history.view
        if move := _marked_move(marks):
            named = move.card and label(move.card) in said
            return (spoken.route if named else spoken.possible)(view, move)
        if marks.arrows:
            return ""
        return joined(spoken.place(view, card) for card, tone in marks.cards if tone == "target")

    def reach(self, request: Activate | Focus) -> Sequence[Signal]:
        """Does what the reader asks. An unknown key is passed over, as it may be a frame old."""
        if isinstance(request, Activate):
            return self._activate(request.key)
        self._focus(request.key)
        return ()

    def _focus(self, key: str) -> None:
        cursor, position = self._table.cursor, self._history.position
        drops = [move for move in _moves_on(self._table) if _move_key(move) == key]
        for number, cards in enumerate(position.columns):
            face_up = list(enumerate(cards))[position.face_down[number] :]
            for depth, card in [(None, None), *face_up]:
                carried = [move for move in drops if move.card == card]
                if carried or key == (_card_key(card) if card else _column_key(number)):
                    self._display.focused = ""
                    cursor.go_to(number, depth)
                    cursor.drops = carried if self._mode.takes_moves else []

    def _activate(self, key: str) -> Sequence[Signal]:
        view, position = self._view, self._history.position
        view.context.notices.dismiss()
        view.finale.hurry()
        if view.concealed:
            return ()
        for number in range(len(position.columns)):
            if _column_key(number) == key:
                self._display.tell(spoken.column(self._history.view, number))
        if not self._mode.takes_moves:
            return ()
        taps = {_card_key(card): Tap(card) for card in position.face_up_cards()}
        moves = {_move_key(move): move for move in _moves_on(self._table)}
        view.follow(self._table.attempt(taps.get(key) or moves.get(key)))
        return [Action.USE_PACK] if key == _PACK else ()


def _told(summary: Summary) -> str:
    lines = [line for line in summary.lines if line.total] or summary.lines
    stars = "" if summary.stars is None else tally.STARS(won=summary.stars, most=MOST_STARS)
    notes = (note.text for note in summary.notes)
    return sentences(summary.title, *(line.spoken for line in lines), stars, *notes, summary.hint)


def _column_key(number: int) -> str:
    return f"column_{number + 1}"


def _card_key(card: Card) -> str:
    return f"card_{card}_{card.copy}"


def _move_key(move: Move) -> str:
    return f"move_{move}"


def _marked_move(marks: Marks) -> Move | None:
    """The move that the marks point out. Only its card and target are real."""
    if not (marks.blocks and marks.piles):
        return None
    return Move("", marks.blocks[0][0], marks.piles[0][0])


def _moves_on(table: Table) -> list[Move]:
    """The legal moves, and those of a card in the hand, which may gain nothing and be unlisted."""
    history = table.history
    moves = dict.fromkeys([*history.rules.legal_moves(history.position), *table.cursor.drops])
    return [move for move in moves if move.card]


def _pile_items(table: Table, scene: Scene, takes_moves: bool) -> Iterator[Item]:
    history = table.history
    scene = scene._replace(nodes=[n for n in scene.nodes if table.box.contains(n.box[:2])])
    view, moves = history.view, _moves_on(table) if takes_moves else []
    movable, boxes = {move.card for move in moves}, (node.box for node in scene.with_role("card"))
    for number, node in enumerate(scene.with_role("column")):
        hidden, shown = view.face_down[number], view.face_up[number]
        cards = []
        for depth, card in enumerate([*[None] * hidden, *shown]):
            where = modes.OF(number=depth + 1, total=hidden + len(shown))
            key = _card_key(card) if card else f"hidden_{number + 1}_{depth + 1}"
            name = aloud(label(card)) if card else labels.FACE_DOWN_CARD()
            about = joined([where, spoken.CAN_MOVE() * (card in movable)], ". ")
            cards.append(Item(key, "card", name, next(boxes), (), bool(card), description=about))
        # A close-up leaves its spare empty columns no width, and a reader needs some.
        size, box = spoken.column_size(view, number), node.box._replace(w=max(1, node.box.w))
        yield Item(_column_key(number), "column", node.label, box, tuple(cards), True, None, size)
    for number, node in enumerate(scene.with_role("foundation")):
        name = aloud(spoken.foundation(view, number))
        # With one pack the next card goes without saying, and may lie face down.
        needed = history.rules.foundation_needs(history.position, number)
        about = aloud(spoken.needed_next(needed)) if table.animator.frame.captions else ""
        yield Item(f"foundation_{number + 1}", "foundation", name, node.box, description=about)
    for node in scene.with_role("pack"):
        usable = takes_moves and history.rules.pack_move(history.position) is not None
        yield Item(_PACK, "pack", node.label, node.box, (), usable, description=spoken.pack(view))
    if moves:
        children = tuple(_move_item(table, move) for move in moves)
        # It takes up no room, or a finger would find it in place of a card.
        corner = table.animator.frame.field._replace(w=1, h=1).moved(*table.box[:2])
        yield Item("moves", "group", spoken.POSSIBLE_MOVES(), corner, children)


def _move_item(table: Table, move: Move) -> Item:
    """A possible move, which takes up no room until it is aimed at."""
    box = table.animator.landing(move.target).moved(*table.box[:2])
    if move not in table.cursor.drops[:1]:
        box = Box(box.x, box.y, 1, 1)
    marked = _marked_move(table.prompt.marks)
    about = spoken.MARKED() if marked and marked[1:] == move[1:] else ""
    name = aloud(spoken.possible(table.history.view, move))
    return Item(_move_key(move), "button", name, box, usable=True, description=about)
