"""What a player would see of the real program, watched from outside on a real X server."""

import ctypes
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from game.layout.geometry import Box
from game.notation.parser import read_game
from game.rules.cards import read_card
from game.storage.store import FILE_NAME
from tests.play.sitting import sit
from tests.support import (
    MAIN,
    boxes_of,
    children_of,
    game_text,
    percentile,
    stored_at,
    winning_line,
)
from tests.touchscreen import BEGIN, END, Touchscreen

BARE = Path(__file__).with_name("bare_window.py")
LAUNCHES = 15
_SETTLING_SECONDS = 35  # By then the worker has left, and the sound device is closed.
CENTRE = 512, 384


class Eye:
    """Reads pixels straight from the X server."""

    def __init__(self, screen):
        x = self._x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = x.XGetImage.restype = ctypes.c_void_p
        x.XDefaultRootWindow.restype = x.XGetPixel.restype = ctypes.c_ulong
        self._display = ctypes.c_void_p(x.XOpenDisplay(screen.env["DISPLAY"].encode()))
        self._root = ctypes.c_ulong(x.XDefaultRootWindow(self._display))

    def pixel(self, at):
        every_plane, z_pixmap = ctypes.c_ulong(0xFFFFFF), 2
        image = self._x.XGetImage(self._display, self._root, *at, 1, 1, every_plane, z_pixmap)
        value = self._x.XGetPixel(ctypes.c_void_p(image), 0, 0)
        self._x.XDestroyImage(ctypes.c_void_p(image))
        return value

    def wait_for_change(self, at, old):
        self.wait_until(lambda: self.pixel(at) != old)

    def wait_until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, "the screen never changed"
            time.sleep(0.001)


@contextmanager
def running(command, env):
    with subprocess.Popen(command, env=env | {"PYTHONDONTWRITEBYTECODE": ""}) as process:
        try:
            yield process
        finally:
            process.terminate()


def _compare(label, bare, ours):
    with Touchscreen() as screen, tempfile.TemporaryDirectory() as folder:
        with closing(stored_at(Path(folder, "played", FILE_NAME))) as store:
            sit(game_text("russian", 17, winning_line("russian", 17)[:10]), store, welcomed=True)
        new, resumed = ([*ours, "--data-dir", Path(folder, name)] for name in ("new", "played"))
        eye, commands = Eye(screen), {"bare": bare, "new": [*new, "--new"], "resumed": resumed}
        commands["russian"] = [*new, "--new", "--language", "ru"]
        seconds = {name: [] for name in commands}
        for _ in range(LAUNCHES + 1):
            for name, command in commands.items():
                while eye.pixel(CENTRE):
                    time.sleep(0.02)
                began = time.perf_counter()
                with running(command, screen.env):
                    eye.wait_for_change(CENTRE, 0)
                    seconds[name].append(time.perf_counter() - began)
                    time.sleep(0.1)
    base, new, resumed, russian = (statistics.median(times[1:]) for times in seconds.values())
    return (
        f"Launch, {label}: bare window {base:.3f} s; new deal {new / base:.2f} times that, "
        f"resumed game {resumed / base:.2f} times, new deal in Russian {russian / base:.2f} times"
    )


def launch():
    yield _compare("from source", [sys.executable, BARE], [sys.executable, MAIN])


def frozen_launch():
    build = runpy.run_path(str(MAIN.parent / "build" / "executable.py"))["build"]
    for label, folder in (("one file", False), ("folder", True)):
        with tempfile.TemporaryDirectory() as dist:
            bare, ours = build(Path(dist, "bare"), folder, BARE), build(Path(dist, "ours"), folder)
            yield _compare(label, [bare], [ours])


@contextmanager
def _at_the_table():
    with Touchscreen() as screen, tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, MAIN, "--deal", "17", "--data-dir", folder]
        with running(command, screen.env) as process:
            screen.wait_for_window()
            time.sleep(3)
            yield screen, process


def touch_latency():
    button = Box(*boxes_of(read_game("17"), (894, 670))["buttons"]["hint"])
    spot = button.x + 12, button.y + 12
    with _at_the_table() as (screen, _):
        eye, watched = Eye(screen), screen.on_screen(*spot)
        for label, rest in (("in play", 0.2), ("from idle", 1.8)):
            seconds = []
            for number in range(25):
                time.sleep(rest + number * 0.0017)
                old, began = eye.pixel(watched), time.perf_counter()
                screen.touch(BEGIN, *spot, 1, pause=0)
                eye.wait_for_change(watched, old)
                seconds.append(time.perf_counter() - began)
                screen.touch(END, 5, 600, 1)
            median, worst = statistics.median(seconds) * 1000, percentile(seconds, 100) * 1000
            yield f"Touch to changed pixel, {label}: median {median:.0f} ms, worst {worst:.0f} ms"


def cpu_seconds(pid):
    return sum(
        int(path.read_text().split()[0]) / 1e9
        for path in Path(f"/proc/{pid}/task").glob("*/schedstat")
    )


def proportional_megabytes(pid):
    """PSS, which shares each page out among the processes that use it."""
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(rollup.partition("Pss:")[2].split()[0]) / 1024


def _at_rest(process, seconds=20):
    """Of the game and any worker. A process that leaves meanwhile takes its time with it."""
    pids = [process.pid, *children_of(process.pid)]
    megabytes, before = sum(map(proportional_megabytes, pids)), list(map(cpu_seconds, pids))
    time.sleep(seconds)
    used = sum(max(0, cpu_seconds(pid) - then) for pid, then in zip(pids, before, strict=True))
    return f"{used / seconds:.2%} of a core, and {megabytes:.1f} MiB (PSS) in {len(pids)} processes"


def idle_cost():
    card = read_card("6H")
    column, depth = read_game("17").position.find(card)
    with _at_the_table() as (screen, process):
        time.sleep(_SETTLING_SECONDS)
        yield f"At rest, before a move: {_at_rest(process)}"
        screen.tap(*boxes_of(read_game("17"), (894, 670))["cards"][column][depth].centre)
        time.sleep(2)
        yield f"Just after a move, with its sound and its clock: {_at_rest(process)}"
        time.sleep(_SETTLING_SECONDS)
        yield f"At rest, with the clock running: {_at_rest(process)}"
