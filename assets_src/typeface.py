"""A rounded sans-serif, drawn as the centre lines of a round pen.

y runs up from the baseline; the heights below are the lines that letters share. Commands:

    M x y    move             H x      across          X x y    quarter turn, leaving across
    L x y    straight         V y      up or down      Y x y    quarter turn, leaving upright
    C ...    cubic curve      D x y    dot             E y      as V, to end on a whole pixel

This much is what English needs. The rest is in typeface_extended.py.
"""

from typing import NamedTuple

DESCENDER, BASELINE, X_HEIGHT, CAP_HEIGHT, ASCENDER = -4.0, 0.0, 10.0, 14.0, 15.0
FLAG = 17.0  # At least one pixel above the capitals and digits.


class Accent(NamedTuple):
    """A mark, drawn from its own lower left corner and fitted to whole pixels over a letter."""

    width: float
    height: float
    strokes: str
    least: tuple[int, int]  # the columns and rows of pixels that tell it from the others
    shift: float = 0.0  # to the right of the letter's middle
    below: bool = False


class Glyph(NamedTuple):
    """One character's strokes, and the hints that keep it clear at small sizes."""

    width: float
    left: float  # the space it keeps on each side
    right: float
    strokes: str
    # For a dense letter: each x that must fall on a column of pixels, up to its width, with the
    # clear pixels to keep since the last one. With none to keep, it is still one column further.
    columns: tuple[tuple[float, int], ...] = ()
    symmetric: bool = False  # it needs a middle pixel, or its centre stroke smears across two
    lower_case: bool = False
    least_x_height: int = 0  # in pixels
    accent: Accent | None = None
    small: str = ""  # These strokes take the place of the others at the smallest sizes.


# Side space: the more air a shape already holds at its edge, the less it needs.
STEM, ROUND, OPEN, SLANT = 1.35, 1.0, 0.65, 0.4

_BOWL = "M0 5 Y4.2 10 X8.4 5 Y4.2 0 X0 5"
_RING = "M0 7 Y5.8 14 X11.6 7 Y5.8 0 X0 7"
_ARCH = "M0 6 Y4.3 10 X8 6.2 V0"

_LOWER = {
    "a": Glyph(
        7.8, ROUND, 1.25,
        "M1 9.3 C1.9 9.8 3 10 4.1 10 X7.8 6.6 V0 M7.8 5.4 H4 X0 2.6 Y3.2 0 X7.8 3.8",
    ),
    "b": Glyph(8.4, STEM, ROUND, f"M0 15 V0 {_BOWL}"),
    "c": Glyph(7.4, ROUND, OPEN, "M7.4 9 C6.6 9.7 5.6 10 4.5 10 X0 5 Y4.5 0 C5.6 0 6.6 .3 7.4 1"),
    "d": Glyph(8.4, ROUND, STEM, f"M8.4 15 V0 {_BOWL}"),
    "e": Glyph(8.2, ROUND, ROUND, "M0 5.3 H8.2 Y4.3 10 X0 5 Y4.7 0 C5.7 0 6.7 .2 7.5 .8"),
    "f": Glyph(5.8, SLANT, 0.2, "M1.9 0 V11.8 Y5 15 H5.8 M0 10 H5.5"),
    "g": Glyph(
        8.4, ROUND, STEM,
        "M8.4 10 V0 Y4.2 -4 C3 -4 1.9 -3.8 1 -3.3 M0 5.2 Y4.2 10 X8.4 5.2 Y4.2 .4 X0 5.2",
    ),
    "h": Glyph(8, STEM, 1.25, f"M0 15 V0 {_ARCH}"),
    "i": Glyph(0, STEM, STEM, "M0 10 V0 D0 14.4"),
    "j": Glyph(2.6, -0.7, STEM, "M2.6 10 V-1.4 Y0 -4 D2.6 14.4"),
    "k": Glyph(7.2, STEM, SLANT, "M0 15 V0 M6.8 10 L0 4 M2.4 5.8 L7.2 0"),
    "l": Glyph(2.2, STEM, 0.5, "M0 15 V2.3 Y2.2 0"),
    "m": Glyph(
        13.4, STEM, 1.25,
        "M0 10 V0 M0 6.2 Y3.6 10 X6.7 6.4 V0 M6.7 6.2 Y10.3 10 X13.4 6.4 V0",
    ),
    "n": Glyph(8, STEM, 1.25, f"M0 10 V0 {_ARCH}"),
    "o": Glyph(8.4, ROUND, ROUND, _BOWL),
    "p": Glyph(8.4, STEM, ROUND, f"M0 10 V-4 {_BOWL}"),
    "q": Glyph(8.4, ROUND, STEM, f"M8.4 10 V-4 {_BOWL}"),
    "r": Glyph(5, STEM, SLANT, "M0 10 V0 M0 5.6 Y4.4 10 H5"),
    "s": Glyph(
        7, 0.9, 0.9,
        "M6.5 9.3 C5.7 9.8 4.7 10 3.6 10 X0 7.5 C0 4.2 7 5.9 7 2.6 Y3.4 0 C2.1 0 .9 .3 0 .9",
    ),
    "t": Glyph(5.8, SLANT, OPEN, "M1.8 13.2 V3 Y4.8 0 H5.8 M0 10 H5.6"),
    "u": Glyph(8, 1.25, STEM, "M8 10 V0 M8 4 Y3.7 0 X0 3.8 V10"),
    "v": Glyph(8.2, SLANT, SLANT, "M0 10 L4.1 0 L8.2 10"),
    "w": Glyph(13.2, 0.5, 0.5, "M0 10 L3.2 0 L6.6 9.6 L10 0 L13.2 10"),
    "x": Glyph(7.8, OPEN, OPEN, "M0 10 L7.8 0 M7.8 10 L0 0"),
    "y": Glyph(8.2, SLANT, SLANT, "M0 10 L4.1 0 M8.2 10 L3.4 -1.8 C2.8 -3.3 2 -4 .6 -4"),
    "z": Glyph(7.2, 0.8, 0.8, "M.2 10 H7.2 L0 0 H7.2"),
}  # fmt: skip

_UPPER = {
    "A": Glyph(11.4, SLANT, SLANT, "M0 0 L5.7 14 L11.4 0 M1.8 4.2 H9.6"),
    "B": Glyph(9, 1.5, ROUND, "M0 7.3 H4.8 X8.4 10.7 Y4.6 14 H0 V0 H5 X9 3.7 Y4.8 7.3"),
    "C": Glyph(
        10.2, ROUND, OPEN, "M10.2 12.7 C9.1 13.6 7.8 14 6.2 14 X0 7 Y6.2 0 C7.8 0 9.1 .4 10.2 1.3"
    ),
    "D": Glyph(10.4, 1.5, ROUND, "M0 0 V14 H4 X10.4 7 Y4 0 H0"),
    "E": Glyph(8, 1.5, 0.8, "M8 14 H0 V0 H8 M0 7.2 H7.2"),
    "F": Glyph(7.8, 1.5, OPEN, "M7.8 14 H0 V0 M0 7.1 H7"),
    "G": Glyph(
        10.8, ROUND, 1.2,
        "M10.3 12.8 C9.2 13.6 7.9 14 6.3 14 X0 7 Y6.3 0 C8 0 9.5 .3 10.8 1 V6.6 H6.6",
    ),
    "H": Glyph(10, 1.5, 1.5, "M0 0 V14 M10 0 V14 M0 7.2 H10"),
    "I": Glyph(0, 1.5, 1.5, "M0 0 V14"),
    "J": Glyph(6.4, SLANT, STEM, "M6.4 14 V4 Y2.8 0 C1.7 0 .8 .3 0 1"),
    "K": Glyph(9.4, 1.5, SLANT, "M0 0 V14 M9 14 L0 5.2 M3 8 L9.4 0"),
    "L": Glyph(7.6, 1.5, SLANT, "M0 14 V0 H7.6"),
    "M": Glyph(12.8, 1.5, 1.5, "M0 0 V14 L6.4 3 L12.8 14 V0"),
    "N": Glyph(10.2, 1.5, 1.5, "M0 0 V14 L10.2 0 V14"),
    "O": Glyph(11.6, ROUND, ROUND, _RING),
    "P": Glyph(8.8, 1.5, OPEN, "M0 0 V14 H4.6 X8.8 9.9 Y4.6 5.8 H0"),
    "Q": Glyph(11.6, ROUND, ROUND, f"{_RING} M6.8 3.2 L11.2 -1.8"),
    "R": Glyph(9.2, 1.5, OPEN, "M0 0 V14 H4.6 X8.8 10.1 Y4.6 6.3 H0 M4.8 6.3 L9.2 0"),
    "S": Glyph(
        9, 0.9, 0.9,
        "M8.3 13 C7.3 13.7 6 14 4.6 14 X0 10.5 C0 5.8 9 8.4 9 3.6 Y4.3 0 C2.7 0 1.2 .4 0 1.2",
    ),
    "T": Glyph(10.2, SLANT, SLANT, "M0 14 H10.2 M5.1 14 V0"),
    "U": Glyph(10, STEM, STEM, "M0 14 V5 Y5 0 X10 5 V14"),
    "V": Glyph(11, SLANT, SLANT, "M0 14 L5.5 0 L11 14"),
    "W": Glyph(17, SLANT, SLANT, "M0 14 L4.1 0 L8.5 13.6 L12.9 0 L17 14"),
    "X": Glyph(10, OPEN, OPEN, "M0 0 L10 14 M0 14 L10 0"),
    "Y": Glyph(10.2, SLANT, SLANT, "M0 14 L5.1 6.2 L10.2 14 M5.1 6.2 V0"),
    "Z": Glyph(9.2, 0.8, 0.8, "M.2 14 H9.2 L0 0 H9.2"),
}  # fmt: skip

_FIGURES = {
    "0": "M0 7 Y4.2 14 X8.4 7 Y4.2 0 X0 7",
    "1": "M1 11.4 L4.8 14 V0 M1 0 H8.4",
    "2": "M.3 12.4 C1.3 13.5 2.6 14 4.1 14 X8 10.3 C8 7 3.6 4.2 0 0 H8.4",
    "3": "M.4 12.9 C1.4 13.6 2.6 14 4 14 X8 10.7 Y3.8 7.3 H2.9 M3.8 7.3 X8.4 3.7 Y4 0 "
    "C2.5 0 1.1 .4 0 1.2",
    "4": "M6.5 0 V14 L0 3.8 H8.4",
    "5": "M7.6 14 H1 L.5 8.4 H3.8 X8.4 4.3 Y3.9 0 C2.5 0 1.1 .4 0 1.2",
    "6": "M7.2 13.5 C6.6 13.8 5.8 14 5 14 X0 6.6 V4.6 Y4.3 0 X8.4 4.3 Y4.3 8.6 X0 4.6",
    "7": "M0 14 H8.4 L2.6 0",
    "8": "M4.2 7.4 X.4 10.7 Y4.2 14 X8 10.7 Y4.2 7.4 X0 3.7 Y4.2 0 X8.4 3.7 Y4.2 7.4",
    "9": "M1.2 .5 C1.8 .2 2.6 0 3.4 0 X8.4 7.4 V9.4 Y4.1 14 X0 9.7 Y4.1 5.4 X8.4 9.4",
}

_MARKS = {
    " ": Glyph(0, 1.9, 1.9, ""),
    "!": Glyph(0, 1.5, 1.5, "M0 14 V4.8 D0 0"),
    '"': Glyph(4, ROUND, ROUND, "M0 14 V10.4 M4 14 V10.4"),
    "#": Glyph(10.4, 0.8, 0.8, "M2.4 0 L3.6 14 M6.8 0 L8 14 M0 4.4 H10 M.4 9.6 H10.4"),
    "$": Glyph(
        8.4, ROUND, ROUND,
        "M7.8 12 C6.8 12.7 5.6 13 4.2 13 X0 10 C0 6 8.4 8.2 8.4 4 Y4.2 1 C2.6 1 1.2 1.4 0 2.1 "
        "M4.2 15.6 V-1.8",
    ),
    "%": Glyph(
        14, ROUND, ROUND,
        "M0 11 Y2.4 14 X4.8 11 Y2.4 8 X0 11 M9.2 3 Y11.6 6 X14 3 Y11.6 0 X9.2 3 M11 14 L3 0",
    ),
    "&": Glyph(
        11.4, ROUND, OPEN,
        "M11.4 0 L3.2 8.6 C2.3 9.6 1.8 10.4 1.8 11.4 Y4.7 14 X7.6 11.4 C7.6 7.8 0 7.8 0 3.6 "
        "Y4.2 0 C7.4 0 9.6 2.4 10.4 6.4",
    ),
    "'": Glyph(0, ROUND, ROUND, "M0 14 V10.4"),
    "(": Glyph(3.2, 1.2, OPEN, "M3.2 15 C1.1 12.4 0 9.4 0 6 C0 2.6 1.1 -.4 3.2 -3"),
    ")": Glyph(3.2, OPEN, 1.2, "M0 15 C2.1 12.4 3.2 9.4 3.2 6 C3.2 2.6 2.1 -.4 0 -3"),
    "*": Glyph(7, 0.8, 0.8, "M3.5 14 V6.4 M0 12.2 L7 8.2 M7 12.2 L0 8.2"),
    "+": Glyph(8.4, ROUND, ROUND, "M0 6.4 H8.4 M4.2 2.2 V10.6"),
    ",": Glyph(1.4, SLANT, ROUND, "D1.4 0 M1.4 0 C1.4 -1.2 .9 -2.2 0 -3"),
    "-": Glyph(4.4, ROUND, ROUND, "M0 5.4 H4.4"),
    ".": Glyph(0, 1.2, 1.2, "D0 0"),
    "/": Glyph(5.6, SLANT, SLANT, "M0 -1.4 L5.6 15"),
    ":": Glyph(0, 1.5, 1.5, "D0 0 D0 9.2"),
    ";": Glyph(1.4, OPEN, STEM, "D1.4 9.2 D1.4 0 M1.4 0 C1.4 -1.2 .9 -2.2 0 -3"),
    "<": Glyph(7.4, ROUND, ROUND, "M7.4 10.8 L0 6.4 L7.4 2"),
    "=": Glyph(8.4, ROUND, ROUND, "M0 4.2 H8.4 M0 8.8 H8.4"),
    ">": Glyph(7.4, ROUND, ROUND, "M0 10.8 L7.4 6.4 L0 2"),
    "?": Glyph(
        7.2, OPEN, ROUND, "M0 12.7 C.9 13.6 2.1 14 3.5 14 X7.2 10.9 C7.2 7.8 3.2 7.8 3.2 4.6 D3.2 0"
    ),
    "@": Glyph(
        15, ROUND, ROUND,
        "M4.4 6 Y7.4 9.4 X10.4 6 Y7.4 2.6 X4.4 6 M10.4 9.4 V4.6 Y12.4 2.4 X15 6.6 Y7.6 14 "
        "X0 6 Y7.6 -2 H10.4",
    ),
    "[": Glyph(3.2, 1.5, OPEN, "M3.2 15 H0 V-3 H3.2"),
    "\\": Glyph(5.6, SLANT, SLANT, "M0 15 L5.6 -1.4"),
    "]": Glyph(3.2, OPEN, 1.5, "M0 15 H3.2 V-3 H0"),
    "^": Glyph(7.6, ROUND, ROUND, "M0 8 L3.8 14 L7.6 8"),
    "_": Glyph(8.4, SLANT, SLANT, "M0 -2.6 H8.4"),
    "`": Glyph(2.4, ROUND, ROUND, "M0 15 L2.4 12.2"),
    "{": Glyph(4.8, OPEN, OPEN, "M4.8 15 X2.4 12.6 V8.6 Y0 6 X2.4 3.4 V-.6 Y4.8 -3"),
    "|": Glyph(0, 1.8, 1.8, "M0 15 V-4"),
    "}": Glyph(4.8, OPEN, OPEN, "M0 15 X2.4 12.6 V8.6 Y4.8 6 X2.4 3.4 V-.6 Y0 -3"),
    "~": Glyph(9, ROUND, ROUND, "M0 5.4 Y2.3 7.8 C4 7.8 5 5 6.7 5 X9 7.4"),
    "…": Glyph(9.6, 1.2, 1.2, "D0 0 D4.8 0 D9.6 0"),
    "–": Glyph(8.4, ROUND, ROUND, "M0 5.4 H8.4"),
    "—": Glyph(16, OPEN, OPEN, "M0 5.4 H16"),
    "‘": Glyph(1.4, 0.8, OPEN, "D0 11 M0 11 C0 12.2 .5 13.2 1.4 14"),
    "’": Glyph(1.4, OPEN, OPEN, "D1.4 14 M1.4 14 C1.4 12.6 .9 11.6 0 10.8"),
    "“": Glyph(
        5.8, 0.8, OPEN,
        "D0 11 M0 11 C0 12.2 .5 13.2 1.4 14 D4.4 11 M4.4 11 C4.4 12.2 4.9 13.2 5.8 14",
    ),
    "”": Glyph(
        5.8, OPEN, 0.8,
        "D1.4 14 M1.4 14 C1.4 12.6 .9 11.6 0 10.8 D5.8 14 M5.8 14 C5.8 12.6 5.3 11.6 4.4 10.8",
    ),
    "·": Glyph(0, 1.5, 1.5, "D0 6.4"),
    "×": Glyph(7.6, ROUND, ROUND, "M0 2.2 L7.6 10 M0 10 L7.6 2.2"),
    "←": Glyph(13, ROUND, ROUND, "M13 7 H0 M4.7 11.7 L0 7 L4.7 2.3"),
    "→": Glyph(13, ROUND, ROUND, "M0 7 H13 M8.3 11.7 L13 7 L8.3 2.3"),
    "↑": Glyph(9.4, ROUND, ROUND, "M4.7 0 V14 M0 9.3 L4.7 14 L9.4 9.3"),
    "↓": Glyph(9.4, ROUND, ROUND, "M4.7 14 V0 M0 4.7 L4.7 0 L9.4 4.7"),
    "✓": Glyph(12.6, OPEN, OPEN, "M0 5.6 L4.2 1 L12.6 12.6"),
    "★": Glyph(
        14, OPEN, OPEN,
        "M7 14 L8.9 9 L14 8.7 L10 5.3 L11.4 0 L7 3 L2.6 0 L4 5.3 L0 8.7 L5.1 9 L7 14",
    ),
}  # fmt: skip

GLYPHS: dict[str, Glyph] = {
    **{letter: glyph._replace(lower_case=True) for letter, glyph in _LOWER.items()},
    **_UPPER,
    **{digit: Glyph(8.4, 1.1, 1.1, strokes) for digit, strokes in _FIGURES.items()},
    **_MARKS,
}
GLYPHS |= {sign: GLYPHS[sign]._replace(symmetric=True) for sign in "mvwxyAMTVWXY+*^$…↑↓×★{}"}
REPLACEMENT = Glyph(8, STEM, STEM, "M0 0 V14 H8 V0 H0")
FILLED = frozenset({GLYPHS["★"]})

# A card's index must fit a narrow strip: nothing hangs below the baseline, and the 10 is slim.
RANK_GLYPHS: dict[str, tuple[Glyph, ...]] = {
    **{label: (GLYPHS[label],) for label in "A2356789K"},
    "4": (Glyph(9.4, 1, 1, "M7.2 0 V14 H6.4 L0 4.6 V3.8 H9.4"),),
    "10": (
        Glyph(1.8, 0, 0, "M0 12.4 L1.8 14 V0"),
        Glyph(7.2, 0, 0, "M0 5 V9 Y3.6 14 X7.2 9 V5 Y3.6 0 X0 5"),
    ),
    "J": (Glyph(7.4, 1, 1, "M3.6 14 H7.4 V4 Y3.7 0 X0 3.6"),),
    "Q": (Glyph(12, 1, 1, "M0 7 Y5.4 14 X10.8 7 Y5.4 0 X0 7 M6.2 5 L12 0"),),
}


def kerning_pairs(*classes: tuple[str, str, float]) -> dict[str, float]:
    return {
        left + right: shift
        for lefts, rights, shift in classes
        for left in lefts
        for right in rights
    }


_SMALL_ROUND = "acdegoqs"
KERNING = kerning_pairs(
    ("T", _SMALL_ROUND + "mnpruvwxyz-", -2.2),
    ("Y", _SMALL_ROUND + "-", -1.9),
    ("Y", "mnpru", -1.2),
    ("VW", _SMALL_ROUND, -1.0),
    ("F", _SMALL_ROUND + "ru", -0.7),
    ("K", "eouvwyCGOQ", -0.6),
    ("TVWYFP", "AJ", -1.5),
    ("TVWYFP", ".,…", -1.9),
    ("AL", "TVWY’”'\"", -1.5),
    ("AL", "vwy", -0.7),
    ("A", "CGOQU", -0.5),
    ("DOQU", "AVXY", -0.5),
    ("rvwy", ".,…", -1.1),
    ("rfk", "acdegoq", -0.3),
    ("‘“", "AJ", -1.4),
    ("’", "sd", -0.7),
)
