"""A one-pack position as a person types it from a table of real cards."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.notation.cells import (
    UNKNOWN,
    Cell,
    Column,
    cards_in,
    cells_of,
    columns_of,
    rank_spellings,
)
from game.notation.deals import looks_like_a_deal
from game.notation.errors import NotationError, TextProblem, found_at
from game.notation.grids import read_rows
from game.notation.lines import FACE_DOWN, FACE_UP, SortedLines, hashes_as_cards, sort_lines
from game.notation.plain import PADDING, TextLine
from game.notation.transcript import (
    ALL_FACE_UP,
    Assumption,
    Note,
    Transcript,
    board_lines,
    hidden_by_a_deal,
)
from game.rules.cards import ACE, Card, ordered_pack, read_card
from game.rules.errors import BadInputError
from game.rules.one_pack import DEALT_FACE_DOWN, LENGTHS, OnePack
from game.rules.position import Cards, Position

_WIDTH = OnePack.column_count
# Freecell Solver's way to write a foundation, such as H-5, or H-0 for none.
_SUIT_AND_HEIGHT = re.compile(r"(?<![\w-])([SHDC♠♥♦♣]) ?[-:=] ?(10|[0-9ATJQK])(?![\w♠♥♦♣])", re.I)
_NONE_DOWN = {FACE_UP: ("all", "yes", "true", ""), FACE_DOWN: ("none", "no", "false", "0", "-")}
_DEALT_FACE_UP = [length - down for length, down in zip(LENGTHS, DEALT_FACE_DOWN, strict=True)]
_FEWEST_LISTS = 4
_RANK_IN_A_MOVE = re.compile(r"(?<!\w)\w(?=[^\s,;-](?![^\s,;>→–—−-]))")


class TypedBoard(NamedTuple):
    """A position that has been read, and what its text left open."""

    position: Position
    unknown: frozenset[Card]  # These fill the places of the unknown cards, in no true order.
    is_marked: bool  # The text says which cards are face down, or that none is.
    spellings: dict[str, str]  # What each doubtful rank letter means in this text.
    notes: tuple[Note, ...]

    def respelled(self, moves: TextLine) -> TextLine:
        """A line of moves, with its doubtful rank letters replaced as the board's were."""
        spelled = _RANK_IN_A_MOVE.sub(
            lambda rank: self.spellings.get(rank[0].upper(), rank[0]), moves.value
        )
        return moves._replace(value=spelled)


def sort_and_read(
    lines: list[TextLine], deal: TextLine | None, first_key: int | None
) -> tuple[SortedLines, TypedBoard | None]:
    """The lines that have no key, and the board in them if they hold one.

    `##` is first read as a comment. If that gives no game, it is read as an unknown card.
    """
    if deal and first_key:
        return _beside_a_deal(sort_lines(lines, first_key), deal, first_key), None
    with suppress(BadInputError):
        sorted_lines = sort_lines(lines, first_key)
        if sorted_lines.has_board:
            return sorted_lines, _read_board(sorted_lines)
        if any(looks_like_a_deal(title.value) for title in sorted_lines.titles):
            return sorted_lines, None
    sorted_lines = sort_lines(hashes_as_cards(lines), first_key)
    return sorted_lines, _read_board(sorted_lines) if sorted_lines.has_board else None


def _beside_a_deal(sorted_lines: SortedLines, deal: TextLine, first_key: int) -> SortedLines:
    """A `deal:` line allows no board, and no title below the first key."""
    if sorted_lines.columns or sorted_lines.home or len(sorted_lines.rows) > 1:
        raise NotationError(TextProblem.DEAL_AND_COLUMNS, line=deal.number)
    for number, text in (*sorted_lines.titles, *sorted_lines.rows, *sorted_lines.facing.values()):
        if number > first_key:
            raise NotationError(TextProblem.NO_KEY, line=number, text=text.strip())
    return sorted_lines


def _read_board(sorted_lines: SortedLines) -> TypedBoard:
    if any(_SUIT_AND_HEIGHT.search(line.value) for line in sorted_lines.home):
        sorted_lines.rows_are_columns = True
    notes: tuple[Note, ...] = ()
    if sorted_lines.columns or not sorted_lines.rows:
        columns = _labelled_columns(sorted_lines)
    else:
        columns, notes = read_rows(sorted_lines)
    home = cards_in(cell for line in sorted_lines.home for cell in cells_of(_as_cards(line)))
    columns, is_marked, supposed = _apply_facing(sorted_lines, columns, has_home=bool(home))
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
    """A list that ticks off the cards as they are named, and refuses one that is named twice."""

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


def _apply_facing(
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


def settle_opening(face_up: Transcript, moves: list[TextLine], text: str) -> Transcript:
    """Plays the moves on a board that has no card marked face down.

    In the shape of a new deal, the dealt cards are face down unless the text shows that none was.
    The first release wrote such a board with no mark when all its cards were face up.
    """
    hidden = hidden_by_a_deal(face_up.start)
    if hidden is None:
        return face_up.continued(moves)
    start = face_up.start._replace(face_down=hidden)
    try:
        played = face_up.continued(moves)
    except BadInputError:
        played = None  # The moves are tried again below, which raises the error to report.
    if played is None or not _written_by_the_program(played, text):
        try:
            dealt = face_up._replace(start=start, position=start).continued(moves)
            return _noted(dealt, Assumption.DEALT_FACE_DOWN)
        except BadInputError:
            if played is None:
                raise
    return _noted(played, Assumption.SAVED_FACE_UP)


def _written_by_the_program(played: Transcript, text: str) -> bool:
    """`show` is known by its comments, and Copy by its empty `moves:` line."""
    lines = text.removeprefix("\ufeff").splitlines()
    if {f"# {line}" for line in board_lines(played.position)} <= set(lines):
        return True
    unmarked = [line for line in played.text().splitlines() if line != ALL_FACE_UP]
    return not played.moves and lines == unmarked


def _noted(transcript: Transcript, assumption: Assumption) -> Transcript:
    return transcript._replace(notes=(*transcript.notes, Note(assumption)))
