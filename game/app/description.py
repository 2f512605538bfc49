"""A game, and where its things are on the screen, as `show --json` gives them."""

from typing import Any

from game.layout.geometry import Box
from game.modes.mode_view import ModeView
from game.notation.transcript import Transcript
from game.ui.table.card_painter import CardPainter
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Scene


def described(transcript: Transcript) -> dict[str, Any]:
    rules, position = transcript.rules, transcript.position
    facts: dict[str, Any] = {
        "game": rules.name,
        "deal": transcript.deal and transcript.deal.as_json,
        "columns": [list(map(str, cards)) for cards in position.columns],
        "face_down": position.face_down,
        "home": position.home,
        "moves": list(map(str, transcript.moves)),
        "legal": list(map(str, rules.legal_moves(position))),
        "status": rules.status(position),
    }
    return facts | rules.counters(position)


def tables_of(view: ModeView[Any]) -> list[dict[str, Any]]:
    """Each of a mode's tables, whether or not its turn has come to be shown."""
    tables, display = [], view.context.display
    for table in view.tables:
        CardPainter(canvas := Canvas(display.viewport, display.theme), table, 0).paint()
        tables.append(described(table.history.transcript()) | {"boxes": boxes_in(canvas.scene())})
    return tables


def boxes_in(scene: Scene) -> dict[str, Any]:
    cards: list[list[Box]] = []
    for node in scene.nodes:
        if node.role == "column":
            cards.append([])
        elif node.role == "card":
            cards[-1].append(node.box)
    buttons = {node.name: node.box for node in scene.buttons}
    if packs := scene.with_role("pack"):
        buttons["pack"] = packs[0].box
    return {
        "cards": cards,
        "foundations": [node.box for node in scene.with_role("foundation")],
        "buttons": buttons,
    }
