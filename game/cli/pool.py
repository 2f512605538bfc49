"""Work shared among solver processes, with results in order."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from typing import TypeVar

from tqdm import tqdm

from game.solver.worker import Ticket, Worker

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_BATCHES_AHEAD = 500


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int, batch: int
) -> Iterator[Result]:
    """`work` must import nothing outside this project and the standard library.

    Tasks are taken only a little ahead of the results, so any range fits in memory.
    """
    if jobs == 1:
        yield from map(work, tasks)
        return
    waiting, answered = iter(tasks), threading.Event()
    issued: deque[Ticket[list[Result]]] = deque()
    with ExitStack() as stack:
        latest: dict[Worker, Ticket[list[Result]] | None] = {}
        for _ in range(jobs):
            latest[worker := stack.enter_context(closing(Worker()))] = None
            worker.start(answered.set)
        while True:
            answered.clear()
            for worker, ticket in latest.items():
                free = (ticket is None or ticket.done) and len(issued) < _MOST_BATCHES_AHEAD
                if free and (some := list(islice(waiting, batch))):
                    issued.append(Ticket("each", (work, some)))
                    latest[worker] = issued[-1]
                    worker.submit(issued[-1])
            if not issued:
                return
            if not issued[0].done:
                answered.wait(1)
            elif (results := issued.popleft().answer) is None:
                raise ChildProcessError("a solver process keeps failing; try --jobs 1")
            else:
                yield from results


def with_progress(results: Iterable[Result], total: int, shown: bool) -> Iterable[Result]:
    tqdm.set_lock(threading.RLock())  # its usual lock starts a process to watch over it
    pace = 0.1 if sys.stderr.isatty() else 5.0
    return tqdm(results, total=total, unit="deal", disable=not shown, leave=False, mininterval=pace)
