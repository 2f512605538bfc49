"""Which of several fingers, and the mouse, is playing.

One contact plays at a time. Another waits while that one may be a tap or is dragging, and otherwise
takes over, so a resting thumb or palm holds up nobody.
"""

import math
from collections.abc import Hashable, Iterator

from game.ui.toolkit.input import Pointer

_TAP_SECONDS = 0.3
_PAUSE_IN_A_DRAG = 1.0
_RESTING_SECONDS = 8.0  # a press this long is not meant, and its release does nothing
_WOBBLE = 20  # in the small stage's pixels


class _Contact:
    """A finger or the mouse, from its press onwards."""

    def __init__(self, down: Pointer, now: float) -> None:
        self.down = self.latest = down
        self.began = now
        self.travelled = -math.inf  # When it last moved by more than a wobble.
        self._anchor = down.at

    def follow(self, pointer: Pointer, now: float, wobble: float) -> None:
        self.latest = pointer
        if math.dist(pointer.at, self._anchor) > wobble:
            self._anchor, self.travelled = pointer.at, now

    def replay(self) -> list[Pointer]:
        return [self.down] if self.latest is self.down else [self.down, self.latest]


class Pointers:
    """The contacts in one zone of the screen: the one that plays, and those that wait or rest.

    Each method is told whether the one that plays is `holding` a card or a button.
    """

    def __init__(self, scale: float) -> None:
        self._wobble = _WOBBLE * scale
        self._playing: _Contact | None = None
        self._waiting: dict[Hashable, _Contact] = {}
        self._set_aside: dict[Hashable, _Contact] = {}

    def read(self, pointer: Pointer, now: float, holding: bool) -> Iterator[Pointer]:
        """What the screen should be given for this input."""
        source, playing = pointer.source, self._playing
        if pointer.phase == "down":
            self._set_aside.pop(source, None)
            self._waiting[source] = _Contact(pointer, now)
            # A source that presses again has lost its release.
            yield from self.advance(
                now, holding and not (playing and playing.down.source == source)
            )
        elif playing and source == playing.down.source:
            playing.follow(pointer, now, self._wobble)
            if pointer.phase == "move":
                yield pointer
            else:
                yield from self._finish(playing, now)
        elif contact := self._waiting.get(source):
            contact.follow(pointer, now, self._wobble)
        elif contact := self._set_aside.get(source):
            contact.follow(pointer, now, self._wobble)
            if pointer.phase != "move":
                del self._set_aside[source]
            elif contact.travelled == now and not self._is_busy(now, holding):
                yield from self._hand_over(self._set_aside.pop(source), now)

    def advance(self, now: float, holding: bool) -> Iterator[Pointer]:
        """Call every frame: a contact may have waited long enough."""
        if self._playing and now - self._playing.travelled < _PAUSE_IN_A_DRAG and holding:
            self._drop_finished()
            self._set_aside |= self._waiting
            self._waiting.clear()
        elif self._waiting and not self._is_busy(now, holding):
            yield from self._hand_over(self._waiting.pop(next(iter(self._waiting))), now)

    def _is_busy(self, now: float, holding: bool) -> bool:
        playing = self._playing
        if playing is None or not holding:
            return False
        return now - playing.began < _TAP_SECONDS or now - playing.travelled < _PAUSE_IN_A_DRAG

    def _hand_over(self, contact: _Contact, now: float) -> Iterator[Pointer]:
        if playing := self._playing:
            self._set_aside[playing.down.source] = playing
            yield playing.latest._replace(phase="cancel")
        self._playing = contact
        yield from contact.replay()
        if contact.latest.phase == "up":
            self._playing = None
            self._set_aside.clear()

    def _finish(self, contact: _Contact, now: float) -> Iterator[Pointer]:
        """The playing contact lifts. Any that rested or brushed the screen are forgotten."""
        rested = now - contact.began > _RESTING_SECONDS and contact.travelled < contact.began
        self._playing = None
        self._set_aside.clear()
        self._drop_finished()
        yield contact.latest._replace(phase="cancel") if rested else contact.latest
        yield from self.advance(now, holding=False)

    def _drop_finished(self) -> None:
        self._waiting = {s: c for s, c in self._waiting.items() if c.latest.phase != "up"}
