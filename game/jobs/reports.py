"""Work for the command line and the public interface, which the window never asks for."""

import time
from collections import Counter
from functools import lru_cache
from typing import Generic, NamedTuple

from game.catalogue import GAMES, blind_engine_for, engine_for
from game.jobs.runner import Answer, Cancelled, Job, never
from game.jobs.work import Explain, Prove, Solve
from game.rules.deals import Deal
from game.rules.position import Move, Position
from game.rules.russian import RUSSIAN
from game.rules.yukon import YUKON
from game.solver.analysis.study import Sample, sample_deal
from game.solver.deals import reserve
from game.solver.results import Explanation, Limit, Solution, Verdict

STUDIED = (RUSSIAN, YUKON)


@lru_cache(64)
def is_graded_and_proved(game: str, deal: Deal | None) -> bool:
    """Whether advice may rest on the proof. A typed board never does: that would be peeking."""
    checked = deal and reserve.checked(game, deal)
    if deal and not (checked and checked.proved):
        checked = Prove(game, GAMES[game].start(deal)).run(never)
    return bool(checked and checked.grade)


class Judgement(NamedTuple):
    solution: Solution
    explanation: Explanation | None
    seconds: float


class Judge(NamedTuple):
    """Solve a position, and explain it if it is lost."""

    game: str
    position: Position
    seconds: float

    def run(self, cancelled: Cancelled) -> Judgement:
        began, explanation = time.perf_counter(), None
        solution = Solve(*self, by_hand=True).run(cancelled)
        if solution.verdict == "unwinnable":
            left = self.seconds - (time.perf_counter() - began)
            explanation = Explain(self.game, self.position, left).run(cancelled)
        return Judgement(solution, explanation, time.perf_counter() - began)


class Count(NamedTuple):
    game: str
    numbers: range
    seconds: float

    def run(self, cancelled: Cancelled) -> Counter[Verdict]:
        return engine_for(GAMES[self.game]).count(self.numbers, self.seconds)


class Followed(NamedTuple):
    moves: tuple[Move, ...]
    guesses: int
    won: bool


class FollowAdvice(NamedTuple):
    game: str
    position: Position
    seed: int
    proved: bool

    def run(self, cancelled: Cancelled) -> Followed:
        rules = GAMES[self.game]
        moves, guesses = blind_engine_for(rules).follow_advice(
            self.position, self.seed, self.proved
        )
        return Followed(tuple(moves), guesses, rules.replay(self.position, moves).won)


class Study(NamedTuple):
    deal: Deal
    yukon_positions: int

    def run(self, cancelled: Cancelled) -> list[Sample]:
        limits = zip(STUDIED, (Limit(), Limit(positions=self.yukon_positions)), strict=True)
        return [sample_deal(engine_for(rules), self.deal, limit) for rules, limit in limits]


class Batch(NamedTuple, Generic[Answer]):
    jobs: tuple[Job[Answer], ...]

    def run(self, cancelled: Cancelled) -> list[Answer]:
        return [job.run(cancelled) for job in self.jobs]
