"""Sound recipes to WAV files in memory."""

import math
import random
import struct
from collections.abc import Generator, Iterator
from itertools import islice
from operator import add

from assets_src.sounds import Recipe, Rustle, Tone

RATE = 22050
_SAMPLES_AT_ONCE = 4096
_FULL_SCALE = 32767
_FADED = 0.012  # the share of its level that a voice decays to; subtracted, so that it ends on 0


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


def _wav(frames: bytes) -> bytes:
    layout = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16)
    chunks = b"WAVE" + layout + struct.pack("<4sI", b"data", len(frames)) + frames
    return struct.pack("<4sI", b"RIFF", len(chunks)) + chunks


def synthesis(recipe: Recipe) -> Generator[None, None, bytes]:
    """Pauses after each millisecond or two of work, and returns a 16-bit mono WAV file."""
    track = [0.0] * (round(max(voice.start + voice.length for voice in recipe) * RATE) + 2)
    for voice in recipe:
        samples, start = _samples(voice), round(voice.start * RATE)
        while piece := list(islice(samples, _SAMPLES_AT_ONCE)):
            span = slice(start, start + len(piece))
            track[span] = map(add, track[span], piece)
            start = span.stop
            yield
    frames = b""
    for start in range(0, len(track), 2 * _SAMPLES_AT_ONCE):
        piece = track[start : start + 2 * _SAMPLES_AT_ONCE]
        frames += struct.pack(f"<{len(piece)}h", *map(int, piece))
        yield
    return _wav(frames)
