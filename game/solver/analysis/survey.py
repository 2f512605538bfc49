"""What the umpire needs to know of a Russian position: its traps, and whether more can come."""

from game.rules.cards import Card
from game.rules.position import Position
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.solver.budget import Budget
from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.russian_codes import loaded
from game.solver.core.russian_proof import Prover
from game.solver.results import Refutation

_RANDOM_PLAYS, _POSITIONS_PER_PLAY, _POSITIONS_PER_TURN = 3, 200, 20


def traps_in(position: Position) -> dict[Card, Refutation] | None:
    """The cards whose move is a trap. None if the face-up cards show the game lost already."""
    sight = Lookahead(View.of(position))
    if sight.depth() is not None:
        return None
    moves = {move.card: move for move in RUSSIAN.legal_moves(position) if not move.goes_home}
    return {card: why for card, move in moves.items() if card and (why := sight.refutation(move))}


def unseen_traps_in(position: Position) -> frozenset[Card]:
    """The traps that show once the cards that can go home have gone, and turned others over."""
    tidied = position
    while moves := RUSSIAN.home_moves(tidied):
        tidied = RUSSIAN.apply(tidied, moves[0])
    return frozenset(traps_in(tidied) or () if tidied.face_down != position.face_down else ())


def is_clear(position: Position, budget: Budget) -> bool:
    """Whether every way of playing on wins. Raises OutOfBudgetError.

    A few random plays nearly always meet a trap if there is one, so the whole proof is seldom run.
    """
    prover, chance = Prover(loaded(position)), Chance(0)
    for _ in range(_RANDOM_PLAYS):
        if prover.decisions_in_a_play(chance, _POSITIONS_PER_PLAY) != 0:
            return False
    while (outcome := prover.outcome(_POSITIONS_PER_TURN)) == bits.STOPPED and not prover.traps:
        budget.spend(_POSITIONS_PER_TURN)
    return outcome == bits.WON and not prover.traps
