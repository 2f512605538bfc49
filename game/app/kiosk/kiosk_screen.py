"""Attract play, then a visitor, then attract play again."""

import math
import random
from collections.abc import Callable, Hashable, Sequence
from itertools import count
from typing import NamedTuple

from assets_src.sound_names import Sound, Tune
from game.app.kiosk.attract import Attract
from game.app.kiosk.boards import BOARDS, ScoreBoard
from game.app.kiosk.options import DUEL, KioskOptions
from game.app.kiosk.visit import Visit
from game.app.shell import Opening, use_language
from game.app.stack import Stack
from game.layout.geometry import Point, Viewport
from game.play.player import Player
from game.play.services import Services
from game.play.settings import Settings
from game.storage.store import SqliteStore
from game.text import kiosk as words
from game.text import modes
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import Action, ChangeSetting, OnPage, OpenMode, SignScore
from game.ui.toolkit.input import Activate, Attention, Dropped, Focus, Key, KeyChange, Pointer
from game.ui.toolkit.platform import Platform, Speaker
from game.ui.toolkit.scene import Node, button_key
from game.ui.toolkit.screen import GLANCE, Screen, Signal, same_spot

OPERATOR_CHORD = Key("q", command=True, shift=True, alt=True)
COUNTDOWN_SECONDS = 10
_MOST_IDLE_TOUCHES, _SECONDS_APART = 6, 5.0


class _Activity:
    """A count of touches at one spot, which tells a visitor from a drop of water or a sleeve."""

    def __init__(self) -> None:
        self._at: Point = (0, 0)
        self.touches = 0  # How many in a row have come at that spot and done nothing.
        self.age = math.inf  # The seconds since the last of them.

    def counts(self, at: Point, viewport: Viewport) -> bool:
        if self.age > _SECONDS_APART or not same_spot(at, self._at, viewport):
            self._at, self.touches = at, 0
        self.touches, self.age = self.touches + 1, 0.0
        return self.touches <= _MOST_IDLE_TOUCHES


class _Capped(NamedTuple):
    """A speaker whose full volume is the `most` that the owner allows."""

    speaker: Speaker
    most: float

    def play(self, name: Sound, rank: int = 1) -> None:
        self.speaker.play(name, rank)

    def music(self, tune: Tune | None, tension: float = 0.0) -> None:
        self.speaker.music(tune, tension)

    def set_volume(self, volume: float, music: float = 1.0) -> None:
        self.speaker.set_volume(volume * self.most, music)


class Kiosk(Screen):
    """The screen that begins and ends visits. It stays on top, so it sees every input first."""

    level = 3

    def __init__(
        self,
        stack: Stack,
        options: KioskOptions,
        store: SqliteStore,
        services: Services,
        speaker: Speaker,
        stop: Callable[[], object],
        chance: random.Random,
    ) -> None:
        self._stack, self._display, self._options = stack, stack.display, options
        self._store, self._services, self._stop, self._chance = store, services, stop, chance
        self._platform = Platform(_Capped(speaker, options.volume), languages=options.languages)
        self.visit: Visit | None = None
        self.attract: Attract | None = None
        self._idle, self._rounds = 0.0, count()
        self._deeds = -1  # The display's count before the touch in hand, or -1 with no such touch.
        self._fingers: set[Hashable] = set()  # Those whose touch the visitor's screens have seen.
        self._activity = _Activity()
        named = [name for name in BOARDS if name in options.offered]
        self._boards = {name: ScoreBoard(name, store.scores, services.today) for name in named}
        stack.push(self)
        self.reset()

    @property
    def due(self) -> float:
        return GLANCE

    @property
    def _countdown(self) -> int | None:
        over = self._idle - self._options.idle
        return math.ceil(COUNTDOWN_SECONDS - over) if self.visit and over >= 0 else None

    def reset(self) -> None:
        """Goes back to attract play, whatever state things are in."""
        self.close()
        self._platform.speaker.set_volume(0)
        self._platform.speaker.music(None)
        use_language(Settings(), self._platform)
        boards, options = self._boards.values(), self._options
        self.attract = Attract(
            self._display, options, self._player, boards, self._chance, self._rounds
        )
        self._stack.push(self.attract)
        self._stack.update()

    def close(self) -> None:
        visit, self.visit, self.attract = self.visit, None, None
        self._stack.remove(*(screen for screen in self._stack.screens if screen is not self))
        self._display.pressed, self._display.zones, self._fingers = set(), (), set()
        self._display.text_size = 1
        if visit:
            visit.close()
            self._store.visits.add(visit.facts)

    def _player(self, demonstration: Settings | None = None) -> Player:
        store, games = self._store.for_visitor(), self._options.games
        return Player(store, self._services, demonstration, games, present=demonstration is None)

    def _wakes(self, chosen: Callable[[Node], bool] = lambda button: False) -> bool:
        """Whether this input only starts a visit or calls off the countdown.

        A visit starts in the language or the mode that the `chosen` button stands for.
        """
        waking, self._idle = self.visit is None or self._countdown is not None, 0.0
        if self.visit is None:
            opening = Opening(self._options.offered[0])
            match next((b.command for b in self._display.scene().buttons if chosen(b)), None):
                case ChangeSetting(_, language):
                    opening = opening._replace(language=str(language))
                case OpenMode(name):
                    opening = Opening(name)
            self.close()
            self.visit = Visit(
                self._stack, self._options, self._player(), self._platform, opening, self._boards
            )
        self.visit.stay()
        return waking

    def handle(self, signal: Signal) -> Sequence[Signal]:
        """Attention is not passed on: a visit must end in time even if the window is hidden."""
        match signal:
            case Pointer():
                return self._point(signal)
            case KeyChange(key, True) if key == OPERATOR_CHORD:
                self._stop()
            case KeyChange(down=True, pad=pad):
                # As in an arcade, the second player's stick starts a game for two.
                for_two = OpenMode(DUEL) if pad == 1 else None
                return () if self._wakes(lambda b: b.command == for_two) else [signal]
            case Focus() if self.attract:
                pass
            case Activate(key) | Focus(key):
                return () if self._wakes(lambda b: button_key(b.name) == key) else [signal]
            case Action.LEAVE:
                self.reset()
            case SignScore() if self.visit:
                return self.visit.sign(signal)
            case _ if not isinstance(signal, Dropped | Attention):
                return [signal]
        return ()

    def _point(self, pointer: Pointer) -> Sequence[Signal]:
        if pointer.phase == "down":
            is_spent = self._countdown is not None
            if self._activity.counts(pointer.at, self._display.viewport):
                is_spent = self._wakes(lambda b: b.box.contains(pointer.at))
            (self._fingers.discard if is_spent else self._fingers.add)(pointer.source)
        if self.visit and pointer.source in self._fingers:
            if pointer.phase in ("up", "cancel"):
                self._fingers.remove(pointer.source)
            self._deeds = self._display.deeds
            return [pointer]
        if self.visit and pointer.phase == "up":
            self._display.double_taps[pointer.zone].tapped(pointer.at, time=pointer.time)
        return ()

    def update(self) -> None:
        """A touch that did something counts as a visitor's, even if it kept to one spot."""
        if self._deeds not in (-1, self._display.deeds):
            self._idle = 0.0
            self._activity.touches = 0
            if self.visit:
                self.visit.stay()
        self._deeds = -1
        if self.visit:
            self.visit.update()

    def advance(self, seconds: float) -> Sequence[Signal]:
        self._activity.age += seconds
        if self.visit is None:
            return ()
        self.visit.age += seconds
        before = self._countdown
        self._idle = 0 if self._display.plays_itself else self._idle + seconds
        if self._idle >= self._options.idle + COUNTDOWN_SECONDS:
            return [Action.LEAVE]
        return [Action.LET_GO] if self._countdown != before else self.visit.next_steps()

    def paint(self, canvas: Canvas, since_step: float) -> None:
        if (seconds := self._countdown) is not None:
            _paint_countdown(canvas, seconds)


def _paint_countdown(canvas: Canvas, seconds: int) -> None:
    box = canvas.viewport.box.centred(canvas.px(200), canvas.px(110))
    canvas.layer += 1
    canvas.nodes.append(Node("dialog", box, words.STILL_THERE(), "countdown"))
    canvas.veil()
    canvas.panel(box)
    upper, middle, lower = box.inset(canvas.px(8), canvas.px(6)).down(3)
    canvas.heading(words.STILL_THERE(), upper, 12)
    canvas.text(str(seconds), middle, 26, bold=True, spoken="")
    canvas.text(words.TOUCH_TO_STAY(), lower, 9)
    canvas.control("stay", box, modes.PLAY_ON(), OnPage("stay"))
