"""Work shared among solver processes, with results in order."""

import os
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from typing import TypeVar

from game.jobs.process import ProcessRunner
from game.jobs.reports import Batch
from game.jobs.runner import Answer, Failure, Job, Ticket, never

Result = TypeVar("Result")

_MOST_BATCHES_AHEAD = 500


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(jobs: Iterable[Job[Answer]], processes: int, batch: int) -> Iterator[Answer]:
    """Jobs are taken only a little ahead of the answers, so any range fits in memory."""
    if processes <= 1:
        yield from (job.run(never) for job in jobs)
        return
    waiting, answered = iter(jobs), threading.Event()
    issued: deque[Ticket[list[Answer]]] = deque()
    with ExitStack() as stack:
        latest: dict[ProcessRunner, Ticket[list[Answer]] | None] = {}
        for _ in range(processes):
            runner = stack.enter_context(closing(ProcessRunner(_print_failure)))
            runner.start(answered.set)
            latest[runner] = None
        while True:
            answered.clear()
            for runner, ticket in latest.items():
                free = (ticket is None or ticket.done) and len(issued) < _MOST_BATCHES_AHEAD
                if free and (some := tuple(islice(waiting, batch))):
                    issued.append(runner.submit(Batch(some)))
                    latest[runner] = issued[-1]
            if not issued:
                return
            if not issued[0].done:
                answered.wait(1)
            elif (answers := issued.popleft().answer) is None:
                raise ChildProcessError("a solver process keeps failing; try --jobs 1")
            else:
                yield from answers


def _print_failure(failure: Failure) -> None:
    print("russian-solitaire:", failure.details.strip().splitlines()[-1], file=sys.stderr)


def with_progress(
    results: Iterable[Result], total: int, shown: bool, deals_each: int = 1
) -> Iterable[Result]:
    if not shown:
        return results
    from tqdm import tqdm  # takes as long to import as 50,000 deals do to solve

    tqdm.set_lock(threading.RLock())  # its usual lock starts a process to watch over it
    pace = 0.1 if sys.stderr.isatty() else 5.0
    return tqdm(
        results,
        total=total,
        unit="deal",
        unit_scale=deals_each > 1 and deals_each,
        leave=False,
        mininterval=pace,
    )
