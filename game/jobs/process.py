"""Runs jobs in a process of their own. Nothing here makes a caller wait."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.jobs.backlog import Backlog
from game.jobs.runner import Answer, Job, OnFailure, Ticket

if TYPE_CHECKING:
    from subprocess import Popen

WORKER_FLAG = "--solver-worker"
_TICK_SECONDS, _SILENT_TICKS = 0.25, 20  # a process that gives no sign for so long has hung
_STARTING_TICKS = 120  # A busy machine can take many seconds to start Python.
# A process with nothing to do leaves. Each that has to be started again waits twice as long.
_FIRST_PATIENCE, _LONGEST_PATIENCE = 4.0, 60.0
_RETIRING_SECONDS = 1.5  # a long search leaves memory that Python does not give back


class ProcessRunner:
    """The desktop's `Runner`. It has a process only while there is work, or has just been.

    `on_failure` runs on another thread. So does `on_giving_up`, once, when restarts fail.
    """

    def __init__(self, on_failure: OnFailure) -> None:
        self._on_failure = on_failure
        self._on_answer: Callable[[], object] = lambda: None
        self.on_giving_up: Callable[[], object] = lambda: None
        self._changed, self._awaited = threading.Condition(), threading.Event()
        self._ticks_left, self._patience = 0, _FIRST_PATIENCE
        self._backlog = Backlog(lambda: self._send(None))
        self._process: Popen[bytes] | None = None
        self._closed = self._gave_up = self._is_starting = False
        self._thread = threading.Thread(target=self._dispatch, daemon=True)

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self, on_answer: Callable[[], object]) -> None:
        """Tickets wait until this is called. `on_answer` will run on another thread."""
        self._on_answer = on_answer
        self._thread.start()
        threading.Thread(target=self._end_hung_processes, daemon=True).start()

    def submit(self, job: Job[Answer], urgent: bool = True) -> Ticket[Answer]:
        ticket = Ticket(job, urgent)
        with self._changed:
            self._backlog.add(ticket)
            self._changed.notify()
        return ticket

    def cancel(self, ticket: Ticket[Any]) -> None:
        with self._changed:
            self._backlog.cancel(ticket)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._backlog.clear()
            if self._process:
                self._process.kill()
            self._changed.notify()
        if self._thread.is_alive():
            self._thread.join()
        self._awaited.set()

    def _send(self, request: object) -> None:
        import pickle  # like subprocess below, kept out of the time to the first frame

        # A dead worker shows itself when its answer is read.
        with suppress(OSError, ValueError):
            if self._process and self._process.stdin:
                pickle.dump(request, self._process.stdin)
                self._process.stdin.flush()

    def _dispatch(self) -> None:
        while self._send_next():
            began, lost = time.monotonic(), False
            try:
                if self._is_starting:
                    self._await_start()
                    began = time.monotonic()
                outcome = self._receive()
            except Exception:  # a garbled reply can raise anything
                lost = True
            self._awaited.clear()
            with self._changed:
                ended = self._backlog.lose_worker() if lost else self._backlog.finish(outcome)
            if ended and lost and not self._gave_up:
                self._gave_up = True
                self.on_giving_up()
            if ended and ended.failure:
                self._on_failure(ended.failure)
            if ended:
                self._on_answer()
            if lost or time.monotonic() - began > _RETIRING_SECONDS:
                self._end_process()
        self._end_process()

    def _await_start(self) -> None:
        self._read()
        self._ticks_left, self._is_starting = _SILENT_TICKS, False

    def _receive(self) -> object:
        while (reply := self._read()) is ...:
            self._ticks_left = _SILENT_TICKS
        return reply

    def _read(self) -> object:
        import pickle

        if not (self._process and self._process.stdout):
            raise EOFError
        return pickle.load(self._process.stdout)

    def _end_hung_processes(self) -> None:
        """It counts ticks and not the clock, so that a computer's sleep is not taken for a hang."""
        while self._awaited.wait() and not self._closed:
            time.sleep(_TICK_SECONDS)
            self._ticks_left -= 1
            if self._ticks_left <= 0 and self._awaited.is_set() and (process := self._process):
                process.kill()

    def _send_next(self) -> Ticket[Any] | None:
        while True:
            with self._changed:
                patience = self._patience if self._process else None
                wanted = self._changed.wait_for(
                    lambda: bool(self._backlog.waiting or self._closed), patience
                )
                if self._closed:
                    return None
            if not wanted:
                self._patience = min(2 * self._patience, _LONGEST_PATIENCE)
                self._end_process()
                continue
            if self._process is None:
                self._is_starting = True
                with suppress(OSError):
                    self._process = _spawn()
            with self._changed:
                if self._backlog.waiting and not self._closed:
                    ticket = self._backlog.start_next()
                    self._ticks_left = _STARTING_TICKS if self._is_starting else _SILENT_TICKS
                    self._awaited.set()
                    self._send(ticket.job)
                    return ticket

    def _end_process(self) -> None:
        with self._changed:
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _spawn() -> "Popen[bytes]":
    import subprocess

    if getattr(sys, "frozen", False):
        command = [sys.executable, WORKER_FLAG]
    else:
        root = str(Path(__file__).resolve().parents[2])
        program = (
            "import sys; sys.path.append(sys.argv[1]); import game.jobs.server as s; s.serve()"
        )
        command = [sys.executable, "-I", "-S", "-c", program, root]
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=no_console
    )
