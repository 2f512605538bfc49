"""An outline as AccessKit's nodes, and what has changed since they were last sent."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from accesskit import Action, Live, Node, Rect, Role, Toggled, Tree, TreeUpdate

from game.layout.geometry import Box, Size
from game.ui.toolkit.input import Activate, Focus
from game.ui.toolkit.scene import Item, Outline

_ROOT = 0
_ROLES = {
    "heading": Role.HEADING,
    # Orca reads out a dialog's labels as it opens, and the game announces them too.
    "text": Role.PARAGRAPH if sys.platform == "linux" else Role.LABEL,
    "button": Role.BUTTON,
    "dialog": Role.DIALOG,
    "group": Role.GROUP,
    "column": Role.LIST,
    "card": Role.LIST_ITEM,
    "foundation": Role.LABEL,
    "pack": Role.BUTTON,
}


class Announcement(NamedTuple):
    """Words to be spoken once. Each has its own node, as a reader ignores repeated words."""

    number: int
    words: str


class Content(NamedTuple):
    """All that a reader should know of the window at one moment."""

    outline: Outline
    size: Size
    scale: float  # From the outline's pixels to those that the system's readers count in.
    announcements: Sequence[Announcement] = ()


class _Window(NamedTuple):
    """The root of the tree that a screen reader is given."""

    title: str
    language: str
    box: Box
    children: tuple[int, ...]


class _Part(NamedTuple):
    """An item of that tree, with the ids of those inside it."""

    item: Item
    children: tuple[int, ...]


_Plan = _Window | _Part | Announcement


class ReaderTree:
    """The nodes that a reader has been sent, each under a number that lasts."""

    def __init__(self) -> None:
        self._numbers = count(_ROOT + 1)
        self._ids: dict[str, int] = {}
        self._sent: dict[int, _Plan] = {}
        self._focus = _ROOT

    def announcement(self, words: str) -> Announcement:
        return Announcement(next(self._numbers), words)

    def changes_to(self, content: Content) -> Iterator[Any]:
        """The TreeUpdates that bring the reader up to date, if it needs any."""
        outline, plans, ids = content.outline, dict[int, _Plan](), dict[str, int]()

        def scaled(box: Box) -> Box:
            return Box(*(round(length * content.scale) for length in box))

        def plan(items: Iterable[Item]) -> tuple[int, ...]:
            numbers = []
            for item in items:
                if item.key not in ids:  # AccessKit panics at a node with two parents
                    number = ids[item.key] = self._ids.get(item.key) or next(self._numbers)
                    # Orca would speak a column's new description at every move out of it.
                    about = "" if item.children else item.description
                    alone = item._replace(children=(), box=scaled(item.box), description=about)
                    plans[number] = _Part(alone, plan(item.children))
                    numbers.append(number)
            return tuple(numbers)

        live = {announcement.number: announcement for announcement in content.announcements}
        children, box = (*plan(outline.items), *live), scaled(Box(0, 0, *content.size))
        window = _Window(outline.title, outline.language, box, children)
        plans |= {_ROOT: window, **live}
        focus = ids.get(outline.focus, _ROOT)  # AccessKit panics if the focus names no node.
        self._ids, left = ids, self._focus
        was, becomes = self._sent.get(left), plans.get(left)
        if focus != left and isinstance(was, _Part) and isinstance(becomes, _Part):
            # The focus goes first, or a reader speaks the new words of the thing that it leaves.
            yield from self._update(plans | {left: becomes._replace(item=was.item)}, focus, window)
        yield from self._update(plans, focus, window)

    def _update(self, plans: dict[int, _Plan], focus: int, window: _Window) -> Iterator[Any]:
        changed = [number for number in plans if plans[number] != self._sent.get(number)]
        if changed or focus != self._focus:
            update = TreeUpdate(focus)
            update.nodes.extend((number, _node(plans[number], window)) for number in changed)
            if not self._sent:
                update.tree = Tree(_ROOT)
            self._sent, self._focus = plans, focus
            yield update

    def input_for(self, request: Any) -> Activate | Focus | None:
        """What a reader's ActionRequest asks of the game."""
        plan = self._sent.get(request.target)
        if isinstance(plan, _Part) and plan.item.usable:
            if request.action == Action.CLICK:
                return Activate(plan.item.key)
            if request.action == Action.FOCUS:
                return Focus(plan.item.key)
        return None


def _node(plan: _Plan, window: _Window) -> Node:
    match plan:
        case _Window():
            node = _named(Role.WINDOW, plan.title, plan.box)
            node.set_language(plan.language)
        case _Part(item):
            node = _item_node(item)
        case Announcement():
            node = _named(Role.LABEL, plan.words, Box(0, window.box.h - 1, 1, 1))
            node.set_live(Live.POLITE)
            return node
    node.set_children(list(plan.children))
    return node


def _item_node(item: Item) -> Node:
    node = _named(_ROLES[item.role], item.label, item.box)
    if item.description:
        node.set_description(_plain(item.description))
    if item.usable:
        node.add_action(Action.FOCUS)
        node.add_action(Action.CLICK)
    elif node.role == Role.BUTTON:
        node.set_disabled()
    if item.checked is not None:
        node.set_toggled(Toggled.TRUE if item.checked else Toggled.FALSE)
    if item.role == "dialog":
        node.set_modal()
    return node


def _named(role: Any, name: str, box: Box) -> Node:
    node = Node(role)
    # A label's name is its value.
    (node.set_value if role == Role.LABEL else node.set_label)(_plain(name))
    node.set_bounds(Rect(box.x, box.y, box.right, box.bottom))
    return node


def _plain(text: str) -> str:
    """A file's name or pasted text can hold what D-Bus cannot carry."""
    return text.encode(errors="replace").decode().replace("\0", " ")
