"""Puts the game together, runs it, and takes it apart."""

import datetime
import random
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.app.shell import Opening, Shell
from game.app.stack import Stack
from game.frontends.sdl import startup
from game.frontends.sdl.audio import Audio
from game.frontends.sdl.heartbeat import Heartbeat
from game.frontends.sdl.loop import Loop
from game.frontends.sdl.reader.bridge import OPENS_BEFORE_SHOWING, Bridge
from game.frontends.sdl.system_languages import preferred
from game.frontends.sdl.window import Window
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
    from game.app.kiosk.kiosk_screen import KioskOptions

_PAUSE_AFTER_ERROR = 0.5


class LaunchOptions(NamedTuple):
    folder: Path
    size: Size | None
    fullscreen: bool
    opening: Opening
    record_folder: Path | None


class _Parts(NamedTuple):
    window: Window
    audio: Audio
    runner: ProcessRunner
    services: Services
    reader: Bridge


def play(options: LaunchOptions) -> int:
    with ExitStack() as undoing:
        store = _open_store(undoing, options.folder / FILE_NAME)
        parts = _open_parts(undoing, options, usual=store.device.load().window)
        parts.window.on_resized = lambda size: store.device.save(window=size)
        try:
            files = RecordFolders(options.record_folder)
            platform = Platform(
                parts.audio, parts.window, record_files=files, languages=preferred()
            )
            stack = Stack(parts.window.viewport)
            undoing.callback(stack.close)
            shell = Shell(stack, Player(store, parts.services), platform, options.opening)
            parts.runner.on_giving_up = lambda: shell.notices.warn(words.SOLVER_LOST())
            _run(Loop(parts.window, stack, reader=parts.reader), parts)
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

        _run(Loop(window, stack, closable=False, reader=reader), parts, recover)
    return 0


def _open_parts(
    undoing: ExitStack, options: LaunchOptions, kiosk: bool = False, usual: Size | None = None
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
    """Before the window, so that the window has gone before the last write is waited for."""
    store = SqliteStore(BackgroundDatabase(path))

    def close() -> None:
        store.close()
        for kind, where in store.troubles:
            _report(words.TROUBLES[kind](name=where))

    undoing.callback(close)
    return store


def _run(loop: Loop, parts: _Parts, recover: Callable[[Exception], None] | None = None) -> None:
    window, audio, runner, _, reader = parts
    loop.on_audio_device = audio.device_changed
    chores = startup.chores(audio.allow, lambda: runner.start(loop.app.wake), window.finish_opening)
    if not OPENS_BEFORE_SHOWING:
        chores.append(partial(reader.open, window.native))
    failure: Exception | None = None
    heartbeat = Heartbeat()
    while not window.quitting:
        try:
            if failure and recover:
                recover(failure)
                failure = None
            loop.poll()
            heartbeat.beat()
            if chores:
                chores.pop(0)()
            audio.work(loop.pause)
        except Exception as error:
            if recover is None:
                raise
            failure = error
        reader.sleep(loop.pause())


def _report_error(message: str, error: Exception, folder: Path) -> None:
    log = _log(error, folder)
    _report(message.format(error=repr(error)) + (words.LOGGED.format(path=log) if log else ""))


def _log(error: BaseException, folder: Path) -> Path | None:
    import traceback  # not needed for the first frame

    return log_error(folder, "".join(traceback.format_exception(error)))


def _report(message: str) -> None:
    print(f"russian-solitaire: {message}", file=sys.stderr)
