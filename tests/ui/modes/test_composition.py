"""Modes and tables are put together from parts, and nothing else needs to know of them."""

from game.app.frames import App
from game.app.stack import Stack
from game.layout.geometry import Viewport
from game.modes.registry import MODES
from game.notation.parser import read_game
from game.play.game import Game, ModeKey
from game.play.history import History
from game.play.session import Session
from game.play.settings import Settings
from game.rules.cards import read_card
from game.rules.position import Move
from game.ui.table.card_painter import CardPainter
from game.ui.table.card_table import Table
from game.ui.table.prompt import Prompt
from game.ui.toolkit.input import Pointer
from game.ui.toolkit.screen import Screen
from tests.support import board_text
from tests.ui.modes.playing import relaunched, start


def test_a_mode_is_added_by_one_entry(monkeypatch):
    monkeypatch.setitem(MODES, "toy", "tests.ui.modes.toy")
    table = start("classic")
    table.push("menu", "home", "mode_toy")
    table = relaunched(table)
    assert "Toy | One move" in table.words
    table.wait(3)
    table.make(table.game.rules.legal_moves(table.position)[0])
    table.wait(9)
    assert "Toy done | Seconds | 3" in table.words


class Side(Screen):
    """The least that holds a table."""

    opaque = False

    def __init__(self, zone, box):
        self.zone, self.events = zone, []
        self.session = Session(self.events.append, lambda: None)
        board = read_game(board_text("russian", "9C 7H 2C", "8H", "5S", "6S"))
        self.session.seat(Game(History.of(board), ModeKey("side")))
        self.table = Table(self.session.game.history, box, 1, Settings(), lambda *_: None)

    def at(self, card):
        return self.table.animator.placement[read_card(card)].visible.moved(*self.table.box[:2])

    def holds(self, zone):
        return zone == self.zone and self.table.holding

    def handle(self, signal):
        if not (isinstance(signal, Pointer) and signal.zone == self.zone):
            return [signal]
        if isinstance(intent := self.table.point(signal), Move):
            self.session.play(intent)
        return ()

    def update(self):
        self.table.show(self.events, Prompt())
        self.events.clear()

    def paint(self, canvas, since_step):
        CardPainter(canvas, self.table, since_step).paint()


def test_two_tables_in_one_window_are_played_by_two_fingers_at_once():
    stack = Stack(Viewport(1400, 600))
    stack.display.zones = stack.display.viewport.box.across(2)
    left, right = sides = [Side(*each) for each in enumerate(stack.display.zones)]
    for side in sides:
        stack.push(side)
    app = App(stack, 0.0)
    drags = {"a": (left.at("7H"), left.at("8H")), "b": (right.at("5S"), right.at("6S"))}
    for step, (phase, end) in enumerate([("down", 0), ("move", 1), ("up", 1)], 1):
        assert [side.table.holding for side in sides] == [phase != "down"] * 2
        app.step(step / 60, [Pointer(phase, ends[end].centre, who) for who, ends in drags.items()])
    moves = [[str(move) for move in side.table.history.transcript().moves] for side in sides]
    assert moves == [["7H-2"], ["5S-4"]]
    columns = [node.box for node in app.scene().with_role("column")]
    assert [sum(side.table.box.contains(box.centre) for box in columns) for side in sides] == [7, 7]
