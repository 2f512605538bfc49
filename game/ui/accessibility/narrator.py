"""Turns how things stand into what is new, so that a screen reader says each thing once."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from game.text.message import aloud, as_sentence
from game.ui.toolkit.outline import Statement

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
