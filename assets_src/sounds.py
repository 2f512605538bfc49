"""Each sound as a few voices added together. Times are in seconds and pitches in hertz."""

from typing import NamedTuple


class Tone(NamedTuple):
    """A sine wave that swells for `attack` and then dies away."""

    pitch: float
    length: float
    level: float
    start: float = 0.0
    attack: float = 0.004
    bend: float = 1.0  # the last pitch, as a multiple of the first


class Rustle(NamedTuple):
    """Noise around one pitch: card sliding over card."""

    pitch: float
    length: float
    level: float
    start: float = 0.0
    attack: float = 0.004
    bend: float = 1.0


Recipe = tuple[Tone | Rustle, ...]

_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_KEYNOTE = 392.0


def _degree(step: int) -> float:
    octave, note = divmod(step, len(_MAJOR_SCALE))
    return _KEYNOTE * 2 ** (octave + _MAJOR_SCALE[note] / 12)


def _chime(step: int, length: float, level: float, start: float = 0.0) -> Recipe:
    """A music-box note: overtones fade sooner than the note itself."""
    pitch = _degree(step)
    return (
        Tone(pitch, length, level, start),
        Tone(2 * pitch, length * 0.55, level * 0.28, start),
        Tone(4 * pitch, length * 0.16, level * 0.12, start),
    )


_FANFARE = ((0, 0.0), (2, 0.11), (4, 0.22), (7, 0.33), (4, 0.55), (7, 0.66))
_LAST_CHORD = ((0, 0.88), (4, 0.9), (7, 0.92), (9, 0.94))

RECIPES: dict[str, Recipe] = {
    "deal": (Rustle(2400, 0.06, 0.16, attack=0.012, bend=0.6), Tone(260, 0.04, 0.07, 0.012)),
    "lift": (Rustle(1500, 0.08, 0.1, attack=0.025, bend=1.8), Tone(392, 0.07, 0.06, bend=1.25)),
    "place": (
        Rustle(1300, 0.055, 0.24, attack=0.003, bend=0.6),
        Tone(196, 0.1, 0.26, bend=0.8),
        Tone(392, 0.05, 0.1),
    ),
    "flip": (
        Rustle(1600, 0.07, 0.12, attack=0.03, bend=1.9),
        Rustle(2200, 0.04, 0.18, 0.055, 0.003),
        Tone(587, 0.06, 0.06, 0.055),
    ),
    "refuse": (
        Tone(247, 0.11, 0.2, attack=0.008),
        Tone(494, 0.07, 0.06, attack=0.008),
        Tone(196, 0.16, 0.2, 0.09, 0.008),
        Tone(392, 0.1, 0.06, 0.09, 0.008),
    ),
    "undo": (
        Rustle(2400, 0.1, 0.07, attack=0.04, bend=0.45),
        Tone(587, 0.09, 0.11),
        Tone(440, 0.14, 0.11, 0.055),
    ),
    "win": (
        *(voice for step, start in _FANFARE for voice in _chime(step, 0.5, 0.2, start)),
        *(voice for step, start in _LAST_CHORD for voice in _chime(step, 1.3, 0.14, start)),
    ),
}

# From Ace to King, up a major scale.
HOME: tuple[Recipe, ...] = tuple(
    (Rustle(1500, 0.04, 0.1), *_chime(step, 0.42, 0.23 - 0.006 * step)) for step in range(13)
)
