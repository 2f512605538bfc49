"""What the solver can be asked. Rule sets travel by name."""

import random
from contextlib import suppress
from typing import NamedTuple

from game.catalogue import GAMES, blind_engine_for, engine_for
from game.jobs.runner import Cancelled
from game.rules.cards import Card
from game.rules.deals import Deal
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.results import (
    BlindAdvice,
    Checked,
    Explanation,
    GameReview,
    Grade,
    Limit,
    Refutation,
    Solution,
)

_STALEMATE_POSITIONS, _PROOF_POSITIONS = 5000, 200_000
_POSITIONS_TO_THE_END, _POSITIONS_PER_LINE = 5000, 3000


class Solve(NamedTuple):
    """A job that looks for a win, with every card known."""

    game: str
    position: Position
    seconds: float
    by_hand: bool

    def run(self, cancelled: Cancelled) -> Solution:
        limit = Limit(self.seconds, None, cancelled)
        return engine_for(GAMES[self.game]).solve(self.position, limit, self.by_hand)


class Explain(NamedTuple):
    """A job that finds why the game after these moves is lost, and which of them lost it."""

    game: str
    start: Position
    seconds: float
    moves: tuple[Move, ...] = ()
    blind: bool = False  # Only the face-up cards are used, and they must show the loss.

    def run(self, cancelled: Cancelled) -> Explanation:
        from game.solver.analysis import review  # The window only names this job.
        from game.solver.engines.one_pack import OnePackEngine

        engine, limit = engine_for(GAMES[self.game]), Limit(self.seconds, None, cancelled)
        if not isinstance(engine, OnePackEngine):
            return engine.explain(engine.rules.replay(self.start, self.moves), limit)
        if self.blind:
            return review.explain_loss_in_sight(engine, self.start, self.moves) or Explanation()
        return review.explain_loss(engine, self.start, self.moves, limit)


class Advise(NamedTuple):
    """A job that gives blind advice. The answer is None only if it was cancelled."""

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
    """A job that judges a game's `reviewed_part`. The answer is None only if it was cancelled."""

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


class Surveyed(NamedTuple):
    """What a `Survey` found."""

    traps: dict[Card, Refutation]
    unseen_traps: frozenset[Card] = frozenset()  # They show only once cards have gone home.
    is_lost: bool = False  # The face-up cards show that the game is lost already.
    is_clear: bool = False  # No trap can arise, however the game is played on.


class Survey(NamedTuple):
    """A job that finds a Russian position's traps. In a proved deal it `looks_to_the_end`."""

    position: Position
    looks_to_the_end: bool

    def run(self, cancelled: Cancelled) -> Surveyed:
        from game.solver.analysis import survey  # The window's own process never loads the core.

        if (traps := survey.traps_in(self.position)) is None:
            return Surveyed({}, is_lost=True)
        if not self.looks_to_the_end:
            return Surveyed(traps)
        unseen, is_clear = survey.unseen_traps_in(self.position), False
        with suppress(OutOfBudgetError):
            budget = Budget(Limit(None, _POSITIONS_TO_THE_END, cancelled))
            is_clear = not (traps or unseen) and survey.is_clear(self.position, budget)
        return Surveyed(traps, unseen, is_clear=is_clear)


class LosesTheWin(NamedTuple):
    """A job that tells whether a line is proved to end lost, from a start that is not."""

    game: str
    start: Position
    end: Position

    def run(self, cancelled: Cancelled) -> bool:
        engine, limit = engine_for(GAMES[self.game]), Limit(None, _POSITIONS_PER_LINE, cancelled)

        def is_lost(position: Position) -> bool:
            return engine.solve(position, limit, by_hand=True).verdict == "unwinnable"

        return is_lost(self.end) and not is_lost(self.start)


class Prove(NamedTuple):
    """A job that proves a deal. The answer is None if it cannot, or if it was cancelled."""

    game: str
    start: Position

    def run(self, cancelled: Cancelled) -> Checked | None:
        budget = Budget(Limit(None, _PROOF_POSITIONS, cancelled))
        try:
            proof = engine_for(GAMES[self.game]).prove(self.start, budget)
        except OutOfBudgetError:
            return None
        return Checked(True, proof.grade) if proof else None


class CheckStalemate(NamedTuple):
    """A job that tells whether the moves that are left only go in circles."""

    game: str
    view: View

    def run(self, cancelled: Cancelled) -> bool:
        from game.solver.analysis.stalemate import is_stalemate  # Only the worker needs it.

        limit = Limit(None, _STALEMATE_POSITIONS, cancelled)
        return is_stalemate(GAMES[self.game], self.view, limit)


class FindDeal(NamedTuple):
    """A job that looks for a winnable deal of a grade, or with None of any."""

    game: str
    grade: Grade | None
    seed: int

    def run(self, cancelled: Cancelled) -> Deal | None:
        engine = engine_for(GAMES[self.game])
        return engine.find_deal(self.grade, random.Random(self.seed), cancelled)
