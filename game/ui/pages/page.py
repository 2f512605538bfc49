"""What every page does with fingers, keys and commands."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from game.layout.geometry import Viewport
from game.text.message import Message
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import (
    ANYWHERE,
    SHORTCUTS,
    Action,
    ChangeSetting,
    Command,
    GiveUp,
    OnPage,
    OpenPage,
    PushPage,
)
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Activate, Attention, Dropped, Focus, Key, KeyChange, Pointer
from game.ui.toolkit.screen import Screen, Signal, clicked

MIDNIGHT_WATCH = 2.0
"""The seconds between looks at the date, for a page that shows it."""
_PASSING = (*ANYWHERE, Action.PREVIOUS_PAGE, Action.CLOSE_PAGES, Action.CLICK, Action.LET_GO)


class Page(Screen, ABC):
    """A screen over the game, which closes when a choice on it leads back into play."""

    title: str | Message
    level, modal = 1, True
    closes_on_a_change = False

    def __init__(self, context: Context) -> None:
        self.context, self.player = context, context.player

    @property
    def depth(self) -> int:
        return 1

    @abstractmethod
    def paint_on(self, canvas: Canvas) -> None: ...

    def choose(self, choice: Hashable) -> None:
        """Carry out an `OnPage` of this page's own."""
        raise ValueError(f"{type(self).__name__} has no choice {choice!r}")

    def command_for(self, key: Key, focused: str) -> Command | None:
        """What the key does here, if the page has a use of its own for it."""
        return None

    def paint(self, canvas: Canvas, since_step: float) -> None:
        if not self.covered:
            self.paint_on(canvas)

    def handle(self, signal: Signal) -> Sequence[Signal]:
        match signal:
            case _ if self.covered:
                return [signal]
            case Pointer("down", at, second=False):
                dialogs = self.context.display.scene().with_role("dialog")
                return clicked(None if dialogs[-1].box.contains(at) else Action.CLOSE_PAGES)
            case KeyChange(key, True):
                return self._press(key)
            case Pointer() | KeyChange() | Activate() | Focus():
                return ()
            case OnPage(choice):
                self.choose(choice)
                return ()
            case OpenPage.HOME:
                pass  # Home takes the place of every page.
            case Viewport() | Attention() | Dropped() | OpenPage() | PushPage() | GiveUp():
                return [signal]
        changes = isinstance(signal, ChangeSetting) and not self.closes_on_a_change
        return [signal] if changes or signal in _PASSING else [Action.CLOSE_PAGES, signal]

    def _press(self, key: Key) -> Sequence[Signal]:
        display, shortcut = self.context.display, SHORTCUTS.get(key)
        if (own := self.command_for(key, display.focused)) is not None:
            display.focused = ""
            return clicked(own)
        if shortcut in ANYWHERE:
            return [shortcut] if shortcut in display.offered else ()
        if key.name == "escape":
            return clicked(Action.PREVIOUS_PAGE)
        return display.press_on_buttons(key)
