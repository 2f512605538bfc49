"""Puts the game together, runs it, and takes it apart."""

import datetime
import os
import random
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.app.shell import Opening, Shell
from game.app.stack import Stack
from game.frontends.sdl import startup
from game.frontends.sdl.audio import Audio
from game.frontends.sdl.loop import Loop
from game.frontends.sdl.reader.bridge import OPENS_BEFORE_SHOWING, Bridge
from game.frontends.sdl.sleep import wake_after_each, wake_on_signals
from game.frontends.sdl.system_languages import preferred
from game.frontends.sdl.window import Shape, Window
from game.jobs.process import ProcessRunner
from game.layout.geometry import Size
from game.play.player import Player
from game.play.services import Services
from game.storage.background import BackgroundDatabase
from game.storage.exports import RecordFolders
from game.storage.folders import log_error
from game.storage.store import FILE_NAME, KIOSK_FILE_NAME, SqliteStore
from game.text import table as words
from game.ui.toolkit.platform import Platform

if TYPE_CHECKING:
    from game.app.kiosk.options import KioskOptions

_PAUSE_AFTER_ERROR = _SECONDS_BETWEEN_HEARTBEATS = 0.5


class LaunchOptions(NamedTuple):
    """What the command line asks of the window."""

    folder: Path  # Where the store and the log are kept.
    size: Size | None
    fullscreen: bool
    opening: Opening
    record_folder: Path | None  # Where an export goes, if not to the downloads.


class _Parts(NamedTuple):
    """What a player's window and a kiosk both run on."""

    window: Window
    audio: Audio
    runner: ProcessRunner
    services: Services
    reader: Bridge


def play(options: LaunchOptions) -> int:
    with ExitStack() as undoing:
        store = _open_store(undoing, options.folder / FILE_NAME)
        device = store.device.load()
        parts = _open_parts(undoing, options, usual=Shape(device.window, device.window_state))
        parts.window.on_resized = lambda size: store.device.save(window=size)
        parts.window.on_new_state = lambda state: store.device.save(window_state=state)
        try:
            files = RecordFolders(options.record_folder)
            platform = Platform(
                parts.audio, parts.window, record_files=files, languages=preferred()
            )
            stack = Stack(parts.window.viewport)
            stack.display.preferred = {"night": device.dark}
            undoing.callback(stack.close)
            undoing.callback(lambda: _remember_dark_mode(stack, store))
            shell = Shell(stack, Player(store, parts.services), platform, options.opening)
            parts.runner.on_giving_up = lambda: shell.notices.warn(words.SOLVER_LOST())
            loop = Loop(parts.window, stack, reader=parts.reader)
            _run(loop, parts, store, partial(_follow_dark_mode, loop))
        except Exception as error:
            _report_error(words.CRASHED, error, options.folder)
            return 1
    return 0


def run_kiosk(options: LaunchOptions, chosen: "KioskOptions") -> int:
    from game.app.kiosk.kiosk_screen import Kiosk

    with ExitStack() as undoing:
        store = _open_store(undoing, options.folder / KIOSK_FILE_NAME)
        window, audio, _, services, reader = parts = _open_parts(undoing, options, kiosk=True)
        pygame.mouse.set_visible(False)
        stack = Stack(window.viewport)
        undoing.callback(stack.close)
        kiosk = Kiosk(stack, chosen, store, services, audio, window.quit, random.Random())

        def recover(error: Exception) -> None:
            _report_error(words.KIOSK_RECOVERED, error, options.folder)
            time.sleep(_PAUSE_AFTER_ERROR)
            kiosk.reset()

        _run(Loop(window, stack, closable=False, reader=reader), parts, store, recover=recover)
    return 0


def _open_parts(
    undoing: ExitStack,
    options: LaunchOptions,
    kiosk: bool = False,
    usual: Shape = Shape(),  # noqa: B008 (it cannot change)
) -> _Parts:
    fullscreen = options.fullscreen or (kiosk and options.size is None)
    reader = Bridge(partial(_log, folder=options.folder))
    early = reader.open if OPENS_BEFORE_SHOWING else None
    window = Window(options.size, fullscreen, kiosk, usual, early)
    audio = Audio(partial(log_error, options.folder))
    runner = ProcessRunner(lambda failure: log_error(options.folder, failure.details))
    for part in (window, reader, audio, runner):
        undoing.callback(part.close)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: window.quit())
    services = Services.of(runner, random.Random(), datetime.date.today)
    return _Parts(window, audio, runner, services, reader)


def _open_store(undoing: ExitStack, path: Path) -> SqliteStore:
    """Open it before the window, so that the window has gone before its last write is awaited."""
    store = SqliteStore(BackgroundDatabase(path))

    def close() -> None:
        store.close()
        for kind, where in store.troubles:
            _report(words.TROUBLES[kind](name=where))

    undoing.callback(close)
    return store


def _follow_dark_mode(loop: Loop) -> None:
    """Ask the system now, and whenever the player comes back to the window, as from its settings.

    On Linux that starts a program, so it is done on another thread.
    """
    from queue import SimpleQueue

    import darkdetect

    requests = SimpleQueue[None]()

    def ask() -> None:
        requests.get()
        loop.app.stack.display.preferred = {"night": bool(darkdetect.isDark())}
        loop.app.wake()

    loop.on_focus = partial(requests.put, None)
    loop.on_focus()
    wake_after_each(ask)


def _remember_dark_mode(stack: Stack, store: SqliteStore) -> None:
    """The next launch starts as this one ended, and so does not flash before it has asked."""
    if (dark := stack.display.preferred["night"]) != store.device.load().dark:
        store.device.save(dark=dark)


def _run(
    loop: Loop,
    parts: _Parts,
    store: SqliteStore,
    *put_off: startup.Chore,
    recover: Callable[[Exception], None] | None = None,
) -> None:
    window, audio, runner, _, reader = parts
    loop.on_audio_device, store.database.on_news = audio.device_changed, loop.wake
    chores = startup.chores(
        wake_on_signals,
        audio.allow,
        partial(runner.start, loop.wake),
        window.finish_opening,
        *([] if OPENS_BEFORE_SHOWING else [partial(reader.open, window.native)]),
        loop.open_joysticks,
        *put_off,
    )
    failure: Exception | None = None
    heartbeat = _Heartbeat()
    while not window.quitting:
        try:
            if failure and recover:
                recover(failure)
                failure = None
            loop.step()
            heartbeat.beat()
            if chores:
                chores.pop(0)()
            audio.work(loop.spare)
            if not window.quitting:
                loop.sleep(0.0 if chores else audio.due)
        except Exception as error:
            if recover is None:
                raise
            failure = error
    loop.close()


class _Heartbeat:
    """A sign to a supervisor, such as build/kiosk/session, that frames are still being made.

    It touches the file that RUSSIAN_SOLITAIRE_HEARTBEAT names, if that names one.
    """

    def __init__(self) -> None:
        self._path = os.environ.get("RUSSIAN_SOLITAIRE_HEARTBEAT")
        self._last = float("-inf")

    def beat(self) -> None:
        if self._path and (now := time.monotonic()) - self._last > _SECONDS_BETWEEN_HEARTBEATS:
            self._last = now
            with suppress(OSError):
                Path(self._path).touch()


def _report_error(message: str, error: Exception, folder: Path) -> None:
    log = _log(error, folder)
    _report(message.format(error=repr(error)) + (words.LOGGED.format(path=log) if log else ""))


def _log(error: BaseException, folder: Path) -> Path | None:
    import traceback  # not needed for the first frame

    return log_error(folder, "".join(traceback.format_exception(error)))


def _report(message: str) -> None:
    print(f"russian-solitaire: {message}", file=sys.stderr)
