"""Sound, music and vibration."""

import math
from typing import TYPE_CHECKING

from assets_src.sound_names import Sound, Tune
from game.frontends.web.host import Output
from game.ui.art.sound_bank import SoundQueue

if TYPE_CHECKING:
    from game.ui.art.sound_bank import SoundBank

_VIBRATION_MS: dict[Sound, int] = {"lift": 6, "place": 10, "home": 10, "refuse": 25, "win": 40}
# In seconds.
_MUSIC_AHEAD = 0.4
_TIME_FOR_WORK, _PAUSE_IN_WORK = 0.004, 0.008


class Audio(SoundQueue):
    """The page's `Speaker`. Sounds start in `work`. Muting it stops the vibration too."""

    def __init__(self, output: Output) -> None:
        super().__init__()
        self._output = output
        self._bank: SoundBank | None = None
        self._playing: Tune | None = None
        self._next_bar = 0

    def set_volume(self, volume: float, music: float = 1.0) -> None:
        super().set_volume(volume, music)
        self._output.set_volumes(self._volume, self._volume * self._music_share)

    def play(self, name: Sound, rank: int = 1) -> None:
        super().play(name, rank)
        if self._volume and name in _VIBRATION_MS:
            self._output.vibrate(_VIBRATION_MS[name])

    def work(self, hurried: bool) -> float:
        """Gives the seconds until it is needed again. If `hurried`, it prepares nothing ahead."""
        self._drop_late_sounds()
        if not (self._volume and self._output.running):
            return math.inf
        if self._bank is None:
            from game.ui.art.sound_bank import SoundBank  # not needed for the first frame

            self._bank = SoundBank()
        bank, began, more = self._bank, self._clock(), True
        self._start_what_is_ready(bank)
        while more and (bank.awaited or not hurried) and self._clock() < began + _TIME_FOR_WORK:
            more = bank.work()
        until_next_bar = self._start_what_is_ready(bank)
        return _PAUSE_IN_WORK if more or bank.awaited else max(_PAUSE_IN_WORK, until_next_bar)

    def _start_what_is_ready(self, bank: "SoundBank") -> float:
        from game.ui.art.synth import RATE

        output = self._output
        for sound in self._ready_sounds(bank):
            output.play(sound, RATE)
        tune, tension = self._tune if self._music_share else (None, 0.0)
        if tune != self._playing:
            self._playing, self._next_bar = tune, 0
            output.fade_music()
        if tune is None:
            return math.inf
        bar = bank.bar(tune, self._next_bar, round(tension, 2))
        if bar and output.music_left <= _MUSIC_AHEAD:
            output.queue_bar(bar, RATE)
            self._next_bar += 1
            return 0.0
        return output.music_left - _MUSIC_AHEAD
