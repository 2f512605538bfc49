"""Made-up records, a clock that can be wrong, and another program that locks one."""

import datetime
import json
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

from game.notation.parser import read_game
from game.play.game import Game, ModeKey
from game.play.history import History
from game.play.record import Finished, result_of
from game.storage.database import Database
from game.storage.store import SqliteStore
from tests.support import game_text, winning_line

TODAY, CLASSIC = datetime.date(2026, 12, 25), ModeKey("classic")
YEAR = 365 * 86_400_000
WIN = winning_line("russian", 17)
WON = read_game(game_text("russian", 17, WIN))
LOCKS = {
    "writing": "BEGIN IMMEDIATE",
    "reading too": "PRAGMA locking_mode = EXCLUSIVE; UPDATE settings SET value = 'burgundy' "
    "WHERE name = 'table'",
}


class Clock:
    """The store's clock. It goes on by a second whenever it is read."""

    def __init__(self, monkeypatch):
        self.now = 1_800_000_000_000
        monkeypatch.setattr("game.play.facts.time", self)

    def time_ns(self):
        self.now += 1000
        return self.now * 10**6

    @contextmanager
    def wrong_by(self, milliseconds):
        self.now += milliseconds
        yield
        self.now -= milliseconds


@contextmanager
def locked(path, how):
    program = (
        "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.executescript(sys.argv[2])\n"
        "print(flush=True); sys.stdin.read()"
    )
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program, path, LOCKS[how]], **pipes) as holder:
        holder.stdout.readline()
        yield


def dealt(text="17", mode=CLASSIC):
    return Game(History.of(read_game(text)), mode)


def play(store, game, moves):
    for move in moves:
        game.begun, game.seconds = True, game.seconds + 1
        game.history.push([move], game.seconds)
        if game.position.won:
            game.counted_as_won = True
            store.record.enter(result_of(game, TODAY), game)
        store.games.save(game)
    return game


def give_up(store, game):
    game.given_up = True
    store.record.enter(result_of(game, TODAY), game)
    store.games.save(game)


def latest(store, *states):
    return store.games.load(store.games.listed(*states)[0])


def enter(store, numbers, outcome="won", day="2026-12-25", mode=CLASSIC):
    game = Game(History.of(WON), mode)
    for n in numbers:
        row = Finished(f"key{n}", "russian", str(n + 1), outcome, day, 60 + n, 90, n, 52, *mode)
        store.record.enter(row, game)


def facts(store):
    """Everything that an export holds, as a program reads it."""
    return json.loads(store.archive.text())


def plain(path):
    return closing(SqliteStore(Database(path)))


def wins_in(path):
    """As the file has it."""
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT count(*) FROM finished WHERE outcome = 'won'").fetchone()[0]


def kinds(store):
    return [trouble.kind for trouble in store.troubles]
