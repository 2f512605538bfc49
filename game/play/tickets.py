"""The questions that one part of the game has put to the solver, and their answers."""

from collections.abc import Callable
from typing import Any, Literal

from game.jobs.runner import Answer, Job, Runner, Ticket

Failed = Literal["failed"]


class Tickets:
    """A ticket for each job, filed under the job itself.

    A job holds all that its answer depends on, such as the position. So asking twice costs nothing,
    and an answer to an old question is never taken for the answer to a new one.
    """

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        # Jobs are tuples, and two of different types may be equal, so the type is part of the key.
        self._tickets: dict[tuple[type, Job[Any]], Ticket[Any]] = {}

    def ask(self, job: Job[Answer], urgent: bool = True) -> Ticket[Answer]:
        """Sets the solver to work, and never waits. The player is waiting for an `urgent` job."""
        key = type(job), job
        if (earlier := self._tickets.get(key)) and urgent and not (earlier.urgent or earlier.done):
            self._runner.cancel(self._tickets.pop(key))
        if key not in self._tickets:
            self._tickets[key] = self._runner.submit(job, urgent)
        return self._tickets[key]

    def answer(self, job: Job[Answer]) -> Answer | Failed | None:
        """None until the job has been asked for and has ended."""
        ticket: Ticket[Answer] | None = self._tickets.get((type(job), job))
        return None if ticket is None else "failed" if ticket.failure else ticket.answer

    def drop(self, unwanted: Callable[[Ticket[Any]], object] = lambda _: True) -> list[Ticket[Any]]:
        """Forgets the unwanted tickets, or else all, cancels their jobs and returns them."""
        dropped = [self._tickets.pop(k) for k, t in list(self._tickets.items()) if unwanted(t)]
        for ticket in dropped:
            if not ticket.done:
                self._runner.cancel(ticket)
        return dropped

    def forget_failures(self) -> None:
        """A job that failed is then tried again when it is next asked for."""
        self.drop(lambda ticket: ticket.failure)
