"""What every `Speaker` takes note of, to be played once the sound bank has made it."""

import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from assets_src.sound_names import Sound, Tune

if TYPE_CHECKING:
    from game.ui.art.sound_bank import SoundBank

_LOUDNESS = 1.5  # the ear hears on a curve; this power makes equal steps of volume sound equal
_SECONDS_TOO_LATE = 0.3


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

    def _ready_sounds(self, bank: "SoundBank") -> Iterator[bytes]:
        for due in list(self._due):
            if samples := bank.sound(*due[1:]):
                self._due.remove(due)
                yield samples
