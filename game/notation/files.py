"""The text of a file."""

import sys
from pathlib import Path

from game.notation.errors import NotationError, TextProblem

MAX_BYTES = 1_000_000


def read_bytes(name: str) -> bytes:
    """`name` is a path, or - for standard input."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", str(error))
        raise NotationError(TextProblem.UNREADABLE, name=name, why=why) from None


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16 and UTF-32, by the rule that `json.loads` applies to an exported record.

    A code page is refused. A board has too few letters to tell which one it is in, and a wrong
    guess can open another game.
    """
    from json import detect_encoding  # The first frame does not need json.

    if len(data) > MAX_BYTES:
        raise NotationError(TextProblem.TOO_LARGE)
    try:
        return data.decode(detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise NotationError(TextProblem.NOT_TEXT, line=line) from None
