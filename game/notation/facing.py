"""Which cards of a typed board are face down, where that is said apart from the cards."""

import re

from game.notation.cells import Cell, Column
from game.notation.errors import NotationError, TextProblem, found_at
from game.notation.line_labels import FACE_DOWN, FACE_UP
from game.notation.notes import Assumption, Note
from game.notation.plain import PADDING, TextLine
from game.notation.sorted_lines import SortedLines
from game.notation.tokens import UNKNOWN
from game.rules.one_pack import DEALT_FACE_DOWN, LENGTHS

_NONE_DOWN = {FACE_UP: ("all", "yes", "true", ""), FACE_DOWN: ("none", "no", "false", "0", "-")}
_DEALT_FACE_UP = [length - down for length, down in zip(LENGTHS, DEALT_FACE_DOWN, strict=True)]
_FEWEST_LISTS = 4


def apply_facing(
    sorted_lines: SortedLines, columns: list[Column], has_home: bool
) -> tuple[list[Column], bool, tuple[Note, ...]]:
    """The columns, whether the text says which cards are face down, and what was assumed."""
    cells = [cell for column in columns for cell in column]
    lengths = [len(column) for column in columns]
    if _brackets_hold_whole_columns(columns):
        if tuple(lengths) != LENGTHS:
            raise NotationError(TextProblem.ALL_IN_BRACKETS, line=cells[0].line)
        columns = _turned(columns, [0] * len(columns))
    is_marked = any(cell.face_down for column in columns for cell in column)
    for key, line in sorted_lines.facing.items():
        counts = _face_down_counts(key, line, lengths)
        if is_marked and counts != [sum(cell.face_down for cell in c[:-1]) for c in columns]:
            raise NotationError(TextProblem.FACING_DIFFERS, line=line.number, key=key)
        columns, is_marked = _turned(columns, counts), True
    if not is_marked and not has_home and lengths == _DEALT_FACE_UP:
        columns = [
            [Cell(UNKNOWN, True, column[0].line, 0, 0)] * down + column
            for column, down in zip(columns, DEALT_FACE_DOWN, strict=True)
        ]
        return columns, True, (Note(Assumption.DEALT_UNKNOWN),)
    lines = [
        *sorted_lines.rows,
        *(line for lines in sorted_lines.columns.values() for line in lines),
    ]
    return columns, is_marked or any(re.search(r"\[ ?\]", line.value) for line in lines), ()


def _brackets_hold_whole_columns(columns: list[Column]) -> bool:
    """A program that prints each column as a list brackets it, and does not mean face down."""
    cells = [cell for column in columns for cell in column]
    enough = sum(map(bool, columns)) >= _FEWEST_LISTS
    return enough and all(cell.face_down and cell.name != UNKNOWN for cell in cells)


def _face_down_counts(key: str, line: TextLine, lengths: list[int]) -> list[int]:
    value = line.value.strip(PADDING).lower()
    if value in _NONE_DOWN[key]:
        return [0] * len(lengths)
    words = re.split(r"[\s,;]+", value.strip("[]"))
    if len(words) == len(lengths) and all(re.fullmatch("[0-9]{1,2}", word) for word in words):
        pairs = list(zip(map(int, words), lengths, strict=True))
        counts = [given if key == FACE_DOWN else length - given for given, length in pairs]
        if all(0 <= down < max(length, 1) for down, length in zip(counts, lengths, strict=True)):
            return counts
    with found_at(line.number):
        raise NotationError(TextProblem.NOT_A_FACING, text=value)


def _turned(columns: list[Column], face_down: list[int]) -> list[Column]:
    return [
        [cell._replace(face_down=depth < down) for depth, cell in enumerate(column)]
        for column, down in zip(columns, face_down, strict=True)
    ]
