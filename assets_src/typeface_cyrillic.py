"""Cyrillic letters, in the strokes that typeface.py describes."""

from assets_src.typeface import GLYPHS, OPEN, ROUND, SLANT, STEM, Glyph

# Most small letters have a bar across their middle, and with fewer rows they all look alike.
_LEAST_X_HEIGHT = 5


def _like_latin(letters: str, latin: str) -> dict[str, Glyph]:
    return {letter: GLYPHS[twin] for letter, twin in zip(letters, latin, strict=True)}


_LOWER = {
    **_like_latin("аеорсу", "aeopcy"),
    # In a few pixels the printed form is a 6, so there it takes the written one.
    "б": Glyph(
        8.4, 1.1, ROUND,
        "M0 4.8 Y4.3 9.6 X8.4 4.8 Y4.2 0 X0 4.8 V7.4 C0 12.2 1.4 13.8 4.4 14.3 "
        "C5.8 14.5 6.8 14.6 7.6 15",
        small="M4.2 10 X8.4 5 Y4.2 0 X0 5 Y4.2 10 M5.4 10 L1 14 C1.4 16 2.4 17 4 17 H8",
    ),
    "в": Glyph(7.6, STEM, ROUND, "M0 5.2 H4.4 X7.1 7.6 Y4.2 10 H0 V0 H4.6 X7.6 2.6 Y4.4 5.2"),
    "г": Glyph(6, STEM, SLANT, "M6 10 H0 V0"),
    "д": Glyph(
        10.2, SLANT, OPEN, "M0 0 E-2.8 M0 0 H10.2 E-2.8 M8.5 0 V10 H2.8 V7 C2.8 3.6 2.3 1.3 1 0",
        ((2.8, 0), (8.5, 1), (10.2, 0)),
    ),
    "ж": Glyph(
        12.8, SLANT, SLANT,
        "M6.4 0 V10 M.4 10 L4 5.2 L0 0 M12.4 10 L8.8 5.2 L12.8 0 M4 5.2 H8.8",
        ((6.4, 2), (12.8, 2)),
    ),
    "з": Glyph(
        7, 0.8, ROUND,
        "M.3 9.3 C1.1 9.8 2.1 10 3.3 10 X6.6 7.6 Y3.6 5.2 H2.4 M3.6 5.2 X7 2.6 Y3.3 0 "
        "C2.1 0 .9 .3 0 .8",
    ),
    "и": Glyph(8, STEM, STEM, "M0 10 V0 L8 10 V0", ((8, 3),)),
    "к": Glyph(7, STEM, SLANT, "M0 10 V0 M6.6 10 L2.4 5.2 L7 0 M0 5.2 H2.4", ((7, 2),)),
    "л": Glyph(
        8.6, SLANT, STEM, "M8.6 0 V10 H2.6 V6.4 C2.6 2.2 2 0 0 0", ((2.6, 0), (8.6, 1))
    ),
    "м": Glyph(10.4, STEM, STEM, "M0 0 V10 L5.2 2.4 L10.4 10 V0", ((5.2, 1), (10.4, 1))),
    "н": Glyph(7.8, STEM, STEM, "M0 0 V10 M7.8 0 V10 M0 5.2 H7.8"),
    "п": Glyph(7.8, STEM, STEM, "M0 0 V10 H7.8 V0"),
    "т": Glyph(8, SLANT, SLANT, "M0 10 H8 M4 10 V0", symmetric=True),
    "ф": Glyph(
        12.4, ROUND, ROUND, "M6.2 15 V-4 M0 5 Y5 10 H7.4 X12.4 5 Y7.4 0 H5 X0 5",
        ((6.2, 1), (12.4, 1)),
    ),
    "х": GLYPHS["x"]._replace(columns=((7.8, 3),)),
    "ц": Glyph(9.5, STEM, OPEN, "M0 10 V0 H9.5 E-2.8 M7.7 10 V0", ((7.7, 1), (9.5, 0))),
    "ч": Glyph(7.4, ROUND, STEM, "M7.4 10 V0 M0 10 V7.2 Y3.2 4.2 C4.8 4.2 6.2 4.5 7.4 5.1"),
    "ш": Glyph(12, STEM, STEM, "M0 10 V0 H12 V10 M6 10 V0", ((6, 1), (12, 1))),
    "щ": Glyph(
        13.8, STEM, OPEN, "M0 10 V0 H13.8 E-2.8 M6 10 V0 M12 10 V0", ((6, 1), (12, 1), (13.8, 0))
    ),
    "ъ": Glyph(9.6, SLANT, 0.8, "M0 10 H2.6 V0 H6.3 X9.6 3.1 Y6.3 6.2 H2.6", ((2.6, 0), (9.6, 1))),
    "ы": Glyph(
        10.8, STEM, STEM, "M0 10 V0 H3.6 X6.9 3.1 Y3.6 6.2 H0 M10.8 10 V0", ((6.9, 1), (10.8, 1))
    ),
    "ь": Glyph(7.3, STEM, 0.8, "M0 10 V0 H4 X7.3 3.1 Y4 6.2 H0"),
    "э": Glyph(
        7.4, OPEN, ROUND,
        "M0 9.1 C.8 9.7 1.8 10 2.9 10 X7.4 5 Y2.9 0 C1.8 0 .8 .3 0 .9 M2.4 5.1 H7.4",
        ((7.4, 2),),
    ),
    "ю": Glyph(
        12, STEM, ROUND, "M0 10 V0 M0 5.1 H3.8 M3.8 5 Y7.9 10 X12 5 Y7.9 0 X3.8 5",
        ((3.8, 1), (12, 1)),
    ),
    "я": Glyph(7.4, OPEN, STEM, "M7.4 0 V10 H3.6 X.4 7.1 Y3.6 4.2 H7.4 M3.6 4.2 L0 0", ((7.4, 2),)),
}  # fmt: skip

_UPPER = {
    **_like_latin("АВЕМНОРСТХ", "ABEMHOPCTX"),
    "Б": Glyph(9, 1.5, 0.9, "M8 14 H0 V0 H4.7 X9 4.2 Y4.7 8.4 H0"),
    "Г": Glyph(7.8, 1.5, SLANT, "M7.8 14 H0 V0"),
    "Д": Glyph(
        12.6, SLANT, OPEN, "M0 0 E-3 M0 0 H12.6 E-3 M10.7 0 V14 H3.4 V10 C3.4 5 2.9 1.8 1.2 0",
        ((3.4, 0), (10.7, 1), (12.6, 0)),
    ),
    "Ж": Glyph(
        16.4, SLANT, SLANT,
        "M8.2 0 V14 M.5 14 L5.4 7.2 L0 0 M15.9 14 L11 7.2 L16.4 0 M5.4 7.2 H11",
        ((8.2, 2), (16.4, 2)),
    ),
    # It is wider than a 3, and its ends curl in.
    "З": Glyph(
        10.6, 0.8, ROUND,
        "M.2 11.4 C1 13.2 2.8 14 5.2 14 X10.2 10.7 Y5.6 7.3 H3.8 M5.6 7.3 X10.6 3.7 Y5.2 0 "
        "C2.6 0 .8 .9 0 2.8",
        ((10.6, 4),),
    ),
    "И": Glyph(10.2, 1.5, 1.5, "M0 14 V0 L10.2 14 V0", ((10.2, 3),)),
    "К": Glyph(9.4, 1.5, SLANT, "M0 0 V14 M8.9 14 L3 7.2 L9.4 0 M0 7.2 H3"),
    "Л": Glyph(
        11, SLANT, 1.5, "M11 0 V14 H3.3 V9 C3.3 3 2.6 0 0 0", ((3.3, 0), (11, 1))
    ),
    "П": Glyph(10, 1.5, 1.5, "M0 0 V14 H10 V0"),
    "У": Glyph(10.4, SLANT, SLANT, "M0 14 L5.6 4 M10.4 14 L4.9 2.2 C4.2 .7 3.3 0 1.6 0"),
    "Ф": Glyph(
        14.4, ROUND, ROUND, "M7.2 14 V0 M0 7 Y5.6 11.8 H8.8 X14.4 7 Y8.8 2.2 H5.6 X0 7",
        ((7.2, 1), (14.4, 1)),
    ),
    "Ц": Glyph(11.8, 1.5, OPEN, "M0 14 V0 H11.8 E-3 M9.8 14 V0", ((9.8, 1), (11.8, 0))),
    "Ч": Glyph(9.2, ROUND, 1.5, "M9.2 14 V0 M0 14 V9.6 Y4.1 5.6 C6 5.6 7.7 6 9.2 6.8"),
    "Ш": Glyph(15, 1.5, 1.5, "M0 14 V0 H15 V14 M7.5 14 V0", ((7.5, 1), (15, 1))),
    "Щ": Glyph(
        17, 1.5, OPEN, "M0 14 V0 H17 E-3 M7.5 14 V0 M15 14 V0", ((7.5, 1), (15, 1), (17, 0))
    ),
    "Ъ": Glyph(12, SLANT, 0.8, "M0 14 H3.4 V0 H7.7 X12 4.2 Y7.7 8.4 H3.4", ((3.4, 0), (12, 1))),
    "Ы": Glyph(
        12.8, 1.5, 1.5, "M0 14 V0 H4.2 X8.5 4.2 Y4.2 8.4 H0 M12.8 14 V0", ((8.5, 1), (12.8, 1))
    ),
    "Ь": Glyph(8.9, 1.5, 0.8, "M0 14 V0 H4.6 X8.9 4.2 Y4.6 8.4 H0"),
    "Э": Glyph(
        10.2, OPEN, ROUND,
        "M0 12.7 C1.1 13.6 2.4 14 4 14 X10.2 7 Y4 0 C2.4 0 1.1 .4 0 1.3 M3.2 7.2 H10.2",
        ((10.2, 3),),
    ),
    "Ю": Glyph(
        15.2, 1.5, ROUND, "M0 14 V0 M0 7.2 H4.2 M4.2 7 Y9.7 14 X15.2 7 Y9.7 0 X4.2 7",
        ((4.2, 1), (15.2, 2)),
    ),
    "Я": Glyph(9.2, OPEN, 1.5, "M9.2 0 V14 H4.6 X.4 10.1 Y4.6 6.3 H9.2 M4.4 6.3 L0 0"),
}  # fmt: skip

LETTERS: dict[str, Glyph] = _UPPER | {
    letter: glyph._replace(lower_case=True, least_x_height=_LEAST_X_HEIGHT)
    for letter, glyph in _LOWER.items()
}

# For a card's index, which has no room below the baseline.
INDEX_FORMS: dict[str, Glyph] = {
    "Д": Glyph(
        11.4, 1, 1, "M0 0 V3 H11.4 V0 M9.6 3 V14 H3.2 V10.8 C3.2 7.4 2.8 4.6 1.4 3",
        ((3.2, 0), (9.6, 1), (11.4, 0)),
    ),
}  # fmt: skip

_SMALL_ROUND = "аеосфэ"
KERNING_CLASSES = (
    ("ГТ", _SMALL_ROUND + "вгджзиклмнпрухцчшщыьюя-", -2.0),
    ("У", _SMALL_ROUND + "для-", -1.4),
    ("У", "вгжзикмнпрхцшщюы", -0.8),
    ("ГТУР", "АДЛ", -1.4),
    ("ГТУР", ".,…", -1.9),
    ("Р", "дл", -0.9),
    ("КЖХ", "еосуфчОСФ", -0.6),
    ("АЪЬ", "ТУЧЪ’”", -1.4),
    ("А", "тучОСФ", -0.6),
    ("ОФЭЮ", "АДЖЛУХ", -0.5),
    ("гту", ".,…", -1.1),
    ("гту", "дл", -0.6),
    ("гкжх", "еосф", -0.3),
    ("ъь", "тчу", -0.7),
    ("„", "ТУЧ", -1.4),
)
