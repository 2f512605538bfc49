"""Runs jobs in a web worker: the page's end, and the worker's own, in another Python."""

import pickle
import time
from typing import Any

from game.frontends.web.host import Buffer, Host
from game.jobs.backlog import Backlog
from game.jobs.runner import Answer, Cancelled, Job, OnFailure, Ticket, outcome_of

_SECONDS_BETWEEN_LOOKS = 0.05  # each look takes a millisecond or so


class WorkerRunner:
    """The page's `Runner`."""

    def __init__(self, host: Host, on_failure: OnFailure) -> None:
        self._host, self._on_failure = host, on_failure
        self._backlog, self._busy = Backlog(host.cancel_job), False

    def submit(self, job: Job[Answer], urgent: bool = True) -> Ticket[Answer]:
        self._backlog.add(ticket := Ticket(job, urgent))
        return ticket

    def cancel(self, ticket: Ticket[Any]) -> None:
        self._backlog.cancel(ticket)

    def send_next(self) -> None:
        """Call after each frame, by when the most urgent of its jobs is known."""
        if self._backlog.waiting and not self._busy:
            self._busy = True
            self._host.send_job(pickle.dumps(self._backlog.start_next().job))

    def receive(self, outcome: bytes | None) -> bool:
        """Take an outcome, or None if the worker was lost. It returns whether a ticket ended."""
        backlog, self._busy = self._backlog, False
        ended = backlog.lose_worker() if outcome is None else backlog.finish(pickle.loads(outcome))
        if ended and ended.failure:
            self._on_failure(ended.failure)
        return ended is not None


def work(job: Buffer, is_cancelled: Cancelled) -> bytes:
    """Do one job. web/src/worker.js calls this."""
    next_look, answer = time.monotonic() + _SECONDS_BETWEEN_LOOKS, False

    def cancelled() -> bool:
        nonlocal next_look, answer
        if not answer and time.monotonic() >= next_look:
            answer = is_cancelled()
            next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        return answer

    return pickle.dumps(outcome_of(pickle.loads(job.to_bytes()), cancelled))
