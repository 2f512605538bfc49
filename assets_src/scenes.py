"""The journey's six scenes, each after a school of folk painting."""

from typing import NamedTuple

from assets_src import scenery as things
from assets_src.drawing import Palette
from assets_src.scenery import Piece
from assets_src.themes import Colour


class Setting(NamedTuple):
    """What a scene is made of. It is laid out afresh for each shape of window."""

    sky: tuple[Colour, Colour]  # From the top down to the horizon.
    land: tuple[Colour, Colour]  # From the horizon down to the foot.
    palette: Palette
    light: Piece | None  # The one large thing in the sky.
    drift: Piece  # It is strewn over the sky.
    distance: Piece  # It is repeated along the horizon.
    trees: tuple[Piece, ...]
    landmark: Piece
    flowers: tuple[Piece, ...]


_COMMON: Palette = {
    "line": (58, 30, 26), "shine": (255, 250, 236), "gold": (248, 196, 70), "lit": (255, 222, 120),
    "red": (206, 40, 40), "cheek": (244, 124, 96), "wood": (198, 128, 62), "soot": (26, 20, 24),
    "shutter": (44, 96, 184), "leaf": (40, 124, 70), "vein": (214, 236, 160),
    "stem": (30, 104, 60), "petal": (214, 36, 70), "berry": (222, 44, 44),
    "cloud": (255, 252, 244), "road": (255, 240, 200),
}  # fmt: skip

SCENES = (
    Setting(  # A Gorodets village: roses and a black horse on yellow.
        ((238, 132, 60), (255, 226, 140)),
        ((244, 180, 56), (214, 118, 30)),
        {
            **_COMMON, "hill": (226, 150, 48), "furrow": (255, 226, 150), "curl": (238, 160, 90),
            "rose": (246, 128, 138), "pale": (120, 176, 236), "kerb": (186, 44, 36),
            "bead": (214, 70, 50),
        },
        things.SUN, things.CLOUD, things.HILL,
        (things.APPLE_TREE, things.HORSE, things.APPLE_TREE, things.IZBA),
        things.VILLAGE,
        (things.ROSAN, things.TUFT, things.KUPAVKA),
    ),
    Setting(  # A meadow as it is embroidered: birches, camomile and poppies.
        ((78, 160, 224), (214, 240, 244)),
        ((150, 204, 92), (62, 146, 70)),
        {
            **_COMMON, "hill": (104, 176, 96), "furrow": (214, 238, 160), "curl": (150, 198, 234),
            "leaf": (176, 218, 96), "kerb": (255, 252, 240), "road": (236, 206, 140),
            "bead": (206, 40, 40),
        },
        things.SUN, things.CLOUD, things.HILL,
        (things.BIRCH,),
        things.WINDMILL,
        (things.CAMOMILE, things.POPPY, things.CAMOMILE, things.CORNFLOWER, things.TUFT),
    ),
    Setting(  # Gzhel's cobalt on white, where only the gold is gold.
        ((64, 108, 200), (226, 238, 255)),
        ((250, 252, 255), (200, 218, 248)),
        {
            **_COMMON, "line": (20, 40, 120), "petal": (28, 62, 160), "wash": (112, 152, 226),
            "berry": (190, 212, 250), "leaf": (48, 88, 186), "hill": (200, 218, 250),
            "wood": (226, 236, 255), "shine": (255, 255, 255), "curl": (112, 152, 226),
            "red": (226, 150, 30), "cheek": (240, 160, 50), "kerb": (28, 62, 160),
            "road": (150, 184, 240), "bead": (255, 255, 255),
        },
        things.SUN, things.CLOUD, things.MOUNTAIN,
        (things.FIR,),
        things.CAMP,
        (things.BLUE_ROSE, things.NUGGET, things.BLUE_ROSE, things.TUFT),
    ),
    Setting(  # A Khokhloma forest: gold and red on black.
        ((14, 8, 10), (132, 26, 20)),
        ((40, 16, 14), (14, 8, 8)),
        {
            **_COMMON, "line": (30, 12, 10), "leaf": (238, 182, 62), "vein": (128, 40, 14),
            "hill": (52, 16, 14), "furrow": (176, 96, 34), "wood": (226, 160, 56),
            "shutter": (190, 32, 28), "kerb": (238, 182, 62), "road": (164, 26, 26),
            "bead": (248, 206, 100),
        },
        things.MOON, things.STAR, things.HILL,
        (things.GOLDEN_TREE,),
        things.HUT,
        (things.STRAWBERRIES, things.CURL, things.TOADSTOOL),
    ),
    Setting(  # A parlour in winter, with Zhostovo's trays on its walls and its roses underfoot.
        ((112, 176, 196), (186, 224, 228)),
        ((22, 84, 100), (10, 48, 66)),
        {
            **_COMMON, "hill": (44, 112, 140), "furrow": (140, 198, 214), "curl": (226, 244, 246),
            "night": (24, 44, 104), "berry": (250, 140, 146), "leaf": (84, 164, 104),
            "kerb": (255, 250, 236), "road": (176, 40, 56), "bead": (248, 196, 70),
        },
        None, things.FLAKE, things.WAINSCOT,
        (things.FROSTY_WINDOW, things.TRAY),
        things.SAMOVAR,
        (things.CARPET_ROSE, things.CARPET_STAR),
    ),
    Setting(  # A Palekh palace by night, and the firebird.
        ((16, 8, 40), (132, 56, 140)),
        ((58, 26, 92), (22, 10, 44)),
        {
            **_COMMON, "line": (60, 24, 50), "wall": (250, 232, 204), "jade": (24, 150, 134),
            "trim": (240, 194, 88), "flame": (248, 124, 30), "ground": (30, 14, 30),
            "leaf": (232, 186, 84), "petal": (220, 56, 44), "berry": (24, 150, 134),
            "hill": (92, 34, 88), "furrow": (232, 186, 84), "kerb": (232, 186, 84),
            "road": (20, 116, 110), "bead": (255, 236, 170),
        },
        things.FIREBIRD, things.STAR, things.RAMPART,
        (things.CYPRESS, things.TURRET),
        things.PALACE,
        (things.FIRE_FLOWER, things.STAR),
    ),
)  # fmt: skip
