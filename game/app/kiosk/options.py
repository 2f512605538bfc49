"""The owner's choices for a kiosk, read alike from the command line and from a page's address."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from game.catalogue import GAMES
from game.modes.registry import MAIN, MODES, Registry
from game.notation.deals import read_rules
from game.rules.base import Rules
from game.rules.errors import BadInputError
from game.rules.russian import RUSSIAN
from game.text import kiosk as words
from game.text.errors import describe, quoted
from game.ui.art.text import missing

RUSH, DUEL = "rush", "duel"
_MODES = [name for name in MODES if name != "journey"]  # That takes longer than any visit.
_LONGEST_TITLE, _LONGEST_MESSAGE = 40, 160
_LONGEST_LINK = 100  # in bytes. A longer one makes the QR code too fine for a small panel.


class KioskOptions(NamedTuple):
    """What a kiosk offers, and what it says of its venue."""

    games: tuple[str, ...] = tuple(GAMES)
    idle: float = 90  # The seconds without input before a visitor is asked whether to go on.
    volume: float = 0.7  # The loudest that a visitor can make it, from 0 to 1.
    full_game_first: bool = False
    languages: tuple[str, ...] = ()  # Each visitor is met in the first that the game has.
    modes: tuple[str, ...] = ()  # With none named, all that the games allow.
    title: str = ""
    message: str = ""
    link: str = ""  # The address of a hosted site, for the QR code.

    @property
    def offered(self) -> tuple[str, ...]:
        """The modes on offer. A visit starts in the first."""
        usual = [name for name in _MODES if not _lacks(name, self.games)]
        first = [] if self.modes else [RUSH if self.games[0] == RUSSIAN.name else MAIN]
        named = [MAIN] * self.full_game_first + first + list(self.modes or usual)
        return tuple(dict.fromkeys(named))


class _RefusedError(ValueError):
    """A value that cannot be used. Its `cause` is worded later, once a language is chosen."""

    def __init__(self, cause: Callable[..., str], **facts: object) -> None:
        self.cause = partial(cause, **facts)


def read_options(
    fields: Mapping[str, str], first: Rules | None = None, languages: Sequence[str] = ()
) -> tuple[KioskOptions, list[Callable[[], str]]]:
    """The options, and a complaint for each field that was refused and so left at its default.

    Visitors start on a full game of `first`, if it is given.
    """
    chosen: dict[str, Any] = {}
    faults: list[Callable[[], str]] = []

    def with_first(games: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys([first.name, *games] if first else games))

    readers: dict[str, Callable[[str], object]] = {
        "games": lambda text: with_first(_games(text)),
        "modes": lambda text: _modes(text, chosen.get("games", GAMES)),
        "idle": lambda text: _number(text, 1, math.inf),
        "volume": lambda text: _number(text, 0, 100) / 100,
        "title": lambda text: _drawable(text, _LONGEST_TITLE),
        "message": lambda text: _drawable(text, _LONGEST_MESSAGE),
        "link": _address,
    }
    for name, read in readers.items():
        try:
            if name in fields:
                chosen[name] = read(fields[name])
        except _RefusedError as error:
            faults.append(partial(_complaint, name, error.cause))
    usual = KioskOptions(with_first(tuple(GAMES)), full_game_first=first is not None)
    return usual._replace(languages=tuple(languages), **chosen), faults


def _complaint(name: str, cause: Callable[[], str]) -> str:
    return f"{name}: {cause()}"


def _lacks(mode: str, games: Sequence[str]) -> list[str]:
    return [game for game in Registry()[mode].needs if game not in games]


def _games(text: str) -> list[str]:
    try:
        return [read_rules(name).name for name in text.strip(" ,").split(",")]
    except BadInputError as error:
        raise _RefusedError(describe, error=error) from None


def _modes(text: str, games: Sequence[str]) -> tuple[str, ...]:
    names = re.split(r"[\s,]+", text.lower().strip(" ,"))
    for name in names:
        if name not in _MODES:
            raise _RefusedError(words.NOT_A_MODE, text=quoted(name), modes=", ".join(_MODES))
        if lacking := _lacks(name, games):
            raise _RefusedError(words.NEEDS_A_GAME, mode=name, game=lacking[0])
    return tuple(names)


def _number(text: str, least: int, most: float) -> float:
    with suppress(ValueError):
        if least <= (number := float(text)) <= most and math.isfinite(number):
            return number
    told = words.NOT_AT_LEAST if most == math.inf else words.NOT_BETWEEN
    raise _RefusedError(told, text=quoted(text), least=least, most=most)


def _drawable(text: str, longest: int) -> str:
    # Some systems type an accent apart from its letter, and the typeface has only whole letters.
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if letters := sorted(missing(line), key=line.index):
        named = (f"{sign!r} ({unicodedata.name(sign, f'U+{ord(sign):04X}')})" for sign in letters)
        raise _RefusedError(words.CANNOT_DRAW, letters=", ".join(named))
    if len(line) > longest:
        raise _RefusedError(words.TOO_LONG, most=longest)
    return line


def _address(text: str) -> str:
    """Any query is dropped: pasted from a kiosk's own page, it would open a kiosk on the phone."""
    found = re.fullmatch(r"(https?://[^\s/?#]+[^\s?#]*)(?:[?#]\S*)?", text.strip(), re.IGNORECASE)
    if not (found and found[1].isprintable()):
        raise _RefusedError(words.NOT_AN_ADDRESS, text=quoted(text))
    if len(found[1].encode()) > _LONGEST_LINK:
        raise _RefusedError(words.TOO_LONG, most=_LONGEST_LINK)
    return found[1]
