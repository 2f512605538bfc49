"""Chooses the next puzzle: near a rating, or on the ladder that Rush and the duel climb."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import nsmallest
from itertools import takewhile
from random import Random

from game.solver.puzzles.collection import Listing, offered

_NEAREST = 24  # A choice is made among so many.
_UNREPEATED = 100  # No puzzle comes twice within so many.
_FIRST_RATING, _RATING_PER_RUNG, _ROOM_PER_RUNG, _EASIER_BY = 370, 65, 30, 100
_FIRST_CARDS, _CARDS_PER_RUNG, _PLAIN_RUNGS = 13, 3, 4


def are_unlike(one: Listing | None, other: Listing) -> bool:
    """Whether one may follow the other. Two puzzles in a row never share a theme."""
    return one is None or set(one.themes).isdisjoint(other.themes)


def choose(rating: float, chance: Random, among: Iterable[Listing]) -> Listing:
    """One of those nearest to a rating."""
    nearest = nsmallest(_NEAREST, among, lambda e: (abs(e.rating - rating), chance.random()))
    return chance.choice(nearest)


def ladder(seed: int, results: Sequence[bool] = ()) -> Listing:
    """The puzzle to play after these results, each of which is true for a solution.

    The seed decides the rungs, so that rivals meet the same puzzles. After a miss, an easier one is
    put in before the next rung.
    """
    met, rung = [_rung(seed, 0)], 0
    for solved in results:
        easier = None if solved else _easier(seed, tuple(met))
        while not easier and not _may_follow(met, _rung(seed, rung := rung + 1)):
            pass
        met.append(easier or _rung(seed, rung))
    return met[-1]


def _may_follow(met: Sequence[Listing], puzzle: Listing) -> bool:
    return are_unlike(met[-1], puzzle) and puzzle not in met[-_UNREPEATED:]


def _rung(seed: int, number: int) -> Listing:
    """The puzzle on that rung, from 0. Each depends on those below, so they are remembered."""
    rungs = _rungs_so_far(seed)
    while len(rungs) <= number:
        rungs.append(_next_rung(seed, rungs))
    return rungs[number]


@lru_cache(4)
def _rungs_so_far(seed: int) -> list[Listing]:
    return []


def _next_rung(seed: int, below: list[Listing]) -> Listing:
    number = len(below)
    # The easiest puzzles are kept below the rungs, to follow a miss.
    least = _FIRST_RATING + _ROOM_PER_RUNG * min(number, _PLAIN_RUNGS)
    fitting = [
        each
        for each in offered()
        if each.rating >= least and each.cards <= _FIRST_CARDS + _CARDS_PER_RUNG * number
        if not below or _may_follow(below, each)
    ]
    # The first takes one move. The next few have only the trap that the lessons teach.
    plain = [e for e in fitting if e.standing == "plain" and (below or e.length == 1)]
    rating = _FIRST_RATING + _RATING_PER_RUNG * number
    return choose(rating, Random(f"{seed} {number}"), plain * (number < _PLAIN_RUNGS) or fitting)


@lru_cache(16)
def _easier(seed: int, met: tuple[Listing, ...]) -> Listing | None:
    """A puzzle to follow a miss. Where it can, it stays plain and leaves one easier still."""
    rating, chance = met[-1].rating, Random(f"{seed} {len(met)} easier")
    lower = list(takewhile(lambda each: each.rating < rating, offered()))
    fitting = [each for each in lower if _may_follow(met, each)]
    roomy = [
        each
        for each in fitting
        if met[-1].standing in ("offered", each.standing)
        if any(e.rating < each.rating and _may_follow((*met, each), e) for e in lower[:_NEAREST])
    ]
    return choose(rating - _EASIER_BY, chance, roomy or fitting) if fitting else None
