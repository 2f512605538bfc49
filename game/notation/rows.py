"""Lines of cards without labels: a column to a line, a grid, or a pack."""

import re
from itertools import pairwise

from game.notation.cells import Column, cards_in, cells_of, columns_of
from game.notation.errors import NotationError, TextProblem
from game.notation.grid import WIDTH, read_grid
from game.notation.line_labels import header_spans
from game.notation.notes import Assumption, Note
from game.notation.plain import TextLine
from game.notation.sorted_lines import SortedLines
from game.rules.one_pack import LENGTHS, ROW_BY_ROW

_PACK = len(ROW_BY_ROW)
_OPENING_ROWS = [sum(length > row for length in LENGTHS) for row in range(max(LENGTHS))]


def read_rows(sorted_lines: SortedLines) -> tuple[list[Column], tuple[Note, ...]]:
    columns, notes = _from_the_left(sorted_lines)
    if sorted_lines.header:
        numbered = dict(zip(header_spans(sorted_lines.header.value), columns, strict=True))
        columns = [numbered[number] for number in sorted(numbered)]
    return columns, notes


def _from_the_left(sorted_lines: SortedLines) -> tuple[list[Column], tuple[Note, ...]]:
    rows = _split_if_on_one_line(sorted_lines.rows)
    cards = [cards_in(cells_of(row)) for row in rows]
    counts = [len(row) for row in cards]
    span = {"first": rows[0].number, "last": rows[-1].number}
    if len(rows) > WIDTH and max(counts) == 1 and not sorted_lines.header:
        return _one_to_a_line(rows, cards)
    if sorted_lines.rows_are_columns and not sorted_lines.header and len(rows) == WIDTH:
        return columns_of([[row] for row in rows]), ()
    grid = read_grid(rows, sorted_lines.header)
    if len(rows) == WIDTH and not sorted_lines.header and not (grid and grid.has_gaps):
        # The rows of a grid never grow longer.
        if counts[0] > WIDTH or counts != sorted(counts, reverse=True) or not counts[-1]:
            return columns_of([[row] for row in rows]), ()
        if not grid or all(map(_face_down_lie_deepest, cards)):
            raise NotationError(TextProblem.COLUMNS_OR_GRID, **span)
    if grid and grid.is_spelled_out:
        return grid.columns, ()
    if counts == _OPENING_ROWS:
        return _dealt([cell for row in cards for cell in row]), (Note(Assumption.OPENING_GRID),)
    if counts == [_PACK]:
        raise NotationError(TextProblem.PACK_ON_ONE_LINE, line=rows[0].number)
    if max(counts) > WIDTH or (len(rows) < WIDTH and not sorted_lines.header):
        raise NotationError(TextProblem.NOT_SEVEN_ROWS, count=len(rows), **span)
    raise NotationError(TextProblem.UNCLEAR_GRID, **span)


def _split_if_on_one_line(rows: list[TextLine]) -> list[TextLine]:
    if len(rows) == 1:
        for mark in "/|;,":
            if len(parts := re.split(re.escape(mark), rows[0].value, maxsplit=WIDTH)) == WIDTH:
                return [TextLine(rows[0].number, part) for part in parts]
    return rows


def _one_to_a_line(
    rows: list[TextLine], cards: list[Column]
) -> tuple[list[Column], tuple[Note, ...]]:
    """Seven blocks with blank lines between are columns. Otherwise this is a pack."""
    blocks = [list(cards[0])]
    for (above, row), cell in zip(pairwise(rows), cards[1:], strict=True):
        if row.number > above.number + 1:
            blocks.append([])
        blocks[-1] += cell
    pack = [cell for block in blocks for cell in block]
    lengths = tuple(map(len, blocks))
    if len(blocks) == WIDTH and (len(pack) != _PACK or lengths == LENGTHS):
        return blocks, ()
    span = {"first": rows[0].number, "last": rows[-1].number}
    if len(pack) != _PACK:
        raise NotationError(TextProblem.NOT_A_WHOLE_PACK, count=len(pack), **span)
    if len(blocks) == WIDTH:
        raise NotationError(TextProblem.COLUMNS_OR_PACK, **span)
    return _dealt(pack), (Note(Assumption.PACK),)


def _dealt(pack: Column) -> list[Column]:
    columns: list[Column] = [[] for _ in LENGTHS]
    for cell, number in zip(pack, ROW_BY_ROW, strict=True):
        columns[number].append(cell)
    return columns


def _face_down_lie_deepest(column: Column) -> bool:
    in_order = all(lower.face_down >= upper.face_down for lower, upper in pairwise(column))
    return in_order and not (column and column[-1].face_down)
