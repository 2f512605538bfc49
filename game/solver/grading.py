"""How hard a winnable deal is, from how seeded, thoughtless playouts fare on it."""

import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.rules.base import Rules
from game.rules.position import Position
from game.solver import board as one_pack
from game.solver import two_pack
from game.solver.budget import Budget
from game.solver.lines import played
from game.solver.results import Grade, Limit

_MOST_SHUFFLES, _POSITIONS_PER_PLAYOUT = 8, 60


class Scale(NamedTuple):
    playouts: int
    least_for_easy: float
    least_for_medium: float


SCALES = {
    "russian": Scale(200, 0.5, 0.1),
    "yukon": Scale(200, 0.2, 0.03),
    "two-pack": Scale(20, 0.44, 0.38),
    "two-pack-strict": Scale(20, 0.41, 0.34),
}


def ease(rules: Rules, position: Position, budget: Budget) -> float:
    """The share of playouts that win. Two-pack playouts all but never do: there, of cards home."""
    playouts, chance, total = SCALES[rules.name].playouts, random.Random(0), 0.0
    playout: Callable[[random.Random], float]
    if rules.has_pack:
        playout, best = partial(_two_pack_home, rules, position), len(position.all_cards())
    else:
        start = one_pack.packed(position)
        playout, best = partial(_one_pack_wins, one_pack.packing(rules), *start), 1
    for _ in range(playouts):
        budget.spend(_POSITIONS_PER_PLAYOUT)
        total += playout(chance) / best
    return total / playouts


def grade_of(rules: Rules, position: Position, budget: Budget | None = None) -> Grade:
    _, easy, medium = SCALES[rules.name]
    share = ease(rules, position, budget or Budget(Limit()))
    return "easy" if share >= easy else "medium" if share >= medium else "hard"


def _one_pack_wins(
    moves: one_pack.Packing, board: bytes, due: one_pack.Due, chance: random.Random
) -> bool:
    """A safe move home, else any move; from partner to partner only as a last resort."""
    patience = _MOST_SHUFFLES
    while patience and (options := moves.children(board, due)):
        lasting = [option for option in options if option[2] != one_pack.OFF_PARTNER]
        patience = _MOST_SHUFFLES if lasting else patience - 1
        board, due, *_ = chance.choice(lasting or options)
    return board == one_pack.CLEARED


def _two_pack_home(rules: Rules, position: Position, chance: random.Random) -> int:
    """Build if possible, else move a card that is out of sequence, else gather."""
    while True:
        while move := rules.dealing_move(position):
            position = rules.apply(position, move)
        columns, due = two_pack.packed(position)
        moves = []
        while options := _eager(columns, due):
            columns, due, source, target = chance.choice(options)
            moves.append((source, target))
        position = played(rules, position, two_pack.steps_of(position, moves))[1]
        gather = rules.pack_move(position)
        if gather is None:
            return position.home
        position = rules.apply(position, gather)


def _eager(columns: two_pack.Columns, due: two_pack.Due) -> list[two_pack.Child]:
    options = list(two_pack.children(columns, due))
    loose = [len(cards) > 1 and abs(cards[-1] - cards[-2]) != 1 for cards in columns]
    return [o for o in options if o[3] < 0] or [o for o in options if loose[o[2]]]
