"""A database whose file is on a thread of its own, so that no frame waits for the disk."""

import sqlite3
import threading
from contextlib import suppress
from pathlib import Path

from game.storage.database import Database
from game.storage.store_file import StoreFile

_SECONDS_TO_OPEN, _SECONDS_TO_CLOSE, _SECONDS_BETWEEN_LOOKS = 1.0, 2.0, 0.5
_QUICK_TO_COPY = 4_000_000  # bytes


class BackgroundDatabase(Database):
    """If the disk does not answer at the start, play begins with an empty store and catches up."""

    _file: StoreFile

    def __init__(self, path: Path) -> None:
        self._guard, self._using_file = threading.RLock(), threading.RLock()
        self._due, self._ready = threading.Event(), threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._keep_in_step, daemon=True)
        super().__init__(path)

    def flush(self) -> None:
        """Waits for the disk."""
        with self._using_file:
            super().flush()

    def close(self) -> None:
        """If the file still does not answer, the changes are left beside it."""
        self._closed = True
        self._due.set()
        self._thread.join(_SECONDS_TO_CLOSE)
        if self._thread.is_alive() and (unsaved := self._pending.copy()):
            leaving = threading.Thread(target=self._file.leave, args=[unsaved], daemon=True)
            leaving.start()
            leaving.join(_SECONDS_TO_OPEN)

    def _start(self) -> None:
        self._thread.start()
        self._ready.wait(_SECONDS_TO_OPEN)
        with self._guard:
            if not self._ready.is_set():
                self._file.report("slow")

    def _written(self) -> None:
        self._due.set()

    def _take(self, copy: sqlite3.Connection, is_whole: bool = True) -> None:
        with self._guard:
            super()._take(copy, is_whole)
            self._ready.set()
            if is_whole:
                self._file.report_catching_up({"slow"})

    def _keep_in_step(self) -> None:
        with self._using_file, suppress(OSError):
            is_large = self._file.path.stat().st_size > _QUICK_TO_COPY
            if is_large and (copy := self._file.copy_to_start_with()):
                self._take(copy, is_whole=False)
        while not self._closed:
            self._due.clear()
            self.flush()
            self._ready.set()
            if not (self._closed or self._due.wait(_SECONDS_BETWEEN_LOOKS)):
                with self._using_file:
                    self._file.back_up_if_due()
        super().close()
