"""The keys that read the table aloud. They change nothing but the keyboard's focus."""

from typing import Any

from game.modes.mode_view import ModeView
from game.rules.cards import Card
from game.text import spoken
from game.text.message import joined, sentences
from game.ui.accessibility.items import items_of
from game.ui.table.refusals import refusal
from game.ui.toolkit.commands import COLUMN_KEYS
from game.ui.toolkit.input import Key


def answer(shown: ModeView[Any], key: Key) -> str:
    """To one of `READING_KEYS`."""
    rules, view, cursor = shown.mode.game.rules, shown.mode.game.history.view, shown.table.cursor
    position = view.any_layout()
    if key.name in COLUMN_KEYS:
        if (number := COLUMN_KEYS.index(key.name)) >= rules.column_count:
            return ""
        shown.context.display.focused = ""
        cursor.go_to(number)
    match key.name:
        case "t":
            return spoken.table(view)
        case "l":
            return spoken.all_possible(view, rules.legal_moves(position))
        case "s":
            return _status(shown)
        case "f":
            if not (card := cursor.visible and cursor.card(position)):
                return spoken.NO_CARD()
            return _wanted_by(shown, card) if key.shift else _wanted(shown, card)
    return spoken.column(view, cursor.column(position))


def _wanted(shown: ModeView[Any], card: Card) -> str:
    rules, view = shown.mode.game.rules, shown.mode.game.history.view
    if moves := [move for move in rules.legal_moves(view.any_layout()) if move.card == card]:
        return spoken.all_possible(view, moves)
    why_not, marks = refusal(rules, view, card)
    return sentences(why_not, joined(spoken.place(view, wanted) for wanted, _ in marks.cards))


def _wanted_by(shown: ModeView[Any], card: Card) -> str:
    rules, view = shown.mode.game.rules, shown.mode.game.history.view
    cards = (other for cards in view.any_layout().columns for other in cards)
    return spoken.wanted_by(view, card, [other for other in cards if rules.packs_on(other, card)])


def _status(shown: ModeView[Any]) -> str:
    position = shown.mode.game.position
    items = items_of(shown.context.display.scene().nodes)
    texts = (item.label for item in items if item.role != "button")
    home = spoken.HOME_SO_FAR(count=position.home)
    hidden = spoken.face_down_count(sum(position.face_down))
    return sentences(
        *shown.heading(), *texts, home, hidden, spoken.pack(shown.mode.game.history.view)
    )
