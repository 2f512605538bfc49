"""Every mode, in the order of the home page. Each module has an `ENTRY`."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.modes.mode_entry import ModeEntry

MODES = {
    "journey": "game.modes.journey",
    "daily": "game.modes.daily",
    "puzzles": "game.modes.puzzles",
    "rush": "game.modes.rush",
    "duel": "game.modes.duel",
    "patience": "game.modes.patience",
    "classic": "game.modes.classic",
    "lessons": "game.modes.lessons",
}

_SHARED_DOORS = dict.fromkeys(("rush", "duel", "patience", "lessons"), "puzzles")
"""Home has one door for all the modes that set small positions."""

_WITHIN = {"lessons": "journey"}
"""The lessons are the journey's first levels, so they need a door only where it is not on offer."""

MAIN = "classic"
"""It plays any deal that no other mode claims."""

FIRST, AFTER_FIRST = "lessons", ("journey", "rush")
"""Where someone who has never played begins, and what is offered next beside the main mode."""

CALENDAR = "daily"
"""Its parts are the dates that `stats` lists."""


class Registry(Mapping[str, "ModeEntry"]):
    """Every mode, by name. Each is imported when it is first asked for."""

    def __getitem__(self, name: str) -> "ModeEntry":
        entry: ModeEntry = import_module(MODES[name]).ENTRY
        entry.shares_door_with, entry.within = _SHARED_DOORS.get(name, ""), _WITHIN.get(name, "")
        entry.plays_any_game = name == MAIN
        return entry

    def __iter__(self) -> Iterator[str]:
        return iter(MODES)

    def __len__(self) -> int:
        return len(MODES)
