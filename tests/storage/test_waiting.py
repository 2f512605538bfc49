"""A file that is locked, slow or full holds nothing up, and is caught up with."""

import shutil
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from game.play.game import ModeKey
from game.play.ports import Level
from game.storage import background, companions, connections, store_file
from tests.storage.records import (
    LOCKS,
    WIN,
    dealt,
    enter,
    kinds,
    latest,
    locked,
    plain,
    play,
    wins_in,
)
from tests.support import ROOT, eventually, stored_at


@pytest.mark.parametrize("how", LOCKS)
def test_play_goes_on_under_a_lock_and_is_saved_when_it_ends(first_release, how, monkeypatch):
    monkeypatch.setattr(store_file, "_SECONDS_OF_A_PASSING_LOCK", 0.1)
    with locked(first_release, how):
        store = stored_at(first_release)
        assert (latest(store).rules.name, latest(store).history.cursor) == ("yukon", 4)
        assert store.settings.load().table == ("midnight" if how == "writing" else "burgundy")
        play(store, dealt(), WIN)
        assert store.record.of("russian").won == 2
        eventually(lambda: kinds(store) == ["locked"])
    eventually(lambda: kinds(store) == ["locked", "caught_up"])
    store.close()
    assert wins_in(first_release) == 2


def test_a_lock_that_outlasts_the_window_loses_nothing(path):
    with plain(path) as store:
        play(store, dealt(), WIN[:2])
        store.settings.save("volume", 20)
    with locked(path, "writing"):
        with closing(stored_at(path)) as store:
            game = play(store, latest(store), WIN[2:5])
            store.settings.save("volume", 10)
            enter(store, [1])
        assert kinds(store) == ["locked"]
        with plain(path) as store:
            assert latest(store).position == game.position
    with plain(path) as store:
        assert (latest(store).position, store.settings.load().volume) == (game.position, 10)
    assert (wins_in(path), companions.unsaved(path)) == (1, [])


def test_a_disk_that_does_not_answer_is_caught_up_with(first_release, monkeypatch):
    answers, on_disk = threading.Event(), connections.on_disk
    monkeypatch.setattr(background, "_SECONDS_TO_OPEN", 0.01)
    monkeypatch.setattr(connections, "on_disk", lambda path: answers.wait() and on_disk(path))
    with closing(stored_at(first_release)) as store:
        play(store, dealt(), WIN)
        store.levels.raise_to(ModeKey("journey", "1"), Level(3))
        store.bests.raise_to("rush", "score", 900)
        assert kinds(store) == ["slow"]
        answers.set()
        eventually(lambda: kinds(store) == ["slow", "caught_up"])
        assert (store.arrivals, store.record.of("russian").won) == (1, 2)
    with plain(first_release) as store:
        assert [kept.game for kept in store.games.listed("playing")] == ["yukon", "two-pack"]
        assert (store.levels.of("journey"), store.bests.of("rush", "score")) == ({"1": (3, 0)}, 900)
        assert store.record.of("russian").won == 2


def test_no_read_or_write_waits_for_a_commit_that_hangs(path, monkeypatch):
    hanging, answers, commit = threading.Event(), threading.Event(), store_file.StoreFile.commit
    with closing(stored_at(path)) as store:
        monkeypatch.setattr(
            store_file.StoreFile,
            "commit",
            lambda *given: (hanging.set(), answers.wait(20), commit(*given))[-1],
        )
        store.games.save(game := dealt())
        hanging.wait()
        play(store, game, WIN)
        assert (store.record.of("russian").won, wins_in(path)) == (1, 0)
        answers.set()
        eventually(lambda: wins_in(path))


def test_a_store_that_takes_a_while_to_read_is_waited_for(first_release, monkeypatch):
    on_disk = connections.on_disk
    monkeypatch.setattr(background, "_SECONDS_TO_OPEN", 0.2)
    monkeypatch.setattr(background, "_LEAST_BYTES_A_SECOND", 1000)
    monkeypatch.setattr(connections, "on_disk", lambda path: time.sleep(0.5) or on_disk(path))
    with closing(stored_at(first_release)) as store:
        assert (store.record.of("russian").won, kinds(store)) == (1, [])


def test_the_window_is_woken_by_another_windows_result(path, monkeypatch):
    monkeypatch.setattr(background, "_SECONDS_BETWEEN_LOOKS", 0.05)
    woken = threading.Event()
    with closing(stored_at(path)) as store:
        store.database.flush()
        store.database.on_news = woken.set
        with plain(path) as other:
            enter(other, [1])
        assert woken.wait(20) and store.record.of("russian").won == 1


@pytest.mark.skipif(sys.platform == "win32", reason="uses a limit on the size of files")
@pytest.mark.parametrize("is_new", [True, False])
@pytest.mark.parametrize("full_from", ["launch", "later"])
def test_a_full_disk_is_caught_up_with(first_release, is_new, full_from):
    program = f"""
import pathlib, sys
from resource import *
from tests.storage.records import *
from tests.support import eventually, stored_at
def room(size): setrlimit(RLIMIT_FSIZE, (size, RLIM_INFINITY))
room({0 if full_from == "launch" else -1})
store = stored_at(pathlib.Path(sys.argv[1]))
room(0)
enter(store, range(3))
eventually(lambda: kinds(store) == ["unwritable"])
print(store.record.of("russian").won)
room(-1)
eventually(lambda: kinds(store) == ["unwritable", "caught_up"])
room(0)
store.settings.save("volume", 10)
eventually(lambda: kinds(store) == ["unwritable", "caught_up", "unwritable"])
"""
    if is_new:
        first_release.unlink()
    said = subprocess.check_output([sys.executable, "-B", "-c", program, first_release], cwd=ROOT)
    assert int(said) == wins_in(first_release) == 4 - is_new


@pytest.mark.skipif(not shutil.which("strace"), reason="counts system calls with strace")
def test_every_commit_is_synced(path, tmp_path):
    program = (
        "import pathlib, sys; from tests.storage.records import *\n"
        "with plain(pathlib.Path(sys.argv[1])) as store: enter(store, range(20))"
    )
    trace = ["strace", "-y", "-e", "trace=fsync,fdatasync", "-o", tmp_path / "calls"]
    subprocess.run([*trace, sys.executable, "-c", program, path], cwd=ROOT, check=True)
    assert (tmp_path / "calls").read_text().count(f"{path.name}>") >= 20
