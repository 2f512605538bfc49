"""The open screens for a screen reader. A dialog shuts off all that lies under it."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from game.app.stack import Stack
from game.text.language import current
from game.text.message import aloud, as_sentence
from game.text.table import PRODUCT
from game.ui.toolkit.scene import Outline, Statement
from game.ui.toolkit.spoken_items import dialog_in, focused_key, items_of

_PATIENCE_SECONDS = 1.0


class News(NamedTuple):
    """All that the screens have to say at one moment."""

    happened: Sequence[str] = ()  # Each of these is given only once.
    standing: Mapping[Hashable, Statement] = {}  # These are given by topic, while they last.


class Narrator:
    """The memory of what has been said. It holds back "please wait" for a second."""

    def __init__(self) -> None:
        self._told: dict[Hashable, Hashable] = {}
        self._pending_since: dict[Hashable, float] = {}

    @property
    def waiting(self) -> bool:
        """Whether it may have more to say, though nothing changes."""
        return bool(self._pending_since)

    def tell(self, news: News, now: float) -> str:
        sentences, told, pending_since = list(news.happened), {}, {}
        for topic, (text, occasion, pending, silent) in news.standing.items():
            if not text:
                continue
            if not silent and (topic not in self._told or self._told[topic] != occasion):
                since = self._pending_since.get(topic, now)
                if pending and now - since < _PATIENCE_SECONDS:
                    pending_since[topic] = since
                    continue
                sentences.append(text)
            told[topic] = occasion
        self._told, self._pending_since = told, pending_since
        return " ".join(as_sentence(aloud(sentence)) for sentence in sentences if sentence)


def outline(stack: Stack) -> Outline:
    """The top dialog's outline, or else the top screen's, or else a list of the buttons."""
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
