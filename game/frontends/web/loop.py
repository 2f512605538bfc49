"""The running game, as web/src/main.js calls it. One frame is one `step`."""

import json
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from game.app.description import boxes_in, described, tables_of
from game.app.frames import App
from game.app.game_screen import GameScreen
from game.app.pads import Pads
from game.app.shell import Shell
from game.app.stack import Stack
from game.frontends.web.audio import Audio
from game.frontends.web.events import inputs_of
from game.frontends.web.host import Buffer, Host
from game.frontends.web.mirror import AT_ONCE, IN_PLAY, WHEN_IDLE, Mirror
from game.frontends.web.renderer import Renderer
from game.frontends.web.stage import Stage
from game.frontends.web.store import BrowserStore
from game.frontends.web.worker import WorkerRunner
from game.layout.geometry import Box
from game.text import language
from game.ui.art.svg import css
from game.ui.toolkit.input import Attention, Input

_PAUSE_AFTER_ERROR = 0.5
_READ_AT_ONCE = ("key", "activate", "focus", "pad")


class Parts(NamedTuple):
    """The page's services that the loop must tend."""

    host: Host
    audio: Audio
    runner: WorkerRunner
    store: BrowserStore
    folder: Path


class Loop:
    """Carries the page's events to a stack of screens, and their scenes back.

    An error stops the page, unless there is a way to `recover`.
    """

    def __init__(
        self,
        parts: Parts,
        stack: Stack,
        stage: Stage,
        recover: Callable[[Exception], None] | None = None,
    ) -> None:
        self._parts, self._stage, self._recover = parts, stage, recover
        self._app, self._renderer = App(stack, math.inf), Renderer(parts.host.paint)
        self._mirror = Mirror(self._app, parts.host.mirror)
        self._pads = Pads()
        self._hidden = self._repaint = False
        self._language = self._edge = ""
        self.on_language_chosen: Callable[[], None] = lambda: None
        self._failure: Exception | None = None

    def step(self, now: float, events: str) -> float:
        """Gives the seconds until the next is due, with 0 for the display's next frame."""
        try:
            if self._failure and self._recover:
                self._recover(self._failure)
                self._failure = None
            return self._step(now, json.loads(events))
        except Exception as error:
            if self._recover is None:
                raise
            self._failure = error
            return _PAUSE_AFTER_ERROR

    def answer(self, outcome: Buffer | None) -> None:
        if self._parts.runner.receive(None if outcome is None else outcome.to_bytes()):
            self._app.wake()

    def take_over(self, file: Buffer, changes_kept: int) -> None:
        self._parts.store.take_over(file.to_bytes(), changes_kept)
        self._app.wake()

    def place_file(self, name: str, data: Buffer) -> str:
        """Where a dropped file can be opened, until the next is dropped."""
        folder = self._parts.folder / "dropped"
        folder.mkdir(exist_ok=True)
        for earlier in folder.iterdir():
            earlier.unlink()
        path = folder / (Path(name).name.strip(".") or "file")
        path.write_bytes(data.to_bytes())
        return str(path)

    def looks(self) -> str:
        """The settings, for a rehearsal to make the same art."""
        in_use = (s.player.settings for s in self._app.stack.screens if isinstance(s, Shell))
        return json.dumps(next(in_use, self._parts.store.settings.load())._asdict())

    def close(self) -> None:
        self._app.stack.close()
        self._parts.store.close()

    def show(self) -> str:
        game = self._app.stack.display.game
        facts = described(game.history.transcript()) if game else {}
        for view in (s.view for s in self._app.stack.screens if isinstance(s, GameScreen)):
            facts.setdefault("dolls", view.mode.dolls)
            if view.tables[1:]:
                tables = tables_of(view)
                facts["tables"] = [t | {"boxes": self._on_page(t["boxes"])} for t in tables]
        return json.dumps(facts | {"boxes": self._on_page(boxes_in(self._app.scene()))})

    def words(self) -> str:
        return json.dumps([node.label for node in self._app.scene().nodes if node.label])

    def _step(self, now: float, events: list[list[Any]]) -> float:
        app, (host, audio, runner, store, _) = self._app, self._parts
        in_play = events or app.answered or app.now == math.inf or app.alert
        try:
            scene = app.step(now, self._inputs(events))
        finally:
            store.keep()
        runner.send_next()
        host.set_depth(app.stack.depth)
        self._follow_language()
        if self._repaint:
            self._repaint, scene = False, scene or app.scene()
        if scene:
            self._renderer.draw(scene)
        if (edge := css(app.stack.display.theme.felt_edge)) != self._edge:
            self._edge = edge
            host.tint_edges(edge)
        if any(event[0] in _READ_AT_ONCE for event in events):
            self._mirror.note_change(AT_ONCE)
        elif scene:
            self._mirror.note_change(IN_PLAY if in_play else WHEN_IDLE)
        until_mirror, rest = self._mirror.work(self._stage), app.rest()
        return math.inf if self._hidden else min(rest, until_mirror, audio.work(hurried=not rest))

    def _follow_language(self) -> None:
        host, store = self._parts.host, self._parts.store
        if (code := language.current().language) != self._language:
            if self._language:
                self.on_language_chosen()
            self._language = code
            host.set_language(code)
            host.note_language_setting(store.settings.load().language)

    def _inputs(self, events: list[list[Any]]) -> Iterator[Input]:
        for event in events:
            match event:
                case ["stage", *measures]:
                    before, self._stage = self._stage.viewport, Stage(*measures)
                    self._prefer("text_size", self._stage.text_size)
                    if self._stage.viewport != before:
                        yield self._stage.viewport
                case ["prefers", setting, value]:
                    self._prefer(setting, value)
                case ["pixels lost"]:
                    self._renderer.forget()
                    self._repaint = True
                case _:
                    for given in inputs_of(event, self._stage, self._pads):
                        if isinstance(given, Attention) and given.state != "unfocused":
                            self._hidden = given.state == "hidden"
                        yield given

    def _prefer(self, setting: str, value: object) -> None:
        display = self._app.stack.display
        display.preferred, display.needs_update = display.preferred | {setting: value}, True

    def _on_page(self, boxes: Any) -> Any:
        if isinstance(boxes, Box):
            return self._stage.on_page(boxes)
        if isinstance(boxes, dict):
            return {name: self._on_page(part) for name, part in boxes.items()}
        return [self._on_page(part) for part in boxes]
