"""Plays the game's sounds and music, or stays silent until it can."""

import importlib
import math
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from assets_src.sound_names import Sound, Tune
from game.frontends.sdl.window import standard_error_discarded
from game.ui.art.sound_bank import SoundQueue

if TYPE_CHECKING:
    from game.ui.art.sound_bank import SoundBank

_BUFFER = 512  # 23 ms: too short to hear as a delay, and too long to keep an idle processor busy
_CHANNELS, _MUSIC_CHANNEL = 16, 0
_FADE_MS = 200
# In seconds.
_TIME_FOR_A_PIECE, _TIME_FOR_A_RETRY = 0.006, 0.012
_FIRST_RETRY, _LONGEST_RETRY = 2.0, 30.0
_BETWEEN_LOOKS_AT_THE_MUSIC = 0.1
_SILENCE_BEFORE_CLOSING = 30.0  # An open device is fed silence, which keeps the processor awake.


class Audio(SoundQueue):
    """The desktop's `Speaker`. It is silent until `allow`, so as not to hold up the first frame.

    `play` and `music` only take note. Everything happens in `work`, between frames.
    `log` is told of the first failure to open the device, and of no later one.
    """

    def __init__(
        self, log: Callable[[str], object], clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(clock)
        self._log, self._logged = log, False
        self._allowed = self._wanted = False
        self._bank: SoundBank | None = None
        self._music: _Music | None = None  # there is one while the device is open
        self._retry_at, self._retry_wait = 0.0, 0.0
        self._last_heard, self._dozing, self._has_work = 0.0, False, False

    @property
    def due(self) -> float:
        """The seconds until it needs `work` again."""
        if self._music is None:
            return math.inf
        if self._has_work:
            return 0.0
        return _BETWEEN_LOOKS_AT_THE_MUSIC if self._tune[0] else _SILENCE_BEFORE_CLOSING

    def allow(self) -> None:
        self._allowed = True

    def set_volume(self, volume: float, music: float = 1.0) -> None:
        """At 0 the device is let go."""
        super().set_volume(volume, music)
        if not self._volume:
            self.close()

    def play(self, name: Sound, rank: int = 1) -> None:
        super().play(name, rank)
        self._wanted |= bool(self._volume)

    def device_changed(self, gone: bool) -> None:
        """SDL goes on playing to a device that has gone, so another has to be opened."""
        if gone:
            self.close()
        self._retry_wait = 0.0

    def work(self, spare: Callable[[], float]) -> None:
        """Once a frame. `spare` says how many seconds are left until the next."""
        if self._music is None and self._should_open(spare()):
            self._open()
        self._drop_late_sounds()
        bank, music = self._bank, self._music
        if bank is None or music is None:
            return
        self._start_what_is_ready(bank, music)
        self._has_work = True
        if awaited := bank.awaited:
            bank.work()  # even with no time to spare, or a slow machine would never sound
        while self._has_work and spare() > _TIME_FOR_A_PIECE:
            self._has_work = bank.work()
            if awaited and not bank.awaited:
                awaited = False
                self._start_what_is_ready(bank, music)
        self._has_work |= bank.awaited
        if self._due or pygame.mixer.get_busy():
            self._last_heard = self._clock()
        elif self._clock() - self._last_heard > _SILENCE_BEFORE_CLOSING:
            self.close()
            self._dozing, self._wanted = True, False

    def close(self) -> None:
        self._due.clear()
        if self._music:
            self._music = None
            pygame.mixer.quit()

    def _should_open(self, spare: float) -> bool:
        """Without a device SDL reports no new one, so we look when there is need and time."""
        if not (self._allowed and self._volume):
            return False
        wanted = self._wanted or bool(self._tune[0] and self._music_share)
        if not self._retry_wait:
            return wanted or not self._dozing
        return wanted and spare > _TIME_FOR_A_RETRY and self._clock() >= self._retry_at

    def _open(self) -> None:
        from game.ui.art.sound_bank import SoundBank  # not needed for the first frame
        from game.ui.art.synth import RATE

        self._wanted, self._dozing, self._last_heard = False, False, self._clock()
        try:
            importlib.import_module("pygame.mixer")  # see startup
            with standard_error_discarded():
                pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
        except (pygame.error, ImportError) as error:
            if not self._logged:
                self._logged = True
                self._log(f"The sound device would not open, so the game is silent: {error}\n")
            self._retry_wait = min(_LONGEST_RETRY, 2 * self._retry_wait or _FIRST_RETRY)
            self._retry_at = self._clock() + self._retry_wait
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(_MUSIC_CHANNEL + 1)
        self._bank, self._retry_wait = self._bank or SoundBank(), 0.0
        self._music = _Music(self._bank)

    def _start_what_is_ready(self, bank: "SoundBank", music: "_Music") -> None:
        for samples in self._ready_sounds(bank):
            _sound(samples, self._volume).play()
        tune, tension = self._tune
        volume = self._volume * self._music_share
        music.keep_playing(tune if volume else None, tension, volume)


def _sound(samples: bytes, volume: float) -> "pygame.mixer.Sound":
    sound = pygame.mixer.Sound(buffer=samples)
    sound.set_volume(volume)
    return sound


class _Music:
    """One bar plays while the next waits in the channel's queue, which SDL joins on with no gap."""

    def __init__(self, bank: "SoundBank") -> None:
        self._bank, self._channel = bank, pygame.mixer.Channel(_MUSIC_CHANNEL)
        self._tune: Tune | None = None
        self._number, self._volume = 0, 0.0
        self._queued: bytes | None = None  # bar `_number`, until it begins
        self._queued_for = 0.0

    def keep_playing(self, tune: Tune | None, tension: float, volume: float) -> None:
        channel, tension = self._channel, round(tension, 2)
        if tune != self._tune:
            self._tune, self._number, self._queued = tune, 0, None
            if channel.get_busy():
                channel.queue(_sound(bytes(2), 0))  # the only way to withdraw the bar that waits
                channel.fadeout(_FADE_MS)
        if tune is None:
            return
        if volume != self._volume:
            self._volume = volume
            for sound in filter(None, (channel.get_sound(), channel.get_queue())):
                sound.set_volume(volume)
        if self._queued and not channel.get_queue():
            self._number, self._queued = self._number + 1, None
        if self._queued and tension == self._queued_for:
            return
        if samples := self._bank.bar(tune, self._number, tension):
            if samples is not self._queued:
                channel.queue(_sound(samples, volume))
            self._queued, self._queued_for = samples, tension
