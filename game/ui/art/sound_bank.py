"""The sounds that any front end plays: their samples, and the queue of those that are due.

Samples are made a little at a time, so that no frame waits for them.
"""

import time
from collections.abc import Callable, Generator, Iterator

from assets_src.sound_names import Sound, Tune
from assets_src.sounds import RECIPES, recipe_of
from assets_src.tunes import Bar, bar_of
from game.ui.art.synth import Synth

_BARS_KEPT = 32  # enough for the longest tune to go round without being made again
_LOUDNESS = 1.5  # The ear hears on a curve, and this power makes equal steps of volume sound equal.
_SECONDS_TOO_LATE = 0.3  # A sound that is not ready by then is dropped.


class SoundBank:
    """The samples made so far. One that is not ready is given as None, and `work` makes it next."""

    def __init__(self) -> None:
        self._synth = Synth()
        self._sounds: dict[Bar, bytes] = {}
        self._bars: dict[Bar, bytes] = {}
        self._started: dict[Bar, Generator[None, None, bytes]] = {}
        self._asked: list[Bar] = []
        self._unasked = [Bar(recipe, 0) for ranks in RECIPES.values() for recipe in ranks]

    @property
    def awaited(self) -> bool:
        """Whether something that was asked for is still to be made."""
        return bool(self._asked)

    def sound(self, name: Sound, rank: int) -> bytes | None:
        return self._take(Bar(recipe_of(name, rank), 0), self._sounds)

    def bar(self, tune: Tune, number: int, tension: float) -> bytes | None:
        return self._take(bar_of(tune, number, tension), self._bars)

    def work(self) -> bool:
        """Does about a millisecond of work, and returns whether there was any to do."""
        waiting = self._asked or self._unasked
        if not waiting:
            return False
        piece = waiting[0]
        made = self._bars if piece.seconds else self._sounds
        if piece not in made:
            if piece not in self._started:
                self._started[piece] = self._synth.render(*piece)
            try:
                next(self._started[piece])
                return True
            except StopIteration as finished:
                made[piece] = finished.value
                del self._started[piece]
        del waiting[0]
        if len(self._bars) > _BARS_KEPT:
            del self._bars[next(iter(self._bars))]
        return True

    def _take(self, piece: Bar, made: dict[Bar, bytes]) -> bytes | None:
        if piece not in made and piece not in self._asked:
            self._asked.append(piece)
        return made.get(piece)


class SoundQueue:
    """The part of a speaker that every front end shares: the volume, and what is due to play."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._volume = self._music_share = 1.0
        self._tune: tuple[Tune | None, float] = None, 0.0
        self._due: list[tuple[float, Sound, int]] = []

    def set_volume(self, volume: float, music: float = 1.0) -> None:
        self._volume = min(1.0, max(0.0, volume)) ** _LOUDNESS
        self._music_share = min(1.0, max(0.0, music)) ** _LOUDNESS

    def play(self, name: Sound, rank: int = 1) -> None:
        if self._volume:
            self._due.append((self._clock(), name, rank))

    def music(self, tune: Tune | None, tension: float = 0.0) -> None:
        self._tune = tune, tension

    def _drop_late_sounds(self) -> None:
        self._due = [due for due in self._due if self._clock() - due[0] < _SECONDS_TOO_LATE]

    def _ready_sounds(self, bank: SoundBank) -> Iterator[bytes]:
        for due in list(self._due):
            if samples := bank.sound(*due[1:]):
                self._due.remove(due)
                yield samples
