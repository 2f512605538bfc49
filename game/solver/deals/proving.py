"""Proves a Russian deal: every move that loses it is a trap that the face-up cards refute."""

from game.rules.position import Position
from game.solver.budget import Budget
from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.russian_codes import as_cards, loaded
from game.solver.core.russian_foresight import DEEPEST
from game.solver.core.russian_proof import Prover
from game.solver.results import Proof

_POSITIONS_PER_TURN, _FIRST_PLAYS = 200, 6


def prove(start: Position, budget: Budget, deepest: int = DEEPEST) -> Proof | None:
    """None if it cannot be won, or can be lost by a move that nothing in sight refutes.

    Raises OutOfBudgetError.
    """
    search = loaded(start)
    while (outcome := search.outcome(budget.allowance(_POSITIONS_PER_TURN))) == bits.STOPPED:
        budget.spend(_POSITIONS_PER_TURN)
    prover, chance = Prover(search, deepest), Chance(0)
    plays = (prover.survives(chance, _POSITIONS_PER_TURN) for _ in range(_FIRST_PLAYS))
    if outcome == bits.LOST or not all(plays):
        return None
    while (outcome := prover.outcome(budget.allowance(_POSITIONS_PER_TURN))) == bits.STOPPED:
        budget.spend(_POSITIONS_PER_TURN)
    if outcome == bits.LOST:
        return None
    traps = as_cards(prover.traps)
    return Proof(len(prover.chances), prover.deepest, traps, prover.thoughtless_share())
