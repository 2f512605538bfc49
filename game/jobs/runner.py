"""How work is handed over. Nothing here assumes a thread or a process."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

Answer = TypeVar("Answer")
Answer_co = TypeVar("Answer_co", covariant=True)
Cancelled = Callable[[], bool]


class Job(Protocol[Answer_co]):
    """A hashable value that can be pickled, as its answer can.

    One that may take seconds calls `cancelled` at least once a second, or it is taken to be hung.
    """

    def run(self, cancelled: Cancelled) -> Answer_co: ...


class Failure(NamedTuple):
    """The end of a job that raised an error, or whose process was lost."""

    details: str  # They are for the log.


class Ticket(Generic[Answer]):
    """A job handed over. It ends with an answer or a failure, unless it is cancelled first."""

    def __init__(self, job: Job[Answer], urgent: bool) -> None:
        self.job, self.urgent = job, urgent
        self.answer: Answer | None = None
        self.failure: Failure | None = None
        self.done = False

    def finish(self, outcome: Answer | Failure) -> None:
        if isinstance(outcome, Failure):
            self.failure = outcome
        else:
            self.answer = outcome
        self.done = True


class Runner(Protocol):
    """Whatever does the jobs: a process, a web worker, or the caller itself."""

    def submit(self, job: Job[Answer], urgent: bool = True) -> Ticket[Answer]:
        """An `urgent` job is one that the player is waiting for."""

    def cancel(self, ticket: Ticket[Any]) -> None: ...


OnFailure = Callable[[Failure], object]


def never() -> bool:
    """Stands for `cancelled` in a job that nobody can cancel."""
    return False


def outcome_of(job: Job[Answer], cancelled: Cancelled) -> Answer | Failure:
    try:
        return job.run(cancelled)
    except Exception:
        import traceback  # slow to import, and seldom needed

        return Failure(f"{type(job).__name__} failed\n{traceback.format_exc()}")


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
