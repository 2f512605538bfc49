"""The public Python interface. Nothing else in the package is promised to stay as it is."""

import logging
import math
import operator
from collections import UserString
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import NamedTuple, SupportsFloat, SupportsIndex

from game.catalogue import daily_deal, offers_advice
from game.jobs.reports import AdviseOn, Judge
from game.jobs.runner import never
from game.notation.deals import read_rules
from game.notation.errors import NotationError, TextProblem
from game.notation.parser import MAX_BYTES, read_seen_game
from game.notation.transcript import MAX_MOVES, Note, SeenGame
from game.solver.results import Option, Verdict
from game.text.errors import InputError, worded
from game.text.notes import note_sentence
from game.text.odds import NOT_OFFERED, hint_sentence, option_reason
from game.text.reasons import reason

__all__ = ["Advice", "InputError", "MoveOdds", "Refutation", "Result", "advise", "solve"]

_BEYOND_ANY_DEAL = 10**40


class Result(NamedTuple):
    """The outcome of `solve`: every move to the win if winnable, and a `reason` if unwinnable."""

    verdict: Verdict
    moves: tuple[str, ...]
    reason: str | None
    seconds: float


class Refutation(NamedTuple):
    """How a trap loses: `moves` lead to the `lock` of these cards, or with none, to no move."""

    moves: tuple[str, ...]
    lock: tuple[str, ...]


class MoveOdds(NamedTuple):
    """A legal move, with the share of winnable layouts in which it keeps the win."""

    move: str
    odds: float
    safe: bool
    reason: str | None
    refutation: Refutation | None = None


class Advice(NamedTuple):
    """The outcome of `advise`: every legal move, the best first, and a sentence about that one."""

    layouts: int
    moves: tuple[MoveOdds, ...]
    hint: str


def solve(
    source: int | str,
    *,
    game: str | None = None,
    moves: str | Iterable[str] = "",
    seconds: float = 10.0,
) -> Result:
    """Whether a game can be won.

    `source` is a deal, or a game as text. `game` names the rule set if the text does not, and
    `moves` are played first. Raises InputError for anything that cannot be used.
    """
    with worded():
        allowed = _read_seconds(seconds)
        transcript = _read_arguments(source, game, moves).transcript()
    _log(transcript.notes)
    job = Judge(transcript.rules.name, transcript.start, allowed, transcript.moves)
    solution, why, taken = job.run(never)
    return Result(solution.verdict, tuple(map(str, solution.moves)), why and reason(why), taken)


def advise(
    source: int | str, *, game: str | None = None, moves: str | Iterable[str] = "", seed: int = 0
) -> Advice:
    """Each move's odds, from the face-up cards alone, and from whether the deal is proved.

    The other arguments are those of `solve`, but a board may hold ?? for each face-down card.
    """
    with worded():
        number, seen = _read_seed(seed), _read_arguments(source, game, moves)
    if not offers_advice(seen.rules):
        raise InputError(NOT_OFFERED.format(command="advise", game=seen.rules.name))
    _log(seen.notes)
    advice = AdviseOn.of(seen, number).run(never)
    return Advice(advice.layouts, tuple(map(_odds, advice.options)), hint_sentence(advice))


def _odds(option: Option) -> MoveOdds:
    found = option.refutation
    refutation = Refutation(**found.as_text()) if found else None
    return MoveOdds(str(option.move), option.odds, option.safe, option_reason(option), refutation)


def _log(notes: Iterable[Note]) -> None:
    for note in notes:
        logging.getLogger(__name__).warning(note_sentence(note))


def _read_arguments(source: object, game: object, moves: object) -> SeenGame:
    if not isinstance(game, str | None):
        raise NotationError(TextProblem.NOT_A_NAME, kind=_kind(game))
    rules = None if game is None else read_rules(game)
    written = _move_text(moves)
    return read_seen_game(_source_text(source), rules, daily_deal).continued([("moves", written)])


def _read_seconds(seconds: object) -> float:
    try:
        allowed = float(seconds) if isinstance(seconds, SupportsFloat) else math.nan
    except OverflowError:
        allowed = -math.inf if seconds < 0 else math.inf  # type: ignore[operator]
    except (TypeError, ValueError):
        allowed = math.nan
    if not allowed > 0:
        raise NotationError(TextProblem.NOT_SECONDS)
    return allowed


def _read_seed(seed: object) -> int:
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
