"""Pressing, holding and focusing the buttons of a scene."""

import math
from collections.abc import Sequence
from typing import Generic, TypeVar

from game.ui.toolkit.commands import Command
from game.ui.toolkit.input import ARROWS, Key, Pointer
from game.ui.toolkit.scene import Node

_FIRST_REPEAT, _LATER_REPEATS = 0.45, 0.11

Held = TypeVar("Held")


class Repeater(Generic[Held]):
    """Gives something again and again while a button or key is held."""

    def __init__(self) -> None:
        self._held: Held | None = None
        self._wait = 0.0
        self.repeated = False

    @property
    def active(self) -> bool:
        return self._held is not None

    def start(self, held: Held | None) -> None:
        self._held, self._wait, self.repeated = held, _FIRST_REPEAT, False

    def stop(self) -> None:
        self._held = None

    def advance(self, seconds: float) -> Held | None:
        self._wait -= seconds
        if self._held is None or self._wait > 0:
            return None
        self._wait, self.repeated = _LATER_REPEATS, True
        return self._held


class Press:
    """One finger on the buttons."""

    def __init__(self) -> None:
        self.touched: Node | None = None  # The button on which it came down.
        self.pressed = ""  # That button's name, for as long as the finger stays near it.
        self.repeater = Repeater[Command]()

    def let_go(self) -> None:
        self.touched, self.pressed = None, ""
        self.repeater.stop()

    def point(self, pointer: Pointer, buttons: Sequence[Node]) -> Command | None:
        """A button acts on release, so sliding off calls it off."""
        if pointer.phase == "down":
            self.touched = next((b for b in reversed(buttons) if b.box.contains(pointer.at)), None)
            held = self.touched.command if self.touched and self.touched.repeats else None
            self.repeater.start(held)
        touched = self.touched
        near = touched and touched.box.distance(pointer.at) <= min(touched.box.size) / 3
        self.pressed = touched.name if touched and near else ""
        if not near:
            self.repeater.stop()
        if pointer.phase != "up":
            return None
        chosen = "" if self.repeater.repeated else self.pressed
        self.let_go()
        return next((button.command for button in buttons if button.name == chosen), None)


def focus_after(key: Key, focused: str, buttons: Sequence[Node]) -> str:
    """The name of the button that Tab or an arrow leads to.

    Right goes through them all, row by row, so that no layout can leave one out of a stick's reach.
    """
    usable = [button for button in buttons if button.command is not None]
    here = next((button for button in usable if button.name == focused), None)
    if not usable or key.name not in ("tab", *ARROWS):
        return focused
    if here is None:
        return usable[-1 if key.shift else 0].name
    if key.name == "tab":
        return usable[(usable.index(here) + (-1 if key.shift else 1)) % len(usable)].name
    if key.name == "right":
        order = _row_by_row(usable)
        return order[(order.index(here) + 1) % len(order)].name
    return min(usable, key=lambda there: _detour(here, there, ARROWS[key.name])).name


def _row_by_row(buttons: Sequence[Node]) -> list[Node]:
    rows: list[list[Node]] = []
    for button in sorted(buttons, key=lambda button: button.box.y):
        if not rows or button.box.y >= min(other.box.centre[1] for other in rows[-1]):
            rows.append([])
        rows[-1].append(button)
    return [button for row in rows for button in sorted(row, key=lambda button: button.box.x)]


def _detour(here: Node, there: Node, way: tuple[int, int]) -> tuple[float, float]:
    """How far a control is in a direction, with sideways distance counted against it.

    One whose middle is not past this one's edge does not lie in that direction at all.
    """
    (x, y), (to_x, to_y) = here.box.centre, there.box.centre
    onward = (to_x - x) * way[0] + (to_y - y) * way[1]
    if 2 * onward < abs(way[0] * here.box.w + way[1] * here.box.h):
        return math.inf, there is not here
    gap = onward - abs(way[0] * there.box.w + way[1] * there.box.h) / 2
    sideways = there.box.distance((x + onward * way[0], y + onward * way[1]))
    return gap + 3 * sideways, math.dist((x, y), (to_x, to_y))
