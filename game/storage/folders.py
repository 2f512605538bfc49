"""Where the player's files live, and the log of unexpected errors."""

import datetime
import os
from contextlib import suppress
from pathlib import Path

from game import __version__

LOG_NAME = "errors.log"
_LONGEST_LOG, _LONGEST_ENTRY = 100_000, 20_000


def data_folder(chosen: str | None) -> Path:
    if chosen is not None:
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's raises for an unknown user)
    import platformdirs  # only when needed: it is slow to import

    return platformdirs.user_data_path("russian-solitaire", appauthor=False)


def log_error(folder: Path, story: str) -> Path | None:
    """Add to the log, dropping its oldest lines. None if it cannot be written."""
    now = datetime.datetime.now().astimezone().isoformat(timespec="seconds")
    story = story[-_LONGEST_ENTRY:]
    entry = f"{now} russian-solitaire {__version__}\n{story}\n".encode(errors="replace")
    path, earlier = folder / LOG_NAME, b""
    with suppress(OSError):
        earlier = path.read_bytes()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes((earlier + entry)[-_LONGEST_LOG:])
        return path
    return None
