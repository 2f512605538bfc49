"""The open screens for a screen reader. A dialog shuts off all that lies under it."""

from collections.abc import Hashable

from game.app.stack import Stack
from game.text.language import current
from game.text.table import PRODUCT
from game.ui.accessibility.items import dialog_in, focused_key, items_of
from game.ui.accessibility.narrator import News
from game.ui.toolkit.outline import Outline, Statement


def outline(stack: Stack) -> Outline:
    """With no screen that has an outline of its own, it lists the buttons."""
    scene, language = stack.display.scene(), current().language
    if dialog := dialog_in(scene):
        focus = focused_key(stack.display.focused, dialog.children) or dialog.key
        return Outline(PRODUCT(), language, (dialog,), focus)
    own = next(filter(None, (screen.outline(scene) for screen in reversed(stack.screens))), None)
    return own or Outline(PRODUCT(), language, tuple(items_of(scene.buttons)))


def news(stack: Stack) -> News:
    display, topics = stack.display, dict[Hashable, Statement]()
    happened, display.told = display.told, []
    for screen in stack.screens:
        topics |= screen.statements()
    if dialog := dialog_in(display.scene()):
        texts = [child.label for child in dialog.children if child.role != "button"]
        topics |= {(dialog.key, text): Statement(text) for text in texts}
        # The reader itself says the title of a dialog that has the focus.
        has_focus = not focused_key(display.focused, dialog.children)
        topics[dialog.key, dialog.label] = Statement(dialog.label, silent=has_focus)
    return News(happened, topics)
