"""A file put in the store's place loses nothing, and brings back nothing that was erased."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from game.play.game import ModeKey
from game.play.ports import Attempt
from game.storage import salvage
from game.storage.companions import backup_of, unsaved
from tests.storage.records import (
    WIN,
    dealt,
    enter,
    facts,
    give_up,
    kinds,
    locked,
    plain,
    play,
    wins_in,
)
from tests.support import OWN_CASES, stored_at


@pytest.fixture
def laptop(path):
    """A copy of a store that has one win."""
    with plain(path) as store:
        enter(store, [0])
    return shutil.copy(path, path.with_name("laptop.sqlite3"))


def win(path, numbers):
    with plain(path) as store:
        enter(store, numbers)


@pytest.mark.parametrize("there", [0, 1, 3, 5])
def test_a_copy_put_back_joins_what_was_played_here_meanwhile(path, laptop, there):
    win(path, range(10, 13))
    win(laptop, range(20, 20 + there))
    shutil.copy(laptop, path)
    for told in (["restored"], []):
        with plain(path) as store:
            assert (store.record.of("russian").won, kinds(store)) == (4 + there, told)
    assert wins_in(backup_of(path)) == 4 + there


def test_a_copy_put_back_under_an_open_window_loses_nothing(path, laptop):
    win(laptop, range(20, 23))
    with closing(stored_at(path)) as store:
        for number in range(10, 13):  # As many commits as the laptop's.
            enter(store, [number])
            store.database.flush()
        shutil.copyfile(laptop, path)
        enter(store, [30])
        store.database.flush()
        assert store.record.of("russian").won == 8
    assert wins_in(path) == wins_in(backup_of(path)) == 8


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_the_log_that_a_kill_left_does_not_spoil_a_copy_put_back(path, laptop, mode):
    win(path, range(10, 13))
    win(laptop, range(20, 60))
    log = path.with_name(path.name + {"DELETE": "-journal", "WAL": "-wal"}[mode])
    with closing(sqlite3.connect(path, isolation_level=None)) as killed:
        killed.executescript(f"PRAGMA journal_mode = {mode}; PRAGMA cache_size = 1; BEGIN")
        killed.execute("UPDATE finished SET times = printf('%.*c', 90000, '-')")
        if mode == "WAL":
            killed.execute("UPDATE finished SET times = NULL")
            killed.execute("COMMIT")
        left = log.read_bytes()
    shutil.copyfile(laptop, path)
    log.write_bytes(left)
    with plain(path) as store:
        assert store.record.of("russian").won == len(facts(store)["finished"]) == 44
    assert not unsaved(path)


def test_a_copy_from_before_a_reset_brings_its_games_back(path, laptop):
    with plain(path) as store:
        store.archive.reset()
        enter(store, [1])
    shutil.copy(laptop, path)
    with plain(path) as store:
        assert store.record.of("russian").won == 2


def test_a_reset_on_the_copy_erases_only_what_the_copy_held(path, laptop):
    win(path, [1, 2])
    with plain(laptop) as store:
        store.archive.reset()
    shutil.copy(laptop, path)
    with plain(path) as store:
        assert [result.key for result in store.record.recent("russian")] == ["key2", "key1"]


def test_what_was_imported_after_a_reset_is_restored_from_the_backup(path, laptop):
    with plain(path) as store:
        export = store.archive.text().encode()
        store.archive.reset()
        store.archive.merge(export)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM finished")
    with plain(path) as store:
        assert store.record.of("russian").won == 1


def test_a_reset_outlasts_a_lock_at_exit_and_so_does_the_play_after_it(path):
    with plain(path) as store:
        play(store, dealt(), WIN)
        give_up(store, play(store, dealt(), WIN[:2]))
        store.bests.raise_to("rush", "score", 900)
        store.attempts.add(Attempt("try", "17/3", "puzzles", 1.5, True, False, 2.0))
    with locked(path, "writing"), closing(stored_at(path)) as store:
        store.archive.reset()
        store.bests.raise_to("rush", "score", 100)
    for _ in range(2):
        with plain(path) as store:
            assert (store.games.listed(), store.record.of("russian").played) == ([], 0)
            assert (store.bests.of("rush", "score"), store.attempts.all()) == (100, [])
            assert kinds(store) == []
    assert salvage.facts_in(backup_of(path))["saved"] == []


def test_a_round_paused_here_outlasts_a_copy_that_never_played_it(path, laptop):
    with plain(path) as store:
        store.rounds.save(ModeKey("rush"), {"seed": 5, "number": 4})
    shutil.copy(laptop, path)
    with plain(path) as store:
        assert store.rounds.load(ModeKey("rush")) == {"seed": 5, "number": 4}


def test_a_copy_from_the_last_release_joins_a_backup_from_this_one(path, laptop):
    shutil.copy(OWN_CASES / "store-v3.sqlite3", path)
    with plain(path) as store:
        assert (store.record.of("russian")[:2], kinds(store)) == ((4, 3), ["restored"])


def test_a_backup_from_a_newer_release_is_never_replaced(path, laptop):
    with closing(sqlite3.connect(backup_of(path))) as db:
        db.execute("PRAGMA user_version = 99")
    before = backup_of(path).read_bytes()
    win(path, [1])
    assert (wins_in(path), backup_of(path).read_bytes()) == (2, before)
