"""Folk-painting motifs, shared by the dolls, the aces and the backs."""

from assets_src.drawing import Drawing, Shape, at, mirrored, oval

# One stroke of a loaded brush: it starts at the origin and swells upwards, 20 long.
DROP = "M0 0C-1-7-4.4-12-4.4-16C-4.4-21.4 4.4-21.4 4.4-16C4.4-12 1-7 0 0Z"
CURVED_DROP = "M0 0C1-7 0-12 2.5-17C5-22 11.5-18.5 9-14C7-10.5 3-8 0 0Z"

DIVIDER_REACH = 40
DIVIDER: Drawing = (
    Shape("M0-10Q2.5-3.5 8 0Q2.5 3.5 0 10Q-2.5 3.5-8 0Q-2.5-3.5 0-10Z", "ink"),
    mirrored(
        at(10, 0, (Shape(DROP, "ink"),), 0.62, 52),
        at(10, 0, (Shape(DROP, "ink"),), 0.62, 128),
        Shape("M13 0Q24-4.6 30 0Q24 4.6 13 0Z" + oval(35, 0, 2.2), "ink"),
    ),
)
