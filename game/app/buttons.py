"""The layer that turns touches on any screen's buttons into commands, and repeats what is held."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.layout.geometry import Point, Viewport
from game.text.controls import PAD_HINT
from game.ui.toolkit.commands import SHORTCUTS, Action
from game.ui.toolkit.context import Notices
from game.ui.toolkit.controls import Press, Repeater
from game.ui.toolkit.input import ARROWS, Activate, Focus, KeyChange, Pointer
from game.ui.toolkit.scene import Node, button_key
from game.ui.toolkit.screen import GLANCE, Display, Screen, Signal, clicked, same_spot

_WAYS_OUT = ("close", "previous")


class _Touch(NamedTuple):
    """Where a finger came down, and the display's count of deeds at that time."""

    at: Point = (0, 0)
    deeds: int = 0


class Buttons(Screen):
    """The screen above games and pages that presses their buttons. It draws nothing."""

    level = 2

    def __init__(self, display: Display, notices: Notices) -> None:
        self._display, self._notices = display, notices
        self._presses = defaultdict[int, Press](Press)
        self._touches = defaultdict[int, _Touch](_Touch)
        self._tap: tuple[Pointer, Node | None] | None = None
        self._held_keys = defaultdict[int | None, Repeater[KeyChange]](Repeater)  # by pad
        self._is_pad_in_use = self._has_explained_pad = False

    @property
    def due(self) -> float:
        if any(press.touched for press in self._presses.values()):
            return 0.0
        return GLANCE if any(held.active for held in self._held_keys.values()) else math.inf

    def holds(self, zone: int) -> bool:
        return bool(self._presses[zone].touched)

    def handle(self, signal: Signal) -> Sequence[Signal]:
        match signal:
            case Pointer(phase):
                self._is_pad_in_use &= phase != "down"
                return self._point(signal)
            case KeyChange(key, down, pad=pad):
                self._is_pad_in_use = pad is not None
                undoes = SHORTCUTS.get(key) in (Action.UNDO, Action.REDO)
                repeats = down and (undoes or key.name in (*ARROWS, "backspace"))
                self._held_keys[pad].start(signal._replace(repeated=True) if repeats else None)
            case Activate(key) | Focus(key):
                for button in self._display.scene().buttons:
                    if button_key(button.name) == key:
                        return self._reach(button, signal)
            case Action.LET_GO | Viewport():
                self._held_keys.clear()
                self._presses.clear()
                self._display.pressed = set()
        return [signal]

    def _reach(self, button: Node, request: Activate | Focus) -> Sequence[Signal]:
        if isinstance(request, Focus):
            self._display.focused = button.name
            return ()
        self._notices.dismiss()
        return clicked(button.command)

    def _point(self, pointer: Pointer) -> Sequence[Signal]:
        display, press = self._display, self._presses[pointer.zone]
        button, signals = press.touched, list[Signal]()
        if pointer.phase == "down":
            signals = self._touch(pointer, press)
        elif button is None:
            signals = [pointer]
        elif pointer.phase == "cancel":
            press.let_go()
        else:
            signals, display.needs_paint = (
                clicked(press.point(pointer, display.scene().buttons)),
                True,
            )
        down_at = self._touches[pointer.zone].at
        if pointer.phase == "up" and (button or same_spot(pointer.at, down_at, display.viewport)):
            self._tap = pointer, button
        display.pressed = {press.pressed for press in self._presses.values()}
        return signals

    def _touch(self, pointer: Pointer, press: Press) -> list[Signal]:
        display, zone = self._display, pointer.zone
        self._touches[zone] = _Touch(pointer.at, display.deeds)
        press.point(pointer, display.scene().buttons)
        on_button = press.touched
        double_tap = display.double_taps[zone]
        if second := double_tap.is_second(pointer.at, on_button, display.viewport, pointer.time):
            press.let_go()
        else:
            self._notices.dismiss()
        return [] if on_button else [pointer._replace(second=second)]

    def update(self) -> None:
        """A tap that has changed something may be the first half of a double tap."""
        if self._tap:
            (pointer, button), self._tap = self._tap, None
            if self._display.deeds != self._touches[pointer.zone].deeds:
                self._display.double_taps[pointer.zone].tapped(pointer.at, button, pointer.time)
        if self._is_pad_in_use and not self._display.focused:
            self._guide_pad()

    def _guide_pad(self) -> None:
        """On a page, one button always has the focus. At the table, the stick is explained once."""
        scene = self._display.scene()
        if scene.with_role("dialog"):
            # The pad's second button closes the page, so the focus does not start on that.
            names = [button.name for button in self._display.usable_buttons()]
            self._display.focused = min(names, key=_WAYS_OUT.__contains__, default="")
        elif not (self._has_explained_pad or scene.with_role("note")):
            self._has_explained_pad = True
            self._notices.say(PAD_HINT())

    def advance(self, seconds: float) -> Sequence[Signal]:
        for double_tap in self._display.double_taps.values():
            double_tap.advance(seconds)
        repeated: list[Signal | None] = [key.advance(seconds) for key in self._held_keys.values()]
        repeated += [press.repeater.advance(seconds) for press in self._presses.values()]
        return [signal for signal in repeated if signal is not None]
