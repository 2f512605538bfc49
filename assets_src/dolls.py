"""The court cards' matryoshkas. Each stands on x = 0, and is painted in its suit's palette."""

from assets_src.drawing import (
    Drawing,
    Palette,
    Shape,
    around,
    at,
    dots,
    fine,
    mirrored,
    oval,
    stroke,
)
from assets_src.motifs import BERRIES, DAISY, GRASS, LEAF, ROSE, STAR_FLOWER
from assets_src.suits import OUTLINES

SETS = ("classic", "gzhel", "khokhloma", "winter")
"""The sets of court dolls. The first is drawn here, and the prizes in doll_sets.py."""
WIDTH, HEIGHT = 84, 130

COMMON: Palette = {
    "line": (58, 32, 30),
    "skin": (255, 226, 194),
    "cheek": (246, 142, 128),
    "lip": (198, 34, 48),
    "gold": (244, 192, 72),
    "shine": (255, 252, 240),
    "cream": (255, 244, 216),
    "wood": (222, 156, 78),
    "steel": (214, 224, 236),
    "shade": (40, 10, 20, 44),
}
# Red suits wear warm colours and black suits cool ones, which is what Yukon is played by.
PALETTES: dict[str, Palette] = {
    suit: {**COMMON, "vein": colours["dress"], **colours}
    for suit, colours in {
        "S": {
            "robe": (40, 72, 160), "dress": (22, 36, 92), "hair": (44, 36, 52),
            "beard": (232, 234, 242), "leaf": (150, 190, 246), "petal": (62, 112, 210),
            "berry": (206, 224, 255),
        },
        "H": {
            "robe": (210, 34, 46), "dress": (132, 14, 34), "hair": (236, 186, 84),
            "beard": (226, 170, 78), "leaf": (244, 192, 72), "petal": (226, 56, 66),
            "berry": (255, 160, 150),
        },
        "D": {
            "robe": (240, 132, 28), "dress": (190, 52, 26), "hair": (150, 62, 26),
            "beard": (172, 74, 30), "leaf": (255, 220, 110), "petal": (214, 52, 34),
            "berry": (255, 240, 200),
        },
        "C": {
            "robe": (20, 122, 104), "dress": (16, 58, 58), "hair": (98, 60, 36),
            "beard": (72, 50, 42), "leaf": (150, 214, 150), "petal": (30, 150, 130),
            "berry": (244, 192, 72),
        },
    }.items()
}  # fmt: skip

_EDGE = 1.1
BODY = (
    "M0 17C15 17 25 27 25 42C25 50 24 55 26 60C30 69 40 79 40 98C40 111 35 121 29 128H-29"
    "C-35 121-40 111-40 98C-40 79-30 69-26 60C-24 55-25 50-25 42C-25 27-15 17 0 17Z"
)
SHOULDERS = (
    "M0 17C15 17 25 27 25 42C25 50 24 55 26 60C28.5 66 33 71.5 36 80{}"
    "C-33 71.5-28.5 66-26 60C-24 55-25 50-25 42C-25 27-15 17 0 17Z"
)
FLOWERS = {"S": ROSE, "H": ROSE, "D": DAISY, "C": STAR_FLOWER}


def part(path: str, paint: str) -> Shape:
    return Shape(path, paint, "line", _EDGE)


HEM_OUTLINE = "M-33.5 122Q0 126 33.5 122L29 128.5H-29Z"
HEM: Drawing = (
    part(HEM_OUTLINE, "gold"),
    fine(Shape(dots(0.9, *((x, 126 - x * x / 900) for x in range(-24, 25, 6))), "dress")),
)
ROUNDING = Shape("M36 80C38.5 85 40 91 40 98C40 111 35 121 29 128H19C30 116 36 98 31 81Z", "shade")


def badge(suit: str, y: float, radius: float) -> Drawing:
    sign = at(0, y, (Shape(OUTLINES[suit], "sign"),), radius * 0.0135)
    return (Shape(oval(0, y, radius), "shine", "gold", 1.8), sign)


def face(lashes: bool) -> Drawing:
    eye = (
        Shape(oval(6.6, 44.5, 2.3, 2.7), "line"),
        fine(
            stroke("M3.4 39.6Q6.6 37.6 10 39.6", "line", 0.8),
            stroke("M8.3 42.8L10.8 41.6M8.9 44.3L11.4 44" * lashes, "line", 0.8),
        ),
        Shape(oval(10.4, 51, 3.7, 3.3), "cheek"),
    )
    return (
        part(oval(0, 45, 17.5, 17), "skin"),
        mirrored(*eye),
        fine(
            Shape(dots(0.85, (-5.9, 43.5), (7.3, 43.5)), "shine"),
            stroke("M-1.4 50Q0 51.2 1.4 50", "cheek", 1),
        ),
    )


def hand(x: float, y: float) -> Shape:
    return part(oval(x, y, 4.2), "skin")


LIPS = Shape("M-3.8 54.8Q-1.6 52.6 0 54Q1.6 52.6 3.8 54.8Q0 59.4-3.8 54.8Z", "lip")
PARTED_HAIR = mirrored(part("M0 28C10 28 17.5 35 17.5 45C12 42 3 38 0 31Z", "hair"))
_KOKOSHNIKS = {
    "S": "M0 1C6 10 29 12 29 35Q29 44 22 50H-22Q-29 44-29 35C-29 12-6 10 0 1Z",
    "H": "M0 8C8 0 31 4 31 30Q31 43 22 50H-22Q-31 43-31 30C-31 4-8 0 0 8Z",
    "D": "M0 1L9 11L20 8L22 20L32 24L27 35L30 44L20 50H-20L-30 44L-27 35L-32 24L-22 20L-20 8"
    "L-9 11Z",
    "C": "M0 2C8 2 12 6 13 11C22 8 29 16 26 24C34 28 33 44 22 50H-22C-33 44-34 28-26 24"
    "C-29 16-22 8-13 11C-12 6-8 2 0 2Z",
}


def queen_head(suit: str) -> Drawing:
    pearl = (Shape(oval(0, -20.5, 1.7), "shine"),)
    return (
        part(_KOKOSHNIKS[suit], "gold"),
        at(0, 6.5, (Shape(_KOKOSHNIKS[suit], "robe"),), 0.84),
        at(0, 16.5, (Shape("M0-5L3.6 0L0 5L-3.6 0Z", "shine"),)),
        fine(mirrored(Shape(dots(1.7, (11, 19), (19.5, 26)), "gold"))),
        *face(lashes=True),
        PARTED_HAIR,
        *(at(0, 45.5, pearl, 1, turn) for turn in range(-96, 97, 12)),
        LIPS,
    )


def _queen(suit: str) -> Drawing:
    return (
        part(BODY, "dress"),
        mirrored(
            at(13, 114, LEAF, 0.72, 74),
            at(20, 103, GRASS, 0.72, 48),
            at(29.5, 109, BERRIES, 0.62, 20),
        ),
        ROUNDING,
        *HEM,
        part(SHOULDERS.format("C24 86 8 80 0 68C-8 80-24 86-36 80"), "robe"),
        mirrored(
            stroke("M34 77.5C24 82 10 77 2.5 66.5", "gold", 1.7),
            fine(at(21, 70, FLOWERS[suit], 0.3)),
            part("M0 66C4 70 10 75 7 82C2 79 0 73 0 66Z", "gold"),
        ),
        part(oval(0, 66, 3), "gold"),
        *queen_head(suit),
        at(0, 102, (around(12, Shape(oval(0, -15.5, 3.6), "leaf")),)),
        *badge(suit, 102, 14),
    )


CROWNS = {
    "S": "M-20 29L-24 10L-12 19L0 3L12 19L24 10L20 29Z",
    "H": "M-20 29C-20 18-8 12 0 8C8 12 20 18 20 29Z",
    "D": "M-20 29L-24 12L-16 18L-11 7L-5 16L0 4L5 16L11 7L16 18L24 12L20 29Z",
    "C": "M-19 29C-30 14-14 7-7 13C-7 5 7 5 7 13C14 7 30 14 19 29Z",
}
_BEARDS = {
    "S": "M-17.5 46C-19 64-8 76 0 86C8 76 19 64 17.5 46Q14 56 0 54Q-14 56-17.5 46Z",
    "H": "M-17.5 46C-21 66-12 77 0 77C12 77 21 66 17.5 46Q14 56 0 54Q-14 56-17.5 46Z",
    "D": "M-17.5 46C-19 62-15 72-7 81L0 74L7 81C15 72 19 62 17.5 46Q14 56 0 54Q-14 56-17.5 46Z",
    "C": "M-17.5 46C-20 58-19 68-14 77Q0 81 14 77C19 68 20 58 17.5 46Q14 56 0 54Q-14 56-17.5 46Z",
}


def regalia() -> Drawing:
    return (
        stroke("M-27 114L-30 74", "line", 4.2),
        stroke("M-27 114L-30 74", "gold", 2.2),
        part("M-30.5 62L-25.5 70L-30 77L-35.5 70.5Z", "gold"),
        hand(-28, 100),
        part("M26.7 91V88H24V85.4H26.7V83H29.3V85.4H32V88H29.3V91Z", "gold"),
        part(oval(28, 97, 6.5), "gold"),
        hand(28, 105),
    )


def king_head(suit: str) -> Drawing:
    return (
        *face(lashes=False),
        part(_BEARDS[suit], "beard"),
        fine(stroke("M-8 64Q-8 69-5 72M8 64Q8 69 5 72M0 65V71", "shade", 1.1)),
        Shape(oval(0, 58, 3, 2), "lip"),
        mirrored(part("M0 52.5C5 50.5 8 55.5 14.5 53C12 60 4 59 0 55.5Z", "beard")),
        part(oval(0, 4.6, 3.2), "gold"),
        part(CROWNS[suit], "gold"),
        Shape(oval(0, 19.5, 3, 3.8) + dots(2, (-11, 22.5), (11, 22.5)), "robe"),
        part("M-22 27Q0 23 22 27C27 29 27 36 22 37.5Q0 33-22 37.5C-27 36-27 29-22 27Z", "shine"),
        fine(stroke("M-17 30.5V33M-8.5 29V31.5M0 28.5V31M8.5 29V31.5M17 30.5V33", "line", 1.3)),
    )


def _king(suit: str) -> Drawing:
    return (
        part(BODY, "robe"),
        part("M-8 76H8L10 125H-10Z", "cream"),
        fine(mirrored(at(14, 119, GRASS, 0.6, 44))),
        ROUNDING,
        *HEM,
        part(SHOULDERS.format("C22 93-22 93-36 80"), "dress"),
        part("M-29 65.5Q0 84 29 65.5Q33.5 73 36 80C22 93-22 93-36 80Q-33.5 73-29 65.5Z", "gold"),
        mirrored(Shape(dots(2.5, (27.5, 77), (18.5, 81.5)), "robe")),
        *regalia(),
        *king_head(suit),
        *badge(suit, 106, 13),
    )


_BALALAIKA: Drawing = (
    part("M-2-8V-38L-3.5-40V-47H3.5V-40L2-38V-8Z", "dress"),
    part("M0-16L15 11Q0 15-15 11Z", "wood"),
    Shape(oval(0, -1, 2.8), "line"),
    fine(stroke("M-4 7H4M-.8 7V-38M.8 7V-38", "cream", 0.6)),
)
_ACCORDION: Drawing = (
    part("M-13-10Q0-15 13-10L11 10Q0 6-11 10Z", "cream"),
    stroke("M-8-11L-7 8M-3-12L-2.5 7M3-12L2.5 7M8-11L7 8", "petal", 1.5),
    mirrored(part("M13-11L20-9L17.5 12L10.5 10.5Z", "dress")),
    fine(mirrored(Shape(dots(1, (16, -5), (15.4, 0.5), (14.8, 6)), "shine"))),
)
_SABRE: Drawing = (
    part("M-3 0V-34Q-3-46 5-54Q3.5-44 3.5-34V0Z", "steel"),
    part("M-2 2H2V14H-2Z" + oval(0, 16, 2.8), "gold"),
    part("M-9-1.5H9V2.5H-9Z", "gold"),
)
_AXE: Drawing = (
    part("M-1.5 28V-58H1.5V28Z", "wood"),
    part("M1.5-54L3-66C14-58 14-40 2-30L4-44L1.5-45Z", "steel"),
)
BELONGINGS: dict[str, Drawing] = {
    "S": (at(27, 98, _SABRE, 1, 5), hand(26.4, 105), hand(-26, 99)),
    "H": (at(-12, 88, _BALALAIKA, 0.95, 64), hand(-19, 86), hand(19, 75)),
    "D": (at(0, 84, _ACCORDION, 1.05), hand(-23, 86), hand(23, 86)),
    "C": (at(28, 96, _AXE, 1, 1), hand(28, 96), hand(-26, 99)),
}
BOBBED_HAIR = Shape(
    "M0 17C15 17 25 27 25 42Q25 52 21 57H-21Q-25 52-25 42C-25 27-15 17 0 17Z", "hair"
)
_PEAKED_CAP: Drawing = (
    part("M-20 30C-30 22-22 12 0 12C22 12 30 22 20 30Z", "dress"),
    part("M-20 26Q0 22 20 26V32Q0 28-20 32Z", "robe"),
    part("M-18 31.5Q0 27 18 31.5Q0 39-18 31.5Z", "line"),
)
_FUR_CAP: Drawing = (
    part("M-18 28C-18 16-10 7 4 6C14 6 22 10 25 18L17 18L18 28Z", "robe"),
    part("M-21 25Q0 20 21 25C25 27 25 33 21 35Q0 30-21 35C-25 33-25 27-21 25Z", "wood"),
)


def jack_head(suit: str) -> Drawing:
    musician = suit in "HD"
    favour = at(-17, 22, FLOWERS[suit], 0.42) if musician else at(-12, 26, LEAF, 1.05, -22)
    return (
        *face(lashes=False),
        part("M-18 44C-20 24 20 24 18 44Q14 41 12 35Q8 39 3 35Q-4 40-10 35Q-13 41-18 44Z", "hair"),
        stroke("M-4.5 54.5Q0 58.5 4.5 54.5", "lip", 1.7),
        at(-3, 0.5, _PEAKED_CAP if musician else _FUR_CAP, 1, -7),
        favour,
    )


def _jack(suit: str) -> Drawing:
    musician = suit in "HD"
    return (
        part(BODY, "dress"),
        fine(stroke("M-26 108V121M-18 110V122M18 110V122M26 108V121", "robe", 2)),
        part(
            SHOULDERS.format("Q40 89 40 99Q0 110-40 99Q-40 89-36 80"),
            "cream" if musician else "robe",
        ),
        BOBBED_HAIR,
        part("M-25.5 58Q0 70 25.5 58L28 64Q0 76-28 64Z", "robe" if musician else "gold"),
        *(() if musician else (stroke("M-9 77H9M-10 83H10M-11 89H11", "gold", 2.2),)),
        part("M-40 95Q0 106 40 95V101Q0 112-40 101Z", "robe" if musician else "gold"),
        ROUNDING,
        *HEM,
        *jack_head(suit),
        *badge(suit, 111, 11.5),
        *BELONGINGS[suit],
    )


DOLLS = {11: _jack, 12: _queen, 13: _king}
"""By rank, what draws the doll of a suit. The paint "sign" is the suit's own colour."""
