"""The journey's six nested dolls, each in two halves. Nothing is painted across the seam."""

from collections.abc import Callable
from typing import NamedTuple

from assets_src.doll_sets import GZHEL, KHOKHLOMA, WINTER
from assets_src.dolls import COMMON, LIPS, PARTED_HAIR, face, hand, part
from assets_src.drawing import (
    Drawing,
    Group,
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
from assets_src.figured_backs import firebird
from assets_src.motifs import BERRIES, DAISY, DROP, GRASS, LEAF, ROSE
from assets_src.trimmings import (
    braid,
    curve,
    frond,
    fur,
    fur_band,
    net,
    ring,
    scalloped,
    shaded_rose,
    snowflake,
    strawberry,
    tendril,
)

SEAM = 88
WOOD: Palette = {"line": (58, 32, 30), "bare": (240, 206, 150), "hollow": (104, 62, 32)}

_HEAD = "M-28 57C-26 51-28 46-28 37C-28 19-17 6 0 6C17 6 28 19 28 37C28 46 26 51 28 57"
_TOP = _HEAD + "C31 65 39 72 40.5 88Q0 96-40.5 88C-39 72-31 65-28 57Z"
_BOTTOM = "M-40.5 88Q0 96 40.5 88C42 104 37 118 29 126Q0 132-29 126C-37 118-42 104-40.5 88Z"
_SHAWL = _HEAD + "Q30 62 35 70C22 77 8 72 0 62C-8 72-22 77-35 70Q-30 62-28 57Z"
_APRON = "M-25 90.5Q0 93.5 25 90.5C29 104 24 118 17 123Q0 126-17 123C-24 118-29 104-25 90.5Z"


class Nested(NamedTuple):
    """A doll that opens: her colours and her two halves."""

    palette: Palette
    top: Drawing
    bottom: Drawing


def top_rim() -> Drawing:
    return (part("M-40.4 87V89.6Q0 98.4 40.4 89.6V87Z", "bare"),)


def bottom_rim() -> Drawing:
    return (
        part("M-40.5 88L-38 86.5V83Q0 91 38 83V86.5L40.5 88Q0 98-40.5 88Z", "bare"),
        fine(stroke("M-38 86.5Q0 94.5 38 86.5", "hollow", 0.5)),
    )


def hollow() -> Drawing:
    return part(oval(0, 83, 38, 5), "bare"), Shape(oval(0, 83.6, 35.4, 4), "hollow")


def _face() -> Group:
    return at(0, -9.7, (*face(lashes=True), PARTED_HAIR, LIPS), 1.06)


def _knot(paint: str) -> Drawing:
    return mirrored(part("M0 61C5 63 12 67 10 74C4 72 0 67 0 61Z", paint)), part(
        oval(0, 61, 3), paint
    )


def _round_the_face(motif: Drawing, size: float, reach: int, step: int) -> Drawing:
    one = (at(0, -24, motif, size),)
    return tuple(at(0, 37, one, 1, turn) for turn in range(-reach, reach + 1, step))


def _turned(palette: Palette, top: Drawing, bottom: Drawing) -> Nested:
    """The painting on a turned and varnished body."""
    return Nested(
        {**COMMON, **WOOD, "gleam": (255, 255, 255, 96), **palette},
        (
            part(_TOP, "dress"),
            *top,
            Shape("M28 57C31 65 39 72 40.5 88L34 89.2C34 76 30 66 28 57Z", "shade"),
            stroke("M-23.6 25Q-20 14-10 10.4", "gleam", 1.8),
        ),
        (
            part(_BOTTOM, "dress"),
            *bottom,
            part("M-32.6 121.6Q0 128 32.6 121.6L29 126Q0 132-29 126Z", "gold"),
            Shape("M40.5 88C42 104 37 118 29 126L20 127.6C30 118 35 104 34 89.2Z", "shade"),
            stroke("M-37.4 94Q-37.4 103-34.6 110", "gleam", 1.8),
        ),
    )


def _semyonov() -> Nested:
    """A yellow kerchief, a red sarafan and an apron of roses."""
    palette: Palette = {
        "dress": (210, 34, 42), "robe": (250, 200, 52), "hair": (74, 42, 28),
        "petal": (214, 30, 60), "berry": (250, 128, 140), "leaf": (52, 136, 72),
        "vein": (214, 236, 160),
    }  # fmt: skip
    curl = (stroke("M-3 2C-5-3 2-5 3-1C4 2-1 3-.6 0", "dress", 1.1),)
    top = (
        part("M-17 66H17Q23 77 25 90.5Q0 93.5-25 90.5Q-23 77-17 66Z", "cream"),
        mirrored(at(4, 84, LEAF, 0.6, 78), at(18.5, 86, BERRIES, 0.5)),
        at(0, 83, ROSE, 0.38),
        part(_SHAWL, "robe"),
        mirrored(stroke("M32 67.5C22 73 11 69 4 61", "dress", 1.3), at(21, 62, ROSE, 0.24)),
        *_round_the_face(curl, 0.85, 110, 22),
        *_knot("robe"),
        _face(),
    )
    bottom = (
        part(_APRON, "cream"),
        mirrored(
            at(6, 110, LEAF, 0.72, 126),
            at(6, 104, LEAF, 0.66, 52),
            at(17.5, 106, ROSE, 0.34),
            fine(Shape(dots(1.3, (31, 96), (35, 102), (30, 107), (31, 114), (25, 119)), "robe")),
        ),
        at(0, 108, ROSE, 0.64),
    )
    return _turned(palette, top, bottom)


def _meadow() -> Nested:
    """A girl in green, with a wreath of camomile, two plaits and a loaf."""
    palette: Palette = {
        "dress": (62, 158, 74), "robe": (104, 186, 84), "hair": (226, 150, 52),
        "leaf": (190, 230, 130), "vein": (18, 88, 58), "berry": (222, 44, 44),
    }  # fmt: skip
    camomile = (around(9, Shape(DROP, "shine", "vein", 0.8)), Shape(oval(0, 0, 7), "gold"))
    poppy = (
        Shape(scalloped(ring(0, 0, 15, 15, 5)), "berry", "line", 1.4),
        Shape(oval(0, 0, 5), "line"),
    )
    top = (
        mirrored(
            part("M12 58L28 57C31 65 39 72 40 84Q28 91 15 86Z", "cream"),
            fine(stroke("M24 66l2 3l3-2l1 4l3-1.6l1 4", "berry", 0.9)),
        ),
        part(_HEAD + "Q0 66-28 57Z", "robe"),
        Shape(dots(1.8, *curve(11, 63, 6, 7)), "berry"),
        _face(),
        *_round_the_face((at(0, 0, LEAF, 1, 70), at(0, 0, LEAF, 1, -70)), 0.5, 75, 25),
        *_round_the_face(poppy, 0.32, 75, 50),
        *_round_the_face(camomile, 0.34, 50, 50),
        mirrored(at(21, 52, braid(6), 0.95, -5)),
        part("M-13 85C-15 71 15 71 13 85Q0 89-13 85Z", "wood"),
        fine(stroke("M-7 78l2 4M-1 77l2 5M5 78l2 4", "cream", 1)),
        mirrored(hand(14.5, 85)),
    )
    bottom = (
        mirrored(
            stroke("M2 124Q8 112 22 106", "leaf", 1),
            at(8, 118, LEAF, 0.66, 80),
            at(27, 116, GRASS, 0.6, 30),
            at(22, 104, camomile, 0.42),
            at(12, 98, poppy, 0.22),
            at(34, 97, poppy, 0.2),
        ),
        stroke("M0 124V110", "leaf", 1),
        at(0, 108, camomile, 0.56),
    )
    return _turned(palette, top, bottom)


def _gzhel() -> Nested:
    """White porcelain and cobalt."""
    drop = (at(0, 3.4, (Shape(DROP, "shine"),), 0.36),)
    top = (
        net(curve(37, 78, 4, 21), curve(40, 87.6, 4, 21), "leaf"),
        stroke("M-38 78Q0 86 38 78", "petal", 1.4),
        part(_SHAWL, "robe"),
        mirrored(
            stroke("M32 67.5C22 73 11 69 4 61", "berry", 1.3), at(21, 62, shaded_rose(), 0.26)
        ),
        *_round_the_face(drop, 1, 120, 15),
        *_knot("dress"),
        _face(),
    )
    bottom = (
        mirrored(at(11, 107, frond(), 0.86, 54), at(10, 113, frond(), 0.72, 82)),
        at(0, 108.5, shaded_rose(), 0.72),
    )
    return _turned({**GZHEL, "gold": GZHEL["robe"], "lip": (208, 52, 72)}, top, bottom)


def _khokhloma() -> Nested:
    """Gold grass and strawberries on black."""
    top = (
        mirrored(at(6, 88, tendril(), 0.95, 72)),
        at(0, 76, strawberry(), 0.95),
        part(_SHAWL, "robe"),
        mirrored(stroke("M32 67.5C22 73 11 69 4 61", "gold", 1.6), at(15, 61, LEAF, 0.6, 84)),
        *_round_the_face((at(-9, 0, LEAF, 0.9, 90),), 0.6, 112, 32),
        *_knot("gold"),
        _face(),
    )
    bottom = (
        mirrored(
            at(8, 123, tendril(), 1.08, 28),
            at(31, 95, strawberry(), 0.85, 6),
            at(25, 118, BERRIES, 0.72, 30),
        ),
        at(0, 106, DAISY, 0.56),
    )
    return _turned({**KHOKHLOMA, "robe": (196, 26, 28), "petal": (214, 36, 28)}, top, bottom)


def _snow_maiden() -> Nested:
    """Ice blue and white fur, with her hands in a muff."""
    palette: Palette = {
        **WINTER,
        "dress": (92, 176, 226),
        "robe": (44, 112, 190),
        "hair": (246, 218, 140),
    }
    top = (
        part(_HEAD + "Q0 66-28 57Z", "robe"),
        *fur_band(curve(27, 54, 5, 10), curve(33, 66, 7, 10)),
        fur(ring(0, 38, 23, 22.5, 20)),
        _face(),
        at(0, 11, snowflake(), 0.42),
        at(19, 52, braid(7), 0.95, -18),
        mirrored(stroke("M30 75Q26 86 14 84", "robe", 1.2)),
        fur(ring(0, 82.5, 14, 6.6, 13)),
        at(0, 82.5, snowflake("robe"), 0.42),
    )
    bottom = (
        mirrored(
            at(24, 104, snowflake(), 0.7),
            fine(Shape(dots(1, (13, 97), (33, 96), (34, 108), (14, 113), (29, 114)), "shine")),
        ),
        at(0, 105, snowflake(), 1.05),
        *fur_band(curve(34, 117, 3, 11), curve(31, 123, 3, 11)),
    )
    return _turned(palette, top, bottom)


def _tsarevna() -> Nested:
    """Violet and gold, with a pearled kokoshnik and the firebird."""
    palette: Palette = {
        "dress": (70, 28, 112), "robe": (132, 52, 160), "hair": (48, 30, 40),
        "trim": COMMON["gold"], "leaf": COMMON["gold"], "red": (214, 40, 40),
        "flame": (250, 132, 32), "jade": (30, 168, 150), "ground": (30, 14, 30),
    }  # fmt: skip
    kokoshnik = "M0 1C8 9 33 9 33 33Q33 45 23 52H-23Q-33 45-33 33C-33 9-8 9 0 1Z"
    jewel = (Shape("M0-4L2.8 0L0 4L-2.8 0Z", "jade", "shine", 0.6),)
    top = (
        part("M-28 57Q0 50 28 57Q30 62 35 70C22 84-22 84-35 70Q-30 62-28 57Z", "gold"),
        Shape(dots(1.3, *curve(31, 69.5, 8, 19), *curve(20, 59, 6, 13)), "shine"),
        *(at(x, y, jewel, 0.9) for x, y in curve(24, 65, 6, 3)),
        Shape(dots(2.3, (-12.5, 69.4), (12.5, 69.4)), "red"),
        mirrored(at(4, 86.5, GRASS, 0.5, 84), at(20, 85, GRASS, 0.5, 72)),
        Shape(oval(0, 86.5, 2), "gold"),
        part(kokoshnik, "gold"),
        at(0, 4.6, (Shape(kokoshnik, "robe"),), 0.88),
        at(0, 11.5, jewel, 1.1),
        mirrored(
            Shape(dots(1.9, (11, 15.6), (20.5, 21), (25.6, 30.5)), "gold"),
            Shape(dots(1.4, *((23, y) for y in range(42, 58, 3))), "shine"),
        ),
        _face(),
        *_round_the_face((Shape(oval(0, 4.2, 1.6), "shine"),), 1, 96, 12),
    )
    bottom = (mirrored(at(23, 120, tendril(), 0.86, 14)), at(0, 108.4, firebird(), 0.31))
    return _turned(palette, top, bottom)


NESTED: tuple[Callable[[], Nested], ...] = (
    _semyonov,
    _meadow,
    _gzhel,
    _khokhloma,
    _snow_maiden,
    _tsarevna,
)
