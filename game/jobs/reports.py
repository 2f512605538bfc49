"""Work for the command line and the public interface, which the window never asks for."""

import time
from collections import Counter
from typing import Generic, NamedTuple

from game.catalogue import GAMES, blind_engine_for, engine_for
from game.jobs.runner import Answer, Cancelled, Job, never
from game.jobs.work import Explain, Prove, Solve
from game.notation.transcript import SeenGame
from game.rules.deals import Deal
from game.rules.position import Move, Position
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.study import Sample, sample_deal
from game.solver.deals import reserve
from game.solver.results import BlindAdvice, Explanation, Grade, Limit, Solution, Verdict

STUDIED = (RUSSIAN, YUKON)


def is_proved(game: str, deal: Deal | None, start: Position) -> bool:
    """Whether every losing move in a game is a trap. The proof looks at the face-down cards."""
    checked = deal and reserve.checked(game, deal)
    return bool((checked and checked.proved) or Prove(game, start).run(never))


class AdviseOn(NamedTuple):
    """Advice for a game as it was named to a command. It is exact if the game is proved."""

    game: str
    deal: Deal | None
    start: Position
    moves: tuple[Move, ...]
    seed: int
    is_known: bool  # Whether the face-down cards were given, without which nothing is proved.

    @classmethod
    def of(cls, seen: SeenGame, seed: int) -> "AdviseOn":
        rules, deal, start, moves, *_ = seen.filled
        return cls(rules.name, deal, start, moves, seed, not seen.unknown)

    @property
    def proved(self) -> bool:
        return self.is_known and is_proved(self.game, self.deal, self.start)

    def run(self, cancelled: Cancelled) -> BlindAdvice:
        rules, proved = GAMES[self.game], self.proved
        view = View.of(rules.replay(self.start, self.moves))
        advice = blind_engine_for(rules).advise(view, self.seed, cancelled, proved)
        if not (advice.lost and proved):
            return advice
        why = Explain(self.game, self.start, 0, self.moves, blind=True).run(cancelled)
        return advice._replace(lost=why)


class Judgement(NamedTuple):
    """The answer to a `Judge`, with the time that it took."""

    solution: Solution
    explanation: Explanation | None
    seconds: float


class Judge(NamedTuple):
    """A job that solves the position which these moves lead to, and explains it if it is lost."""

    game: str
    start: Position
    seconds: float
    moves: tuple[Move, ...] = ()

    def run(self, cancelled: Cancelled) -> Judgement:
        began, explanation = time.perf_counter(), None
        position = GAMES[self.game].replay(self.start, self.moves)
        solution = Solve(self.game, position, self.seconds, by_hand=True).run(cancelled)
        if solution.verdict == "unwinnable":
            left = self.seconds - (time.perf_counter() - began)
            explanation = Explain(self.game, self.start, left, self.moves).run(cancelled)
        return Judgement(solution, explanation, time.perf_counter() - began)


class Count(NamedTuple):
    """A job that counts the verdicts of a range of deals, with so many seconds for each."""

    game: str
    numbers: range
    seconds: float

    def run(self, cancelled: Cancelled) -> Counter[Verdict]:
        return engine_for(GAMES[self.game]).count(self.numbers, self.seconds)


class Followed(NamedTuple):
    """The game that following the advice led to."""

    moves: tuple[Move, ...]
    guesses: int
    won: bool


class FollowAdvice(NamedTuple):
    """A job that takes the best advice at every turn, to the end of the game."""

    first: AdviseOn

    def run(self, cancelled: Cancelled) -> Followed:
        first, rules = self.first, GAMES[self.first.game]
        position = rules.replay(first.start, first.moves)
        moves, guesses = blind_engine_for(rules).follow_advice(position, first.seed, first.proved)
        return Followed(tuple(moves), guesses, rules.replay(position, moves).won)


class Study(NamedTuple):
    """A job that measures one deal as Russian and as Yukon."""

    deal: Deal
    yukon_positions: int

    def run(self, cancelled: Cancelled) -> list[Sample]:
        limits = zip(STUDIED, (Limit(), Limit(positions=self.yukon_positions)), strict=True)
        return [sample_deal(engine_for(rules), self.deal, limit) for rules, limit in limits]


class Compose(NamedTuple):
    """A job that composes a Russian deal. The answer is None only if it was cancelled."""

    grade: Grade
    seed: str

    def run(self, cancelled: Cancelled) -> Position | None:
        from game.solver.core import russian_composer  # No other command needs it.

        cards = russian_composer.compose(self.grade, self.seed, cancelled)
        return RUSSIAN.laid_out(cards) if cards else None


class Batch(NamedTuple, Generic[Answer]):
    """Several jobs, sent to another process as one."""

    jobs: tuple[Job[Answer], ...]

    def run(self, cancelled: Cancelled) -> list[Answer]:
        return [job.run(cancelled) for job in self.jobs]
