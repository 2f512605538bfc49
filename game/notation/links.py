"""Finds the game's links in a message, whatever the post and the people did to them on the way.

A link may come quoted, bracketed, escaped, wrapped over lines, or with a full stop after it.
`html` and `urllib` are not used, since every first visit to the site would have to fetch them.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.catalogue import GAMES
from game.notation.errors import NotationError, TextProblem
from game.notation.plain import LINE_BREAK, plain

_KEY = "deal|game|mode|language|kiosk|challenge"
_FIELD = re.compile(rf"(?i)[?&]({_KEY})=([^?&]*)")
_QUERY = re.compile(r"[?&][^\s<>|\]]*")
_SEPARATORS = {"3f": "?", "3d": "=", "26": "&"}
_OPENERS = " ([{<«„'‘`*_"
# A number ends at its last digit and a name at its last letter, unless more is joined on.
_NUMBER = re.compile(r"\D*\d(?:[-\d,._ '’]*\d)?(?![^\W_])")
_NAME = re.compile(r"[^\W_]+(?:[-_ ][^\W_]+)*")
_DIGITS = re.compile(r"\D*\d(?:[,-]?\d)+\W*")
_MAIL_WIDTHS, _NARROWEST = (64, 70, 72, 75, 76, 78, 80), 40
_LONGEST_MESSAGE, _MOST_PIECES = 20_000, 8


class DealLink(NamedTuple):
    """What a link to a deal says, and the number of the line where its query starts."""

    line: int
    deal: str
    game: str | None


def unescaped(message: str) -> str:
    """The message without the escapes of HTML, email and Markdown, and with each query laid bare.

    A mail filter's redirect holds the whole link in percent signs, perhaps twice over.
    """
    text = message[:_LONGEST_MESSAGE]
    if "=3D" in text:
        text = re.sub(r"=\r?\n", "", text).replace("=3D", "=")
    text = re.sub(r"<wbr ?/?>|\\(?=[^\w\s])", "", re.sub(r"<br ?/?>", "\n", text))
    text = re.sub(r"&(?:amp;)+", "&", text)
    text = re.sub(r"(?i)&(#[0-9]{2}|#x[0-9a-f]{2}|[gl]t|quot|nbsp);", _entity, text)
    text = re.sub(r"(?i)%(?:25)*(3f|3d|26)", lambda code: _SEPARATORS[code[1].lower()], text)
    return plain(text)


def _entity(match: re.Match[str]) -> str:
    name = match[1].lower()
    if name.startswith("#"):
        return chr(int(name[2:], 16) if name.startswith("#x") else int(name[1:]))
    return {"gt": ">", "lt": "<"}.get(name, " ")


def decoded(value: str) -> str:
    """The text without its percent signs, however many times it was encoded."""

    def letters(codes: re.Match[str]) -> str:
        return bytes.fromhex(codes[0].replace("%", "")).decode(errors="replace")

    once = re.sub("%(?:25)+(?=[0-9a-fA-F]{2})", "%", value)
    return plain(re.sub("(?:%[0-9a-fA-F]{2})+", letters, once))


def tidied(fields: Mapping[str, str]) -> dict[str, str]:
    """The game's own fields among those of a browser's address, as their sender wrote them."""
    written = (unescaped(f"&{key}={value}") for key, value in fields.items())
    return _fields("".join(field for field in written if _FIELD.match(field)))


def deal_links(message: str) -> Iterator[DealLink]:
    lines = [line.rstrip() for line in LINE_BREAK.split(unescaped(message))]
    rest = lines[:]  # A piece that is joined to the line above it is taken out of these.
    for number, line in enumerate(rest, 1):
        for query in _QUERY.finditer(line):
            whole, below = query[0], number
            goes_on = query.end() == len(line)
            while goes_on and below < min(len(lines), number + _MOST_PIECES):
                piece, _, after = lines[below].lstrip("> \t").partition(" ")
                if goes_on := _is_more_of(whole, piece, lines, below):
                    whole, rest[below], below, goes_on = whole + piece, after, below + 1, not after
            if "deal" in (fields := _fields(whole)):
                yield DealLink(number, fields["deal"], fields.get("game"))


def _fields(query: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for key, written in _FIELD.findall(query):
        value = decoded(written.replace("+", " ")).lstrip(_OPENERS)
        if key.lower() != "challenge":  # Its own checksum tells where a code ends.
            value = re.sub(r"(?<=\w\w)#(?!\d).*", "", value)
            is_number = key.lower() == "deal" and not value.lower().startswith("daily")
            word = (_NUMBER if is_number else _NAME).match(value)
            value = word[0] if word else value
        fields.setdefault(key.lower(), value)
    return fields


def _is_more_of(query: str, piece: str, lines: list[str], below: int) -> bool:
    """Whether `piece`, the first word of `lines[below]`, was wrapped off the end of the query."""
    key, equals, value = re.split("[?&]", query)[-1].lower().partition("=")
    if not any(map(str.isalnum, piece)) or "?" in piece.rstrip("?"):
        return False
    if not equals or re.match(r"[^=]*&(?:\w+=|\w*$)", piece):
        return True
    if key == "game":
        return any(name.startswith(_fields(query + piece)["game"].lower()) for name in GAMES)
    if key != "deal" or value == "daily":
        return False
    if not re.search(r"\d", decoded(re.sub(r"%\w?$", "", value))):
        return True
    return bool(_DIGITS.fullmatch(decoded(value + piece))) and _was_cut(lines, below)


def _was_cut(lines: list[str], below: int) -> bool:
    """Whether a number was cut in two by the break above that line, which starts with digits."""
    widths, width = [*map(len, lines)], len(lines[below - 1])
    if width < max(widths):
        return False
    is_alone = len(lines[below].lstrip("> \t").split()) == 1
    if is_alone or width in _MAIL_WIDTHS or widths.count(width) > 1:
        return True
    if width >= _NARROWEST:
        raise NotationError(TextProblem.UNCLEAR_LINK, line=below + 1)
    return False
