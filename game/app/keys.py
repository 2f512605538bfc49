"""What a key does at the table, whether it is the keyboard's or a pad's."""

from collections.abc import Sequence
from typing import Any, Protocol

from game.modes.mode_view import ModeView
from game.rules.cards import Card
from game.text import labels, spoken
from game.text.message import joined, sentences
from game.ui.table.intents import Tap, Touched
from game.ui.table.refusals import refusal
from game.ui.table.tally_panel import Summary
from game.ui.toolkit.commands import COLUMN_KEYS, READING_KEYS, SHORTCUTS
from game.ui.toolkit.input import ARROWS, Key, KeyChange
from game.ui.toolkit.screen import Signal, clicked
from game.ui.toolkit.spoken_items import items_of


class _GameScreen(Protocol):
    """What the keys need to know of the game's screen."""

    view: ModeView[Any]

    @property
    def shows_tally(self) -> bool: ...
    def summary(self) -> Summary: ...


def press(screen: _GameScreen, change: KeyChange) -> Sequence[Signal]:
    view = screen.view
    if change.key in READING_KEYS:
        view.context.display.tell(view.guidance() if view.concealed else _read(view, change.key))
        return ()
    view.seat_for(change.pad).table.let_go()
    view.context.notices.dismiss()
    signals = _use(screen, change)
    view.finale.hurry()
    return signals


def _use(screen: _GameScreen, change: KeyChange) -> Sequence[Signal]:
    view, key = screen.view, change.key
    display, seat, shortcut = view.context.display, view.seat_for(change.pad), SHORTCUTS.get(key)
    steers = key.name in (*ARROWS, "return", "space") and not (key.command or key.alt)
    plays = seat.mode.takes_moves and not view.mode.is_over
    # There is one focus among the buttons, so a second player's pad keeps to its own cards.
    keeps_to_cards = view.keeps_cursor or (plays and seat.table is not view.table)
    if steers and keeps_to_cards:
        return _play(seat, change, may_leave=False) if plays else ()
    if not any(button.name == display.focused for button in display.usable_buttons()):
        display.focused = ""  # Its button has gone, as Undo does at the start of the game.
    if key.name == "tab" or (steers and display.focused):
        return _use_buttons(seat, change, plays)
    if (signals := view.press(key)) is not None:
        return signals
    if key.name == "escape" and seat.table.cursor.drops:
        seat.table.cursor.drops = []
    elif shortcut and shortcut in display.offered:
        return [shortcut]
    elif steers:
        return _play(seat, change, may_leave=True) if plays else _use_result(screen, key)
    elif shortcut and not change.repeated:
        display.tell(labels.NOT_NOW())
    return ()


def _play(seat: ModeView[Any], change: KeyChange, may_leave: bool) -> Sequence[Signal]:
    """The first key only brings the cursor into view, unless a pad has just one card to play."""
    table, cursor, name = seat.table, seat.table.cursor, change.key.name
    cursor.quick = change.pad is not None and not change.key.shift  # Shift is a second stick.
    table.previewer.stop()
    seat.follow(Touched(None))
    if not cursor.visible:
        cursor.show()
        if name in ARROWS or not cursor.is_on_only_choice:
            return ()
    if name in ARROWS:
        if not cursor.step(name) and may_leave and not change.repeated:
            _go_to_buttons(seat, name)
    elif isinstance(tried := cursor.use(name == "space"), Tap) and tried.card and name == "space":
        table.draw_chain(tried.card)
    else:
        seat.follow(table.attempt(tried))
    return ()


def _go_to_buttons(view: ModeView[Any], arrow: str) -> None:
    """To the coach's, which lie among the cards, or else to the farthest that way."""
    display, (across, down) = view.context.display, ARROWS[arrow]
    field = view.table.frame.field.moved(*view.table.box[:2])
    if buttons := display.usable_buttons():
        display.focused = max(
            buttons,
            key=lambda b: (field.contains(b.box.centre), down * b.box.y, (across + down) * b.box.x),
        ).name


def _use_buttons(seat: ModeView[Any], change: KeyChange, plays: bool) -> Sequence[Signal]:
    """An arrow that leads past the last button goes back to the cards."""
    display = seat.context.display
    before, signals = display.focused, display.press_on_buttons(change.key)
    if change.key.name in ARROWS and display.focused == before and not change.repeated:
        display.focused = ""
        if plays:
            seat.table.cursor.show()
    return signals


def _use_result(screen: _GameScreen, key: Key) -> Sequence[Signal]:
    """While no card can be moved, the arrows go to the buttons, and Enter to a result's last."""
    view = screen.view
    last = {button.name for button in screen.summary().buttons[-1:]} if screen.shows_tally else ()
    button = next((b for b in view.context.display.usable_buttons() if b.name in last), None)
    if key.name not in ARROWS:
        return clicked(button.command if button and not view.finale.uncounted else None)
    if button:
        view.context.display.focused = button.name
    else:
        _go_to_buttons(view, key.name)
    return ()


def _read(shown: ModeView[Any], key: Key) -> str:
    """What one of `READING_KEYS` says aloud. They change nothing but the focus."""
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
