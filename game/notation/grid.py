"""Cards laid out as on the table: which column each one stands in."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.notation.cells import Cell, Column, cards_in, cells_of
from game.notation.line_labels import header_spans
from game.notation.plain import TextLine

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


class Grid(NamedTuple):
    """`is_spelled_out` is true if the text shows every empty place.

    `has_gaps` is true if a row skips a place, so that the rows cannot be a list of columns.
    """

    columns: list[Column]
    is_spelled_out: bool
    has_gaps: bool


def read_grid(rows: list[TextLine], header: TextLine | None) -> Grid | None:
    """None unless every card has a clear place, with no gap above it."""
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
