"""Proves a Russian deal, and grades it. In a proved deal, every move that loses is a trap."""

from typing import NamedTuple

from game.rules.position import Position
from game.solver.budget import Budget
from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.russian_census import Census
from game.solver.core.russian_codes import as_cards, loaded
from game.solver.core.russian_proof import Prover
from game.solver.results import Grade, Proof

_POSITIONS_PER_TURN, _FIRST_PLAYS = 200, 6


class Band(NamedTuple):
    """What a proved deal must have to be of a grade."""

    decisions: int  # the fewest in any win
    deepest: int  # the most moves that a refutation may take
    planner: tuple[float, float]  # the range of the planner's chance


BANDS: dict[Grade, Band] = {
    "easy": Band(2, 2, (0.8, 1)),
    "medium": Band(4, 4, (0, 1)),
    "hard": Band(6, 6, (0, 0.25)),
    "expert": Band(9, 8, (0, 0.05)),
}


def _grade(decisions: int, deepest: int, planner: float) -> Grade | None:
    """The hardest grade whose band holds these figures."""
    for grade, band in reversed(BANDS.items()):
        least, most = band.planner
        if decisions >= band.decisions and deepest <= band.deepest and least <= planner <= most:
            return grade
    return None


def prove(start: Position, budget: Budget) -> Proof | None:
    """None if it cannot be won, or can be lost by a move that nothing in sight refutes.

    Raises OutOfBudgetError.
    """
    search = loaded(start)
    while (outcome := search.outcome(budget.allowance(_POSITIONS_PER_TURN))) == bits.STOPPED:
        budget.spend(_POSITIONS_PER_TURN)
    prover, chance = Prover(search), Chance(0)
    plays = (prover.decisions_in_a_play(chance, _POSITIONS_PER_TURN) for _ in range(_FIRST_PLAYS))
    if outcome == bits.LOST or -1 in plays:
        return None
    while (outcome := prover.outcome(budget.allowance(_POSITIONS_PER_TURN))) == bits.STOPPED:
        budget.spend(_POSITIONS_PER_TURN)
    if outcome == bits.LOST:
        return None
    (census := Census(prover)).take()
    planner = census.planner_chance() / bits.CERTAIN
    return Proof(
        positions=prover.positions,
        deepest=prover.deepest,
        traps=as_cards(prover.traps),
        thoughtless=prover.thoughtless_share(),
        decisions=census.fewest,
        planner=planner,
        grade=_grade(census.fewest, prover.deepest, planner),
    )
