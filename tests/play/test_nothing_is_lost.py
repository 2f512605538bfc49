"""Two windows on one store, and a second device, are used at random, with clocks that go wrong.

No move or result is lost unless it was reset, nothing that was reset comes back by itself, no loss
appears that the player did not choose or goes once it is too late, and every result belongs to
its own deal.
"""

import datetime
import random

import pytest

from game.app.shell import Opening
from game.catalogue import daily_deal
from game.modes.journey.levels import Journey
from game.modes.journey.plan import LEVEL_COUNT
from game.modes.registry import MODES
from game.modes.whole_deal.deal_mode import DealMode
from game.notation.parser import read_game
from game.play.record import WINS
from game.storage.database import Database
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, GiveUp, OpenMode, TakeUp
from game.ui.toolkit.input import Dropped
from tests.play.sitting import TODAY, sit
from tests.storage.records import YEAR, Clock, facts
from tests.support import best_move, game_text

DEALS = ["17", "47", "90", game_text("yukon", 17), str(daily_deal(TODAY))]
ACTS = [
    *["move"] * 4,
    *("win", "mode", "part", "deal", "new", "new", "list", "take back"),
    *("import", "relaunch", "copy", "put back", "reset"),
]


def line_of(game):
    return tuple(move for turn in game.history.turns for move in turn.moves)


class Household:
    """`lines` has, for each sitting of a game, the moves that its player has not replaced."""

    def __init__(self, folder, seed):
        self.folder, self.chance, self.today = folder, random.Random(seed), TODAY
        self.lines, self.belongs, self.given_up = {}, {}, set()
        self.results = {"here": set(), "there": set()}  # Keys that each device must never lose.
        self.erased, self.forgotten, self.copy = set(), set(), None
        self.windows = [self.launch(name) for name in ("here", "here", "there")]
        for number in range(1, LEVEL_COUNT, 2):
            Journey(self.windows[0].store.levels).award(number, 1)

    def launch(self, name):
        store = SqliteStore(Database(self.folder / name))
        window = sit(Opening(), store, seed=self.chance.random())
        window.name, window.today = name, self.today
        return window

    def put_back(self):
        """Both windows here are closed, and an old copy of either device's store takes over."""
        for window in self.windows[:2]:
            window.stack.close()
            window.store.close()
        (self.folder / "here").write_bytes(self.copy)
        self.erased = set()
        self.windows[:2] = self.launch("here"), self.launch("here")

    def reset(self, window):
        window.store.database.flush()
        ended = {row["key"] for row in facts(window.store)["finished"]}
        window.store.archive.reset()
        assert not window.store.games.listed("won", "given_up")
        self.results[window.name] = set()
        self.forgotten |= ended
        if window.name == "here":
            self.erased = ended - {each.key for each in window.store.games.listed()}
            self.erased -= {each.game.key for each in self.windows}

    def check(self, window):
        """A result stays until it is reset, or taken back."""
        window.store.database.flush()
        exported = facts(window.store)
        finished, withdrawn = (
            {row["key"] for row in exported[t]} for t in ("finished", "withdrawn")
        )
        assert self.results[window.name] <= finished | withdrawn
        assert window.name != "here" or self.erased.isdisjoint(finished)
        self.results[window.name] |= finished
        # The figures that were kept up one result at a time are those of a count from nothing.
        afresh = SqliteStore(window.store.database)
        for game in ("russian", "yukon"):
            assert window.store.record.of(game)[:4] == afresh.record.of(game)[:4]

    def note(self, window):
        """A player's own move may replace the line that it grew from, and no other."""
        if isinstance(window.mode, DealMode):
            game = window.game
            self.belongs.setdefault(game.key, (str(game.history.deal), game.mode))
            return game, line_of(game)
        return None, ()

    def move(self, window, count):
        for _ in range(count):
            game, before = self.note(window)
            legal = window.game.rules.legal_moves(window.game.position)
            if window.mode.is_over or not (legal and window.mode.takes_moves):
                return
            winning = game and count > 9 and best_move(window.mode)
            window.play(winning or self.chance.choice(legal))
            if game:
                lines = self.lines.setdefault(game.key, set())
                lines -= {line for line in lines if line == before[: len(line)]}
                lines.add(line_of(game))

    def act(self):
        chance, number = self.chance, self.chance.randrange(len(self.windows))
        window = self.windows[number]
        listed = window.store.games.listed("playing", "given_up")
        match chance.choice(ACTS):
            case "move":
                self.move(window, chance.randint(1, 4))
            case "win":
                self.move(window, 150)
            case "mode":
                window.send(OpenMode(chance.choice(list(MODES))))
            case "part":
                day = self.today - datetime.timedelta(days=chance.randrange(3))
                parts = [("daily", day.isoformat()), ("journey", chance.choice(["10", "13", "7"]))]
                window.send(OpenMode(*chance.choice(parts)))
            case "deal":
                window.open(read_game(chance.choice(DEALS)))
            case "new" if Action.NEW in window.stack.display.offered:
                self.given_up.add(window.game.key)
                window.new()
            case "list" if listed:
                kept, gives_up = chance.choice(listed), chance.random() < 0.3
                self.given_up |= {kept.key} if gives_up else set()
                window.send((GiveUp if gives_up else TakeUp)(kept))
            case "take back" if given_up := window.store.games.listed("given_up"):
                wanted = chance.choice(given_up)
                is_too_late = not window.shell.player.scorekeeper.can_take_back(wanted.key)
                window.send(TakeUp(wanted))
                assert not is_too_late or window.store.record.result(wanted.key)
            case "copy":
                self.copy = (self.folder / window.name).read_bytes()
            case "put back" if self.copy:
                self.put_back()
            case "reset" if chance.random() < 0.3:
                self.reset(window)
            case "import":
                game, self.erased = window.game, set()
                window.send(Dropped(chance.choice(self.windows).store.archive.text(), False))
                assert window.game is game
            case "relaunch":
                if chance.random() < 0.5:  # Otherwise it is killed.
                    window.stack.close()
                window.store.close()
                self.today += datetime.timedelta(days=chance.random() < 0.3)
                self.windows[number] = self.launch(window.name)
        self.note(self.windows[number])
        self.check(self.windows[number])


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 8))]
)
def test_nothing_is_lost_or_made_up(tmp_path, monkeypatch, seed):
    clock, home = Clock(monkeypatch), Household(tmp_path, seed)
    for _ in range(90):
        with clock.wrong_by(home.chance.choice([0] * 8 + [5 * YEAR, -5 * YEAR])):
            home.act()
    there, store = (home.launch(name).store for name in ("there", "here"))
    store.archive.merge(there.archive.text().encode())

    games = [store.games.load(kept) for kept in store.games.listed()]
    results = [store.record.result(key) for key in home.belongs]
    games += [store.record.replay(result.key) for result in results if result]
    for key in home.lines.keys() - home.forgotten:
        lines = home.lines[key]
        kept = [line_of(game) for game in games if game.key == key]
        assert all(any(line == other[: len(line)] for other in kept) for line in lines)
    for result in filter(None, results):
        assert (
            result.outcome in WINS
            or result.key in home.given_up
            or store.record.replay(result.key).lost
        )
        assert (result.deal, (result.mode, result.part)) == home.belongs[result.key]
        if result.mode == "daily":
            assert result.deal == str(daily_deal(datetime.date.fromisoformat(result.part)))
    played = sum(store.record.of(game).played for game in ("russian", "yukon"))
    assert played == len(list(filter(None, results))) and len(home.lines) > 2
    for opened in (there, store, *(window.store for window in home.windows)):
        opened.close()
