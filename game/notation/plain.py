"""Text without the accidents of how it was typed, in time linear in its length."""

import re
import unicodedata
from typing import NamedTuple

from game.notation.errors import NotationError, TextProblem

PADDING = " \t,;"
LINE_BREAK = re.compile(r"\r\n|[\r\n\u2028\u2029\x85]")
_INVISIBLE = '"“”\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\x1a\ufe0e\ufe0f\xad'
_LONGEST_SPELLING = 4
_COMMENT = re.compile(r"#|(?:(?<!\S)|(?<=[0-9]:))//")


class TextLine(NamedTuple):
    """A line or a part of one, with the line's number, from 1, for an error to name."""

    number: int
    value: str


def put_once(lines: dict[str, TextLine], key: str, line: TextLine) -> None:
    """Files a line under its key, and refuses a second."""
    if key in lines:
        other = lines[key].number
        raise NotationError(TextProblem.REPEATED_KEY, line=line.number, key=key, other=other)
    lines[key] = line


def plain(text: str) -> str:
    """Full-width letters, odd spaces and the like become ordinary ones."""
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    return text.translate({ord(character): _spelled(character) for character in set(text)})


def _spelled(character: str) -> str:
    # One character at a time: normalising a run of combining marks takes quadratic time.
    spelled = unicodedata.normalize("NFKC", character)
    if spelled in _INVISIBLE:
        return ""
    return spelled if len(spelled) <= _LONGEST_SPELLING else character


def before_comment(text: str) -> str:
    comment = _COMMENT.search(text)
    return text[: comment.start()] if comment else text


def uncommented(text: str) -> str:
    return before_comment(text).strip(PADDING)


def compact(text: str) -> str:
    """The text with single spaces, and nothing before the first word."""
    return re.sub("  +", " ", text).lstrip(PADDING)
