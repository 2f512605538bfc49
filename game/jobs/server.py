"""The solver's process: does one job at a time, and ends when its input does."""

import os
import pickle
import queue
import signal
import sys
import threading
import time
from typing import NoReturn

from game.jobs.runner import Cancelled, Job, outcome_of

_SECONDS_BETWEEN_SIGNS = 0.25


def serve() -> NoReturn:
    """A request is a job; None cancels the one before it. A reply is its outcome, or `...`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    requests: queue.SimpleQueue[tuple[Job[object], threading.Event]] = queue.SimpleQueue()

    def listen() -> None:
        cancelled = threading.Event()
        try:
            while True:
                if (request := pickle.load(sys.stdin.buffer)) is None:
                    cancelled.set()
                else:
                    cancelled = threading.Event()
                    requests.put((request, cancelled))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    try:
        _reply(...)  # It has started.
        while True:
            job, cancelled = requests.get()
            _reply(outcome_of(job, _giving_signs(cancelled)))
    except OSError:  # the pipe has closed
        pass
    except Exception:
        sys.excepthook(*sys.exc_info())
    os._exit(1)  # an ordinary exit would wait for the thread that is reading


def _giving_signs(cancelled: threading.Event) -> Cancelled:
    """A job shows that it is at work by asking whether it is cancelled, until it has been."""
    last_sign = float("-inf")

    def is_cancelled() -> bool:
        nonlocal last_sign
        if cancelled.is_set():
            return True
        if (now := time.monotonic()) - last_sign > _SECONDS_BETWEEN_SIGNS:
            last_sign = now
            _reply(...)
        return False

    return is_cancelled


def _reply(reply: object) -> None:
    sys.stdout.buffer.write(pickle.dumps(reply))
    sys.stdout.buffer.flush()
