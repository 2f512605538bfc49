"""What the player has chosen."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from assets_src.backs import BACKS
from assets_src.dolls import SETS
from assets_src.languages import LANGUAGES, SYSTEM_LANGUAGE
from assets_src.themes import TABLES
from game.solver.results import GRADES

ANY_FAIR, ANY_WINNABLE, ANY_SHUFFLE = "fair", "winnable", "shuffle"


class Settings(NamedTuple):
    """Every setting, with its default. The names and values are stored, so they never change."""

    deal_kind: str = ANY_FAIR
    coach: str = "request"
    auto_home: bool = True
    by_hand: bool = False
    table: str = "emerald"
    back: str = "khokhloma"
    dolls: str = "classic"
    four_colour: bool = False
    large_index: bool = False
    left_handed: bool = False
    show_score: bool = True
    show_clock: bool = True
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 70
    muted: bool = False
    welcomed: bool = False
    music_volume: int = 70
    table_music: bool = False
    effects: bool = True
    language: str = SYSTEM_LANGUAGE
    own_indices: bool = False
    timed_rounds: bool = True
    two_taps: bool = False
    hold_orientation: bool = False
    call_traps: bool = True  # The three dolls. Without them, every deal is a plain patience.
    ask_before_help: bool = True
    night: bool = False
    text_size: int = 100  # As a percentage.
    puzzle_level: str = "usual"
    show_rating: bool = True

    def with_values(self, values: Mapping[str, Any]) -> "Settings":
        """A value that is not one of the choices is passed over."""
        return self._replace(
            **{
                name: choice
                for name, choices in CHOICES.items()
                for choice in choices
                if values.get(name) == choice
            }
        )


CHOICES: dict[str, tuple[Any, ...]] = {
    **dict.fromkeys(Settings._fields, (False, True)),
    "deal_kind": (ANY_FAIR, *GRADES, ANY_WINNABLE, ANY_SHUFFLE),
    "coach": ("request", "live", "off"),
    "table": tuple(TABLES),
    "back": tuple(BACKS),
    "dolls": SETS,
    "language": (SYSTEM_LANGUAGE, *LANGUAGES),
    "text_size": (100, 125, 150, 175, 200),
    "puzzle_level": ("easier", "usual", "harder"),
    "speed": ("slow", "normal", "fast"),
    **dict.fromkeys(("volume", "music_volume"), tuple(range(0, 101, 10))),
}
