"""The things that stand in the journey's scenes, measured in the small stage's pixels."""

from typing import NamedTuple

from assets_src.drawing import Drawing, Group, Shape, around, at, dots, mirrored, oval, stroke
from assets_src.figured_backs import firebird, horse, kupavka, rosan
from assets_src.motifs import BERRIES, CURVED_DROP, DROP, GRASS, LEAF, ROSE, STAR_FLOWER
from assets_src.trimmings import (
    curve,
    frond,
    ring,
    scalloped,
    shaded_rose,
    snowflake,
    strawberry,
    tendril,
)


class Piece(NamedTuple):
    """A drawing that stands on its origin, and how far it reaches to each side and upwards."""

    reach: float
    height: float
    drawing: Drawing


def _round(radius: float, *parts: Shape | Group, scale: float = 1.0) -> Piece:
    """A piece made of parts that are drawn about their centre."""
    return Piece(radius, 2 * radius, (at(0, -radius, parts, scale),))


def _lined(path: str, fill: str) -> Shape:
    return Shape(path, fill, "line", 0.8)


def _window(x: float, y: float, scale: float = 1.0) -> Group:
    """A lit window between shutters, under a carved crown."""
    parts = (
        mirrored(_lined("M4.5-6H8.5V5H4.5Z", "shutter"), Shape(oval(6.5, -0.5, 0.9, 2), "shine")),
        _lined("M-6-6Q-3-7 0-11Q3-7 6-6H4.5V5L6 6.5Q2 6.5 0 9Q-2 6.5-6 6.5L-4.5 5V-6Z", "shine"),
        _lined("M-3-4.5H3V4H-3Z", "lit"),
        stroke("M0-1.5V4M-3-1.5H3", "line", 0.6),
    )
    return at(x, y, parts, scale)


def _izba(roof: str) -> Drawing:
    logs = range(-3, -26, -4)
    return (
        _lined("M8-44H13V-30H8Z", "shine"),
        _lined("M-18 0V-26L0-43L18-26V0Z", "wood"),
        stroke("".join(f"M-18 {y - 2}H18" for y in logs), "line", 0.4),
        mirrored(
            _lined(dots(2.1, *((18.5, y) for y in logs)), "wood"),
            Shape(dots(1.7, *((3 + 3 * n, -38.6 + 2.7 * n) for n in range(7))), "shine"),
            _lined("M0-48L26-25L23-21.6L0-42Z", roof),
        ),
        at(0, -31, (around(8, Shape(DROP, "shine")), Shape(oval(0, 0, 6), roof)), 0.2),
        _window(0, -12.5, 1.05),
    )


def _tower(x: float, height: float, dome: str, scale: float = 1.0) -> Group:
    top = -height / scale
    onion = (
        _lined("M-6 0C-17-10-4-15 0-25C4-15 17-10 6 0Z", dome),
        stroke("M-2.5 0C-8-10-2-15 0-23C2-15 8-10 2.5 0", "shine", 0.6),
        Shape(oval(0, -26, 1.5), "gold"),
    )
    parts = (
        _lined(f"M-7.5 0V{top:g}H7.5V0Z", "wall"),
        at(0, top - 1, onion),
        _lined(f"M-9 {top + 1:g}v-3h18v3" + "a3 3 0 0 1-6 0" * 3 + "Z", "gold"),
        _lined(f"M-2.6 {top + 17:g}v-7a2.6 2.6 0 0 1 5.2 0v7Z", "lit"),
    )
    return at(x, 0, parts, scale)


def _stalk(head: Drawing, scale: float) -> Piece:
    stem = stroke("M0 0Q-2-6 0-12", "stem", 1)
    leaves = mirrored(at(0, 0, (Shape(CURVED_DROP, "stem"),), 0.42, 22))
    return Piece(8, 20, (stem, leaves, at(0, -13, head, scale)))


def _spray(flower: Drawing, leaf: Drawing, scale: float) -> Piece:
    leaves = mirrored(at(4, 1, leaf, scale, 98), at(3, -2, leaf, 0.8 * scale, 48))
    return Piece(17, 22, (at(0, -8, (leaves, *flower)),))


# In the sky.
_RAY = Shape("M-3-12Q-4-17 0-22Q0-17 3-12Z", "red")
SUN = _round(
    23,
    around(12, _RAY),
    around(12, at(0, -11, (Shape(DROP, "gold"),), 0.42), start=15),
    Shape(oval(0, 0, 12.5), "gold", "red", 1),
    mirrored(stroke("M2.6-2.4Q5-5 7.4-2.4", "line", 0.9), Shape(oval(7, 2.6, 2.3), "cheek")),
    stroke("M-3.4 4.6Q0 8 3.4 4.6", "line", 0.9),
)
MOON = _round(
    16,
    Shape("M4-14A14.5 14.5 0 1 0 13 7A12 12 0 0 1 4-14Z", "gold"),
    stroke("M-9-2Q-7 0-5-2M-5 6Q-2 8 0 6", "line", 0.8),
)
FIREBIRD = _round(27, at(0, 0, firebird(), 0.46, -38))
_CURLS = "M-15-3a4 4 0 1 1 5-3M-3-5a5.5 5.5 0 1 1 7-4M10-3a3.6 3.6 0 1 1 5-3"
CLOUD = Piece(
    25,
    19,
    (
        Shape("M-20 0A5 5 0 0 1-19-9A7 7 0 0 1-8-12A9 9 0 0 1 9-11A7 7 0 0 1 22 0Z", "cloud"),
        stroke(_CURLS, "curl", 0.8),
    ),
)
STAR = _round(4, Shape("M0-4L1-1L4 0L1 1L0 4L-1 1L-4 0L-1-1Z", "gold"))
FLAKE = _round(6, *snowflake("curl"), scale=0.55)

# Along the horizon, in rows that overlap.
_SLOPE = "M-70 2C-45-4-32-26 0-26C32-26 45-4 70 2Z"
HILL = Piece(
    70,
    27,
    (
        Shape(_SLOPE, "hill"),
        stroke("M-42-3C-28-10-20-20 0-20C20-20 28-10 42-3", "furrow", 1),
        Shape(dots(1.1, *curve(26, -4, -10, 9), *curve(13, -2, -5, 5)), "furrow"),
    ),
)
MOUNTAIN = Piece(
    62,
    64,
    (
        Shape("M-60 2L-30-38L-22-30L0-62L24-28L32-36L60 2Z", "hill", "petal", 1),
        Shape("M0-62L24-28L32-36L60 2H14L3-14L9-26L-1-40Z", "wash"),
        Shape("M0-62L14-42L7-45L3-37L-2-45L-8-38L-9-45L-14-42Z", "shine", "petal", 0.8),
        stroke("M-30-36L-33-18L-27-8M-14-26L-18-12M26-22L34-8M38-20L46-6", "petal", 0.8),
    ),
)
WAINSCOT = Piece(
    45,
    26,
    (
        Shape("M-45-22H45V2H-45Z", "hill"),
        stroke("M-45-22H45M-45 0H45", "shine", 2),
        *(stroke(f"M{x - 9}-17h18v12h-18Z", "furrow", 0.8) for x in (-26, 0, 26)),
        *(at(x, -11, snowflake("furrow"), 0.4) for x in (-26, 0, 26)),
    ),
)
RAMPART = Piece(
    45,
    24,
    (
        Shape("M-45 2V-16" + "h2v-7l3 2.4l3-2.4v7h2" * 9 + "V2Z", "hill"),
        stroke("M-45-12H45", "furrow", 0.7),
        stroke("".join(f"M{x} 0v-5a3 3 0 0 1 6 0v5" for x in range(-42, 40, 13)), "furrow", 0.7),
    ),
)

# Trees, and what stands among them.
IZBA = Piece(27, 49, _izba("shutter"))
HORSE = Piece(23, 42, (at(-3, -18, horse(), 0.62),))
APPLE_TREE = Piece(
    19,
    48,
    (
        _lined("M-3 0Q-1-10-2-20H2Q1-10 3 0Z", "wood"),
        at(0, -30, (_lined(scalloped(ring(0, 0, 14.5, 14.5, 10)), "leaf"),)),
        at(0, -30, (around(6, at(0, -9, BERRIES, 0.42)), at(0, 0, rosan("rose", "red"), 0.5))),
    ),
)
_TRESS = (
    Shape(DROP, "leaf", "stem", 0.9),
    stroke("M0-3V-16M0-9l-2-3M0-9l2-3", "stem", 0.6),
)
BIRCH = Piece(
    21,
    66,
    (
        at(0, -44, (Shape(scalloped(ring(0, 0, 14, 18, 11)), "stem"),)),
        _lined("M-2.6 0Q-1-26-1-52H1Q2-26 2.6 0Z", "shine"),
        stroke("M-2-5h2M2-11h-2M-1.6-17h2M1.6-23h-2M-1.2-29h1.6", "line", 1.1),
        mirrored(
            *(
                at(x, y, _TRESS, size, turn)
                for x, y, size, turn in (
                    (10, -42, 0.9, 164),
                    (3, -44, 0.85, 164),
                    (7, -54, 0.85, 150),
                    (1, -61, 0.75, 152),
                )
            )
        ),
    ),
)
FIR = Piece(
    17,
    52,
    (
        stroke("M0 0V-40", "petal", 2),
        *(
            mirrored(at(0, -17 - 6.5 * n, (Shape(DROP, paint),), size - 0.11 * n, turn))
            for n in range(5)
            for paint, size, turn in (("wash", 0.68, 152), ("petal", 0.82, 124))
        ),
        at(0, -51, (Shape(DROP, "petal"),), 0.4, 180),
    ),
)
_BOUGHS = ((-20, 0.95, 74), (-32, 0.95, 44), (-44, 0.8, 14))
GOLDEN_TREE = Piece(
    29,
    72,
    (
        Shape("M-5 0Q-1-8-1-50H1Q1-8 5 0Z", "leaf"),
        mirrored(
            *(at(0, y, tendril(), size, turn) for y, size, turn in _BOUGHS),
            at(20, -31, BERRIES, 0.72, 60),
            at(14, -52, BERRIES, 0.72, 30),
        ),
        at(0, -50, LEAF, 0.95),
    ),
)
CYPRESS = Piece(
    12,
    50,
    (
        stroke("M0 0V-12", "gold", 1.6),
        Shape("M0-8C-16-12-9-32 0-49C9-32 16-12 0-8Z", "jade", "gold", 0.8),
        stroke("M0-8V-42" + "".join(f"M-5 {y}l5 4l5-4" for y in (-18, -24, -30)), "gold", 0.6),
    ),
)
TURRET = Piece(11, 58, (_tower(0, 32, "jade", 0.85),))
FROSTY_WINDOW = Piece(
    27,
    80,
    (
        _lined("M-22-66Q-8-67 0-79Q8-67 22-66H18V-27L22-24H-22L-18-27V-66Z", "shine"),
        Shape(dots(1.2, (0, -71), (-5, -68.6), (5, -68.6)), "hill"),
        _lined("M-14-63H14V-29H-14Z", "night"),
        Shape("M-14-29V-35Q-6-41 2-35Q8-39 14-36V-29Z", "cloud"),
        *(at(x, y, snowflake(), 0.32) for x, y in ((-7, -46), (6, -43), (5, -57), (-5, -58))),
        stroke("M0-52V-29M-14-52H14", "shine", 1.4),
        mirrored(
            _lined("M7-65H25V-22H17Q19-34 20-40Q9-48 7-65Z", "red"),
            stroke("M19-40H25M8-65H25", "gold", 1.6),
            stroke("M13-63Q14-50 21-43M19-63Q19-52 23-44", "cheek", 0.5),
        ),
    ),
)
TRAY = Piece(
    19,
    66,
    (
        at(
            0,
            -50,
            (
                Shape(scalloped(ring(0, 0, 16, 12.5, 14)), "soot", "gold", 1.2),
                around(6, at(0, -3, LEAF, 0.38), start=30),
                mirrored(at(8.5, 0, ROSE, 0.22)),
                at(0, 0, ROSE, 0.34),
            ),
        ),
    ),
)

# Where each road leads.
VILLAGE = Piece(
    56,
    68,
    (
        mirrored(at(33, 0, _izba("leaf"), 0.82)),
        at(0, 0, _izba("red"), 1.38),
    ),
)
_SAIL = (
    _lined("M0-6H8V-29H0Z", "shine"),
    stroke("M0-12H8M0-18H8M0-24H8M4-6V-29", "red", 0.6),
    stroke("M0 0V-30", "line", 1.5),
)
WINDMILL = Piece(
    30,
    72,
    (
        _lined("M-16 0L-9-42H9L16 0Z", "wood"),
        stroke("M-14.6-8H14.6M-13.4-15H13.4M-12-22H12M-11-29H11", "line", 0.4),
        _lined("M-4.5 0V-9a4.5 4.5 0 0 1 9 0V0Z", "shutter"),
        _lined("M-12-41Q-10-51 0-57Q10-51 12-41Z", "red"),
        at(0, -42, (around(4, *_SAIL, start=32), _lined(oval(0, 0, 3), "gold"))),
    ),
)
_NUGGET = (
    Shape("M-5 0L-6-4L-2-8L3-7L6-3L5 0Z", "gold", "line", 0.7),
    stroke("M-3-4L-1-6", "shine", 1),
)
CAMP = Piece(
    52,
    62,
    (
        at(0, 0, _izba("petal"), 1.22),
        mirrored(at(34, 0, _NUGGET), at(43, 0, _NUGGET, 0.8), at(38, -6, _NUGGET, 0.9)),
    ),
)
HUT = Piece(
    30,
    74,
    (
        mirrored(stroke("M7-22L11-12L8-2M8-2L2 0M8-2L15 0M8-2L9 0", "gold", 2.4)),
        at(0, -20, _izba("red"), 1.06, -4),
    ),
)
_CUP = (
    _lined("M-7 0H7L8-2H-8Z", "shine"),
    _lined("M-3-2Q-6-5-5.5-10H5.5Q6-5 3-2Z", "shine"),
    Shape(dots(1.2, (-2.4, -7), (2.4, -7), (0, -4.6)), "red"),
)
SAMOVAR = Piece(
    42,
    76,
    (
        mirrored(stroke("M26-12Q31-6 27 0", "line", 3)),
        _lined("M-36-22H36L39-10" + "a3.9 3.9 0 0 1-7.8 0" * 10 + "Z", "shine"),
        stroke("M-36-14" + "l3-3l3 3" * 12, "red", 0.9),
        mirrored(at(25, -22, _CUP), stroke("M13-51C23-54 23-42 14-42", "gold", 2.2)),
        _lined("M-10-22L-4-28C-17-33-17-49-11-54H11C17-49 17-33 4-28L10-22Z", "gold"),
        _lined("M-12-54Q-9-59-5-59V-62H5V-59Q9-59 12-54Z", "gold"),
        stroke("M-9-49Q-12-41-7-34", "shine", 1.6),
        at(1.5, -43, ROSE, 0.3),
        stroke("M6-67Q10-66 11-70M-6-69C-11-71-11-63-5-65", "shine", 1.3),
        _lined(oval(0, -67, 6.4, 5) + oval(0, -73, 1.5), "shine"),
        Shape(oval(0, -67, 2), "red"),
    ),
)
PALACE = Piece(
    56,
    78,
    (
        mirrored(_tower(44, 26, "red", 0.85), _tower(21, 39, "jade", 0.9)),
        _tower(0, 44, "gold", 1.2),
        _lined("M-38 0V-19H38V0Z", "wall"),
        Shape(dots(3.1, *((x, -19) for x in range(-35, 36, 7))), "red", "gold", 0.7),
        mirrored(*(_lined(f"M{x}-4v-6a2.4 2.4 0 0 1 4.8 0v6Z", "lit") for x in (16, 27))),
        Shape("M-11 0V-15Q-11-22 0-30Q11-22 11-15V0Z", "red", "gold", 1.2),
        _lined("M-6 0V-13Q-6-17 0-22Q6-17 6-13V0Z", "lit"),
    ),
)

# On the ground.
TUFT = Piece(11, 17, GRASS)
ROSAN = _spray((at(0, 0, rosan("rose", "red"), 0.7),), LEAF, 0.56)
KUPAVKA = _spray((at(0, 0, kupavka("pale", "shutter"), 0.62),), LEAF, 0.5)
CAMOMILE = _stalk((around(9, Shape(DROP, "shine")), Shape(oval(0, 0, 7), "gold")), 0.32)
POPPY = _stalk((Shape(scalloped(ring(0, 0, 14, 14, 5)), "red"), Shape(oval(0, 0, 5), "line")), 0.3)
CORNFLOWER = _stalk((around(7, Shape(DROP, "shutter")), Shape(oval(0, 0, 5), "shine")), 0.27)
BLUE_ROSE = _spray((at(0, 0, shaded_rose(), 0.38),), frond(), 0.42)
NUGGET = Piece(7, 9, _NUGGET)
STRAWBERRIES = _spray((at(0, -7, strawberry()),), LEAF, 0.56)
CURL = Piece(14, 22, (at(-2, 0, tendril(), 0.8), at(5, -14, BERRIES, 0.45)))
TOADSTOOL = Piece(
    9,
    16,
    (
        Shape("M-2.6 0L-1.6-8H1.6L2.6 0Z", "shine"),
        Shape("M-8-7C-7-17 7-17 8-7Z", "berry", "leaf", 0.6),
        Shape(dots(1.1, (-4, -9.4), (0, -12), (3.8, -9.6)), "shine"),
    ),
)
CARPET_ROSE = _spray((at(0, 0, ROSE, 0.38),), LEAF, 0.56)
CARPET_STAR = _round(7, *snowflake("furrow"), scale=0.6)
FIRE_FLOWER = _spray((at(0, 0, STAR_FLOWER, 0.4),), frond(), 0.42)
