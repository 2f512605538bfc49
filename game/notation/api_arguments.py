"""The arguments of the public interface, which may be any objects at all."""

import math
import operator
from collections import UserString
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import SupportsFloat, SupportsIndex

from game.catalogue import daily_deal
from game.notation.deals import read_rules
from game.notation.errors import NotationError, TextProblem
from game.notation.parser import MAX_BYTES, read_seen_game
from game.notation.transcript import MAX_MOVES, SeenGame

_BEYOND_ANY_DEAL = 10**40


def read_arguments(source: object, game: object, moves: object) -> SeenGame:
    if not isinstance(game, str | None):
        raise NotationError(TextProblem.NOT_A_NAME, kind=_kind(game))
    rules = None if game is None else read_rules(game)
    written = _move_text(moves)
    return read_seen_game(_source_text(source), rules, daily_deal).continued([("moves", written)])


def read_seconds(seconds: object) -> float:
    try:
        allowed = float(seconds) if isinstance(seconds, SupportsFloat) else math.nan
    except OverflowError:
        allowed = -math.inf if seconds < 0 else math.inf  # type: ignore[operator]
    except (TypeError, ValueError):
        allowed = math.nan
    if not allowed > 0:
        raise NotationError(TextProblem.NOT_SECONDS)
    return allowed


def read_seed(seed: object) -> int:
    try:
        return operator.index(seed)  # type: ignore[arg-type]
    except TypeError:
        raise NotationError(TextProblem.NOT_A_SEED, kind=_kind(seed)) from None


def _source_text(source: object) -> str:
    if isinstance(source, str | UserString):
        return str(source)
    if isinstance(source, SupportsIndex) and not isinstance(source, bool):
        try:
            # Python refuses to print a number of thousands of digits.
            return str(max(-_BEYOND_ANY_DEAL, min(operator.index(source), _BEYOND_ANY_DEAL)))
        except TypeError:
            pass
    # Any other object serves if it prints as a number, as a whole Decimal does.
    elif isinstance(source, SupportsFloat):
        try:
            if str(source).isdecimal():
                return str(source)
        except ValueError:
            pass
    raise NotationError(TextProblem.NOT_A_SOURCE, kind=_kind(source))


def _move_text(moves: object) -> str:
    if not isinstance(moves, Iterable) or isinstance(moves, Set | Mapping | bytes | bytearray):
        raise NotationError(TextProblem.NOT_MOVES, kind=_kind(moves))
    words = [moves] if isinstance(moves, str) else list(islice(moves, MAX_MOVES + 1))
    if len(words) > MAX_MOVES:
        raise NotationError(TextProblem.TOO_MANY_MOVES, limit=MAX_MOVES)
    for word in words:
        if not isinstance(word, str):
            raise NotationError(TextProblem.NOT_MOVES, kind=f"{_kind(moves)}[{_kind(word)}]")
    if sum(map(len, words)) > MAX_BYTES:
        raise NotationError(TextProblem.TOO_LARGE)
    return " ".join(words)


def _kind(value: object) -> str:
    return "None" if value is None else type(value).__name__
