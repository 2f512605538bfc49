"""Counts a game's losing moves and its traps.

Every move on the way to a win kept the win, so a losing move can only lie in a line that was taken
back. Such a line is judged while Redo still holds it, and is counted in the same save that drops
it. So a kill forgives nothing, and a win never waits for its stars.
"""

from collections.abc import Sequence
from itertools import pairwise

from game.catalogue import offers_advice
from game.jobs.runner import Answer, Job, Runner, Ticket, never
from game.jobs.taken_back import JudgeTakenBack, Loss
from game.jobs.work import Reckon
from game.play.game import Game
from game.play.history import Turn
from game.rules.position import Move, Position
from game.solver.results import Reckoning, Trap


class Umpire:
    def __init__(self, runner: Runner, game: Game) -> None:
        self._runner, self.game, self._turns = runner, game, list(game.history.turns)
        self._judging: Ticket[Loss | None] | None = None
        self._reckoning: Ticket[Reckoning | None] | None = None
        self._sprung: frozenset[str] = frozenset()

    def watch(self) -> None:
        """Call it whenever the game has changed, before that is saved."""
        history = self.game.history
        at, before, self._turns = history.cursor, self._turns, list(history.turns)
        if at < len(before) and before[at] is not history.turns[at]:
            self._count(self._judge(before[at - 1 :]))
        job = self._judge(history.turns[at:]) if history.can_redo else None
        if self._judging and self._judging.job != job:
            self._runner.cancel(self._judging)
            self._judging = None
        if job and not self._judging:
            self._judging = self._runner.submit(job, urgent=False)

    def seek_traps(self, won: Game) -> None:
        """`won` is the game as it was at its first win."""
        job = Reckon(won.rules.name, _tried(won.history.turns[: won.history.cursor + 1]))
        if offers_advice(won.rules) and not (self._reckoning and self._reckoning.job == job):
            self._reckoning, self._sprung = self._runner.submit(job), won.sprung

    def traps(self, at_once: bool = False) -> tuple[bool, ...] | None:
        """Whether each trap that was met was avoided. None until the solver has answered."""
        ticket = self._reckoning
        reckoning = ticket and (_answer_now(ticket.job, ticket) if at_once else ticket.answer)
        return avoided(reckoning.traps, self._sprung) if reckoning else None

    def close(self) -> None:
        for ticket in (self._judging, self._reckoning):
            if ticket and not ticket.done:
                self._runner.cancel(ticket)

    def _judge(self, turns: Sequence[Turn]) -> JudgeTakenBack:
        return JudgeTakenBack(self.game.rules.name, _tried(turns), turns[-1].position)

    def _count(self, job: JudgeTakenBack) -> None:
        if loss := _answer_now(job, self._judging):
            self.game.losing_moves += 1
            if loss.was_a_trap:
                self.game.sprung |= {str(loss.move.card)}


def avoided(met: Sequence[Trap], sprung: frozenset[str]) -> tuple[bool, ...]:
    """For each trap `met` in the moves that stand, and then each sprung only in other lines."""
    standing = {str(trap.card): trap.avoided and str(trap.card) not in sprung for trap in met}
    return (*standing.values(), *(False for _ in sprung.difference(standing)))


def _tried(turns: Sequence[Turn]) -> tuple[tuple[Position, Move], ...]:
    return tuple((before.position, turn.moves[0]) for before, turn in pairwise(turns))


def _answer_now(job: Job[Answer | None], ticket: Ticket[Answer | None] | None) -> Answer | None:
    """The job counts positions, not seconds, so it gives the same answer here as elsewhere."""
    answered = ticket and ticket.job == job and ticket.done and not ticket.failure
    return ticket.answer if ticket and answered else job.run(never)
