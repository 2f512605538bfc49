"""Plays the real program in a real window, knowing only what its commands would tell."""

import math
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

from game.catalogue import frame_for
from game.layout.geometry import Box, Viewport
from game.notation.parser import read_game
from game.play.moves import consequences
from game.play.settings import Settings
from game.rules.two_pack import TwoPack
from tests.support import MAIN, boxes_of, eventually, stored_at

_SETTINGS = Settings(auto_home=False)


class Player:
    def __init__(self, screen, folder, *words, program=(sys.executable, MAIN), env=None, **streams):
        self.screen, self.folder = screen, folder
        if "--deal" in words and not (folder / "player.sqlite3").exists():
            # These tests make every move of a known deal themselves.
            with closing(stored_at(folder / "player.sqlite3")) as store:
                store.settings.save("auto_home", _SETTINGS.auto_home)
                store.settings.save("ask_before_help", False)
        command = [*program, *map(str, words), "--data-dir", folder]
        self.process = subprocess.Popen(command, env=env or screen.env, cwd=folder, **streams)
        self.size, self._last_tap = None, (0, 0)

    def __enter__(self):
        try:
            self.size = self.screen.wait_for_window(120)
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=60)

    def stored(self):
        """The latest game in the store, up to its cursor."""
        query = "SELECT start, turns, cursor FROM saved JOIN device ON key = value"
        address = f"{(self.folder / 'player.sqlite3').as_uri()}?mode=ro"
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(address, uri=True)) as db:
            for start, turns, cursor in db.execute(query):
                return read_game(start + "\n".join(turns.splitlines()[:cursor]))
        return None

    @property
    def game(self):
        return eventually(self.stored)

    def expect(self, moves):
        eventually(lambda: [str(move) for move in self.game.moves] == list(map(str, moves)))

    def boxes(self, game):
        return boxes_of(game, self.size)

    def button(self, name):
        return Box(*self.boxes(self.game)["buttons"][name]).centre

    def card(self, card, game=None):
        game = game or self.game
        column, depth = game.position.find(card)
        return self.boxes(game)["cards"][column][depth].centre

    def win(self, line, tap, drag, until=math.inf):
        game = self.game
        just_dealt = isinstance(game.rules, TwoPack)
        while not game.position.won and len(game.moves) < until:
            move = line[len(game.moves)]
            if just_dealt:
                tap(*Box(*self.boxes(game)["buttons"]["pack"]).centre)  # hurries the deal
            self.make(move, game, tap, drag)
            after = game.rules.apply(game.position, move)
            self.expect([*game.moves, move, *consequences(game.rules, after, _SETTINGS)])
            game, just_dealt = self.game, move.card is None

    def make(self, move, game, tap, drag):
        """Taps where a tap makes the move, and drags where it does not."""
        places = self.boxes(game)
        if move.card is None:
            self._tap_on_purpose(Box(*places["buttons"]["gather"]).centre, tap)
        elif game.rules.tap_move(game.position, move.card) == move:
            self._tap_on_purpose(self.card(move.card, game), tap)
        elif move.goes_home:
            drag(self.card(move.card, game), places["foundations"][move.target.number].centre)
        else:
            drag(self.card(move.card, game), self._lane(move.target.number, game))

    def _tap_on_purpose(self, point, tap):
        if math.dist(point, self._last_tap) < 20:
            time.sleep(0.6)  # or it would be the second half of a double tap
        tap(*point)
        self._last_tap = point

    def _lane(self, column, game):
        lanes = frame_for(game.rules, Viewport(*self.size)).lanes
        return lanes[column].centre
