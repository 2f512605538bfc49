"""Pressing, holding and focusing the controls of a canvas."""

import math
from collections.abc import Sequence

from game.ui.canvas import Action, Control
from game.ui.pointer import Key, Pointer
from game.ui.table.cursor import ARROWS

_FIRST_REPEAT, _LATER_REPEATS = 0.45, 0.11


class Repeater:
    """Does something again and again while a button or key is held."""

    def __init__(self) -> None:
        self._action: Action | None = None
        self._wait = 0.0
        self.repeated = False

    def start(self, action: Action) -> None:
        self._action, self._wait, self.repeated = action, _FIRST_REPEAT, False

    def stop(self) -> None:
        self._action = None

    def advance(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._action is None or self._wait > 0:
            return False
        self._wait, self.repeated = _LATER_REPEATS, True
        self._action()
        return True


class Controls:
    def __init__(self) -> None:
        self._touched: Control | None = None
        self.pressed = self.focused = ""
        self.repeater = Repeater()

    def let_go(self) -> None:
        self._touched, self.pressed = None, ""
        self.repeater.stop()

    def point(self, pointer: Pointer, controls: Sequence[Control]) -> bool:
        """Whether the touch is a control's. It acts on release, so sliding off calls it off."""
        if pointer.phase == "down":
            self.let_go()
            self.focused, self.repeater.repeated = "", False
            self._touched = next(
                (c for c in reversed(controls) if c.box.contains(pointer.at)), None
            )
            if self._touched and self._touched.repeats and self._touched.action:
                self.repeater.start(self._touched.action)
        touched = self._touched
        if touched is None:
            return False
        near = touched.box.distance(pointer.at) <= min(touched.box.size) / 3
        self.pressed = touched.name if near else ""
        if not near:
            self.repeater.stop()
        if pointer.phase == "up":
            self.let_go()
            if near and not self.repeater.repeated:
                _act(touched.name, controls)
        return True

    def press(self, key: Key, controls: Sequence[Control]) -> bool:
        """Whether the key moved the focus or used it."""
        usable = [control for control in controls if control.action]
        here = next((control for control in usable if control.name == self.focused), None)
        if key.name in ("return", "space") and here:
            _act(here.name, controls)
        elif not usable or key.name not in ("tab", *ARROWS):
            return False
        elif here is None:
            self.focused = usable[-1 if key.shift else 0].name
        elif key.name == "tab":
            self.focused = usable[
                (usable.index(here) + (-1 if key.shift else 1)) % len(usable)
            ].name
        else:
            self.focused = min(usable, key=lambda to: _detour(here, to, ARROWS[key.name])).name
        return True


def _act(name: str, controls: Sequence[Control]) -> None:
    action = next((control.action for control in controls if control.name == name), None)
    if action:
        action()


def _detour(here: Control, there: Control, way: tuple[int, int]) -> float:
    """How far a control is in a direction, with sideways distance counted against it."""
    (x, y), (to_x, to_y) = here.box.centre, there.box.centre
    onward = (to_x - x) * way[0] + (to_y - y) * way[1]
    if onward <= 2:
        return 1e9 if there is here else math.inf
    return onward + 3 * there.box.distance((x + onward * way[0], y + onward * way[1]))
