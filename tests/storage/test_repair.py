import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.storage import companions, salvage
from game.storage.store import SqliteStore
from tests.storage.records import WIN, WON, dealt, enter, facts, kinds, latest, plain, play, wins_in
from tests.support import ROOT, eventually, stored_at

PAGE, GAMES, GAMES_ON_A_PAGE = 4096, 400, 8


@pytest.fixture(scope="module")
def whole():
    store = SqliteStore()
    play(store, dealt(), WIN[:5])
    store.settings.save("table", "midnight")
    enter(store, range(GAMES))
    return store.database.read(lambda db: db.serialize())


def facts_of(path):
    with plain(path) as store:
        return facts(store)


@pytest.mark.parametrize(
    ("harm", "most_lost"),
    [
        (lambda data: data[:-PAGE], GAMES_ON_A_PAGE),
        (lambda data: data[:-9000], 3 * GAMES_ON_A_PAGE),
        (lambda data: data[: 70 * PAGE] + b"\xa5" * PAGE + data[71 * PAGE :], GAMES_ON_A_PAGE),
    ],
    ids=["the last page", "the last 9 kB", "a page in the middle"],
)
def test_with_no_backup_only_the_games_on_lost_pages_are_lost(whole, path, harm, most_lost):
    path.write_bytes(harm(whole))
    with plain(path) as store:
        record = store.record.of("russian")
        assert GAMES - most_lost <= record.won == record.streak <= GAMES
        assert store.record.replay("key0").history.transcript() == WON
        assert (latest(store).history.cursor, kinds(store)) == (5, ["damaged"])
    assert wins_in(path) == record.won


@pytest.mark.slow
def test_no_damage_stops_play_or_is_repaired_twice(whole, tmp_path):
    for seed in range(25):
        chance, data, path = random.Random(seed), bytearray(whole), tmp_path / f"{seed}.sqlite3"
        for _ in range(chance.choice([1, 10, 100])):
            at = chance.randrange(len(data) // PAGE) * PAGE + chance.choice([0, 3, 9, 110, 4000])
            data[at : at + 4] = chance.randbytes(4)
        path.write_bytes(data)
        for launch in range(2):
            with plain(path) as store:
                list(map(store.games.load, store.games.listed()))
                store.record.recent("russian")
                store.record.of("russian")
                enter(store, [GAMES + launch])
                assert kinds(store) in ([], ["damaged"][launch:]), seed
        assert wins_in(path) >= 2


@pytest.mark.parametrize(
    ("left", "told"), [(None, "restored"), (0, "restored"), (1, "damaged"), (10 * PAGE, "damaged")]
)
def test_the_backup_has_what_the_file_has_lost(whole, path, left, told):
    path.write_bytes(whole)
    with plain(path) as store:
        enter(store, [GAMES])
        before = facts(store)
    data = path.read_bytes()
    path.unlink() if left is None else path.write_bytes(data[:left])
    with plain(path) as store:
        assert (facts(store), kinds(store)) == (before, [told])
    assert wins_in(path) == wins_in(companions.backup_of(path)) == GAMES + 1


def test_an_older_copy_put_in_its_place_does_not_shrink_the_backup(path):
    for number in range(2):
        older = path.read_bytes() if number else None
        with plain(path) as store:
            enter(store, [number])
    path.write_bytes(older)
    with plain(path) as store:
        enter(store, [2])
    assert wins_in(companions.backup_of(path)) == 3


def test_a_reset_is_not_undone_by_the_backup(path):
    with plain(path) as store:
        enter(store, [1])
    with plain(path) as store:
        store.archive.reset()
    path.unlink()
    assert facts_of(path)["finished"] == []


def test_a_finished_game_reaches_the_backup_while_the_window_is_open(path):
    with closing(stored_at(path)) as store:
        enter(store, [1])
        backup = companions.backup_of(path)
        eventually(lambda: backup.exists() and salvage.facts_in(backup)["finished"])


def test_a_repair_that_was_cut_short_is_finished_by_the_next_launch(whole, path):
    path.write_bytes(whole)
    companions.set_aside(path)
    with plain(path) as store:
        assert store.record.of("russian").won == GAMES
    assert (wins_in(path), companions.unread(path)) == (GAMES, {})


@pytest.mark.parametrize(
    "harm",
    [
        "DROP TABLE rounds",
        "UPDATE finished SET deal = CAST(x'ff' AS TEXT) WHERE key = 'key399'",
        "UPDATE finished SET outcome = 'wpn' WHERE key = 'key399'",
    ],
)
def test_nonsense_in_a_sound_file_is_repaired_too(whole, path, harm):
    path.write_bytes(whole)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(harm)
    with plain(path) as store:
        store.record.recent("russian")
    with plain(path) as store:
        assert (len(store.record.recent("russian")), kinds(store)) == (30, [])
    assert wins_in(path) >= GAMES - 1


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be renamed there")
def test_a_repair_loses_no_win_of_a_window_that_stays_open(path):
    program = (
        "import pathlib, sys; from tests.storage.records import *\n"
        "with plain(pathlib.Path(sys.argv[1])) as store:\n"
        "    for line in sys.stdin: enter(store, range(*eval(line))); print(flush=True)"
    )
    with plain(path) as store:
        enter(store, range(10))
    companions.backup_of(path).unlink()
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program, path], cwd=ROOT, **pipes) as other:
        other.stdin.write(b"10, 20\n")
        other.stdin.flush()
        other.stdout.readline()
        with path.open("r+b") as file:
            file.seek(PAGE)
            file.write(b"\xa5" * PAGE)
        with plain(path) as store:
            assert (store.record.of("russian").won, kinds(store)) == (20, ["damaged"])
            other.communicate(b"20, 30\n")
            enter(store, range(30, 35))
            assert store.record.of("russian").won == 35
    assert wins_in(path) == 35


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere an open file can be renamed")
def test_a_repair_waits_for_another_window_to_let_go(path):
    with plain(path) as store:
        enter(store, range(10))
    with path.open("r+b") as held_open:
        held_open.seek(PAGE)
        held_open.write(b"\xa5" * PAGE)
        held_open.flush()
        with plain(path) as store:
            enter(store, range(10, 15))
            assert store.record.of("russian").won == 15
        assert not list(path.parent.glob("*damaged*"))
    assert wins_in(path) == 15
