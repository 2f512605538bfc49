"""The passing messages that are shown over the table."""

from collections.abc import Callable

from game.play.ports import Store
from game.text.table import TROUBLES

_SECONDS, _SECONDS_PER_LETTER = 1.5, 0.06


class Notices:
    """One passing message at a time. A warning stays until it can have been read."""

    def __init__(self, store: Store) -> None:
        self._store, self._troubles_told = store, 0
        self._passing = self._trouble = ""  # A warning in `_trouble` is shown first.
        self._age = 0.0
        self.count = 0  # By this a screen reader tells a second, equal notice from the first.
        self._warnings: list[str | Callable[[], str]] = []

    @property
    def current(self) -> str:
        return self._trouble or self._passing

    def say(self, notice: str) -> None:
        self._passing = notice
        self.count += not self._trouble
        self._age = self._age if self._trouble else 0.0

    def warn(self, warning: str | Callable[[], str]) -> None:
        """A function is asked for its words when they are shown, in the language in use then."""
        self._warnings.append(warning)

    def dismiss(self) -> None:
        self._passing = ""

    def advance(self, seconds: float) -> bool:
        """Returns whether the message has changed."""
        shown, troubles = self.current, self._store.troubles
        for kind, path in troubles[self._troubles_told :]:
            self.warn(TROUBLES[kind](name=path.name))
            self._troubles_told += 1
        self._age += seconds
        if shown and self._age > _SECONDS + _SECONDS_PER_LETTER * len(shown):
            self._passing = self._passing if self._trouble else ""
            self._trouble, self._age = "", 0.0
        elif not self._trouble and self._warnings:
            warning = self._warnings.pop(0)
            self._trouble, self._age = warning if isinstance(warning, str) else warning(), 0.0
        return self.current != shown
