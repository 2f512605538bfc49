"""A scene's texts and buttons, as items of an outline."""

from collections.abc import Iterator, Sequence

from game.text.message import aloud
from game.ui.toolkit.scene import HEADING, Item, ItemRole, Node, Scene, button_key


def focused_key(focused: str, items: Sequence[Item]) -> str:
    """The key of the button of that name, if it is among the items."""
    return next((item.key for item in items if item.key == button_key(focused)), "")


def dialog_in(scene: Scene) -> Item | None:
    """The last, which shuts off all that came before it."""
    for index in reversed(range(len(scene.nodes))):
        if (node := scene.nodes[index]).role == "dialog":
            children = tuple(items_of(scene.nodes[index + 1 :]))
            return Item(f"dialog_{node.name}", "dialog", aloud(node.label), node.box, children)
    return None


def items_of(nodes: Sequence[Node]) -> Iterator[Item]:
    """Text that is painted on a button describes that button."""
    said = [node for node in nodes if node.role in ("text", "note", "button") and _words(node)]
    index = 0
    while index < len(said):
        node, index = said[index], index + 1
        if node.role != "button":
            role: ItemRole = "heading" if node.name == HEADING else "text"
            yield Item(f"text_{index}", role, _words(node), node.box)
            continue
        details = []
        while index < len(said) and _is_on(said[index], node):
            details.append(_words(said[index]))
            index += 1
        name = _words(node)
        yield Item(
            button_key(node.name),
            "button",
            name,
            node.box,
            usable=node.command is not None,
            checked=node.checked,
            description=". ".join(detail for detail in details if detail != name),
        )


def _words(node: Node) -> str:
    return aloud(node.label if node.spoken is None else node.spoken)


def _is_on(node: Node, button: Node) -> bool:
    return node.role == "text" and button.box.contains(node.box.centre)
