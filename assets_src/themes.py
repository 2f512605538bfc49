"""The colours of each table."""

from functools import cache
from typing import Any, NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]


class Theme(NamedTuple):
    """The colours of a table, and of all that is drawn on it except the cards."""

    felt_centre: Colour
    felt_edge: Colour
    ink: Colour  # text on felt, panels and buttons
    ink_dim: Colour
    panel: Colour
    panel_edge: Colour
    button: Colour
    button_pressed: Colour
    button_edge: Colour
    accent: Colour  # primary buttons and titles
    accent_ink: Colour  # text on the accent
    good: Colour
    bad: Colour
    hint: Colour  # stands out on a white card and on the felt
    target: Colour
    grain: int = 7  # how many levels of brightness the cloth's weave spans
    night: bool = False


TABLES: dict[str, Theme] = {
    "emerald": Theme(
        felt_centre=(22, 112, 78),
        felt_edge=(6, 52, 40),
        ink=(252, 247, 232),
        ink_dim=(184, 216, 196),
        panel=(11, 44, 36),
        panel_edge=(150, 126, 66),
        button=(17, 70, 54),
        button_pressed=(7, 38, 30),
        button_edge=(68, 134, 106),
        accent=(242, 198, 96),
        accent_ink=(52, 32, 6),
        good=(140, 232, 160),
        bad=(255, 156, 138),
        hint=(255, 150, 0),
        target=(20, 176, 255),
    ),
    "midnight": Theme(
        felt_centre=(38, 68, 126),
        felt_edge=(10, 19, 48),
        ink=(246, 246, 252),
        ink_dim=(180, 196, 228),
        panel=(15, 24, 54),
        panel_edge=(146, 126, 80),
        button=(30, 48, 96),
        button_pressed=(12, 20, 46),
        button_edge=(84, 110, 172),
        accent=(242, 202, 110),
        accent_ink=(46, 30, 8),
        good=(140, 232, 170),
        bad=(255, 156, 146),
        hint=(255, 150, 0),
        target=(0, 196, 150),
    ),
    "burgundy": Theme(
        felt_centre=(122, 30, 50),
        felt_edge=(48, 9, 22),
        ink=(254, 245, 234),
        ink_dim=(230, 188, 188),
        panel=(46, 12, 24),
        panel_edge=(160, 120, 68),
        button=(82, 22, 38),
        button_pressed=(40, 8, 20),
        button_edge=(160, 80, 92),
        accent=(244, 200, 106),
        accent_ink=(56, 26, 8),
        good=(156, 232, 164),
        bad=(255, 170, 140),
        hint=(255, 160, 0),
        target=(20, 176, 255),
    ),
    "contrast": Theme(
        felt_centre=(0, 0, 0),
        felt_edge=(0, 0, 0),
        ink=(255, 255, 255),
        ink_dim=(220, 220, 220),
        panel=(0, 0, 0),
        panel_edge=(255, 255, 255),
        button=(24, 24, 24),
        button_pressed=(84, 84, 84),
        button_edge=(255, 255, 255),
        accent=(255, 224, 0),
        accent_ink=(0, 0, 0),
        good=(110, 255, 150),
        bad=(255, 150, 140),
        hint=(255, 0, 200),
        target=(0, 140, 255),
        grain=0,
    ),
    "birch": Theme(
        felt_centre=(78, 102, 54),
        felt_edge=(44, 52, 50),
        ink=(253, 252, 244),
        ink_dim=(214, 222, 206),
        panel=(30, 36, 32),
        panel_edge=(196, 200, 184),
        button=(54, 62, 56),
        button_pressed=(24, 30, 26),
        button_edge=(140, 152, 136),
        accent=(208, 230, 122),
        accent_ink=(30, 42, 8),
        good=(150, 238, 170),
        bad=(255, 176, 160),
        hint=(255, 150, 0),
        target=(20, 184, 255),
    ),
    "amber": Theme(
        felt_centre=(138, 72, 12),
        felt_edge=(58, 24, 4),
        ink=(255, 248, 232),
        ink_dim=(244, 212, 164),
        panel=(48, 22, 6),
        panel_edge=(200, 140, 52),
        button=(90, 44, 10),
        button_pressed=(40, 18, 4),
        button_edge=(186, 118, 44),
        accent=(255, 208, 96),
        accent_ink=(58, 28, 2),
        good=(170, 240, 160),
        bad=(255, 184, 168),
        hint=(255, 120, 210),
        target=(20, 190, 255),
    ),
    "aurora": Theme(
        felt_centre=(8, 106, 100),
        felt_edge=(40, 14, 84),
        ink=(244, 252, 252),
        ink_dim=(184, 224, 226),
        panel=(20, 16, 54),
        panel_edge=(122, 112, 200),
        button=(34, 40, 92),
        button_pressed=(16, 12, 44),
        button_edge=(92, 128, 184),
        accent=(132, 246, 200),
        accent_ink=(6, 42, 36),
        good=(190, 244, 140),
        bad=(255, 164, 184),
        hint=(255, 150, 0),
        target=(226, 128, 255),
    ),
}


def _chapter(felt: Colour, dark: Colour, edge: Colour, accent: Colour) -> Theme:
    """A table made from its felt, its deepest shade, the edges of its buttons and its accent."""

    def between(start: Colour, end: Colour, share: float) -> Colour:
        red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
        return red, green, blue

    usual = TABLES["emerald"]
    return usual._replace(
        felt_centre=felt,
        felt_edge=between(dark, felt, 0.2),
        ink_dim=between(usual.ink, edge, 0.3),
        panel=dark,
        panel_edge=between(accent, dark, 0.3),
        button=between(dark, felt, 0.45),
        button_pressed=between(dark, (0, 0, 0), 0.25),
        button_edge=edge,
        accent=accent,
    )


CHAPTER_TABLES = (
    _chapter((132, 76, 26), (54, 24, 12), (206, 124, 66), (252, 206, 84)),
    _chapter((52, 112, 44), (16, 46, 26), (122, 170, 96), (252, 226, 120)),
    _chapter((30, 68, 168), (12, 24, 76), (116, 152, 226), (250, 204, 88)),
    _chapter((84, 20, 18), (16, 8, 8), (176, 104, 44), (244, 190, 70)),
    _chapter((18, 98, 118), (8, 38, 54), (96, 164, 182), (196, 234, 244)),
    _chapter((88, 38, 128), (28, 12, 54), (156, 108, 188), (246, 202, 98)),
)
"""The colours of each of the journey's scenes, carried onto its tables."""
HIGH_CONTRAST = "contrast"
_AT_NIGHT = {
    **dict.fromkeys(("felt_centre", "felt_edge"), 0.42),
    **dict.fromkeys(("panel", "button", "button_pressed"), 0.6),
    **dict.fromkeys(("panel_edge", "button_edge", "accent_ink"), 0.7),
    **dict.fromkeys(("ink", "ink_dim", "accent", "good", "bad"), 0.84),
}
"""The share of its light that each colour keeps."""


@cache
def table_theme(table: str, night: bool = False, instead: Theme | None = None) -> Theme:
    """The colours to paint with. A mode's own come `instead` of any table's but high contrast."""
    if table == HIGH_CONTRAST:
        return TABLES[table]
    theme = instead or TABLES[table]
    if not night:
        return theme
    dimmed: dict[str, Any] = {
        name: tuple(round(level * share) for level in getattr(theme, name))
        for name, share in _AT_NIGHT.items()
    }
    return theme._replace(**dimmed, grain=theme.grain // 2, night=True)
