"""Which puzzles a level sets. No two levels share one."""

from collections.abc import Container
from functools import cache
from itertools import islice

from game.modes.journey.plan import PLAN, PuzzleStep
from game.solver.analysis.traps import move_across
from game.solver.puzzles.collection import Listing, listings, puzzle_of
from game.solver.puzzles.turns import turn

_AT_A_TIME, _TIMES, _LEAST_ODDS = 3, 3, 3


def _suits(step: PuzzleStep, puzzle: Listing) -> bool:
    """A swap is the easy trick, so it stays in its own levels. Later ones are no toss of a coin."""
    if "swap" in (step.theme, *puzzle.themes):
        return step.theme == "swap" in puzzle.themes
    return step.theme in (None, *puzzle.themes) and (step.taught or puzzle.odds >= _LEAST_ODDS)


def _is_as_taught(number: int, name: str) -> bool:
    """The lesson on runs says to find the card that goes home, so that one must be in view."""
    if PLAN[number] != PuzzleStep("run-it-home", taught=True):
        return True
    puzzle = puzzle_of(listings()[name])
    _, *run = turn(puzzle.position, move_across(puzzle.position, puzzle.line[0]))[0]
    return len(run) > 2 and run[0].card in set(puzzle.position.face_up_cards())


@cache
def pools() -> dict[int, list[str]]:
    """The ids that each level draws on. The levels with the fewest to choose from choose first."""
    choices = {}
    for number, step in PLAN.items():
        if isinstance(step, PuzzleStep):
            suited = [name for name, puzzle in listings().items() if _suits(step, puzzle)]
            first = int(step.share * len(suited))
            choices[number] = suited[first:] + suited[:first][::-1]
    found, taken = {number: list[str]() for number in choices}, set[str]()
    for number in sorted(choices, key=lambda number: len(choices[number])) * _TIMES:
        free = (n for n in choices[number] if n not in taken and _is_as_taught(number, n))
        found[number] += islice(free, _AT_A_TIME)
        taken.update(found[number])
    return found


def chosen(number: int, count: int, wins: int, seen: Container[str]) -> list[str]:
    """Each win of a level brings the next few. Those `seen` elsewhere come last.

    A lesson begins with its shortest columns, which leave room for what the doll says.
    """
    pool, step = pools()[number], PLAN[number]
    if isinstance(step, PuzzleStep) and step.taught:
        pool = sorted(pool, key=lambda n: max(map(len, puzzle_of(listings()[n]).position.columns)))
    pool = sorted(pool, key=lambda name: name in seen)
    return [pool[(wins * count + place) % len(pool)] for place in range(count)]
