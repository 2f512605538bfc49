"""Finds, on a way through a deal, the runs of moves in which only one move will do."""

import math
from collections.abc import Callable, Iterator
from functools import cache

from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.solver.core.russian_search import RussianSearch
from game.solver.puzzles.collection import Listing
from game.solver.puzzles.grading import Decision, rating_of, step_at, themes_of
from game.solver.puzzles.turns import followed
from game.solver.puzzles.walk import Stop, walk

LONGEST, TALLEST, DEEPEST, LONGEST_LOCK = 5, 15, 5, 5
_MOST_FORCED = 2


def mine(deal: Deal, wanted: Callable[[int, int], bool], search: RussianSearch) -> list[Listing]:
    """The puzzles whose cards and odds are `wanted`, the least lucky first."""
    stops, found = list(walk(deal, search)), []

    @cache
    def step(path: str) -> Decision | None:
        made = step_at(followed(RUSSIAN.start(deal), path)[1])
        return made if made and _can_be_shown(made) else None

    for run, end in _runs(stops):
        cards, odds = sum(map(len, run[0].columns)), math.prod(len(stop.moves) for stop in run)
        if not (wanted(cards, odds) and all(step(stop.path) for stop in run)):
            continue
        steps, path = [each for stop in run if (each := step(stop.path))], run[0].path
        if themes := themes_of(steps):
            answer = end.path.removeprefix(path)
            found.append(Listing(rating_of(steps), themes, odds, cards, deal.number, path, answer))
    return sorted(found, key=lambda listing: -listing.odds)


def _runs(stops: list[Stop]) -> Iterator[tuple[list[Stop], Stop]]:
    """Each begins and ends with a choice, and after it no losing move is left on offer."""
    for end in range(1, len(stops)):
        if stops[end].losing or not stops[end - 1].losing:
            continue
        for start in reversed(range(max(0, end - LONGEST), end)):
            first, run = stops[start], stops[start:end]
            if len(first.keeping) != 1 or max(map(len, first.columns)) > TALLEST:
                break
            if first.losing and sum(not stop.losing for stop in run) <= _MOST_FORCED:
                yield run, stops[end]


def _can_be_shown(step: Decision) -> bool:
    """Every refutation is short and ends with something to point at, and no King has two spaces."""
    return len(RUSSIAN.legal_moves(step.position)) == len(step.traps) + 1 and all(
        each.depth <= DEEPEST and len(each.lock) <= LONGEST_LOCK and (each.lock or each.king)
        for each in step.traps.values()
    )
