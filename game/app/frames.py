"""One frame of any front end: time and input go in, and a scene comes out."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.app.pointers import Pointers
from game.app.stack import Stack
from game.layout.geometry import Viewport
from game.text import controls
from game.ui.art.cache import clear_all
from game.ui.toolkit.commands import Action
from game.ui.toolkit.input import Activate, Attention, Focus, Input, Key, KeyChange, Pointer
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.screen import GLANCE, STEP, Accumulator

if TYPE_CHECKING:
    from game.app.spoken_stack import Narrator
    from game.ui.toolkit.scene import Outline

_ALERT_SECONDS = 1.5


class App:
    """A stack of screens with a clock, as a front end drives it.

    A finger belongs to the zone of the display where it came down.
    """

    def __init__(self, stack: Stack, now: float) -> None:
        self.stack, self.now, self._accumulator = stack, now, Accumulator()
        self._pointers: dict[int, Pointers] = {}
        self._zones: dict[object, int] = {}
        self._last_input = float("-inf")
        self.answered = self._has_news = False
        self._narrator: Narrator | None = None
        controls.use_keys(False)

    @property
    def alert(self) -> bool:
        """Whether something is moving, or the player has just acted."""
        return self.now - self._last_input < _ALERT_SECONDS or not self.stack.due

    @property
    def holding(self) -> bool:
        """Whether any finger has hold of a card or a button."""
        return any(map(self.stack.holds, self._pointers))

    def rest(self) -> float:
        """How long a front end that input wakes may sleep. That long is not taken for a stall."""
        seconds = (due := self.stack.due) and max(due, STEP)
        if seconds > GLANCE and (self.alert or (self._narrator and self._narrator.waiting)):
            seconds = GLANCE
        self._accumulator.expect(seconds)
        return seconds

    def wake(self) -> None:
        """The solver or the store has news for the screens. Safe from any thread."""
        self.answered = True

    def step(self, now: float, inputs: Iterable[Input] = ()) -> Scene | None:
        """The scene to show, unless the last one still stands."""
        stack, before, self.now = self.stack, self.now, now
        for seconds in self._accumulator.steps(now - before):
            stack.advance(seconds)
        for given in inputs:
            self._handle(given)
        for zone, pointers in self._pointers.items():
            self._point(pointers.advance(now, stack.holds(zone)))
        if self.answered:
            self.answered, stack.display.needs_update = False, True
        stack.update()
        if not stack.display.needs_paint:
            return None
        stack.shown(scene := self.scene())
        self._has_news = True
        return scene

    def scene(self) -> Scene:
        return self.stack.scene(self._accumulator.left_over)

    def outline(self) -> "Outline":
        from game.app.spoken_stack import outline

        return outline(self.stack)

    def announcements(self) -> list[str]:
        """What a screen reader should say now. The first call starts the listening."""
        from game.app.spoken_stack import Narrator, news

        if self._narrator is None:
            self._narrator, self.stack.display.listening = Narrator(), True
        elif not (self._has_news or self._narrator.waiting):
            return []
        self._has_news = False
        told = self._narrator.tell(news(self.stack), self.now)
        return [told] if told else []

    def _point(self, pointers: Iterable[Pointer]) -> None:
        for pointer in pointers:
            if pointer.phase != "move":
                self._last_input = self.now
            self.stack.send(pointer)

    def _route(self, pointer: Pointer) -> None:
        display, source = self.stack.display, pointer.source
        if pointer.phase == "down":
            under = (n for n, box in enumerate(display.zones) if box.contains(pointer.at))
            self._zones[source] = next(under, 0)
        ends = pointer.phase in ("up", "cancel")
        zone = self._zones.pop(source, 0) if ends else self._zones.get(source, 0)
        if zone not in self._pointers:
            self._pointers[zone] = Pointers(display.viewport.scale)
        pointers, pointer = self._pointers[zone], pointer._replace(zone=zone)
        self._point(pointers.read(pointer, self.now, self.stack.holds(zone)))

    def _handle(self, given: Input) -> None:
        match given:
            case Pointer(phase):
                if phase == "down":
                    controls.use_keys(False)
                return self._route(given)
            case KeyChange(Key("back")):
                return self.stack.go_back()
            case KeyChange(key, True):
                self._last_input = self.now
                controls.use_keys(key.name != "right click")
            case Activate() | Focus():
                self._last_input = self.now
            case Attention("hidden" | "unfocused"):
                self._pointers = {}
                self.stack.send(Action.LET_GO)
            case Viewport():
                self._pointers = {}
                clear_all()
        return self.stack.send(given)
