"""Finds graded deals of any game by its engine, and writes lists of deals as Python."""

import sys
import textwrap
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor

from game.catalogue import GAMES, engine_for
from game.rules.deals import Deal
from game.solver.deals.packed import pack
from game.solver.results import Grade

Found = list[tuple[Grade, Deal]]


def _graded(game: str, numbers: range, grades: Sequence[Grade]) -> Found:
    return engine_for(GAMES[game]).offered_among(numbers, grades)


def graded_deals(
    game: str, first: int, wanted: Mapping[Grade, int], jobs: int
) -> dict[Grade, list[Deal]]:
    """The lowest deals of each grade from `first` up, however many processes look for them."""
    found: dict[Grade, list[Deal]] = {grade: [] for grade in wanted}
    step = 10 * engine_for(GAMES[game]).deals_per_batch
    pending: deque[Future[Found]] = deque()
    with ProcessPoolExecutor(jobs) as pool:
        while short := [grade for grade in wanted if len(found[grade]) < wanted[grade]]:
            while len(pending) < 4 * jobs:
                pending.append(pool.submit(_graded, game, range(first, first + step), short))
                first += step
            for grade, deal in pending.popleft().result():
                if grade in short and len(found[grade]) < wanted[grade]:
                    found[grade].append(deal)
            print(f"\r{game}:", *map(len, found.values()), end=" ", file=sys.stderr, flush=True)
        pool.shutdown(cancel_futures=True)
    print(file=sys.stderr)
    return found


def as_python(deals: Iterable[Deal], indent: int) -> str:
    """A string in brackets, for a statement that is itself indented so far."""
    margin = " " * indent
    lines = textwrap.wrap(pack(deals), 86, break_on_hyphens=False)
    return "(\n" + "".join(f'{margin}    "{line} "\n' for line in lines) + f"{margin})"
