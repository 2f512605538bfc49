"""A mode from outside the game: one move wins it."""

from game.modes.mode import Mode
from game.modes.mode_entry import ModeEntry
from game.modes.mode_view import ModeView
from game.notation.parser import read_game
from game.play.game import Game, ModeKey
from game.play.history import History
from game.text.message import Message
from game.ui.table.tally_panel import Line, Summary
from game.ui.toolkit.context import Tile


class Toy(Mode):
    def __init__(self, player, key):
        super().__init__(player, key)
        self.session.seat(Game(History.of(read_game("17")), key))
        self.seconds = 0.0

    @property
    def is_over(self):
        return self.game.history.can_undo

    def advance(self, seconds, settled):
        self.seconds += seconds * (not self.is_over)


class ToyView(ModeView):
    def heading(self):
        return "Toy", "One move"

    def summary(self):
        return Summary("Toy done", (Line("Seconds", round(self.mode.seconds)),))


class ToyEntry(ModeEntry):
    title = Message("Toy")

    def tile(self, player):
        return Tile("Try it", lambda canvas, box: canvas.icon("star", box, 20))

    def open(self, context, start):
        return ToyView(context, Toy(context.player, ModeKey(self.name)))


ENTRY = ToyEntry("toy")
