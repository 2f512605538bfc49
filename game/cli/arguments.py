"""Every command's flags, and the readers of their values."""

import argparse
import datetime
import math
import re
from collections.abc import Callable
from functools import partial
from typing import NoReturn, TypeVar

from assets_src.languages import LANGUAGES, SYSTEM_LANGUAGE
from game import __version__
from game.catalogue import GAMES
from game.layout.geometry import SMALL_STAGE, Size
from game.modes.registry import MODES
from game.notation.deals import read_deal, read_rules
from game.rules.deals import MAX_DEAL, Deal
from game.solver.results import GRADES
from game.text import language
from game.text.errors import InputError, quoted, worded

Number = TypeVar("Number", int, float)

_LONGEST_SIDE, _MOST_JOBS = 8192, 256
_LANGUAGES = f"{', '.join(LANGUAGES)} or {SYSTEM_LANGUAGE}"
_COMMANDS = {
    "show": "Print a position as text or JSON, or draw its screen to a PNG.",
    "solve": "Say whether each deal or file can be won, and how, or why not.",
    "advise": "Give each move its odds, from the face-up cards alone.",
    "review": "Judge each move of a game by what could be seen.",
    "deal": "Print deals that New would offer, or a date's daily.",
    "compose": "Compose fresh Russian deals of a grade, and print them as text.",
    "prove": "Prove a Russian deal or board, or a sample of those that New offers.",
    "puzzles": "List the puzzles, easiest first.",
    "study": "Compare Russian with Yukon on the same deals.",
    "stats": "Print the player's record.",
    "games": "List the games in play, the latest first.",
    "export": "Write the player's games, progress and settings as JSON.",
    "import": "Add an exported record to the player's.",
    "reset": "Erase the player's finished games and bests, after asking.",
    "scores": "Print the kiosk's boards, clear one, or block initials.",
    "visits": "Print what the kiosk's visitors did, day by day.",
}
# They are read by game/app/kiosk/options.py, as are the same fields of a page's address.
KIOSK_FLAGS = {
    "idle": ("S", "seconds before an idle visitor is asked (default 90)"),
    "games": ("G,G", "the games offered"),
    "modes": ("M,M", "the modes offered; visitors start in the first"),
    "volume": ("N", "the loudest it plays, 0 to 100 (default 70)"),
    "title": ("TEXT", "the venue's name, for the attract screen"),
    "message": ("TEXT", "a sentence or two to go under it"),
    "link": ("URL", "a hosted site, which each result shows as a QR code"),
}
_TAKE_MANY = ("solve", "advise")
_CORES = {
    "compiled": "compiled",
    "absent": "plain Python (install with a C compiler at hand for a faster one)",
    "stale": "plain Python (the source has changed; install again for a faster one)",
    "switched off": "plain Python ({switch} is set)",
}
_OTHER_COMMANDS = "other commands, each with its own --help:\n" + "\n".join(
    f"  {name:9}{purpose}" for name, purpose in _COMMANDS.items()
)


class _Parser(argparse.ArgumentParser):
    """A parser whose errors are one line, with no usage text."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see --help)")


class _Version(argparse.Action):
    """The --version flag. It loads the core only when it is given."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from game.solver.core import PLAIN_SWITCH, STATE

        print(f"russian-solitaire {__version__}")
        print("core:", _CORES[STATE].format(switch=PLAIN_SWITCH))
        parser.exit()


def _explained(read: Callable[[str], object]) -> Callable[[str], object]:
    """Wraps a reader so that argparse shows its error, and not vague words of its own."""

    def convert(text: str) -> object:
        try:
            with worded():
                return read(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def _size(text: str) -> Size:
    match = re.fullmatch(r"\s*([0-9]{1,6})\s*[xX×]\s*([0-9]{1,6})\s*", text)
    if not match:
        raise InputError(f"{quoted(text)} is not a size; write WIDTHxHEIGHT, such as 894x670")
    width, height = int(match[1]), int(match[2])
    if width < SMALL_STAGE[0] or height < SMALL_STAGE[1] or max(width, height) > _LONGEST_SIDE:
        least, most = "x".join(map(str, SMALL_STAGE)), f"{_LONGEST_SIDE}x{_LONGEST_SIDE}"
        raise InputError(f"{width}x{height} is out of range; sizes run from {least} to {most}")
    return width, height


def _deals(text: str) -> range | list[Deal]:
    """A range of numbers, or the composed deals of one such as c1-c50."""
    end = "(c|composed:?)?([0-9]{1,12})"
    match = re.fullmatch(rf"{end}(?:(?:-|–|\.\.){end})?", re.sub(r"[\s,_#]", "", text.lower()))
    if not match or (match[3] and not match[1]):
        raise InputError(f"{quoted(text)} is not a range of deals; write A-B, such as 1-3000")
    first, last = int(match[2]), int(match[4] or match[2])
    if not 1 <= first <= last <= MAX_DEAL:
        raise InputError(f"{quoted(text)} must run upwards, within 1 to {MAX_DEAL:,}")
    numbers = range(first, last + 1)
    if not match[1]:
        return numbers
    scheme = read_deal(f"c{last}").scheme  # It refuses one past the end of the list.
    return [Deal(number, scheme) for number in numbers]


def _number(kind: Callable[[str], Number], least: float, most: float) -> Callable[[str], object]:
    def read(text: str) -> Number:
        try:
            if least <= (value := kind(text)) <= most and math.isfinite(value):
                return value
        except (ValueError, OverflowError):
            pass
        span = f"of at least {least:g}" if most == math.inf else f"from {least:g} to {most:g}"
        raise InputError(f"{quoted(text)} is not a {'whole ' * (kind is int)}number {span}")

    return _explained(read)


def _seed(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,40}", text.strip()):
        raise InputError(f"{quoted(text)} is not a whole number of up to 40 digits")
    return int(text)


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text.strip())
    except ValueError:
        raise InputError(f"{quoted(text)} is not a date; write YYYY-MM-DD") from None


def _initials(text: str) -> list[str]:
    listed = re.split(r"[\s,]+", text.strip())
    for initials in listed:
        if not re.fullmatch(r"[A-Za-z]{3}", initials):
            raise InputError(f"{quoted(initials)} is not three letters from A to Z")
    return [initials.upper() for initials in listed]


def _language(text: str) -> str:
    if text.strip().lower() == SYSTEM_LANGUAGE:
        return SYSTEM_LANGUAGE
    if code := language.named(text):
        return code
    raise InputError(f"{quoted(text)} is not one of the game's languages; choose {_LANGUAGES}")


def _folder(text: str) -> str:
    if not text or "\0" in text:
        raise InputError(f"{quoted(text)} is not the name of a folder")
    return text


def _parser(command: str | None) -> _Parser:
    parser = _Parser(
        prog=" ".join(filter(None, ["russian-solitaire", command])),
        description=_COMMANDS.get(command or "", "Play Russian Solitaire, Yukon or two-pack."),
        epilog=None if command else _OTHER_COMMANDS,
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
        allow_abbrev=False,
    )
    add = parser.add_argument

    def flag(name: str, purpose: str) -> None:
        add(name, action="store_true", help=purpose)

    if command in (None, "show", "review", "deal", "prove", *_TAKE_MANY):
        add("--game", type=_explained(read_rules), metavar="G", help=", ".join(GAMES))
    if command in (None, "show", "review", "prove", *_TAKE_MANY):
        many = "*" if command in _TAKE_MANY else "?"
        add("file", nargs=many, metavar="FILE", help="a game as text, or - for standard input")
        add("--deal", metavar="N", help="a number, a link, composed:N, pysol:N, kpat:N or daily")
    if command in ("show", "review", *_TAKE_MANY):
        add("--moves", default="", metavar='"M M"', help="moves to play first, such as 7H-3 AS-F")
    if command in (None, "show"):
        add("--size", type=_explained(_size), metavar="WxH", help="the window (default 894x670)")
        add("--mode", choices=MODES, metavar="M", help=", ".join(MODES))
        add("--language", type=_explained(_language), metavar="L", help=_LANGUAGES)
    if command in ("study", *_TAKE_MANY):
        add("--deals", type=_explained(_deals), metavar="A-B", help="such as 1-3000 or c1-c50")
    if command in ("study", "compose", *_TAKE_MANY):
        add("--jobs", type=_number(int, 1, _MOST_JOBS), metavar="N", help="processes to use")
    if command is None:
        flag("--new", "deal afresh instead of resuming")
        flag("--fullscreen", "fill the screen")
        flag("--mute", "start without sound")
        flag("--kiosk", "run unattended; Ctrl+Alt+Shift+Q or SIGTERM ends it")
        for name, (value, purpose) in KIOSK_FLAGS.items():
            add(f"--{name}", metavar=value, help=f"kiosk: {purpose}")
    elif command not in ("export", "reset"):
        flag("--json", "print JSON")
    if command == "show":
        flag("--saved", "the latest stored game")
        add("--png", metavar="PATH", help="draw the screen to this file")
    elif command == "review":
        flag("--saved", "the latest stored game")
    elif command == "advise":
        add("--seed", type=_explained(_seed), default=0, metavar="S", help="for the layouts tried")
        flag("--play", "follow the advice to the end")
    elif command == "deal":
        add("--grade", type=str.lower, choices=GRADES, help="how much thought it takes")
        add("--count", type=_number(int, 1, math.inf), metavar="N", help="how many (default 1)")
        add("--seed", type=_explained(_seed), metavar="S", help="the same deals every time")
        add("--date", type=_explained(_date), metavar="YYYY-MM-DD", help="that day's daily deal")
    elif command == "compose":
        add("--grade", type=str.lower, choices=GRADES, required=True, help="how hard they are")
        add("--count", type=_number(int, 1, 10**6), metavar="N", help="how many (default 1)")
        add("--seed", type=_explained(_seed), metavar="S", help="the same deals every time")
    elif command == "prove":
        add("--grade", type=str.lower, choices=GRADES, help="sample only this grade")
        add("--count", type=_number(int, 1, math.inf), metavar="N", help="of each (default 10)")
        add("--seed", type=_explained(_seed), metavar="S", help="the same sample every time")
    elif command == "solve":
        flag("--count", "print only how many can be won")
        add(
            "--seconds",
            type=_number(float, 0.001, math.inf),
            default=10.0,
            metavar="S",
            help="time for each deal (default 10)",
        )
    elif command == "study":
        add(
            "--yukon-positions",
            type=_number(int, 1, math.inf),
            default=1000,
            metavar="N",
            help="positions to search in each Yukon deal (default 1000)",
        )
    elif command in ("stats", "visits"):
        flag("--csv", "print CSV")
    elif command == "export":
        add("file", nargs="?", default="-", metavar="FILE", help="default: standard output")
    elif command == "import":
        add("file", metavar="FILE", help="an exported record, or - for standard input")
    elif command == "reset":
        flag("--yes", "do not ask")
    elif command == "scores":
        listed = partial(add, type=_explained(_initials), action="extend", metavar="ABC,ABC")
        listed("--block", default=[], help="refuse these initials, and hide their lines")
        listed("--unblock", default=[], help="take them again")
        add("--initials", choices=("on", "off"), help="off: ask for none, and show none")
        add("--clear", metavar="BOARD", help="erase rush, classic or all, after asking")
        flag("--yes", "do not ask")
    add(
        "--data-dir",
        type=_explained(_folder),
        metavar="DIR",
        help="where games and settings are kept",
    )
    add("--version", action=_Version, nargs=0, help="print the version, and which core runs")
    return parser


def parse(words: list[str]) -> tuple[str | None, argparse.Namespace]:
    """The command, if there is one, and its options. It comes first, or after --data-dir."""
    index = 0
    if words and words[0].partition("=")[0] == "--data-dir":
        index = 1 if "=" in words[0] else 2
    command = words[index] if index < len(words) and words[index] in _COMMANDS else None
    rest = words[:index] + words[index + 1 :] if command else words
    parser = _parser(command)
    read = parser.parse_intermixed_args if command in _TAKE_MANY else parser.parse_args
    return command, read(rest)
