"""Puts the game together. The page's closing takes it apart."""

import datetime
import gc
import json
import random
import sys
import traceback
from functools import partial
from pathlib import Path

from game.app.shell import Opening, Shell
from game.app.stack import Stack
from game.frontends.web.audio import Audio
from game.frontends.web.host import Buffer, Host
from game.frontends.web.link import Link, is_kiosk, read_link
from game.frontends.web.loop import Loop, Parts
from game.frontends.web.stage import Stage
from game.frontends.web.store import BrowserStore
from game.frontends.web.worker import WorkerRunner
from game.play.player import Player
from game.play.services import Services
from game.storage.store import FILE_NAME, KIOSK_FILE_NAME
from game.ui.toolkit.platform import Platform


class _PageAsDesktop:
    """As much of a `Desktop` as a page can be."""

    def __init__(self, host: Host) -> None:
        self.copy, self.toggle_fullscreen = host.copy, host.toggle_fullscreen

    def pasted(self) -> None:
        """See `Browser.paste`."""

    def quit(self) -> None:
        """A page cannot close itself, and Quit is not offered."""


def store_name(query: str) -> str:
    """Which store the page must open. `query` is the address's fields, as JSON."""
    return KIOSK_FILE_NAME if is_kiosk(json.loads(query)) else FILE_NAME


def launch(host: Host, query: str, file: Buffer, measures: str) -> Loop:
    fields = json.loads(query)
    folder, link, stage = Path.home(), read_link(fields), Stage(*json.loads(measures))
    runner = WorkerRunner(host, lambda failure: print(failure.details, file=sys.stderr))
    store = BrowserStore(host, folder / store_name(query), file.to_bytes())
    parts = Parts(host, Audio(host.output), runner, store, folder)
    services = Services.of(runner, random.Random(), datetime.date.today)
    loop = (partial(_kiosk, fields) if link.kiosk else _play)(link, parts, services, stage)
    if link.complaint:
        host.say(link.complaint())
    gc.freeze()  # what start-up made lives for ever, and walking it would cost a frame
    return loop


def _stack(host: Host, stage: Stage) -> Stack:
    stack = Stack(stage.viewport)
    stack.display.preferred = json.loads(host.preferred) | {"text_size": stage.text_size}
    return stack


def _play(link: Link, parts: Parts, services: Services, stage: Stage) -> Loop:
    host = parts.host
    # Only the language stays, or a reload would deal the link's game again.
    host.set_query(f"?language={link.language}" if link.language else "")
    opening = Opening(
        link.mode, link.rules, link.transcript, language=link.language, challenge=link.challenge
    )
    platform = Platform(parts.audio, _PageAsDesktop(host), host, languages=host.languages.split())
    Shell(stack := _stack(host, stage), Player(parts.store, services), platform, opening)
    loop = Loop(parts, stack, stage)
    loop.on_language_chosen = lambda: host.set_query("")
    return loop


def _kiosk(
    fields: dict[str, str], link: Link, parts: Parts, services: Services, stage: Stage
) -> Loop:
    from game.app.kiosk.kiosk_screen import Kiosk
    from game.app.kiosk.options import read_options

    host = parts.host
    host.keep_awake()
    stack, languages = _stack(host, stage), [link.language or "", *host.languages.split()]
    options, faults = read_options(fields, link.rules, languages)
    kiosk = Kiosk(stack, options, parts.store, services, parts.audio, lambda: None, random.Random())
    if faults:
        host.say(" ".join(fault() for fault in faults))

    def recover(error: Exception) -> None:
        traceback.print_exception(error)
        kiosk.reset()

    return Loop(parts, stack, stage, recover)
