"""The screen's outline, as changes in JSON for web/src/mirror.js."""

import json
import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.app.frames import App
from game.frontends.web.stage import Stage
from game.layout.geometry import Box
from game.ui.toolkit.scene import Item

# The seconds for which a change may go unmirrored, by its cause.
AT_ONCE, IN_PLAY, WHEN_IDLE = 0.0, 0.25, 5.0


class _Entry(NamedTuple):
    """An item of the outline, as the page holds it."""

    role: str
    label: str
    description: str
    usable: bool
    checked: bool | None
    box: Box  # Measured from its parent's corner, as CSS has it.
    children: list[str]


def _entries(items: Iterable[Item], x: int = 0, y: int = 0) -> Iterator[tuple[str, _Entry]]:
    for key, role, label, box, children, usable, checked, description in items:
        within, keys = Box(box.x - x, box.y - y, box.w, box.h), [child.key for child in children]
        yield key, _Entry(role, label, description, usable, checked, within, keys)
        yield from _entries(children, box.x, box.y)


class Mirror:
    """Keeps unseen elements on the page in step with the screen, for screen readers.

    A page cannot tell whether a reader is there, so this runs for every player and must be cheap.
    """

    def __init__(self, app: App, send: Callable[[str], object]) -> None:
        self._app, self._send = app, send
        self._entries: dict[str, _Entry] = {}
        self._whole: dict[str, object] = {}
        self._stage: Stage | None = None
        self._due = math.inf
        self._listening, self._next_ask = False, 0.0

    def note_change(self, within: float) -> None:
        self._due = min(self._due, self._app.now + within)

    def work(self, stage: Stage) -> float:
        """Gives the seconds until it is needed again. Nothing that it shows moves in a drag."""
        app = self._app
        self._listening |= app.now >= self._due  # the first frame does not wait for it
        said = []
        if self._listening and (app.now >= self._next_ask or not app.holding):
            said, self._next_ask = app.announcements(), app.now + IN_PLAY
        if said or (app.now >= self._due and not app.holding):
            self._due = math.inf
            if changes := self._changes(stage) | ({"said": said} if said else {}):
                self._send(json.dumps(changes))
        return self._due - app.now if self._due > app.now else math.inf

    def _changes(self, stage: Stage) -> dict[str, object]:
        outline, before = self._app.outline(), self._entries
        self._entries = entries = dict(_entries(outline.items))
        resized, self._stage = stage != self._stage, stage
        corner = stage._replace(x=0, y=0)
        items = {
            key: entry._asdict() | {"box": corner.on_page(entry.box)}
            for key, entry in entries.items()
            if resized or before.get(key) != entry
        }
        gone = [key for key in before if key not in entries]
        whole: dict[str, object] = {
            "title": outline.title,
            "focus": outline.focus,
            "children": [item.key for item in outline.items],
        }
        changes = {name: part for name, part in whole.items() if self._whole.get(name) != part}
        self._whole = whole
        return changes | ({"items": items, "gone": gone} if items or gone else {})
