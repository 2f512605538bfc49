"""Screens Yukon deals by blind play. It samples layouts, so it proves nothing of other players."""

import random
from itertools import takewhile
from typing import NamedTuple

from game.rules.position import Position
from game.rules.view import View
from game.solver.analysis.advice import advised
from game.solver.analysis.odds import BlindSearch, Effort, Line, within_reach
from game.solver.budget import Budget
from game.solver.results import Grade


class Offer(NamedTuple):
    """What a deal must pass to be offered by grade. The efforts are for three blind games."""

    shares: dict[Grade, tuple[float, float]]
    """Thoughtless wins, well inside each grade so that another thoughtless player would agree."""
    glance: Effort
    hint: Effort
    proof: Effort


def is_won_blind(search: BlindSearch, start: Position, offer: Offer, budget: Budget) -> bool:
    """Three games must be won by moves that lose in no layout tried, turning cards first."""
    return (
        _is_won_turning(search, start, random.Random(0), offer.glance, budget)
        and _is_won_by_hints(search, start, offer.hint, budget)
        and _is_won_turning(search, start, random.Random(1), offer.proof, budget)
    )


def _is_won_by_hints(search: BlindSearch, start: Position, hint: Effort, budget: Budget) -> bool:
    line = list(takewhile(lambda step: not step[1], advised(search, start, 0, hint, budget)))
    return search.rules.replay(start, (move for move, _ in line)).won


def _is_won_turning(
    search: BlindSearch, position: Position, chance: random.Random, effort: Effort, budget: Budget
) -> bool:
    """Takes the first move that loses in no layout. A few layouts show up most of the others."""
    rules = search.rules
    stages = [Effort(effort.layouts // part, effort.positions // part) for part in (12, 4, 1)]

    def is_safe(view: View, line: Line) -> bool:
        tallies = (search.tally(view, [line], chance.getrandbits(32), e, budget) for e in stages)
        return all(tally.kept[0] == tally.layouts > 0 for tally in tallies)

    while not position.won:
        if move := rules.safe_home_move(position):
            position = rules.apply(position, move)
            continue
        view, lines = View.of(position), within_reach(rules, position)[0]
        order = chance.sample(list(lines), len(lines))
        order.sort(key=lambda made: position.beneath(made.card) not in view.unseen)
        if not (made := next((made for made in order if is_safe(view, lines[made])), None)):
            return False
        position = rules.replay(position, lines[made])
    return True
