"""Launches that nobody sees, which leave modules imported and art made.

The build learns from one which files the first table needs. A worker runs one before it takes the
snapshot of Python's memory that later launches start from.
"""

import gc
import importlib
import json
import random
import sqlite3
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from typing import Any

from game.frontends.web.launch import launch
from game.frontends.web.loop import Loop
from game.storage.store import SqliteStore
from game.text import language
from game.ui.toolkit.screen import LONGEST_FRAME

# A first visit, then enough deals to show nearly every card.
_LINKS: tuple[dict[str, str], ...] = ({}, {"deal": "1"}, {"deal": "2"}, {"deal": "17"})
_TOUCHES = (("down", 0.5), ("move", 1.0), ("up", 1.1), ("down", 0.5), ("up", 0.5))
_ROOT = Path(__file__).parents[3]


class _Nobody:
    """Stands for the `Host`, its `Output`, and the `Buffer` of a store."""

    can_fill_screen = can_hold_orientation = False
    address, preferred, running, music_left = "", "{}", True, 0.0

    def __init__(self, languages: str, file: bytes) -> None:
        self.languages, self.output, self.to_bytes = languages, self, lambda: file

    def __getattr__(self, _: str) -> Any:
        return lambda *_: 0


def _store_with(settings: dict[str, Any]) -> bytes:
    with closing(SqliteStore()) as store:
        for name, value in settings.items():
            store.settings.save(name, value)
        return store.database.read(sqlite3.Connection.serialize)


def _play_a_little(loop: Loop) -> None:
    """It drags the last card of each column a little way, and then taps it."""
    clock = count(0.0, LONGEST_FRAME)
    for now in islice(clock, 8):
        loop.step(now, "[]")
    for cards in filter(None, json.loads(loop.show())["boxes"]["cards"]):
        x, y, width, height = cards[-1]
        for (phase, share), now in zip(_TOUCHES, clock, strict=False):
            touch = ["pointer", phase, x + width / 2, y + height * share, 1, now]
            loop.step(now, json.dumps([touch]))


def rehearse(measures: str, languages: str, settings: str = "") -> None:
    nobody: Any = _Nobody(languages, _store_with(json.loads(settings)) if settings else b"")
    for link in _LINKS:
        with language.restored():
            loop = launch(nobody, json.dumps(link), nobody, measures)
            _play_a_little(loop)
            loop.close()
        for path in Path.home().iterdir():
            path.unlink()


def prepare_snapshot(measures: str, languages: str, settings: str) -> None:
    """`settings` is as `Loop.looks` gave it. None of the player's games comes here."""
    for path in sorted(_ROOT.rglob("*.pyc")):
        name = ".".join(path.relative_to(_ROOT).with_suffix("").parts)
        importlib.import_module(name.removesuffix(".__init__"))
    rehearse(measures, languages, settings)
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def wake() -> None:
    """Each Python that starts from a snapshot would otherwise draw the same numbers."""
    random.seed()
