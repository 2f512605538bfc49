"""The real screens on a clock of our own, fed with plain input. It needs no front end."""

import datetime
import random

from game.app.frames import App
from game.app.game_screen import GameScreen
from game.app.kiosk.kiosk_screen import Kiosk, KioskOptions
from game.app.shell import Opening, Shell
from game.app.stack import Stack
from game.catalogue import GAMES
from game.jobs.runner import InlineRunner
from game.layout.geometry import Viewport
from game.notation.parser import read_game
from game.play.player import Player
from game.play.services import Services
from game.rules.cards import read_card
from game.storage.store import SqliteStore
from game.ui.pages.page import Page
from game.ui.toolkit.commands import ChangeSetting
from game.ui.toolkit.input import KeyChange, Pointer
from game.ui.toolkit.platform import Platform

SMALL, LARGE = (348, 261), (894, 670)
TODAY = datetime.date(2026, 12, 25)
_USUAL = {"welcomed": True, "ask_before_help": False, "auto_home": False}


class Ear:
    def __init__(self):
        self.heard, self.ranks, self.volume, self.tune = [], [], None, None

    def play(self, name, rank=1):
        if self.volume:
            self.heard.append(name)
            self.ranks.append(rank)

    def music(self, tune, tension=0.0):
        self.tune, self.tension = tune, tension

    def set_volume(self, volume, music=1.0):
        self.volume, self.music_volume = volume, music


class Driver:
    """`text` is a game or an Opening, and with none it is a kiosk. `settings` are stored first.

    Unless they say otherwise, a test makes every move itself, and no card goes home unasked.
    """

    window = None

    def __init__(
        self,
        text=None,
        size=LARGE,
        solver=None,
        options=None,
        record_files=None,
        store=None,
        **settings,
    ):
        self.ear, self.time, self.store, self._inputs = Ear(), 0.0, store or SqliteStore(), []
        self.today, self.stack, self.kiosk = TODAY, Stack(Viewport(*size)), None
        services = Services.of(solver or InlineRunner(), random.Random(1), lambda: self.today)
        if text is None:
            options = options or KioskOptions(tuple(GAMES), 30, 0.5)
            stop, chance = self.window and self.window.quit, random.Random(2)
            self.kiosk = Kiosk(self.stack, options, self.store, services, self.ear, stop, chance)
        else:
            for name, value in (_USUAL | settings).items():
                self.store.settings.save(name, value)
            opening = text if isinstance(text, Opening) else Opening(transcript=read_game(text))
            platform = Platform(self.ear, self.window, record_files=record_files)
            Shell(self.stack, Player(self.store, services), platform, opening)
        self.app = self._start()
        self.step()

    def _start(self):
        return App(self.stack, self.time)

    def close(self):
        self.stack.close()
        self.store.close()

    def _screens(self, kind):
        return [screen for screen in self.stack.screens if isinstance(screen, kind)]

    @property
    def display(self):
        return self.stack.display

    @property
    def shell(self):
        return next(iter(self._screens(Shell)), None)

    @property
    def game_screen(self):
        """The review's, if one is open."""
        return next(reversed(self._screens(GameScreen)), None)

    @property
    def pages(self):
        return self._screens(Page)

    @property
    def player(self):
        return self.shell.player

    @property
    def notices(self):
        return self.shell.notices

    @property
    def view(self):
        return self.game_screen.view

    @property
    def mode(self):
        return self.view.mode

    @property
    def table(self):
        return self.view.table

    @property
    def session(self):
        return self.mode.session

    @property
    def game(self):
        return self.mode.game

    @property
    def position(self):
        return self.game.position

    @property
    def moves(self):
        return [str(move) for move in self.game.history.transcript().moves]

    @property
    def scene(self):
        return self.stack.scene()

    @property
    def words(self):
        return " | ".join(n.label for n in self.scene.nodes if n.role in ("text", "button"))

    def step(self, seconds=1 / 60):
        self.time += seconds
        inputs, self._inputs = self._inputs, []
        self.app.step(self.time, inputs)

    def wait(self, seconds, frame=0.1):
        for _ in range(round(seconds / frame)):
            self.step(frame)

    def settle(self):
        while self.table.animator.busy:
            self.step(0.1)
        self.step()

    def touch(self, phase, point, finger=None):
        self._inputs.append(Pointer(phase, point, finger))

    def down(self, point, finger=None):
        self.touch("down", point, finger)
        self.step()

    def move(self, point, finger=None):
        self.touch("move", point, finger)
        self.step()

    def up(self, point, finger=None):
        self.touch("up", point, finger)
        self.step()

    def tap(self, point):
        """A tap that is meant, and so is not half of a double one."""
        double_tap, viewport = self.display.double_taps[0], self.display.viewport
        if self.game_screen and double_tap.is_second(point, self._button_at(point), viewport):
            self.wait(0.6)
        self.down(point)
        self.up(point)

    def _button_at(self, point):
        return next((b for b in reversed(self.scene.buttons) if b.box.contains(point)), None)

    def drag(self, start, end):
        self.down(start)
        self.move(end)
        self.up(end)

    def at(self, card):
        card = read_card(card) if isinstance(card, str) else card
        return self.table.animator.placement[card].visible.centre

    def control(self, name):
        return next(control for control in self.scene.buttons if control.name == name)

    def push(self, *names):
        for name in names:
            self.tap(self.control(name).box.centre)

    def execute(self, command):
        self.stack.send(command)
        self.step()

    def change(self, name, value):
        self.stack.send(ChangeSetting(name, value))

    def press(self, key):
        for down in (True, False):
            self.stack.send(KeyChange(key, down))

    def update(self):
        """After a test has changed something behind the screens' back."""
        self.display.needs_update = True
        self.stack.update()

    def make(self, move):
        if move.card is None:
            self.push("gather")
        else:
            self.drag(self.at(move.card), self.table.animator.landing(move.target).centre)
