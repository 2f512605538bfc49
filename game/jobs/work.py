"""What the solver can be asked. Rule sets travel by name."""

import random
from typing import NamedTuple

from game.catalogue import GAMES, blind_engine_for, engine_for
from game.jobs.runner import Cancelled
from game.rules.deals import Deal
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.stalemate import is_stalemate
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.deals.finder import find_deal
from game.solver.deals.grades import grade_of
from game.solver.results import (
    BlindAdvice,
    Checked,
    Explanation,
    GameReview,
    Grade,
    Limit,
    Reckoning,
    Solution,
)

_STALEMATE_POSITIONS, _PROOF_POSITIONS = 5000, 200_000


class Solve(NamedTuple):
    game: str
    position: Position
    seconds: float
    by_hand: bool

    def run(self, cancelled: Cancelled) -> Solution:
        limit = Limit(self.seconds, None, cancelled)
        return engine_for(GAMES[self.game]).solve(self.position, limit, self.by_hand)


class Explain(NamedTuple):
    game: str
    position: Position
    seconds: float

    def run(self, cancelled: Cancelled) -> Explanation:
        limit = Limit(self.seconds, None, cancelled)
        return engine_for(GAMES[self.game]).explain(self.position, limit)


class Advise(NamedTuple):
    """For a game that `offers_advice`. The answer is None only if the job was cancelled."""

    game: str
    view: View
    seed: int = 0
    proved: bool = False

    def run(self, cancelled: Cancelled) -> BlindAdvice | None:
        try:
            engine = blind_engine_for(GAMES[self.game])
            return engine.advise(self.view, self.seed, cancelled, self.proved)
        except OutOfBudgetError:
            return None


class Review(NamedTuple):
    """Of a game's `reviewed_part`. The answer is None only if the job was cancelled."""

    game: str
    start: Position
    moves: tuple[Move, ...]
    proved: bool = False

    def run(self, cancelled: Cancelled) -> GameReview | None:
        try:
            engine = engine_for(GAMES[self.game])
            return engine.review(self.start, self.moves, cancelled, self.proved)
        except OutOfBudgetError:
            return None


class Reckon(NamedTuple):
    """For a game that `offers_advice`: each move `tried`, with the position that it was made in.

    The answer is None only if the job was cancelled.
    """

    game: str
    tried: tuple[tuple[Position, Move], ...]

    def run(self, cancelled: Cancelled) -> Reckoning | None:
        try:
            return blind_engine_for(GAMES[self.game]).reckon(self.tried, cancelled)
        except OutOfBudgetError:
            return None


class Prove(NamedTuple):
    """None if the deal is not proved, or if the job was cancelled."""

    game: str
    start: Position

    def run(self, cancelled: Cancelled) -> Checked | None:
        budget = Budget(Limit(None, _PROOF_POSITIONS, cancelled))
        try:
            proof = engine_for(GAMES[self.game]).prove(self.start, budget)
        except OutOfBudgetError:
            return None
        return Checked(True, grade_of(proof)) if proof else None


class CheckStalemate(NamedTuple):
    game: str
    view: View

    def run(self, cancelled: Cancelled) -> bool:
        limit = Limit(None, _STALEMATE_POSITIONS, cancelled)
        return is_stalemate(GAMES[self.game], self.view, limit)


class FindDeal(NamedTuple):
    game: str
    grade: Grade | None
    seed: int

    def run(self, cancelled: Cancelled) -> Deal | None:
        engine = engine_for(GAMES[self.game])
        return find_deal(engine, self.grade, random.Random(self.seed), cancelled)
