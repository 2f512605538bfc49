"""The public Python interface. Nothing else in the package is promised to stay as it is."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

from game.catalogue import offers_advice
from game.jobs.reports import AdviseOn, Judge
from game.jobs.runner import never
from game.notation.api_arguments import read_arguments, read_seconds, read_seed
from game.notation.transcript import Note
from game.solver.results import Option, Verdict
from game.text.errors import InputError, worded
from game.text.notes import note_sentence
from game.text.odds import NOT_OFFERED, hint_sentence, option_reason
from game.text.reasons import reason

__all__ = ["Advice", "InputError", "MoveOdds", "Refutation", "Result", "advise", "solve"]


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
        allowed = read_seconds(seconds)
        transcript = read_arguments(source, game, moves).transcript()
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
        number, seen = read_seed(seed), read_arguments(source, game, moves)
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
