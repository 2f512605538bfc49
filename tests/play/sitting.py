"""A player at the real screens, which are never painted."""

import datetime
import random

from game.app.shell import Opening, Shell
from game.app.stack import Stack
from game.jobs.runner import InlineRunner
from game.jobs.work import Solve
from game.layout.geometry import SMALL_STAGE, Viewport
from game.notation.parser import read_game
from game.play.player import Player
from game.play.services import Services
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, ChangeSetting, OpenGame, TakeUp
from game.ui.toolkit.platform import Platform

TODAY = datetime.date(2026, 12, 25)


class EagerSolver(InlineRunner):
    """Also judges each deal at once."""

    def submit(self, job, urgent=True):
        return super().submit(job, urgent or isinstance(job, Solve))


class Sitting:
    """`text` is a game or an Opening."""

    def __init__(self, text=None, store=None, solver=None, seed=0, **settings):
        self.store, self.today = store or SqliteStore(), TODAY
        services = Services.of(solver or InlineRunner(), random.Random(seed), lambda: self.today)
        player, self.stack = Player(self.store, services), Stack(Viewport(*SMALL_STAGE))
        usual = {"reduced_motion": True, "effects": False, "auto_home": False}
        for name, value in (usual | settings).items():
            player.change(name, value)
        opening = Opening(transcript=read_game(text)) if isinstance(text, str) else text
        self.shell = Shell(self.stack, player, Platform(), opening or Opening("classic"))
        self.send = self.stack.send

    @property
    def mode(self):
        return self.shell.mode

    @property
    def game(self):
        return self.mode.game

    @property
    def coach(self):
        return self.mode.coach

    def play(self, move):
        self.mode.session.play(move)

    def open(self, transcript):
        self.send(OpenGame(transcript))

    def change(self, name, value):
        self.send(ChangeSetting(name, value))

    def new(self):
        self.send(Action.NEW)

    def take_back(self):
        self.send(TakeUp(self.store.games.listed("given_up")[0]))


sit = Sitting


def play_on(session, line):
    for move in line:
        if not session.game.position.won:
            session.play(move)
