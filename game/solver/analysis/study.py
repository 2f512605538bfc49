"""Russian against Yukon: how the same deals open, how far a weak player gets, and the truth."""

import math
from collections import Counter
from typing import NamedTuple

from game.rules.base import Rules
from game.rules.deals import Deal
from game.rules.position import Move, Position
from game.solver.engine import Engine
from game.solver.results import Limit, Verdict

_Z_95 = 1.96


class Sample(NamedTuple):
    """What is measured of one deal."""

    movable_cards: int
    orphans: int
    baseline_moves: int
    baseline_home: int
    baseline_won: bool
    verdict: Verdict


class StudyFigures(NamedTuple):
    """The means and counts over a range of deals."""

    deals: int
    movable_cards: float
    orphans: float
    baseline_moves: float
    baseline_home: float
    baseline_wins: int
    winnable: int
    unknown: int
    interval: tuple[float, float]  # Wilson's, at 95%. Unknown deals are lost below and won above.


def sample_deal(engine: Engine, deal: Deal, limit: Limit) -> Sample:
    rules = engine.rules
    start = rules.start(deal)
    movable = len({move.card for move in rules.legal_moves(start)})
    orphans = len(list(start.face_up_cards())) - movable
    moves, end = play_weakly(rules, start)
    return Sample(movable, orphans, moves, end.home, end.won, engine.solve(start, limit).verdict)


def play_weakly(rules: Rules, position: Position) -> tuple[int, Position]:
    """Home if a card fits, else uncover a face-down card, until there is no such move."""
    seen = set()
    while position not in seen:
        seen.add(position)
        legal = rules.legal_moves(position)
        move = next((m for m in legal if m.goes_home or _uncovers(position, m)), None)
        if move is None:
            return len(seen) - 1, position
        position = rules.apply(position, move)
    return len(seen), position


def _uncovers(position: Position, move: Move) -> bool:
    under = move.card and position.beneath(move.card)
    return under is not None and not position.is_face_up(under)


class Totals:
    """The running sums of samples, so that any range of deals fits in memory."""

    def __init__(self) -> None:
        self._sums, self._verdicts = [0] * 5, Counter[Verdict]()

    def add(self, sample: Sample) -> None:
        self._sums = [total + value for total, value in zip(self._sums, sample[:5], strict=True)]
        self._verdicts[sample.verdict] += 1

    def summary(self) -> StudyFigures:
        *sums, wins = self._sums
        deals = self._verdicts.total()
        winnable, unknown = self._verdicts["winnable"], self._verdicts["unknown"]
        movable, orphans, moves, home = (total / deals for total in sums)
        interval = wilson(winnable, deals)[0], wilson(winnable + unknown, deals)[1]
        return StudyFigures(deals, movable, orphans, moves, home, wins, winnable, unknown, interval)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    centre, whole = successes + _Z_95**2 / 2, trials + _Z_95**2
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    return max(0.0, (centre - spread) / whole), min(1.0, (centre + spread) / whole)
