"""Work shared among processes, with results in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from multiprocessing.pool import AsyncResult
from typing import TypeVar

from tqdm import tqdm

Task = TypeVar("Task")
Result = TypeVar("Result")

_BATCHES_AHEAD = 8


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int, batch: int
) -> Iterator[Result]:
    """Tasks are taken only a little ahead of the results, so any range fits in memory."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    waiting, running = iter(tasks), deque[AsyncResult[list[Result]]]()
    with multiprocessing.get_context("spawn").Pool(jobs, _follow_parent) as pool:
        while True:
            while len(running) < jobs * _BATCHES_AHEAD and (some := list(islice(waiting, batch))):
                running.append(pool.map_async(work, some, len(some)))
            if not running:
                return
            yield from running.popleft().get()


def _follow_parent() -> None:
    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()


def with_progress(results: Iterable[Result], total: int, shown: bool) -> Iterable[Result]:
    tqdm.set_lock(threading.RLock())  # its usual lock starts a process to watch over it
    pace = 0.1 if sys.stderr.isatty() else 5.0
    return tqdm(results, total=total, unit="deal", disable=not shown, leave=False, mininterval=pace)
