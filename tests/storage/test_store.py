import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.storage.folders import LOG_NAME, log_error
from tests.storage.records import WIN, dealt, enter, kinds, latest, play
from tests.support import OWN_CASES, ROOT, eventually, stored_at


def player(path, games):
    command = [sys.executable, "-m", "tests.storage.winner", path, str(games), *map(str, WIN)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_a_move_reaches_the_file_unasked(path):
    with closing(stored_at(path)) as store, closing(sqlite3.connect(path)) as onlooker:
        play(store, dealt(), WIN[:1])
        eventually(lambda: onlooker.execute("SELECT turns FROM saved").fetchone() == (str(WIN[0]),))


@pytest.mark.slow
def test_twenty_kills_lose_no_stored_move(path):
    chance = random.Random(1)
    for _ in range(20):
        with player(path, 1000) as process:
            lines = [process.stdout.readline()]
            time.sleep(chance.uniform(0, 0.1))
            process.kill()
            lines += process.stdout.readlines()
        key, cursor, wins = [line for line in lines if line.endswith("\n")][-1].split()
        with closing(stored_at(path)) as store:
            figures = store.record.of("russian")
            (kept,) = (kept for kept in store.games.listed() if kept.key == key)
            assert (kept.moves >= int(cursor), figures.won >= int(wins)) == (True, True)
            assert kinds(store) == []
    assert figures.played == figures.won


@pytest.mark.slow
def test_two_programs_on_one_store_lose_no_finished_game(path):
    with player(path, 8) as one, player(path, 8) as other:
        keys = {line.split()[0] for process in (one, other) for line in process.stdout}
    assert (one.returncode, other.returncode) == (0, 0)
    with closing(stored_at(path)) as store:
        assert store.record.of("russian").won == len(keys) == 16


@pytest.mark.parametrize("harm", ["header", "truncated", "pages"])
def test_a_damaged_store_is_set_aside_and_play_goes_on(first_release, harm):
    whole = first_release.read_bytes()
    damaged = {
        "header": b"not a database" * 9 + whole,
        "truncated": whole[:6000],
        "pages": whole[:4096] + b"\xa5" * (len(whole) - 4096),
    }[harm]
    first_release.write_bytes(damaged)
    with closing(stored_at(first_release)) as store:
        enter(store, [1])
        assert kinds(store) == ["damaged"]
        assert store.troubles[0].path.read_bytes() == damaged
    with closing(stored_at(first_release)) as store:
        assert (store.record.of("russian").won, kinds(store)) == (1, [])


def test_a_save_that_makes_no_sense_is_set_aside(path):
    with closing(stored_at(path)) as store:
        play(store, dealt(), WIN[:1])
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE saved SET turns = 'KS-9'")
    with closing(stored_at(path)) as store:
        assert (latest(store), store.games.listed()) == (None, [])
        store.database.flush()
        assert b"KS-9" in store.troubles[0].path.read_bytes()


def test_a_newer_store_is_left_untouched(first_release):
    with closing(sqlite3.connect(first_release)) as db:
        db.execute("PRAGMA user_version = 99")
    before = first_release.read_bytes()
    with closing(stored_at(first_release)) as store:
        enter(store, [1])
        assert kinds(store) == ["newer"]
    assert [file.read_bytes() for file in first_release.parent.iterdir()] == [before]


@pytest.mark.skipif(sys.platform == "win32", reason="uses Unix permissions")
def test_a_read_only_folder_is_still_read():
    # Root can write anywhere, so it gives up its rights. After that it may be unable to read the
    # clone or even Python's library, so it first does the same as root, which imports all it needs.
    program = """
import os, pathlib, sys
from game.storage import salvage
from tests.storage.records import *
def use(path):
    with plain(pathlib.Path(path)) as store:
        enter(store, [1])
        return latest(store).history.cursor, *kinds(store)
use(sys.argv[1])
if not os.geteuid():
    os.setuid(65534)
print(*use(sys.argv[2]))
"""
    with tempfile.TemporaryDirectory() as open_folder, tempfile.TemporaryDirectory() as folder:
        paths = [
            Path(shutil.copy(OWN_CASES / "store-v1.sqlite3", f)) for f in (open_folder, folder)
        ]
        paths[1].chmod(0o444)
        paths[1].parent.chmod(0o555)
        said = subprocess.check_output([sys.executable, "-c", program, *paths], cwd=ROOT, text=True)
        assert list(paths[1].parent.iterdir()) == [paths[1]]
    assert said.split() == ["4", "unwritable"]


def test_the_log_stays_small_and_keeps_the_latest(tmp_path):
    for number in range(40):
        log_error(tmp_path, f"{'x' * 9000} number {number}")
    log = (tmp_path / LOG_NAME).read_text()
    assert len(log) <= 100_000
    assert "number 39" in log
