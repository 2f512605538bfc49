"""Finds the columns in lines of cards without labels: a column to a line, a grid, or a pack."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.notation.cells import Cell, Column, cards_in, cells_of, columns_of
from game.notation.errors import NotationError, TextProblem
from game.notation.lines import SortedLines, header_spans
from game.notation.plain import TextLine
from game.notation.transcript import Assumption, Note
from game.rules.one_pack import LENGTHS, ROW_BY_ROW

_PACK = len(ROW_BY_ROW)
_OPENING_ROWS = [sum(length > row for length in LENGTHS) for row in range(max(LENGTHS))]
WIDTH = 7
_DELIMITERS = "\t|│;,"
Places = list[list[int]]
Span = tuple[int, int]
# Cards line up by either edge, with their brackets or without.
_EDGES: tuple[tuple[Callable[[Cell], int], int], ...] = (
    (lambda cell: cell.start, 0),
    (lambda cell: cell.start - cell.face_down, 0),
    (lambda cell: cell.end, -2),
    (lambda cell: cell.end + cell.face_down, -2),
)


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
    grid = _read_grid(rows, sorted_lines.header)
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


class Grid(NamedTuple):
    """Cards laid out as on the table, sorted into their columns."""

    columns: list[Column]
    is_spelled_out: bool  # The text shows every empty place.
    has_gaps: bool  # Some row skips a place, so the rows cannot be a list of columns.


def _read_grid(rows: list[TextLine], header: TextLine | None) -> Grid | None:
    """The rows as a grid, if every card has a clear place with no gap above it."""
    cells = [cells_of(row) for row in rows]
    for places, is_full in _placings(rows, cells, header):
        taken = [
            {place: cell for place, cell in zip(where, row, strict=True) if cell.name}
            for where, row in zip(places, cells, strict=True)
        ]
        one_to_a_place = all(len(t) == len(cards_in(r)) for t, r in zip(taken, cells, strict=True))
        hang_together = all(lower.keys() <= upper.keys() for upper, lower in pairwise(taken))
        if one_to_a_place and hang_together and taken[0].keys() <= set(range(WIDTH)):
            left = min(taken[0], default=0)
            has_gaps = any(sorted(row) != list(range(left, left + len(row))) for row in taken)
            columns = [[row[place] for row in taken if place in row] for place in range(WIDTH)]
            is_spelled_out = has_gaps or is_full or header is not None
            # "KS - QS - JS" may be one column.
            alternates = all(place % 2 == 0 for place in taken[0])
            return Grid(columns, is_spelled_out, has_gaps and not alternates)
    return None


def _placings(
    rows: list[TextLine], cells: list[list[Cell]], header: TextLine | None
) -> Iterator[tuple[Places, bool]]:
    """Each way to place the cells, and whether it has all seven places in every row."""
    in_order = [list(range(len(row))) for row in cells]
    if all(len(row) == WIDTH for row in cells):
        yield in_order, True
    for delimiter in _DELIMITERS:
        if delimiter in (header or rows[0]).value:
            yield _between(delimiter, rows, cells, header)
    is_indented = len({row[0].start for row in cells if row}) > 1
    if not is_indented and any(not cell.name for row in cells for cell in row):
        yield in_order, False
    if not header and not any("  " in row.value.expandtabs() for row in rows):
        return  # With single spaces, cards would line up only by chance.
    wide = [cells_of(row._replace(value=row.value.expandtabs())) for row in rows]
    heads = [*header_spans(header.value.expandtabs()).values()] if header else _heads(wide)
    if heads and (places := _under(heads, wide)):
        yield places, False


def _between(
    delimiter: str, rows: list[TextLine], cells: list[list[Cell]], header: TextLine | None
) -> tuple[Places, bool]:
    places = [
        [line.value.count(delimiter, 0, cell.start) for cell in row]
        for line, row in zip(rows, cells, strict=True)
    ]
    if header:
        margin = header.value.count(delimiter, 0, min(header_spans(header.value).values())[0])
    elif delimiter in "|│" and all(row.value.lstrip().startswith(delimiter) for row in rows):
        margin = 1
    else:
        margin = max(max(places[0], default=0) - (WIDTH - 1), 0)
    is_full = all(row.value.count(delimiter) >= WIDTH - 1 + margin for row in rows)
    return [[place - margin for place in row] for row in places], is_full


def _heads(cells: list[list[Cell]]) -> list[Span] | None:
    """The seven columns' spans. An empty column shows as a gap of the same width as the rest."""
    spans = [(cell.start, cell.end) for cell in cells[0]]
    if len(spans) == WIDTH:
        return spans
    # Prefer an edge on which every row lines up. The first row alone may be even by chance.
    kept_to = [
        (edge, inward)
        for edge, inward in _EDGES
        if {edge(cell) for row in cells for cell in row} <= set(map(edge, cells[0]))
    ]
    for edge, inward in kept_to or _EDGES:
        edges = [edge(cell) for cell in cells[0]]
        steps = [right - left for left, right in pairwise(edges)]
        pitch = min(steps, default=0)
        if pitch and sum(steps) == (WIDTH - 1) * pitch and not any(s % pitch for s in steps):
            starts = [edges[0] + inward + n * pitch for n in range(WIDTH)]
            return [(start, start + 2) for start in starts]
    return None


def _under(heads: list[Span], cells: list[list[Cell]]) -> Places | None:
    """A cell stands under the one head that it overlaps, or else under the one that it touches."""
    places: Places = []
    for row in cells:
        places.append([])
        for cell in row:
            overlaps = [min(end, cell.end) - max(start, cell.start) for start, end in heads]
            under = [n for n, overlap in enumerate(overlaps) if overlap > 0]
            under = under or [n for n, overlap in enumerate(overlaps) if overlap == 0]
            if len(under) != 1:
                return None
            places[-1] += under
    return places
