"""The backs of the cards, after the schools of folk painting. Each is drawn about its centre."""

from collections.abc import Callable
from types import ModuleType
from typing import NamedTuple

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
from assets_src.motifs import BERRIES, DAISY, GRASS, LEAF, ROSE, STAR_FLOWER

WIDTH, HEIGHT = 100, 140


class Back(NamedTuple):
    """A card's back. The paint "ground" fills it inside its margin, and "trim" rules a line."""

    palette: Palette
    draw: Callable[[], Drawing]


def _garland(flower: Drawing, bud: Drawing) -> Drawing:
    spray = (
        stroke("M0-24C2-34 8-36 17-37C30-38 35-48 28-53C23-56 17-52 20-47", "leaf", 1.3),
        stroke("M19-16C26-19 30-22 31-27", "leaf", 1.1),
        at(13, -36.5, LEAF, 0.62, 116),
        at(6, -34, LEAF, 0.72, 22),
        at(27, -40, GRASS, 0.62, 128),
        at(23.5, -46, bud, 0.8, -30),
        at(31, -24, BERRIES, 0.74, 12),
        at(24, -7, GRASS, 0.66, 52),
        fine(Shape(dots(1.1, (35, -57), (9, -57), (14, -54.5), (36, -34), (36.5, -3.5)), "trim")),
    )
    half = (
        mirrored(*spray),
        at(0, -26, LEAF, 0.78),
        at(0, -49, BERRIES, 0.95),
    )
    return (
        *half,
        Group("scale(1 -1)", half),
        Shape(oval(0, 0, 24), "heart", "trim", 1.2),
        fine(around(24, Shape(oval(0, -21.3, 0.85), "trim"))),
        at(0, 0, flower, 0.94),
    )


def _figured() -> ModuleType:
    """These backs are prizes, so most launches need not load them."""
    from assets_src import figured_backs

    return figured_backs


BACKS: dict[str, Back] = {
    "khokhloma": Back(
        {
            "ground": (158, 20, 26),
            "heart": (30, 14, 14),
            "trim": (244, 196, 84),
            "leaf": (240, 184, 64),
            "vein": (128, 40, 14),
            "petal": (214, 40, 32),
            "berry": (34, 14, 14),
            "shine": (255, 232, 170),
        },
        lambda: _garland(DAISY, BERRIES),
    ),
    "gzhel": Back(
        {
            "ground": (28, 62, 156),
            "heart": (244, 248, 255),
            "trim": (176, 204, 248),
            "leaf": (226, 236, 255),
            "vein": (28, 62, 156),
            "petal": (38, 84, 190),
            "berry": (124, 168, 240),
            "shine": (255, 255, 255),
        },
        lambda: _garland(ROSE, BERRIES),
    ),
    "zhostovo": Back(
        {
            "ground": (22, 20, 28),
            "heart": (38, 32, 44),
            "trim": (228, 186, 96),
            "leaf": (84, 158, 92),
            "vein": (206, 230, 150),
            "petal": (222, 58, 92),
            "berry": (250, 150, 130),
            "shine": (255, 232, 214),
        },
        lambda: _garland(STAR_FLOWER, (at(0, -1, ROSE, 0.52),)),
    ),
    "contrast": Back(
        {"ground": (0, 56, 214), "trim": (255, 255, 255)},
        lambda: tuple(stroke(oval(0, 0, radius), "trim", 4) for radius in (8, 20, 32)),
    ),
    "gorodets": Back(
        {
            "ground": (238, 176, 44),
            "heart": (250, 208, 96),
            "trim": (170, 28, 30),
            "soot": (26, 20, 24),
            "red": (204, 34, 40),
            "rose": (244, 122, 132),
            "blue": (30, 72, 168),
            "sky": (104, 164, 232),
            "leaf": (28, 104, 62),
            "shine": (255, 252, 240),
        },
        lambda: _figured().gorodets(),
    ),
    "palekh": Back(
        {
            "ground": (12, 8, 10),
            "trim": (236, 190, 88),
            "ember": (74, 16, 16),
            "red": (204, 36, 26),
            "flame": (246, 118, 28),
            "jade": (22, 138, 124),
            "shine": (255, 236, 170),
        },
        lambda: _figured().palekh(),
    ),
    "mezen": Back(
        {"ground": (226, 184, 122), "trim": (44, 26, 20), "red": (172, 46, 26)},
        lambda: _figured().mezen(),
    ),
}
