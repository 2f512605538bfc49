"""What the composer asks of a deal of each grade. docs/solver.md gives the reasons."""

from typing import NamedTuple

from game.solver.results import Grade


class Aim(NamedTuple):
    """What the composer asks of a deal. It lies well inside its grade, and outside the next."""

    decisions: tuple[int, int]  # the range of the fewest in any win
    deepest: int  # the most moves that a refutation may take
    planner: tuple[int, int]  # the range of its wins in a thousand games
    deep: int  # decisions that need three moves of foresight, in a thousand careful games
    in_each_third: int  # decisions in each third of the game, likewise
    starts: int  # how many starts may fail before another taste is drawn


class Taste(NamedTuple):
    """The percentages of a deal's decisions that are a wrong King, a swap, and any other cover."""

    least: tuple[int, int, int] = (0, 0, 0)
    most: tuple[int, int, int] = (60, 60, 60)


AIMS: dict[Grade, Aim] = {
    "easy": Aim((2, 3), 2, (970, 1000), 0, 0, 5),
    "medium": Aim((4, 5), 4, (0, 1000), 0, 950, 3),
    "hard": Aim((6, 8), 6, (0, 60), 1000, 950, 1),
    "expert": Aim((9, 52), 8, (0, 0), 2000, 950, 1),
}

# With no taste, nearly every deal comes out with one wrong King, and swaps for most of the rest.
TASTES = (
    Taste(most=(0, 60, 60)),
    Taste(most=(0, 60, 60)),
    Taste(least=(30, 0, 0)),
    Taste(least=(0, 45, 0)),
    Taste(least=(0, 45, 0)),
    Taste(least=(0, 0, 45)),
    Taste(least=(0, 0, 45)),
    Taste(),
)
