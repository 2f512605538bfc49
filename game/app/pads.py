"""Turns pads and joysticks into keys, for every front end.

Buttons and axes are numbered as in the W3C's standard gamepad. A plain joystick's first buttons
and its stick already have the same numbers, so two buttons are enough to play.
"""

from collections.abc import Hashable
from itertools import count

from game.ui.toolkit.input import ARROWS, Attention, Input, Key, KeyChange

UP, DOWN, LEFT, RIGHT = range(12, 16)

_KEYS = {
    0: Key("return"),
    1: Key("escape"),
    2: Key("space"),
    3: Key("hint"),
    4: Key("undo"),
    5: Key("redo"),
    8: Key("home"),
    9: Key("escape"),
}
# A stick lets go nearer the middle than it takes hold, so that a tremor does not press again.
_TAKES_HOLD, _LETS_GO = 0.6, 0.35
_PLAIN_BUTTONS, _PLAIN_AXES = 6, 2  # So many mean the same on a joystick of unknown layout.


class _Pad:
    """What is held on one pad. It `is_standard` if its whole layout is known."""

    def __init__(self, number: int, is_standard: bool) -> None:
        self.number, self.is_standard = number, is_standard
        self.buttons: set[int] = set()
        self.axes = [0.0] * 4
        self.hat = 0, 0
        self._held: set[Key] = set()

    def changes(self) -> list[Input]:
        """The keys released and pressed since it was last asked."""
        buttons, (x, y, second_x, second_y) = self.buttons, self.axes
        x += self.hat[0] + (RIGHT in buttons) - (LEFT in buttons)
        y += self.hat[1] + (DOWN in buttons) - (UP in buttons)
        held = {_KEYS[button] for button in buttons if button in _KEYS}
        held.update(self._arrow(x, y, shift=False), self._arrow(second_x, second_y, shift=True))
        changed, self._held = [*self._held - held, *held - self._held], held
        return [KeyChange(key, key in self._held, pad=self.number) for key in changed]

    def _arrow(self, x: float, y: float, shift: bool) -> list[Key]:
        """One at most: a stick that slips into a corner keeps the direction that it had."""
        leans = {Key(name, shift=shift): x * dx + y * dy for name, (dx, dy) in ARROWS.items()}
        kept = [key for key in leans if key in self._held and leans[key] > _LETS_GO]
        strongest = max(leans, key=leans.__getitem__)
        return kept or [strongest] * (leans[strongest] > _TAKES_HOLD)


class Pads:
    """The pads that are plugged in. Each takes the lowest free number, which is its seat."""

    def __init__(self) -> None:
        self._pads: dict[Hashable, _Pad] = {}

    def connect(self, device: Hashable, is_standard: bool) -> None:
        taken = {pad.number for pad in self._pads.values()}
        self._pads[device] = _Pad(next(n for n in count() if n not in taken), is_standard)

    def disconnect(self, device: Hashable) -> list[Input]:
        """What it held is let go, and a race pauses as it does when the window is left."""
        return [Attention("unfocused")] if self._pads.pop(device, None) else []

    def press(self, device: Hashable, button: int, down: bool) -> list[Input]:
        pad = self._pads[device]
        if pad.is_standard or button < _PLAIN_BUTTONS:
            (pad.buttons.add if down else pad.buttons.discard)(button)
        return pad.changes()

    def lean(self, device: Hashable, axis: int, value: float) -> list[Input]:
        """`value` runs from -1, for left or up, to 1."""
        pad = self._pads[device]
        if axis < (len(pad.axes) if pad.is_standard else _PLAIN_AXES):
            pad.axes[axis] = value
        return pad.changes()

    def turn_hat(self, device: Hashable, across: int, down: int) -> list[Input]:
        """Some arcade sticks are reported as a hat, whose ways are each -1, 0 or 1."""
        pad = self._pads[device]
        pad.hat = across, down
        return pad.changes()
