"""The dolls who duel: three rivals, and a twin for each side's player. Each has five moods.

A doll stands on x = 0. The mood sets the eyes, the mouth and the arms, and the rest is the doll's.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from assets_src.dolls import COMMON, part
from assets_src.drawing import (
    Drawing,
    Group,
    Palette,
    Shape,
    at,
    dots,
    fine,
    mirrored,
    oval,
    stroke,
)
from assets_src.motifs import DAISY, LEAF, ROSE
from assets_src.trimmings import braid, ring, scalloped

WIDTH, HEIGHT = 108, 132
Mood = Literal["calm", "thinking", "glad", "startled", "sad"]
Duellist = Literal["masha", "vanya", "zoya", "red", "blue"]

_FACE = 42  # how far down its middle is
_HEAD = "M-29 61C-27 55-30 50-30 41C-30 23-18 11 0 11C18 11 30 23 30 41C30 50 27 55 29 61"
_BODY = _HEAD + "C32 69 41 78 41 97C41 111 36 122 29 128Q0 133-29 128C-36 122-41 111-41 97"
_BODY += "C-41 78-32 69-29 61Z"
_KERCHIEF = _HEAD + "Q31 66 35 73C22 79 8 75 0 66C-8 75-22 79-35 73Q-31 66-29 61Z"
_APRON = "M-15 72H15C27 86 30 110 19 123Q0 126-19 123C-30 110-27 86-15 72Z"
_PAINTS: Palette = {
    **COMMON, "mouth": (120, 22, 40), "tongue": (250, 128, 140), "tear": (130, 204, 255),
    "leaf": (52, 136, 72), "vein": (214, 236, 160), "petal": (214, 30, 60),
    "berry": (250, 128, 140), "gleam": (255, 255, 255, 96), "sleeve": COMMON["cream"],
}  # fmt: skip


class _Looks(NamedTuple):
    """What stays the same in every mood."""

    palette: Palette
    clothes: Drawing  # These are painted under the face,
    hair: Drawing  # and this over it, measured from its middle.


def _eye(x: float, gaze: tuple[float, float], size: float = 1, iris: float = 3.1) -> Drawing:
    across, down = x + gaze[0], gaze[1]
    return (
        Shape(oval(x, 0, 4.3 * size, 4.9 * size), "shine", "line", 0.9),
        Shape(oval(across, down, iris), "eyes"),
        Shape(oval(across, down, iris * 0.62), "line"),
        fine(Shape(oval(across + 1, down - 1.2, iris * 0.32), "shine"), least_scale=0.4),
    )


def _eyes(gaze: tuple[float, float], size: float = 1, iris: float = 3.1) -> Drawing:
    return *_eye(-8.6, gaze, size, iris), *_eye(8.6, gaze, size, iris)


def _expression(mood: Mood) -> Drawing:
    drop = (Shape("M0-4.5Q3.4 .6 2.4 2Q0 4.6-2.4 2Q-3.4 .6 0-4.5Z", "tear", "line", 0.5),)
    match mood:
        case "calm":
            brows = mirrored(stroke("M5-7.6Q9-9.8 13-7.4", "brow", 1.3))
            return *_eyes((0, 0.3)), brows, stroke("M-5.4 11.4Q0 16.4 5.4 11.4", "lip", 1.8)
        case "thinking":
            askew = stroke("M-13-7Q-9-7.6-5-6M5-8.6Q9-12 13-9", "brow", 1.3)
            return *_eyes((-1.5, -1.7)), askew, stroke("M-5 13.6Q-1 11.6 3 12.4", "lip", 1.8)
        case "glad":
            return (
                mirrored(stroke("M4.6 1.4Q8.6-5 12.6 1.4", "line", 1.8)),
                mirrored(stroke("M5-8.2Q9-10.8 13-8", "brow", 1.3)),
                Shape("M-7.4 9.4Q0 11 7.4 9.4C6 20.6-6 20.6-7.4 9.4Z", "mouth", "lip", 1),
                Shape(oval(0, 15.6, 3.4, 1.8), "tongue"),
                Shape("M-5 10.3Q0 11.2 5 10.3L4.4 12.3H-4.4Z", "shine"),
            )
        case "startled":
            return (
                *_eyes((0, 0), 1.18, 2.1),
                mirrored(stroke("M4.6-10.4Q9-12.4 13.4-8.6", "brow", 1.3)),
                Shape(oval(0, 13.6, 3.2, 4.2), "mouth", "lip", 1.2),
            )
        case "sad":
            return (
                *_eyes((0, 1.2), 1, 3.4),
                mirrored(stroke("M4-9.4Q8-6.6 13.4-6", "brow", 1.3)),
                stroke("M-4.6 14.8Q0 10.4 4.6 14.8", "lip", 1.8),
                at(12, 9, drop, 0.95),
            )


def _arm(path: str, x: float, y: float) -> Drawing:
    """The right arm, with its hand at that place."""
    return stroke(path, "line", 11.2), stroke(path, "sleeve", 9), part(oval(x, y, 4.8), "skin")


def _arms(mood: Mood) -> Drawing:
    resting = _arm("M29 77Q37 92 23 99", 18.5, 100.5)
    match mood:
        case "calm":
            return (mirrored(*resting),)
        case "thinking":
            return _flipped(resting), *_arm("M30 78Q28 93 14 72", 10.5, 66)
        case "glad":
            return (mirrored(*_arm("M29 78Q43 74 46 58", 47, 52)),)
        case "startled":
            return (mirrored(*_arm("M32 79Q27 88 23 66", 21.5, 59)),)
        case "sad":
            return (mirrored(*_arm("M30 77Q37 88 34 103", 33, 108.5)),)


def _flipped(parts: Drawing) -> Group:
    return Group("scale(-1 1)", parts)


def _knot(paint: str) -> Drawing:
    tail = part("M0 66C5 68 13 71 11 79C4 77 0 72 0 66Z", paint)
    return mirrored(tail), part(oval(0, 66, 3.2), paint)


_PARTED = mirrored(part("M0-21.5C13-21.5 22-12 22 1C18-9 6-12 0-17Z", "hair"))


def _masha() -> _Looks:
    """A small girl with a huge bow, freckles, plaits that stick out, and a chick in her apron."""
    palette: Palette = {
        "dress": (244, 120, 160), "hair": (232, 124, 40), "brow": (176, 84, 26),
        "eyes": (70, 160, 90), "bow": (64, 190, 200), "chick": (255, 222, 70),
        "beak": (244, 120, 30), "sleeve": (252, 176, 200),
    }  # fmt: skip
    spots = (33, 88), (30, 113), (37, 101), (24, 72), (27, 122)
    chick = (
        stroke("M-3 8V13M3 8V13M-5.5 13H-1M1 13H5.5", "beak", 1.3),
        Shape(oval(0, 1, 10, 9), "chick", "line", 0.9),
        stroke("M0-8L-2-12M0-8L2-12", "line", 0.9),
        Shape(dots(1.2, (-3.8, -1.5), (3.8, -1.5)), "line"),
        Shape("M-2.6 1H2.6L0 4.6Z", "beak"),
    )
    fringe = "L10-11L7-15L1-12L-4-15L-9-12L-14-14"
    bow = part("M0 0C6-11 19-13 20-3C21 7 8 7 0 0Z", "bow"), stroke("M4-1L13-4", "shine", 1)
    clothes = (
        mirrored(Shape(dots(2.4, *spots), "shine")),
        part(_APRON, "cream"),
        at(0, 105, chick, 1.05),
        mirrored(at(25, 47, braid(5), 1.1, -112)),
        part(_HEAD + "Q0 70-29 61Z", "hair"),
        mirrored(part("M0 65Q12 60 22 63C22 75 4 77 0 65Z", "shine")),
    )
    hair = (
        part(f"M-22 0C-23-28 23-28 22 0Q19-8 15-13{fringe}Q-19-8-22 0Z", "hair"),
        fine(mirrored(Shape(dots(0.7, (11, 7), (14, 6), (13.4, 9), (16.4, 8)), "brow"))),
        at(3, -29, (mirrored(*bow), part(oval(0, 0, 3.8), "bow")), 1, 6),
    )
    return _Looks(palette, clothes, hair)


def _vanya() -> _Looks:
    """A lad with a flower in his cap, a forelock, a belted shirt and a balalaika."""
    palette: Palette = {
        "dress": (56, 124, 214), "sleeve": (104, 164, 236), "hair": (246, 204, 96),
        "brow": (170, 116, 36), "eyes": (60, 130, 220), "cap": (36, 44, 76), "red": (210, 34, 42),
    }  # fmt: skip
    balalaika = (
        part("M-1.8-26H1.8V-4H-1.8ZM-3-33H3V-26H-3Z", "brow"),
        part("M0-9L15 14Q0 18-15 14Z", "wood"),
        Shape(oval(0, 5, 3), "line"),
        fine(stroke("M-1-28L-1.6 13M1-28L1.6 13", "cream", 0.4)),
    )
    clothes = (
        part("M-37.6 114Q0 122 37.6 114Q34 124 29 128Q0 133-29 128Q-34 124-37.6 114Z", "cap"),
        part("M-39.8 107Q0 115 39.8 107L38 113Q0 121-38 113Z", "red"),
        part("M-29.6 47C-33 22-18 11 0 11C18 11 33 22 29.6 47Z", "hair"),
        part("M-17 56H17L22 64Q6 74-8 71V86H-15V69L-22 64Z", "red"),
        Shape(dots(1.2, (-11.5, 74), (-11.5, 78.5), (-11.5, 83)), "gold"),
        at(-1, 101, balalaika, 0.95, 38),
        mirrored(part(oval(23, 45, 4, 5), "skin")),
    )
    forelock = (-25, -6), (-24, -15), (-15, -21), (-6, -18), (-12, -13), (-18, -9)
    cap = (
        part("M-25-3C-38-16-20-22 0-22C20-22 38-16 25-3Q0-9-25-3Z", "cap"),
        part("M-25-4Q0-11 25-4L24 2Q0-4-24 2Z", "red"),
        part("M-22 2Q0-5 22 2Q10 8 0 6Q-10 8-22 2Z", "line"),
        stroke("M-10 2.4Q0 .6 8 2", "gleam", 1.2),
        at(21, -7, DAISY, 0.4),
    )
    hair = (
        part(scalloped(forelock), "hair"),
        part("M14-17Q24-14 22-1Q19-10 12-13Z", "hair"),
        at(2, -18.4, cap, 1, 7),
    )
    return _Looks(palette, clothes, hair)


def _zoya() -> _Looks:
    """A grandmother with round spectacles, a shawl of roses and a samovar."""
    palette: Palette = {
        "dress": (104, 44, 132), "sleeve": (150, 86, 176), "hair": (226, 228, 236),
        "brow": (140, 140, 156), "eyes": (128, 82, 44), "shawl": (34, 30, 46),
    }  # fmt: skip
    samovar = (
        stroke("M10-6Q15-7 14-1M-10-6Q-15-7-14-1", "line", 1.4),
        part("M-4 9H4L5 12L9 14V16H-9V14L-5 12Z", "gold"),
        part("M-8-10H8C15-4 13 10 0 10C-13 10-15-4-8-10ZM-5-10L-4-13H4L5-10Z", "gold"),
        stroke("M-7.5-5Q-9.5 1-6 5", "shine", 1.3),
        stroke("M0 1V7M-2.4 1H2.4", "line", 1.5),
        stroke("M4-17Q8-17 9-21M-4-19Q-9-19-5-15", "line", 1.2),
        Shape(oval(0, -17, 5.2, 4.2), "petal", "line", 0.9),
        Shape(dots(0.8, (-2, -17), (2, -17), (0, -21.6)), "shine"),
    )
    rose = (at(0, 0, LEAF, 0.5, 80), at(0, 0, LEAF, 0.5, -80), at(0, 0, ROSE, 0.27))
    clothes = (
        part(_APRON, "cream"),
        at(0, 106, samovar),
        part(_KERCHIEF, "shawl"),
        mirrored(stroke("M33 71.4C22 76.6 11 73 4 66", "gold", 1.6)),
        *(at(0, 41, (at(0, -25.4, rose),), 1, turn) for turn in range(-132, 133, 44)),
        *_knot("petal"),
    )
    hair = (
        _PARTED,
        fine(mirrored(stroke("M3-18.6Q13-16 18-8", "brow", 0.6))),
        mirrored(stroke(oval(8.8, 0, 7), "line", 2), stroke(oval(8.8, 0, 7), "gold", 1.1)),
        stroke("M-2-1Q0-2.6 2-1M15.8-1L21-3M-15.8-1L-21-3", "line", 1),
        fine(mirrored(stroke("M9 11Q10.6 13.6 9 16", "cheek", 0.8))),
    )
    return _Looks(palette, clothes, hair)


def _twin(palette: Palette) -> _Looks:
    """A doll all in one side's colour."""
    clothes = (
        part(_APRON, "cream"),
        mirrored(at(4, 110, LEAF, 0.62, 120), at(4, 104, LEAF, 0.6, 46)),
        at(0, 106, ROSE, 0.55),
        part(_KERCHIEF, "dress"),
        Shape(dots(1.6, *ring(0, 41, 26, 25.6, 18), (-28, 71), (28, 71)), "shine"),
        *_knot("gold"),
    )
    return _Looks({"brow": (74, 42, 28), "eyes": (110, 70, 40), **palette}, clothes, (_PARTED,))


_LOOKS: dict[Duellist, Callable[[], _Looks]] = {
    "masha": _masha,
    "vanya": _vanya,
    "zoya": _zoya,
    "red": lambda: _twin({"dress": (210, 34, 42), "hair": (74, 42, 28)}),
    "blue": lambda: _twin(
        {"dress": (40, 108, 220), "hair": (240, 200, 104), "petal": (40, 108, 220)}
        | {"berry": (170, 204, 255), "eyes": (60, 130, 220)}
    ),
}


def drawn(who: Duellist, mood: Mood) -> tuple[Drawing, Palette]:
    palette, clothes, hair = _LOOKS[who]()
    face = (
        part(oval(0, 0, 22, 21.5), "skin"),
        mirrored(Shape(oval(13.6, 8.4, 4.6, 3.8), "cheek")),
        fine(stroke("M-1.8 6Q0 7.6 1.8 6", "cheek", 1.2)),
    )
    drawing = (
        part(_BODY, "dress"),
        *clothes,
        part("M-32.6 124Q0 130 32.6 124L29 128Q0 133-29 128Z", "gold"),
        Shape("M35 74Q41 84 41 97C41 111 36 122 29 128L20 129.6C31 118 37 98 31 76Z", "shade"),
        at(0, _FACE, (*face, *_expression(mood), *hair)),
        *_arms(mood),
    )
    return drawing, {**_PAINTS, **palette}
