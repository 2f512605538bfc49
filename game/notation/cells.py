"""The cards of a typed line. Each is named or unknown, and face up or face down."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.notation.errors import NotationError, TextProblem, found_at
from game.notation.plain import TextLine
from game.notation.tokens import UNKNOWN, Kind, Token, count, tokens_of
from game.rules.errors import CardProblem

CYRILLIC_T = "Т"


class Cell(NamedTuple):
    """`name` is as in a Token, or empty where a dash or the like holds a place."""

    name: str
    face_down: bool
    line: int
    start: int
    end: int


Column = list[Cell]


def cells_of(line: TextLine, bar_divides: bool = False) -> list[Cell]:
    """If `bar_divides`, the cards before a bar are face down."""
    cells: list[Cell] = []
    opened: Token | None = None
    tokens = tokens_of(line.value)
    divider = max(inner_bars(tokens), default=0) if bar_divides else 0
    with found_at(line.number):
        for token in tokens:
            if token.kind is Kind.JUNK:
                raise NotationError(CardProblem.NOT_A_CARD, text=token.text)
            if token.kind in (Kind.OPEN, Kind.CLOSE):
                is_word = token.text[0].isalpha()
                if bool(opened) == (token.kind is Kind.OPEN) and (opened or cells or not is_word):
                    raise NotationError(TextProblem.STRAY_BRACKET, bracket=token.text)
                opened = token if token.kind is Kind.OPEN else None
            elif token.kind is not Kind.BAR:
                name = token.text if token.kind is Kind.CARD else ""
                down = bool(opened) or token.starred or name == UNKNOWN or token.start < divider
                cells.append(Cell(name, down, line.number, token.start, token.end))
        if opened:
            raise NotationError(TextProblem.OPEN_BRACKET, bracket=opened.text)
    return cells


def cards_in(cells: Iterable[Cell]) -> Column:
    return [cell for cell in cells if cell.name]


def inner_bars(tokens: list[Token]) -> list[int]:
    """Where the bars stand that have a card on each side."""
    cards = [token.start for token in tokens if token.kind is Kind.CARD]
    return [
        t.start for t in tokens if t.kind is Kind.BAR and cards and cards[0] < t.start < cards[-1]
    ]


def columns_of(lines: list[list[TextLine]]) -> list[Column]:
    """Reads each column's lines. A bar ends the face-down cards, unless any line has two bars."""
    each_line = [(line, tokens_of(line.value)) for column in lines for line in column]
    shapes = {(count(tokens, Kind.CARD), len(inner_bars(tokens))) for _, tokens in each_line}
    if {shape for shape in shapes if shape[0] > 1} == {(2, 1)}:
        number = next(line.number for line, tokens in each_line if inner_bars(tokens))
        raise NotationError(TextProblem.UNCLEAR_BAR, line=number)
    divides = all(bars <= 1 for _, bars in shapes)
    return [cards_in(c for line in column for c in cells_of(line, divides)) for column in lines]


def rank_spellings(cells: Iterable[Cell]) -> dict[str, str]:
    """What the doubtful letters mean here. A Cyrillic T is an Ace, or stands in for a Latin ten."""
    first: dict[str, Cell] = {}
    for cell in cells:
        first.setdefault(cell.name[:-1], cell)
    aces, tens = bool({"A", "А"} & first.keys()), "10" in first
    russian = bool({"Д", "В"} & first.keys())
    spellings = {"B": "J", "D": "Q"}
    if russian and tens and not aces:
        spellings["T"] = "A"
    if doubtful := first.get(CYRILLIC_T):
        tens = tens or "T" in first
        if aces == tens and (aces or not russian):
            with found_at(doubtful.line):
                raise NotationError(TextProblem.ACE_OR_TEN, text=doubtful.name)
        spellings[CYRILLIC_T] = "T" if aces else "A"
    return spellings


def respelled(text: str, spellings: dict[str, str]) -> str:
    """Cards or moves, with the doubtful rank letters replaced."""
    return re.sub(
        r"(?<!\w)\w(?=[^\s,;-](?![^\s,;>→–—−-]))",
        lambda rank: spellings.get(rank[0].upper(), rank[0]),
        text,
    )
