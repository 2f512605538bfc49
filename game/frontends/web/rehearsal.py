"""Launches that nobody sees, which leave modules imported and art made.

The build learns from one which files the first table needs. A worker runs one before it takes the
snapshot of Python's memory that later launches start from.
"""

import gc
import importlib
import json
import random
from pathlib import Path
from typing import Any

from game.frontends.web.launch import launch
from game.storage.database import Database
from game.storage.store import FILE_NAME, SqliteStore
from game.text import language

# A first visit, then enough deals to show nearly every card.
_LINKS = ({}, {"deal": "1"}, {"deal": "2"}, {"deal": "3"})
_ROOT = Path(__file__).parents[3]


class _Nobody:
    """Stands for the `Host`, its `Output` and an empty `Buffer`."""

    running = can_fill_screen = prefers_reduced_motion = can_hold_orientation = False

    def __init__(self, languages: str) -> None:
        self.languages, self.output = languages, self

    def __getattr__(self, _: str) -> Any:
        return lambda *_: b""


def rehearse(measures: str, languages: str, settings: str = "{}") -> None:
    nobody: Any = _Nobody(languages)
    path = Path.home() / FILE_NAME
    for link in _LINKS:
        store = SqliteStore(Database(path))
        for name, value in json.loads(settings).items():
            store.settings.save(name, value)
        store.close()
        with language.restored():
            loop = launch(nobody, json.dumps(link), nobody, measures)
            for now in (0.0, 0.1, 0.2):
                loop.step(now, "[]")
            loop.close()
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
