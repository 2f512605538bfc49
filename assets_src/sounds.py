"""Each sound as a few voices added together. The notes are those of the tunes' key, A minor."""

from assets_src.sound_names import Sound
from assets_src.voices import Pluck, Recipe, Rustle, Tone, hertz, run, strum, tremolo


def _bell(note: str, length: float, level: float, start: float = 0.0) -> Recipe:
    """Overtones fade sooner than the note itself."""
    pitch = hertz(note)
    return (Tone(pitch, length, level, start), Tone(2.76 * pitch, length / 3, level / 4, start))


def _knock(pitch: float, level: float, start: float = 0.0) -> Recipe:
    """Wooden spoons."""
    return (
        Tone(pitch, 0.06, level, start, 0.002, 0.92),
        Tone(2.3 * pitch, 0.03, level / 3, start, 0.002),
        Rustle(1900, 0.02, level / 2, start, 0.002),
    )


def _home(note: str) -> Recipe:
    return (Pluck(hertz(note), 0.42, 0.24), Rustle(1500, 0.04, 0.08))


def _combo(note: str) -> Recipe:
    """A grace note from the fourth below."""
    return (Pluck(hertz(note, -5), 0.08, 0.11), Pluck(hertz(note), 0.3, 0.19, 0.055))


_WIN = (
    *run("G4 C5 E5", 0.085, 0.16, 0.2),
    *tremolo("E5 G5", 0.34, 0.14, 0.255),
    *run("E5 G5", 0.17, 0.2, 0.22, 0.595),
    *tremolo("F5 A5", 0.34, 0.14, 0.935),
    *run("G5 F5 E5 F5", 0.085, 0.13, 0.2, 1.275),
    *tremolo("D5 G5", 0.34, 0.14, 1.615),
    *run("A5 B5", 0.17, 0.2, 0.22, 1.955),
    *tremolo("E5 G5 C6", 0.85, 0.11, 2.295),
    *strum("C5 E5 G5 C6", 0.8, 0.12, 3.23),
    *run("C3 G3 F3 A3 G3 G3 C3 G3", 0.34, 0.32, 0.12, 0.255),
    Pluck(hertz("C3"), 0.8, 0.13, 3.23),
    *_bell("C7", 0.8, 0.05, 3.26),
)

_SINGLE: dict[Sound, Recipe] = {
    "deal": (Rustle(2400, 0.06, 0.16, attack=0.012, bend=0.6), Tone(520, 0.04, 0.04, 0.012)),
    "button": _knock(1050, 0.13),
    "lift": (Rustle(1500, 0.08, 0.14, attack=0.025, bend=1.8), Tone(587, 0.07, 0.06, bend=1.25)),
    "place": (
        Rustle(1300, 0.055, 0.26, attack=0.003, bend=0.6),
        Tone(196, 0.08, 0.08, bend=0.8),
        Tone(660, 0.06, 0.13, bend=0.85),
    ),
    "flip": (
        Rustle(1600, 0.07, 0.12, attack=0.03, bend=1.9),
        Rustle(2200, 0.04, 0.14, 0.055, 0.003),
        Tone(1175, 0.08, 0.06, 0.055),
    ),
    "refuse": (
        *strum("D#4 A4", 0.085, 0.15),
        *_knock(760, 0.1),
        *strum("C4 F#4", 0.13, 0.15, 0.11),
        *_knock(620, 0.1, 0.11),
    ),
    "undo": (Rustle(2400, 0.1, 0.07, attack=0.04, bend=0.45), *run("E5 A4", 0.06, 0.12, 0.15)),
    "combo_break": (
        Rustle(2600, 0.05, 0.12, attack=0.002, bend=0.5),
        Tone(988, 0.26, 0.08, bend=0.55),
        *run("B4 G#4 F4", 0.055, 0.09, 0.12),
    ),
    "column": (Rustle(900, 0.26, 0.09, attack=0.12, bend=3.2), *run("G4 D5 G5", 0.06, 0.3, 0.13)),
    "suit": (
        *run("C5 E5 G5", 0.05, 0.12, 0.13),
        *tremolo("G5 C6", 0.38, 0.1, 0.15),
        *strum("E5 G5 C6", 0.55, 0.1, 0.55),
        *_bell("C7", 0.55, 0.04, 0.56),
    ),
    "passed": (
        *run("E5 A5 B5", 0.07, 0.12, 0.17),
        *tremolo("A5 C6 E6", 0.42, 0.08, 0.21),
        *strum("C5 E5 A5 E6", 0.7, 0.1, 0.65),
        *_bell("A6", 0.7, 0.07, 0.67),
    ),
    # She rocks twice, and comes apart with a pop, in time with the picture.
    "doll": (
        *_knock(820, 0.1, 0.3),
        *_knock(700, 0.1, 0.45),
        Tone(520, 0.09, 0.2, 0.6, 0.003, 2.2),
        *run("E5 C5 A4", 0.11, 0.26, 0.13, 0.76),
    ),
    "stuck": (
        *run("E5 D5 C5", 0.2, 0.24, 0.19),
        *tremolo("G#4 B4", 0.4, 0.1, 0.6),
        *strum("C4 E4 A4", 0.75, 0.12, 1.04),
    ),
    "solved": (*run("E5 G5", 0.07, 0.12, 0.19), *strum("E5 G5 C6", 0.45, 0.13, 0.14)),
    "mistake": (
        *strum("A4 A#4 E5", 0.13, 0.12),
        *strum("E4 F4 A#4", 0.36, 0.13, 0.14),
        Tone(740, 0.36, 0.08, 0.14, bend=0.72),
    ),
    "time_up": (
        *tremolo("E5 G#5 D6", 0.46, 0.1),
        *strum("A3 E4 A4 C5 A5", 0.85, 0.1, 0.5),
        *_bell("A5", 1.0, 0.09, 0.5),
    ),
    "win": _WIN,
    "best": (
        *run("G5 G5 G5", 0.09, 0.09, 0.19),
        *tremolo("G5 C6 E6", 0.46, 0.09, 0.27),
        *_bell("G6", 0.6, 0.07, 0.73),
        *strum("G5 C6 E6", 0.5, 0.1, 0.73),
    ),
    "unlock": (
        *_knock(700, 0.13),
        *_knock(930, 0.13, 0.09),
        *run("C5 D5 E5 G5 A5 C6", 0.055, 0.3, 0.11, 0.22),
        *tremolo("C6 E6", 0.38, 0.08, 0.56),
        *_bell("G6", 0.7, 0.08, 0.94),
    ),
}

_SCALE = ("E4", "F4", "G4", "A4", "B4", "C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6")
_PENTATONIC = ("G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6")
_STARS = (("G4 C5 E5", "E6"), ("C5 E5 G5", "G6"), ("E5 G5 C6", "C7"))

RECIPES: dict[Sound, tuple[Recipe, ...]] = {
    **{name: (recipe,) for name, recipe in _SINGLE.items()},
    "home": tuple(map(_home, _SCALE)),
    "combo": tuple(map(_combo, _PENTATONIC)),
    "tally": tuple((Pluck(hertz(note), 0.055, 0.15),) for note in _SCALE[-8:]),
    "star": tuple((*strum(chord, 0.4, 0.11), *_bell(top, 0.5, 0.07)) for chord, top in _STARS),
    "tick": tuple(_knock(1180 + 110 * step, 0.16 + 0.015 * step) for step in range(5)),
}
"""A recipe for each rank, from 1 up."""


def recipe_of(name: Sound, rank: int) -> Recipe:
    """A rank out of range is taken as the nearest."""
    ranks = RECIPES[name]
    return ranks[min(max(rank, 1), len(ranks)) - 1]
