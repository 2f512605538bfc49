"""Recipes to samples: 16-bit mono, in the machine's byte order."""

import math
import random
from array import array
from collections.abc import Generator, Iterator
from itertools import islice
from operator import add

from assets_src.voices import Pluck, Recipe, Rustle, Tone

RATE = 22050
_SAMPLES_AT_ONCE = 2048
_FULL_SCALE = 32767
_FADED = 0.012  # the share of its level that a voice decays to; subtracted, so that it ends on 0

_STROKE, _DAMPING = round(0.0015 * RATE), round(0.03 * RATE)
_PLUCKED_AT = 0.13  # of the string's length, from the bridge
_HIGHEST_PARTIAL, _MOST_PARTIALS = 7000, 24
# The small triangular body: each resonance's pitch, its width in octaves, and its strength.
_BODY = ((620, 0.45, 0.9), (1250, 0.5, 1.3), (2700, 0.5, 1.4))


def _envelope(voice: Tone | Rustle) -> Iterator[float]:
    rising = max(1, round(voice.attack * RATE))
    falling = round(voice.length * RATE) - rising
    level = voice.level * _FULL_SCALE
    for step in range(rising):
        yield level * (1 - _FADED) * math.sin(step / rising * math.pi / 2) ** 2
    floor, decay = level * _FADED, _FADED ** (1 / falling)
    for _ in range(falling):
        level *= decay
        yield level - floor


def _samples(voice: Tone | Rustle) -> Iterator[float]:
    turn, glide = math.tau * voice.pitch / RATE, voice.bend ** (1 / (voice.length * RATE))
    if isinstance(voice, Tone):
        phase = 0.0
        for level in _envelope(voice):
            yield level * math.sin(phase)
            phase += turn
            turn *= glide
    else:
        noise = random.Random(voice.pitch).random
        low = band = 0.0
        for level in _envelope(voice):
            # A state-variable filter, of which we hear the band.
            low += turn * band
            band += turn * (2 * noise() - 1 - low - 0.9 * band)
            yield level * band
            turn *= glide


def _plucked_shape(pitch: float, length: int, soft: bool) -> list[float]:
    """One period of a string just let go, heard through the body. It ends at rest."""
    shape = [0.0] * length
    for partial in range(1, min(_MOST_PARTIALS, int(_HIGHEST_PARTIAL / pitch)) + 1):
        heard = 0.45 + sum(
            strength * math.exp(-((math.log2(partial * pitch / centre) / width) ** 2))
            for centre, width, strength in _BODY
        )
        level = heard * math.sin(math.pi * partial * _PLUCKED_AT) / partial ** (2 if soft else 1.3)
        # Phases are spread, so that the same loudness needs a lower peak.
        turn, phase = math.tau * partial / length, 0.9 * partial**2
        shape = [was + level * math.sin(turn * at + phase) for at, was in enumerate(shape)]
    scale = _FULL_SCALE / max(map(abs, shape))
    still = min(range(length), key=lambda at: abs(shape[at - 1]) + abs(shape[at - 2]))
    return [sample * scale for sample in shape[still:] + shape[:still]]


def _string(pitch: float, soft: bool) -> Iterator[float]:
    """Karplus and Strong's loop, with Jaffe and Smith's all-pass filter to put it in tune."""
    smoothing = min(0.5, ((110 if soft else 75) / pitch) ** 1.4)  # less where it is done oftener
    length = int(RATE / pitch - smoothing - 0.5)
    rest, turn = RATE / pitch - smoothing - length, math.tau * pitch / RATE
    tuning = math.sin((1 - rest) * turn / 2) / math.sin((1 + rest) * turn / 2)
    rings = (2.6 if soft else 1.3) * (440 / pitch) ** 0.3  # seconds to fall by 60 dB
    kept = 0.001 ** (1 / (rings * pitch))
    of_this, of_last = kept * (1 - smoothing), kept * smoothing
    period = _plucked_shape(pitch, length, soft)
    last = smoothed = tuned = 0.0
    while True:
        yield from period
        for at, sample in enumerate(period):
            before, smoothed, last = smoothed, of_this * sample + of_last * last, sample
            period[at] = tuned = tuning * (smoothed - tuned) + before


class Synth:
    """The maker of samples. It keeps each string's ring, so a note played again costs little."""

    def __init__(self) -> None:
        self._strings: dict[tuple[float, bool], tuple[array[float], Iterator[float]]] = {}

    def render(self, recipe: Recipe, seconds: float = 0.0) -> Generator[None, None, bytes]:
        """Pauses after about a millisecond of work. It lasts `seconds`, or until its last voice."""
        seconds = seconds or max(voice.start + voice.length for voice in recipe)
        track = [0.0] * round(seconds * RATE)
        for voice in recipe:
            start = round(voice.start * RATE)
            for piece in self._pluck(voice) if isinstance(voice, Pluck) else _pieces(voice):
                span = slice(start, start + len(piece))
                track[span] = map(add, track[span], piece)
                start = span.stop
                yield
        samples = array("h")
        while track:
            samples.extend(map(int, track[: 2 * _SAMPLES_AT_ONCE]))
            del track[: 2 * _SAMPLES_AT_ONCE]
            yield
        return samples.tobytes()

    def _pluck(self, voice: Pluck) -> Iterator[list[float]]:
        key, level, length = (voice.pitch, voice.soft), voice.level, round(voice.length * RATE)
        if key not in self._strings:
            self._strings[key] = array("f"), _string(*key)
        ring, more = self._strings[key]
        damped = length - min(_DAMPING, length // 2)
        for start, stop in ((0, _STROKE), (_STROKE, damped), (damped, length)):
            for first in range(start, stop, _SAMPLES_AT_ONCE):
                last = min(stop, first + _SAMPLES_AT_ONCE)
                ring.extend(islice(more, max(0, last - len(ring))))
                if start == _STROKE:
                    yield [level * sample for sample in ring[first:last]]
                else:
                    silent_at, slope = length - 1 if start else 0, level / (stop - start)
                    yield [slope * abs(at - silent_at) * ring[at] for at in range(first, last)]


def _pieces(voice: Tone | Rustle) -> Iterator[list[float]]:
    samples = _samples(voice)
    while piece := list(islice(samples, _SAMPLES_AT_ONCE)):
        yield piece
