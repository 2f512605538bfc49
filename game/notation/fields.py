"""The keyed lines of a game as text: all that the program itself writes for a numbered deal."""

import re
from typing import NamedTuple

from game.notation.errors import NotationError, TextProblem
from game.notation.plain import TextLine, compact, plain, uncommented

# Spreadsheets put a tab, a comma or a semicolon where the colon was.
_KEYED = re.compile(r"(game|deal|moves?) ?(?:[:=\t]|[,;](?![0-9]{3}\b))(.*)", re.IGNORECASE)
_NUMBER_SIGN = r"(?i)^([\s,;]*(?:[a-z]{4,9}(?:: ?| ))?)#(?= ?(?:ms ?)?[0-9])"
_BOARD_KEY = r"(?i)(?:home|foundations?|face[ -]?(?:up|down)) ?[:=\t,;]"
_COLUMN_KEY = r"(?i)(?:(?:col(?:umn)?|pile) ?)?[0-9]{1,2} ?(?:[:=\t,;]|[.)] )"
_MOVE = r"(?i)(?:[-–—−→]|->) ?(?:[0-9]{1,2}|F[1-4]?|[AK])(?![\w♠♥♦♣♤♡♢♧])|deal|gather"


class Fields(NamedTuple):
    """`others` are titles, comments and the lines of a board, spaced as they were typed."""

    game: TextLine | None
    deal: TextLine | None
    moves: list[TextLine]
    others: list[TextLine]


def split_fields(text: str) -> Fields:
    single: dict[str, TextLine] = {}
    moves: list[TextLine] = []
    others: list[TextLine] = []
    in_moves = False
    for number, typed in enumerate(re.split(r"\r\n|[\r\n\u2028\u2029\x85]", plain(text)), 1):
        if "\0" in typed:
            raise NotationError(TextProblem.NUL_BYTE, line=number)
        typed = typed.removeprefix("> ")  # An email reply quotes each line so.
        if not (line := typed and compact(typed)):
            continue
        keyed = _KEYED.fullmatch(line)
        key = keyed[1].lower() if keyed else ""
        # In the two-pack game, a line of moves may begin with the move "deal".
        if keyed and not (in_moves and key == "deal" and ":" not in line):
            value = (
                re.sub(_NUMBER_SIGN, r"\1", keyed[2]) if "#" in line and key == "deal" else keyed[2]
            )
            entry, in_moves = TextLine(number, uncommented(value)), key.startswith("move")
            if in_moves:
                moves.append(entry)
            else:
                put_once(single, key, entry)
        elif in_moves and not _resumes_the_board(rest := uncommented(line), line):
            if rest:
                moves.append(TextLine(number, rest))
        else:
            in_moves = False
            others.append(TextLine(number, typed))
    return Fields(single.get("game"), single.get("deal"), moves, others)


def put_once(lines: dict[str, TextLine], key: str, line: TextLine) -> None:
    if key in lines:
        other = lines[key].number
        raise NotationError(TextProblem.REPEATED_KEY, line=line.number, key=key, other=other)
    lines[key] = line


def _resumes_the_board(content: str, line: str) -> bool:
    """Whether a line after `moves:` is a column. Moves may be numbered just as columns are."""
    if not content:
        return False
    if re.match(_BOARD_KEY, line):
        return True
    return bool(re.match(_COLUMN_KEY, line)) and not re.search(_MOVE, content)
