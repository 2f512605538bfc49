"""Icons on a square of 24 units: lines for a round pen, and areas to fill.

Only absolute M, L, H, V, C, Q and Z are used, so that every point can be moved onto a pixel.
"""

from typing import NamedTuple

GRID = 24


class Icon(NamedTuple):
    """An icon's two paths: the one that is stroked, and the one that is also filled."""

    lines: str = ""
    areas: str = ""


def _ring(x: float, y: float, radius: float) -> str:
    left, right, top, bottom, pull = x - radius, x + radius, y - radius, y + radius, radius * 0.552
    return (
        f"M{left} {y}C{left} {y - pull} {x - pull} {top} {x} {top}"
        f"C{x + pull} {top} {right} {y - pull} {right} {y}"
        f"C{right} {y + pull} {x + pull} {bottom} {x} {bottom}"
        f"C{x - pull} {bottom} {left} {y + pull} {left} {y}Z"
    )


def _box(left: float, top: float, right: float, bottom: float) -> str:
    return (
        f"M{left + 2} {top}H{right - 2}Q{right} {top} {right} {top + 2}V{bottom - 2}"
        f"Q{right} {bottom} {right - 2} {bottom}H{left + 2}Q{left} {bottom} {left} {bottom - 2}"
        f"V{top + 2}Q{left} {top} {left + 2} {top}Z"
    )


def _spots(*centres: tuple[float, float]) -> str:
    return "".join(_ring(x, y, 0.6) for x, y in centres)


_SPEAKER = "M2 9H6L11 4V20L6 15H2Z"

ICONS = {
    "undo": Icon("M8 4L3 9L8 14M3 9H15C18.5 9 21 11.5 21 14.5C21 17.5 18.5 20 15 20H10"),
    "redo": Icon("M16 4L21 9L16 14M21 9H9C5.5 9 3 11.5 3 14.5C3 17.5 5.5 20 9 20H14"),
    "hint": Icon("M9 17C9 14 5 13 5 9C5 5 8 2 12 2C16 2 19 5 19 9C19 13 15 14 15 17H9M10 21.5H14"),
    "globe": Icon(_ring(12, 12, 10) + "M2 12H22M12 2C6 7 6 17 12 22C18 17 18 7 12 2"),
    "info": Icon(_ring(12, 12, 10) + "M12 11.5V17", _spots((12, 7))),
    "more": Icon(areas="".join(_ring(x, 12, 1.2) for x in (4, 12, 20))),
    "moon": Icon("M10 3C5.5 4 3 8 3 12C3 17 7 21 12 21C16 21 20 18.5 21 14C13 17 7 11 10 3Z"),
    "new": Icon("M12 4V20M4 12H20"),
    "menu": Icon("M3 5H21M3 12H21M3 19H21"),
    "close": Icon("M5 5L19 19M19 5L5 19"),
    "left": Icon("M15.5 4L7.5 12L15.5 20"),
    "right": Icon("M8.5 4L16.5 12L8.5 20"),
    "up": Icon(areas="M12 5L20 18H4Z"),
    "down": Icon(areas="M12 19L20 6H4Z"),
    "gather": Icon(_box(9, 5, 15, 19) + "M1.5 8L5 12L1.5 16M22.5 8L19 12L22.5 16"),
    "play": Icon(areas="M7 4L20 12L7 20Z"),
    "pause": Icon(areas="M6 5H9V19H6ZM15 5H18V19H15Z"),
    "rewind": Icon("M5 5V19", "M19 5L9 12L19 19Z"),
    "question": Icon(
        "M7 7.5C7 4.5 9.5 3 12 3C15 3 17 4.8 17 7.3C17 11.5 12 11 12 15", _spots((12, 20.5))
    ),
    "sound": Icon("M15.5 9Q17.7 12 15.5 15M18.5 5Q25 12 18.5 19", _SPEAKER),
    "mute": Icon("M16 9L22 15M22 9L16 15", _SPEAKER),
    "check": Icon("M3 13L9 19L21 6"),
    "cross": Icon("M6 6L18 18M18 6L6 18"),
    "settings": Icon(
        "M2 5H22M2 12H22M2 19H22", _ring(16, 5, 1.9) + _ring(7, 12, 1.9) + _ring(14, 19, 1.9)
    ),
    "chart": Icon(areas="M3 13H5.5V21H3ZM10.8 3H13.2V21H10.8ZM18.5 9H21V21H18.5Z"),
    "calendar": Icon(_box(3, 5, 21, 21) + "M3 10H21M8 2V5M16 2V5", "M14 15H16V17H14Z"),
    "home": Icon("M2 12L12 3L22 12M5 10V21H10V15H14V21H19V10"),
    "lock": Icon("M8 11V7Q8 3 12 3Q16 3 16 7V11", _box(5, 11, 19, 21)),
    "skip": Icon("M19 5V19", "M5 5L15 12L5 19Z"),
    "share": Icon("M4 13V19Q4 21 6 21H18Q20 21 20 19V13M12 15V3M7 8L12 3L17 8"),
    "copy": Icon(_box(9, 8, 21, 22) + "M4 16V5Q4 3 6 3H15"),
    "paste": Icon(_box(4, 4, 20, 22) + "M9 12H15M9 17H15", "M9 2H15V6H9Z"),
    "keypad": Icon(areas=_spots(*((x, y) for x in (5, 12, 19) for y in (5, 12, 19)))),
    "restart": Icon(
        "M3 3V9H9M3 9C5 6 7.5 3 12 3C17 3 21 7 21 12C21 17 17 21 12 21C8.5 21 5.5 19 4 16"
    ),
    "cards": Icon(_box(9, 3, 22, 20) + "M5 6.5L1.5 7.5L5.5 22"),
    "map": Icon("M2 6L9 3L15 6L22 3V18L15 21L9 18L2 21V6M9 3V18M15 6V21"),
    "book": Icon("M12 6Q8 3 2 4V19Q8 18 12 21Q16 18 22 19V4Q16 3 12 6V21"),
    "backspace": Icon("M8 4H22V20H8L1.5 12ZM11.5 9L17.5 15M17.5 9L11.5 15"),
    "star": Icon(
        areas="M12 3L14.6 9.2L21.4 9.8L16.3 14.3L17.8 21L12 17.4L6.2 21L7.7 14.3L2.6 9.8L9.4 9.2Z"
    ),
    "hand": Icon(
        areas="M9 15V3.5Q9 2 10 2Q11 2 11 3.5V11L18 12Q20 12.4 20 14.5Q20 19 18 22H10L4 15"
        "Q4.5 13.5 6 14L9 16.5Z"
    ),
    "trophy": Icon(
        "M7 5H2Q2 12 8 12M17 5H22Q22 12 16 12M12 14V21M7 21H17",
        "M7 3H17V9Q17 15 12 15Q7 15 7 9Z",
    ),
    "eye": Icon("M1.5 12Q6 5 12 5Q18 5 22.5 12Q18 19 12 19Q6 19 1.5 12Z", _ring(12, 12, 2.2)),
    "fullscreen": Icon("M3 9V3H9M15 3H21V9M21 15V21H15M9 21H3V15"),
    "quit": Icon("M12 2V12M6.5 6C0 11.5 4 21.5 12 21.5C20 21.5 24 11.5 17.5 6"),
}
