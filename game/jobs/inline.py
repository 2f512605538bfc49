"""Running jobs with no worker, for the command line and for tests."""

from typing import Any

from game.jobs.runner import Answer, Failure, Job, OnFailure, Ticket, never, outcome_of


class InlineRunner:
    """A runner that does urgent jobs on the spot, and no others.

    A failure is raised, unless there is an `on_failure` to tell.
    """

    def __init__(self, on_failure: OnFailure | None = None) -> None:
        self._on_failure = on_failure or _raise

    def submit(self, job: Job[Answer], urgent: bool = True) -> Ticket[Answer]:
        ticket = Ticket(job, urgent)
        if urgent:
            ticket.finish(outcome_of(job, never))
        if ticket.failure:
            self._on_failure(ticket.failure)
        return ticket

    def cancel(self, ticket: Ticket[Any]) -> None:
        """Nothing is ever in progress."""


def _raise(failure: Failure) -> None:
    raise RuntimeError(failure.details)
