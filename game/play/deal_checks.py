"""Finds out in the background whether a deal is unwinnable, for the record's sake."""

from game.jobs.runner import Runner, Ticket
from game.jobs.work import Solve
from game.play.game import Game
from game.solver.results import Solution

_SECONDS_TO_JUDGE_A_DEAL = 2.0


class DealChecks:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._judging: list[tuple[Game, Ticket[Solution]]] = []

    def check(self, game: Game) -> None:
        """Of the games checked before, only those given up still need an answer."""
        if game.unwinnable:
            return
        for old, ticket in list(self._judging):
            if not old.given_up or old.key == game.key:
                self._runner.cancel(ticket)
                self._judging.remove((old, ticket))
        job = Solve(game.rules.name, game.history.start, _SECONDS_TO_JUDGE_A_DEAL, by_hand=True)
        self._judging.append((game, self._runner.submit(job, urgent=False)))

    def take_unwinnable(self) -> list[Game]:
        done = [(game, ticket) for game, ticket in self._judging if ticket.done]
        self._judging = [pair for pair in self._judging if pair not in done]
        return [game for game, t in done if t.answer and t.answer.verdict == "unwinnable"]
