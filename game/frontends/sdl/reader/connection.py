"""Keeps a connected reader told of the game and its window."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.app.frames import App
from game.frontends.sdl.reader.adapters import Adapter
from game.frontends.sdl.reader.tree import Announcement, Content, ReaderTree
from game.frontends.sdl.window import Window
from game.layout.geometry import Box
from game.ui.toolkit.input import Input, Pointer
from game.ui.toolkit.scene import Item, Outline

_ANNOUNCEMENT_SECONDS = 5.0  # A reader drops an announcement whose node has already gone.
_SECONDS_BETWEEN_OUTLINES = 0.1  # An animation alone updates the outline no more often.
# Orca does not speak a move of the focus away from the window itself, so this holds it instead.
_FOCUS_HOLDER = Item("focus-holder", "group", "", Box(0, 0, 1, 1))


class Connection:
    """One reader's visit: what it has been sent, and what it is still to hear."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter, self._tree = adapter, ReaderTree()
        self._outline: Outline | None = None
        self._needs_outline, self._outlined = True, float("-inf")
        self._content: Content | None = None
        self._place: Box | None = None
        self._focused: bool | None = None
        self._live: dict[Announcement, float] = {}
        self._by_title = False  # Whether news must be told through the window's title.
        self._title: str | None = None

    def input_for(self, request: Any) -> Input | None:
        return self._tree.input_for(request)

    def follow(
        self,
        app: App,
        window: Window,
        inputs: Sequence[Input],
        redrawn: bool,
        announcements: Sequence[str],
    ) -> None:
        acted = any(not isinstance(given, Pointer) or given.phase != "move" for given in inputs)
        self._needs_outline |= redrawn
        due = self._needs_outline and app.now - self._outlined >= _SECONDS_BETWEEN_OUTLINES
        if acted or announcements:
            self._by_title = not self._adapter.announcements_are_heard()
        if acted or announcements or due:
            self._outlined = app.now
            self._outline, self._needs_outline = app.outline(), False
        if self._outline is None:
            return
        viewport, native = window.viewport, window.native
        # Wayland tells no window where it is, and counts in points.
        on_wayland = pygame.display.get_driver() == "wayland"
        scale = 1 / viewport.density if on_wayland else 1.0
        content = Content(self._outline, (viewport.width, viewport.height), scale)
        x, y = (0, 0) if on_wayland else native.position
        place = Box(x, y, *native.size)
        if place != self._place:
            self._place = place
            self._adapter.set_place(place)
        if not native.focused:
            self._set_focused(False)
        self._live = {said: until for said, until in self._live.items() if until > app.now}
        had_focus = self._content and self._content.outline.focus
        self._send(content)
        if had_focus and not content.outline.focus and not announcements:
            self._title = None  # the reader is about to name the window
            self._send(content)
        self._set_focused(native.focused)
        # Announcements go last, because a reader stops speaking when the focus moves.
        for words in announcements:
            self._live[self._tree.announcement(words)] = app.now + _ANNOUNCEMENT_SECONDS
            if self._by_title and self._focused:
                self._say_by_title(words, content)
            self._send(content)

    def _say_by_title(self, words: str, content: Content) -> None:
        """An older Orca ignores announcements, but speaks the window's title when that changes.

        It does not speak a title that it has already seen, so the words are cleared afterwards.
        The real title is not put back yet, because Orca would speak that too.
        """
        for title in (words, ""):
            self._title = title
            self._send(content)

    def _set_focused(self, focused: bool) -> None:
        if focused != self._focused:
            self._focused, self._title = focused, None
            self._adapter.set_focused(focused)

    def _send(self, content: Content) -> None:
        outline = content.outline
        if self._by_title:
            outline = _without_dialogs(outline)
        elif self._adapter.is_at_spi and not outline.focus:
            outline = outline._replace(
                items=(*outline.items, _FOCUS_HOLDER), focus=_FOCUS_HOLDER.key
            )
        if self._title is not None:
            outline = outline._replace(title=self._title)
        content = content._replace(outline=outline, announcements=tuple(self._live))
        if content != self._content:
            for change in self._tree.changes_to(content):
                self._adapter.update(change)
            self._content = content


def _without_dialogs(outline: Outline) -> Outline:
    """Orca takes a dialog for the active window, and then passes over the real one's name."""
    items = (i._replace(role="group") if i.role == "dialog" else i for i in outline.items)
    return outline._replace(items=tuple(items))
