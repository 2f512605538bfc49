"""A one-pack position as a person types it from a table of real cards."""

import re
from typing import NamedTuple

from game.notation.cells import Column, cards_in, cells_of, columns_of, rank_spellings
from game.notation.errors import NotationError, TextProblem, found_at
from game.notation.facing import apply_facing
from game.notation.notes import Note
from game.notation.plain import TextLine
from game.notation.rows import read_rows
from game.notation.sorted_lines import SortedLines
from game.notation.tokens import UNKNOWN
from game.rules.cards import ACE, Card, ordered_pack, read_card
from game.rules.one_pack import OnePack
from game.rules.position import Cards, Position

_WIDTH = OnePack.column_count
# Freecell Solver's way to write a foundation, such as H-5, or H-0 for none.
_SUIT_AND_HEIGHT = re.compile(r"(?<![\w-])([SHDC♠♥♦♣]) ?[-:=] ?(10|[0-9ATJQK])(?![\w♠♥♦♣])", re.I)


class TypedBoard(NamedTuple):
    """`is_marked` is true if the text says which cards are face down, or that none is."""

    position: Position
    unknown: frozenset[Card]
    is_marked: bool
    spellings: dict[str, str]
    notes: tuple[Note, ...]


def read_board(sorted_lines: SortedLines) -> TypedBoard:
    if any(_SUIT_AND_HEIGHT.search(line.value) for line in sorted_lines.home):
        sorted_lines.rows_are_columns = True
    notes: tuple[Note, ...] = ()
    if sorted_lines.columns or not sorted_lines.rows:
        columns = _labelled_columns(sorted_lines)
    else:
        columns, notes = read_rows(sorted_lines)
    home = cards_in(cell for line in sorted_lines.home for cell in cells_of(_as_cards(line)))
    columns, is_marked, supposed = apply_facing(sorted_lines, columns, has_home=bool(home))
    spellings = rank_spellings([*home, *(cell for column in columns for cell in column)])
    checklist = _Checklist(spellings)
    foundations = checklist.foundations(home)
    named = [checklist.column(column) for column in columns]
    missing = checklist.missing(
        sum(cards.count(None) for cards in named), _line_numbers(sorted_lines)
    )
    # A single unknown card can only be the one that the text does not name.
    unknown = frozenset(missing if len(missing) > 1 else ())
    position = Position(
        tuple(tuple(card or missing.pop() for card in cards) for cards in named),
        tuple(sum(cell.face_down for cell in column[:-1]) for column in columns),
        foundations,
    )
    return TypedBoard(position, unknown, is_marked, spellings, notes + supposed)


def _labelled_columns(sorted_lines: SortedLines) -> list[Column]:
    first = 0 if sorted(sorted_lines.columns) == list(range(_WIDTH)) else 1
    for number, (line, *more) in sorted_lines.columns.items():
        if not first <= number < first + _WIDTH:
            with found_at(line.number):
                raise NotationError(TextProblem.NO_SUCH_COLUMN, column=number, last=_WIDTH)
        # A line without a label goes on with its column, unless it may be a column left unnamed.
        if more and len(sorted_lines.columns) < _WIDTH:
            raise NotationError(TextProblem.NO_KEY, line=more[0].number, text=more[0].value.strip())
    if sorted_lines.rows and len(sorted_lines.columns) < _WIDTH:
        number, text = sorted_lines.rows[0]
        raise NotationError(TextProblem.NO_KEY, line=number, text=text.strip())
    return columns_of([sorted_lines.columns.get(first + n, []) for n in range(_WIDTH)])


def _as_cards(line: TextLine) -> TextLine:
    def card(match: re.Match[str]) -> str:
        return "" if match[2] == "0" else {"1": "A"}.get(match[2], match[2]) + match[1]

    return line._replace(value=_SUIT_AND_HEIGHT.sub(card, line.value))


def _line_numbers(sorted_lines: SortedLines) -> list[int]:
    labelled = (line for lines in sorted_lines.columns.values() for line in lines)
    return [line.number for line in (*sorted_lines.home, *sorted_lines.rows, *labelled)]


class _Checklist:
    """Ticks off the cards as they are named, and refuses one that is named twice."""

    def __init__(self, spellings: dict[str, str]) -> None:
        self._spellings = spellings
        self._lines: dict[Card, int] = {}

    def foundations(self, cells: Column) -> tuple[Cards, ...]:
        """The cards under a top card may be listed or not."""
        piles: dict[str, Cards] = {}
        listed: dict[Card, int] = {}
        for cell in cells:
            with found_at(cell.line):
                if cell.name == UNKNOWN:
                    raise NotationError(TextProblem.UNKNOWN_AT_HOME)
                top = self._card(cell.name)
                pile = tuple(Card(rank, top.suit) for rank in range(ACE, top.rank + 1))
                adjacent = {Card(top.rank + step, top.suit) for step in (-1, 1)}
                if top in listed or (top.suit in piles and adjacent.isdisjoint(listed)):
                    lowest = min(top, piles[top.suit][-1])
                    raise NotationError(
                        TextProblem.REPEATED_CARD, card=lowest, line=self._lines[lowest]
                    )
            listed[top] = cell.line
            piles[top.suit] = max(pile, piles.get(top.suit, ()), key=len)
            self._lines |= dict.fromkeys(pile, cell.line)
        return (*piles.values(), *[()] * (OnePack.foundation_count - len(piles)))

    def column(self, cells: Column) -> list[Card | None]:
        cards: list[Card | None] = []
        for depth, cell in enumerate(cells):
            with found_at(cell.line):
                card = None if cell.name == UNKNOWN else self._card(cell.name)
                if cell.face_down and depth and not cells[depth - 1].face_down:
                    if card is None:
                        raise NotationError(TextProblem.UNKNOWN_ON_TOP, card=cards[-1])
                    raise NotationError(TextProblem.FACE_DOWN_ON_TOP, card=card)
                if card is None and depth == len(cells) - 1:
                    raise NotationError(TextProblem.UNKNOWN_EXPOSED)
                if card in self._lines:
                    raise NotationError(
                        TextProblem.REPEATED_CARD, card=card, line=self._lines[card]
                    )
            if card:
                self._lines[card] = cell.line
            cards.append(card)
        return cards

    def missing(self, marked: int, lines: list[int]) -> list[Card]:
        """The cards not named, which must be as many as those `marked` unknown."""
        missing = [card for card in ordered_pack() if card not in self._lines]
        span = {"first": min(lines), "last": max(lines)}
        if marked == len(missing):
            return missing
        if marked:
            raise NotationError(
                TextProblem.UNKNOWN_COUNT, marked=marked, unnamed=len(missing), **span
            )
        problem = TextProblem.MISSING_CARD if len(missing) == 1 else TextProblem.MISSING_CARDS
        raise NotationError(problem, cards=missing, **span)

    def _card(self, name: str) -> Card:
        return read_card(self._spellings.get(name[:-1], name[:-1]) + name[-1])
