"""The columns, cards, foundations and possible moves, as items of an outline.

It is built from what the player can see, so a face-down card has no name and no key of its own.
"""

from collections.abc import Iterator

from game.layout.geometry import Box
from game.rules.cards import Card
from game.rules.position import Move
from game.text import labels, modes, spoken
from game.text.cards import label
from game.text.message import aloud, joined
from game.ui.table.card_table import Table
from game.ui.table.prompt import Marks
from game.ui.toolkit.outline import Item
from game.ui.toolkit.scene import Scene

PACK = "pack"


def column_key(number: int) -> str:
    return f"column_{number + 1}"


def card_key(card: Card) -> str:
    return f"card_{card}_{card.copy}"


def move_key(move: Move) -> str:
    return f"move_{move}"


def marked_move(marks: Marks) -> Move | None:
    """Only its card and target are real."""
    if not (marks.blocks and marks.piles):
        return None
    return Move("", marks.blocks[0][0], marks.piles[0][0])


def moves_on(table: Table) -> list[Move]:
    """With those of a card in the hand, which may gain nothing and so not be listed."""
    history = table.history
    moves = dict.fromkeys([*history.rules.legal_moves(history.position), *table.cursor.drops])
    return [move for move in moves if move.card]


def pile_items(table: Table, scene: Scene, takes_moves: bool) -> Iterator[Item]:
    history = table.history
    scene = scene._replace(nodes=[n for n in scene.nodes if table.box.contains(n.box[:2])])
    view, moves = history.view, moves_on(table) if takes_moves else []
    movable, boxes = {move.card for move in moves}, (node.box for node in scene.with_role("card"))
    for number, node in enumerate(scene.with_role("column")):
        hidden, shown = view.face_down[number], view.face_up[number]
        cards = []
        for depth, card in enumerate([*[None] * hidden, *shown]):
            where = modes.OF(number=depth + 1, total=hidden + len(shown))
            key = card_key(card) if card else f"hidden_{number + 1}_{depth + 1}"
            name = aloud(label(card)) if card else labels.FACE_DOWN_CARD()
            about = joined([where, spoken.CAN_MOVE() * (card in movable)], ". ")
            cards.append(Item(key, "card", name, next(boxes), (), bool(card), description=about))
        # A close-up leaves its spare empty columns no width, and a reader needs some.
        size, box = spoken.column_size(view, number), node.box._replace(w=max(1, node.box.w))
        yield Item(column_key(number), "column", node.label, box, tuple(cards), True, None, size)
    for number, node in enumerate(scene.with_role("foundation")):
        name = aloud(spoken.foundation(view, number))
        # With one pack the next card goes without saying, and may lie face down.
        needed = history.rules.foundation_needs(history.position, number)
        about = aloud(spoken.needed_next(needed)) if table.animator.frame.captions else ""
        yield Item(f"foundation_{number + 1}", "foundation", name, node.box, description=about)
    for node in scene.with_role("pack"):
        usable = takes_moves and history.rules.pack_move(history.position) is not None
        yield Item(PACK, "pack", node.label, node.box, (), usable, description=spoken.pack(view))
    if moves:
        children = tuple(_move_item(table, move) for move in moves)
        # It takes up no room, or a finger would find it in place of a card.
        corner = table.animator.frame.field._replace(w=1, h=1).moved(*table.box[:2])
        yield Item("moves", "group", spoken.POSSIBLE_MOVES(), corner, children)


def _move_item(table: Table, move: Move) -> Item:
    """It too takes up no room, until it is aimed at."""
    box = table.animator.landing(move.target).moved(*table.box[:2])
    if move not in table.cursor.drops[:1]:
        box = Box(box.x, box.y, 1, 1)
    marked = marked_move(table.prompt.marks)
    about = spoken.MARKED() if marked and marked[1:] == move[1:] else ""
    name = aloud(spoken.possible(table.history.view, move))
    return Item(move_key(move), "button", name, box, usable=True, description=about)
