"""The jobs that wait for a worker."""

from collections.abc import Callable
from typing import Any

from game.jobs.runner import Failure, Ticket

_TRIES = 3


class Backlog:
    """The queue of a single worker. Urgent jobs go first, and interrupt one that is not."""

    def __init__(self, interrupt: Callable[[], object]) -> None:
        self._interrupt = interrupt
        self.waiting: list[Ticket[Any]] = []
        self._running: Ticket[Any] | None = None
        self._losses = 0  # The worker has died so many times since a job last ended.

    def add(self, ticket: Ticket[Any]) -> None:
        if ticket.urgent and (running := self._running) and not running.urgent:
            self.cancel(running)
            self.waiting.append(running)
        self.waiting.append(ticket)

    def cancel(self, ticket: Ticket[Any]) -> None:
        if ticket in self.waiting:
            self.waiting.remove(ticket)
        elif ticket is self._running:
            self._running = None
            self._interrupt()

    def clear(self) -> None:
        self.waiting.clear()
        self._running = None

    def start_next(self) -> Ticket[Any]:
        ticket = self._running = max(self.waiting, key=lambda ticket: ticket.urgent)
        self.waiting.remove(ticket)
        return ticket

    def finish(self, outcome: object) -> Ticket[Any] | None:
        """Gives the ticket that has ended, unless it was cancelled or interrupted meanwhile."""
        ticket, self._running, self._losses = self._running, None, 0
        if ticket:
            ticket.finish(outcome)
        return ticket

    def lose_worker(self) -> Ticket[Any] | None:
        """The worker has died. Its job is tried again, or after several deaths ends as failed."""
        self._losses += 1
        ticket = self._running
        if self._losses == _TRIES:
            name = type(ticket.job).__name__ if ticket else ""
            return self.finish(Failure(f"{name} failed: its process was lost"))
        self._running = None
        if ticket:
            self.waiting.insert(0, ticket)
        return None
