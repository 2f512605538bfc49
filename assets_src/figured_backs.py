"""The backs that hold a creature. Each is drawn about its centre, within 41 across and 61 down."""

from assets_src.drawing import Drawing, Group, Shape, around, at, dots, fine, mirrored, oval, stroke
from assets_src.motifs import CURVED_DROP, DROP
from assets_src.trimmings import ring, scalloped


def _both_ends(*parts: Shape | Group) -> Drawing:
    return *parts, Group("scale(1 -1)", parts)


def rosan(outer: str, heart: str) -> Drawing:
    """Gorodets's open flower, 10 in radius, enlivened with white."""
    return (
        Shape(scalloped(ring(0, 0, 8.8, 8.8, 8)), outer, heart, 0.7),
        Shape(oval(0, 0, 4.2), heart),
        fine(
            around(8, stroke("M-2-7Q0-9.2 2-7", "shine", 0.8), start=22.5),
            around(8, Shape(oval(0, -2.9, 0.5), "shine")),
        ),
        Shape(oval(0, 0, 1.2), "shine"),
    )


def kupavka(outer: str, heart: str) -> Drawing:
    """The same school's round bud, whose heart lies to one side."""
    rim = (
        at(0, 0, (stroke("M-2.2 7Q0 9.8 2.2 7", "shine", 0.9),), 1, turn)
        for turn in range(-96, 97, 32)
    )
    return (
        Shape(oval(0, 0, 10), outer, heart, 0.7),
        Shape(oval(0, -4.2, 5), heart),
        stroke("M-6.2-3A6.3 6.3 0 0 0 6.2-3", heart, 1.3),
        fine(*rim, Shape(dots(0.7, (0, -4), (-2.2, -5.4), (2.2, -5.4), (0, -7)), "shine")),
    )


def horse() -> Drawing:
    """Gorodets's black horse, with a neck like a swan's."""
    return (
        Shape(
            "M-25-10C-24-16-21-22-17-26L-18-32L-13-28C-3-32 4-24 3-12C3-7 4-5 8-5C14-8 23-6 23 3"
            "C23 8 20 10 21 14L24 18L22 28L23 31H18L20 28L20.5 19C16 16 13 13 12 10C6 13-2 13-7 11"
            "L-8 20V28L-7 31H-12L-10.5 28L-11 19L-13 9C-19 5-19-3-14-10C-12-13-12-17-14-18"
            "C-16-14-19-12-21-8C-23-7-25-8-25-10Z"
            "M-14-1L-12 8L-23 6V12L-20 14L-21 17L-25 14L-26 3Z"
            "M11 6L18 10L14 19L10 27L10 30H5.5L8 26L11.5 18Z",
            "soot",
        ),
        Shape("M21-3C28-13 36-4 33 6C31 14 32 20 35 24C26 22 26 12 27 5C28-1 25-3 22 0Z", "soot"),
        *(
            at(x, y, (Shape(CURVED_DROP, "soot"),), 0.46, turn)
            for x, y, turn in (
                (-11, -27, 30),
                (-6, -27, 52),
                (-2, -24, 72),
                (0, -20, 88),
                (1, -15, 98),
            )
        ),
        Shape("M1-8Q6-3 12-7.5L12 3Q6 8 0 3Z", "red", "shine", 0.8),
        stroke("M0-1Q-8 3-16.5-4M-24-13L-20-11M-21.5-12L-15-24M12-2Q18 0 22.5-1", "red", 1.7),
        stroke("M-20-11Q-10-4 2-7", "shine", 0.7),
        Shape(oval(-18.6, -20.5, 1.2, 0.9), "shine"),
        fine(
            Shape(
                dots(0.75, (-3, 2.8), (-7, 3), (-11, 2), (-14.6, -0.2), (3.4, 1), (6, 2), (9, 1)),
                "shine",
            ),
            stroke(
                "M-9-25Q-3-23-2-15M-9-21.5Q-6-20-5-14M26-5Q32-4 30 6Q28 14 31 19M15 3Q19 4 18 9",
                "shine",
                0.6,
            ),
        ),
    )


def gorodets() -> Drawing:
    """The horse between two garlands."""
    leaf = (
        Shape("M0 0C-6-3-6-10 0-16C6-10 6-3 0 0Z", "leaf"),
        fine(stroke("M0-2Q-1.5-7 0-12.5M0-4.5L2.6-6M-.4-7L2.4-8.6M-.4-9.4L1.6-11", "shine", 0.6)),
    )
    garland = (
        mirrored(
            at(27, -46, leaf, 0.86, 44),
            at(28, -43, leaf, 0.8, 96),
            at(28, -41, leaf, 1, 156),
            at(11, -49, leaf, 0.76, 28),
            at(12, -44, leaf, 0.62, 150),
            at(24, -45, kupavka("sky", "blue"), 0.88, 70),
            Shape(dots(1.5, (36, -23), (37.5, -18.5), (38, -14)), "red"),
        ),
        at(0, -46.5, rosan("rose", "red"), 1.22),
    )
    return (
        Shape(scalloped(ring(0, 0, 35, 31, 28)), "heart", "trim", 0.9),
        *_both_ends(*garland),
        at(-3.4, 0, horse(), 0.86),
    )


def firebird() -> Drawing:
    """Palekh's bird, with her wings up and her tail spread: 36 across and 52 down."""
    quill = (
        Shape("M0 0C-4-8-5-18 1-30C1-20 6-12 0 0Z", "red", "trim", 0.6),
        Shape("M0-1C-2-7-2.6-13-.6-20C0-14 3-9 0-1Z", "flame"),
        fine(stroke("M0-2Q-1-12-.6-21", "shine", 0.45)),
    )
    plume = (
        Shape(
            "M0 0C-1 14-3 22-6 31C-9 40-3 44 1 51C2 45 9 41 6 31C3 22 1 14 0 0Z", "red", "trim", 0.7
        ),
        Shape("M0 16C-2 26-5 31-4 36C-3 40-1 41 .4 44C2 40 6 38 4 32C3 27 1 24 0 16Z", "flame"),
        Shape(oval(0, 35, 2.7, 3.5), "jade", "shine", 0.7),
        fine(
            Shape(oval(0, 35.6, 1), "shine"),
            stroke("M0 4V30M0 24L-3 27M0 24L3 27M0 20L-2 22.5M0 20L2 22.5", "shine", 0.4),
        ),
    )
    wing = [
        (5, -11, 1.02, 100),
        (7, -13, 1.04, 82),
        (9, -15, 1.06, 64),
        (10, -17, 1.14, 47),
        (10, -19, 1.14, 31),
    ]
    covert = (Shape(DROP, "trim", "red", 1.2),)
    return (
        mirrored(at(1, 1, plume, 0.8, -56), at(1, 1, plume, 0.94, -36), at(0, 1, plume, 1, -18)),
        at(0, 2, plume, 1.04),
        mirrored(
            *(at(x, y, quill, size, turn) for x, y, size, turn in wing),
            *(at(3, -11, covert, 0.66, turn) for turn in (104, 82, 60, 38)),
        ),
        *(at(0.5, -39, covert, 0.5, turn) for turn in (-14, 20, 54)),
        Shape(
            "M0 8C-9 0-10-12-4-20C0-25 1-30-1-33L-5-34C-6-39-2-42 2-40.5C8-38 6-28 5-22"
            "C5-17 11-6 0 8Z",
            "flame",
            "trim",
            0.8,
        ),
        Shape("M-5-37.4L-10.5-34.4L-4.6-34Z", "trim"),
        Shape(oval(-1.6, -37, 0.95), "ground"),
        fine(
            stroke(
                "M-4-15q2 3 4 0q2 3 4 0M-6-10q2 3 4 0q2 3 4 0q2 3 4 0"
                "M-4-5q2 3 4 0q2 3 4 0M-2 0q2 3 4 0",
                "shine",
                0.6,
            )
        ),
    )


def palekh() -> Drawing:
    """The firebird on black lacquer, in a border of gold as fine as a hair."""
    curl = (
        stroke("M0 4C2 1-2-1-1.6-2.6C-1-4.6 2-4 1.6-2", "trim", 0.55),
        Shape(oval(1.4, 2.6, 0.5), "trim"),
    )
    star = (Shape("M0-3L.7-.7L3 0L.7 .7L0 3L-.7 .7L-3 0L-.7-.7Z", "trim"),)
    corner: Drawing = (
        stroke("M22-55C28-57 34-55 33-50C32-47 28-48 29.6-50.6", "trim", 0.8),
        *(at(36, -56, (Shape(DROP, "trim"),), 0.3, turn) for turn in (-100, -135, -170)),
    )
    border = (
        *(at(40.3, y, curl) for y in range(-53, 0, 7)),
        *(at(x, -60.3, curl, 1, 90) for x in range(4, 38, 7)),
    )
    return (
        Shape(oval(0, -18, 29), "ember"),
        fine(at(0, -18, (around(48, stroke("M0-30.5V-33", "trim", 0.5)),))),
        *_both_ends(mirrored(fine(*border), *corner), stroke("M-37.6 0V-57.6H37.6V0", "trim", 0.5)),
        mirrored(at(31, 41, star, 0.8), at(33, -2, star, 0.7), at(15, -53, star, 0.6)),
        at(0, 0, firebird(), 0.94),
    )


def mezen() -> Drawing:
    """Tiers of ducks, deer and horses in red ochre and soot, as on a distaff."""
    legs = stroke("M-8 2L-15 5L-16 13M-7 3L-12 8L-11 15M7 2L10 8L16 13M8 1L14 6L19 10", "trim", 0.8)
    trunk = "M-9 3C-11-2-11-8-10-12L-15-9L-16-11L-9-17C-6-14-5-7-3-4H7C11-4 11 3 8 3Z"
    beast = Shape(trunk, "red", "trim", 0.6)
    steed = (
        legs,
        stroke("M-8-17l3-2M-7-15l4-1.6M-6-12.6l4-1.2M-5.2-10l4-.8M-4.4-7.4l4-.4", "trim", 0.7),
        stroke("M9-3Q15-9 18-3M9-3Q15-6 17 0M9-3Q14-3 15 2", "trim", 0.7),
        beast,
    )
    deer = (
        legs,
        stroke(
            "M-9-17Q0-22 11-15M-7-18l0-4M-3.6-19l1-4M0-19l1.6-4M3.6-18.4l2-3.6M7-17l2.6-3M9-3l3-3",
            "trim",
            0.8,
        ),
        beast,
    )
    duck = (
        Shape("M-4-6C-1-7-1-4-2.4-1.6C1-3 4-2 7-4C6 3-5 4-5 0C-5-2-2.6-4-4-4.6L-7-4.4Z", "red"),
        fine(stroke("M1-3l2-3M3.4-3l2-3M-4 4q2-1.4 4 0t4 0", "trim", 0.6)),
    )
    sun = (around(8, stroke("M0-1.6V-3.6", "trim", 0.6)), Shape(oval(0, 0, 1.3), "red"))
    lozenge = (
        Shape("M0-5.5L7 0L0 5.5L-7 0Z", "red", "trim", 0.6),
        Shape("M0-2.4L3 0L0 2.4L-3 0Z", "ground"),
        fine(Shape(dots(0.8, (0, 0), (7, -3.4), (7, 3.4), (-7, -3.4), (-7, 3.4)), "trim")),
    )

    def teeth(y: float, rise: float) -> Drawing:
        hatch = "".join(f"M{x} {y - rise / 8:g}l2 {-rise / 2:g}" for x in range(-41, 40, 3))
        return (
            Shape(f"M-42 {y:g}" + f"l3.5 {rise:g}l3.5 {-rise:g}" * 12 + "Z", "red"),
            stroke(f"M-42.5 {y:g}H42.5M-42.5 {y - rise * 0.75:g}H42.5", "trim", 0.7),
            fine(stroke(hatch, "trim", 0.5)),
        )

    return (
        *_both_ends(
            Shape("M-42.5-62.5H42.5V-57H-42.5Z", "red"),
            *teeth(-57, 4.4),
            stroke("M-42.5-7H42.5M-42.5-9H42.5M-42.5-41H42.5", "trim", 0.7),
        ),
        *(at(x, 0, lozenge) for x in range(-35, 36, 14)),
        *(at(x, y, duck, 0.95) for x in range(-32, 33, 16) for y in (-45.5, 47.5)),
        *(at(x, -21.5, deer, 0.78) for x in (-28, -1, 26)),
        *(at(x, 28, steed, 0.8) for x in (-28, -1, 26)),
        *(at(x, 16, sun, 0.9) for x in (-22, 5, 32)),
        fine(*(at(x, y, sun, 0.6) for x in (-28, -1, 26) for y in (-14, 36))),
    )
