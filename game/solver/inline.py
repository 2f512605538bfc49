from typing import Any

from game.solver.serving import Jobs
from game.solver.worker import Ticket


class InlineSolver:
    """Answers urgent tickets on the spot, and no others: for a still picture, which may wait."""

    def submit(self, ticket: Ticket[Any]) -> None:
        if ticket.urgent:
            ticket.answer = getattr(Jobs(lambda: False), ticket.job)(*ticket.arguments)
            ticket.done = True

    def cancel(self, ticket: Ticket[Any]) -> None:
        """Nothing is ever in progress."""
