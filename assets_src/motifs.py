"""Folk-painting motifs, shared by the dolls, the aces and the backs."""

from assets_src.drawing import Drawing, Shape, around, at, dots, fine, mirrored, oval, stroke

# One stroke of a loaded brush: it starts at the origin and swells upwards, 20 long.
DROP = "M0 0C-1-7-4.4-12-4.4-16C-4.4-21.4 4.4-21.4 4.4-16C4.4-12 1-7 0 0Z"
CURVED_DROP = "M0 0C1-7 0-12 2.5-17C5-22 11.5-18.5 9-14C7-10.5 3-8 0 0Z"
_BLADE = "M0 0C-7-4-7.5-13 0-22C7.5-13 7-4 0 0Z"

LEAF: Drawing = (
    Shape(_BLADE, "leaf"),
    fine(stroke("M0-2V-16M0-6L-3-9.5M0-6L3-9.5M0-10L-2.2-13M0-10L2.2-13", "vein", 0.8)),
)
BERRIES: Drawing = (
    Shape(dots(3.3, (-3.6, 0), (3.6, 0), (0, -6.1)), "berry"),
    fine(Shape(dots(0.9, (-4.4, -0.9), (2.8, -0.9), (-0.8, -7)), "shine")),
)
GRASS: Drawing = tuple(
    at(0, 0, (Shape(CURVED_DROP, "leaf"),), scale, turn)
    for scale, turn in ((0.62, -38), (0.8, -2), (0.56, 40))
)

# The flowers are 20 in radius.
DAISY: Drawing = (
    around(12, Shape(DROP, "leaf"), start=15),
    around(12, at(0, 0, (Shape(DROP, "petal"),), 0.74)),
    Shape(oval(0, 0, 6.4), "leaf", "vein", 0.9),
    Shape(oval(0, 0, 3), "berry"),
)
ROSE: Drawing = (
    around(6, Shape(oval(0, -11.5, 8.5), "petal", "shine", 0.9)),
    around(5, Shape(oval(0, -6.5, 6), "berry", "shine", 0.8), start=30),
    Shape(oval(0, 0, 4.4), "petal", "shine", 0.8),
    fine(Shape(dots(0.8, (0, -1.7), (-1.6, 1), (1.6, 1)), "shine")),
)
STAR_FLOWER: Drawing = (
    around(8, at(0, 0, (Shape(_BLADE, "leaf"),), 0.8), start=22.5),
    around(8, at(0, 0, (Shape(_BLADE, "petal", "shine", 1),), 0.93)),
    Shape(oval(0, 0, 6), "shine"),
    Shape(oval(0, 0, 3.6), "berry"),
)

WREATH_REACH = 50
WREATH: Drawing = (
    Shape(oval(0, 0, 35), "", "leaf", 1.1),
    around(
        8,
        at(0, -35, (Shape(DROP, "petal"),), 0.66),
        mirrored(at(1.5, -35, (Shape(CURVED_DROP, "leaf"),), 0.52, 30)),
    ),
    around(8, Shape(oval(0, -40, 1.9), "petal"), start=22.5),
)

DIVIDER_REACH = 40
DIVIDER: Drawing = (
    Shape("M0-10Q2.5-3.5 8 0Q2.5 3.5 0 10Q-2.5 3.5-8 0Q-2.5-3.5 0-10Z", "ink"),
    mirrored(
        at(10, 0, (Shape(DROP, "ink"),), 0.62, 52),
        at(10, 0, (Shape(DROP, "ink"),), 0.62, 128),
        Shape("M13 0Q24-4.6 30 0Q24 4.6 13 0Z" + oval(35, 0, 2.2), "ink"),
    ),
)
