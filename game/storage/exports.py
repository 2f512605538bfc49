"""Exported records, as files."""

import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.play.record import ARCHIVE_NAME, new_archive_name


def writing(path: Path, pieces: Iterable[str]) -> Iterator[None]:
    """Writes a piece at each step. A full disk or a power cut leaves what was there before."""
    unfinished = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with unfinished.open("wb") as file:
            for number, piece in enumerate(pieces):
                if number:
                    yield
                file.write(piece.encode())
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


class RecordFolders:
    """The folders that stand in for a file dialog: the one `chosen`, or else the player's own."""

    def __init__(self, chosen: Path | None) -> None:
        self._chosen = chosen

    def save(self, pieces: Iterable[str]) -> Generator[None, None, Path]:
        path = self._folders()[0] / new_archive_name()
        yield from writing(path, pieces)
        return path

    def latest(self) -> Path | None:
        found: list[tuple[float, Path]] = []
        for folder in self._folders():
            with suppress(OSError):
                paths = filter(Path.is_file, folder.glob(ARCHIVE_NAME.format("*")))
                found += [(path.stat().st_mtime, path) for path in paths]
        return max(found)[1] if found else None

    def _folders(self) -> list[Path]:
        if self._chosen:
            return [self._chosen]
        import platformdirs as dirs  # only when needed: it is slow to import

        usual = dirs.user_documents_path(), dirs.user_downloads_path(), dirs.user_desktop_path()
        return [*filter(os.path.isdir, usual), Path.home()]
