"""A database whose file is on a thread of its own, so that no frame waits for the disk."""

import sqlite3
import threading
from contextlib import suppress
from pathlib import Path

from game.storage.companions import backup_of
from game.storage.database import Database
from game.storage.store_file import StoreFile

_SECONDS_TO_OPEN, _SECONDS_TO_CLOSE, _SECONDS_BETWEEN_LOOKS = 1.0, 2.0, 2.0
_LEAST_BYTES_A_SECOND = 1_000_000


class BackgroundDatabase(Database):
    """The window's database. If the disk does not answer, it starts empty and catches up."""

    _file: StoreFile

    def __init__(self, path: Path) -> None:
        self._guard, self._using_file = threading.RLock(), threading.RLock()
        self._due, self._ready = threading.Event(), threading.Event()
        self._closed, self._size = False, 0
        self._thread = threading.Thread(target=self._keep_in_step, daemon=True)
        super().__init__(path)

    def flush(self) -> None:
        """Waits for the disk."""
        with self._using_file:
            before = self.arrivals, len(self.troubles)
            super().flush()
            self._ready.set()
            self._file.back_up_if_due()
        if before != (self.arrivals, len(self.troubles)):
            self.on_news()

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
        """A disk that has told the file's size is working, and is given time to read it all."""
        self._thread.start()
        if not self._ready.wait(_SECONDS_TO_OPEN):
            self._ready.wait(self._size / _LEAST_BYTES_A_SECOND)
        with self._guard:
            if not self._ready.is_set():
                self._file.report("slow")

    def _written(self) -> None:
        self._due.set()

    def _take(self, copy: sqlite3.Connection) -> None:
        with self._guard:
            super()._take(copy)
            self._ready.set()
            self._file.report_catching_up({"slow"})

    def _keep_in_step(self) -> None:
        for path in (self._file.path, backup_of(self._file.path)):
            with suppress(OSError):
                self._size += path.stat().st_size
        while not self._closed:
            self._due.clear()
            self.flush()
            if not self._closed:
                self._due.wait(_SECONDS_BETWEEN_LOOKS)
        super().close()
