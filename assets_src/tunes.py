"""The music, a bar at a time. Every string is damped by the bar line, so any bar can follow any.

The title is the folk song "In the Field Stood a Birch Tree". Rush opens with the refrain of
"Kalinka" (Ivan Larionov, 1860). Its second half, the table's waltz and all the settings are ours.
"""

from collections.abc import Iterator
from typing import NamedTuple

from assets_src.sound_names import Tune
from assets_src.voices import Pluck, Recipe, Rustle, Tone, Voice, hertz, strum, tremolo

# A bar is its chord, then its melody. A note lasts a quaver, or as many as follow its colon.
_BIRCH_TREE = """
    Am E5 E5 E5 E5 | Dm D5:2 C5 C5 | E B4:2 A4:2 | Am E5 E5 G5 E5 | Dm D5 D5 C5 C5 | E B4:2 A4:2 |
    E B4:3 C5 | Dm D5:2 C5 C5 | E B4:2 A4:2 | E B4:3 C5 | Dm D5:2 C5 C5 | E B4:4 | Am A4:4 | Am
"""
_KALINKA = """
    E D5:2 B4 C5 | E D5:2 B4 C5 | E D5:2 C5 B4 | Am A4:2 E5 E5 |
    E D5:1.5 C5:.5 B4 C5 | E D5:2 B4 C5 | E D5:2 C5 B4 | Am A4:2 G4 B4 |
    C C5 E5 G5 E5 | G D5 G5 B4:2 | Am C5 E5 A5 E5 | E G#5 E5 B4:2 |
    Dm D5 F5 A5 F5 | Am E5 A5 C5:2 | E B4 C5:.5 D5:.5 E5 G#5 | Am A5:2 E5:2
"""
_WALTZ = """
    Am E5:4 A5:2 | Am G5:2 E5:4 | Dm F5:3 E5 D5:2 | Am E5:6 | Dm D5:4 F5:2 | Am E5:2 C5:4 |
    E B4:3 C5 D5:2 | Am C5:6 | C G5:4 E5:2 | G D5:2 G5:4 | F A5:3 G5 F5:2 | C E5:6 |
    Dm F5:4 D5:2 | Am C5:2 E5:4 | E D5:2 C5:2 B4:2 | Am A4:6 | Am | F | Dm | E
"""


class _Chord(NamedTuple):
    """The two notes that the bass alternates, and those that are strummed over them."""

    root: str
    fifth: str
    strings: str


_CHORDS = {
    "Am": _Chord("A2", "E3", "C4 E4 A4"),
    "Dm": _Chord("D3", "A2", "D4 F4 A4"),
    "E": _Chord("E3", "B2", "D4 E4 G#4"),
    "C": _Chord("C3", "G3", "C4 E4 G4"),
    "G": _Chord("G3", "D3", "B3 D4 G4"),
    "F": _Chord("F3", "C3", "C4 F4 A4"),
}


class _Drive(NamedTuple):
    """How hard a dance is played. A note as long as `held` quavers is a tremolo."""

    crotchets_a_minute: int
    held: float = 2
    raised: int = 0
    spoons: int = 0
    octaves: bool = False


# Each key has the five notes of the combo's sound.
_RUSH = (
    _Drive(116, held=4),
    _Drive(130),
    _Drive(146, spoons=2),
    _Drive(164, raised=5, spoons=4, octaves=True),
    _Drive(188, held=1, raised=7, spoons=8, octaves=True),
)
TENSIONS = len(_RUSH)
_WALTZ_QUAVER = 0.4


class Bar(NamedTuple):
    """A stretch of sound. A bar of music has a length, and any other sound has 0."""

    recipe: Recipe
    seconds: float


def _bars(score: str) -> list[list[str]]:
    return [bar.split() for bar in score.split("|")]


SCORES: dict[Tune, list[list[str]]] = {
    "title": 2 * _bars(_BIRCH_TREE),
    "rush": _bars(_KALINKA),
    "table": _bars(_WALTZ),
}


def bar_of(tune: Tune, number: int, tension: float) -> Bar:
    """Tunes go round for ever. Only Rush heeds `tension`, which runs from 0 to 1."""
    score = SCORES[tune]
    number %= len(score)
    chord, melody = _CHORDS[score[number][0]], score[number][1:]
    if tune == "table":
        return Bar(tuple(_waltz(chord, melody)), 6 * _WALTZ_QUAVER)
    if tune == "rush":
        drive = _RUSH[min(max(int(tension * TENSIONS), 0), TENSIONS - 1)]
    else:
        drive = _Drive(96, held=1, octaves=True) if 2 * number >= len(score) else _Drive(96)
    quaver = 30 / drive.crotchets_a_minute
    return Bar(tuple(_dance(chord, melody, drive, quaver)), 4 * quaver)


def _timed(melody: list[str]) -> Iterator[tuple[str, float, float]]:
    """Each note, with its start and length in quavers."""
    start = 0.0
    for written in melody:
        note, _, length = written.partition(":")
        yield note, start, float(length or 1)
        start += float(length or 1)


def _dance(chord: _Chord, melody: list[str], drive: _Drive, quaver: float) -> Iterator[Voice]:
    raised = drive.raised
    for note, start, length in _timed(melody):
        stroke = tremolo if length >= drive.held else strum
        yield from stroke(note, length * quaver, 0.15, start * quaver, raised)
        if drive.octaves:
            yield from strum(note, length * quaver, 0.07, start * quaver, raised + 12)
    for beat, bass in ((0, chord.root), (2, chord.fifth)):
        yield Pluck(hertz(bass, raised), 1.6 * quaver, 0.08, beat * quaver)
        yield from strum(chord.strings, 0.6 * quaver, 0.04, (beat + 1) * quaver, raised)
    for click in range(drive.spoons):
        start = 4 * quaver * click / drive.spoons
        yield Tone(1500 if click % 2 else 1150, 0.035, 0.04, start, 0.002)
        yield Rustle(2600, 0.025, 0.04, start, 0.002)


def _waltz(chord: _Chord, melody: list[str]) -> Iterator[Voice]:
    quaver = _WALTZ_QUAVER
    for note, start, length in _timed(melody):
        yield Pluck(hertz(note), length * quaver, 0.1, start * quaver, soft=True)
    yield Pluck(hertz(chord.root), 6 * quaver, 0.04, soft=True)
    for beat, note in enumerate(chord.strings.split(), 2):
        yield Pluck(hertz(note), (6 - beat) * quaver, 0.04, beat * quaver, soft=True)
