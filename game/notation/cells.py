"""The words of a line of a typed board: cards in their many spellings, and other marks."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.notation.errors import NotationError, TextProblem, found_at
from game.notation.plain import TextLine
from game.rules.cards import RANKS, SUITS
from game.rules.errors import CardProblem

UNKNOWN = "??"
_MOST_TOKENS = 400  # far more than a pack with a bracket on each side of every card

_RANK_WORDS = {
    "A": "ace|туз",
    "2": "two|deuce",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "J": "jack|knave|валет",
    "Q": "queen|дама",
    "K": "king|король",
}
_SUIT_WORDS = {
    "S": "spades?|пики?",
    "H": "hearts?|черв(?:и|ы|ей)?",
    "D": "diamonds?|буб(?:и|ны|ен|ей)",
    "C": "clubs?|трефы?|крест(?:и|ей)",
}
_SYMBOL = "[♠♥♦♣♤♡♢♧❤]"
_RANK = "10|[2-9ATJQKАТКДВ]"
_END = r"(?![^\W_])"
_BACK = "\U0001f0a0"  # Unicode's playing cards follow it, sixteen to a suit, with a knight
_DOWN = r"(?:face[ -]?)?down|hidden|unknown"
_TOKEN = re.compile(
    rf"""
    (?P<gap>[\s,;'‘’`]+)
    |(?P<blank>(?:\(empty\)|empty|none|пусто){_END}|->|[-–—−_.·•+→]+|^\*(?=\ ))
    |(?P<counted>
        \(?(?P<n1>[0-9]{{1,2}})\ ?(?:cards?\ )?(?:{_DOWN})(?:\ cards?)?{_END}\)?
        |[\[(<](?P<n2>[0-9]{{1,2}})[\])>]
        |(?P<n3>[0-9]{{1,2}})\ ?[x×*]\ ?\?\??
        |\?\??\ ?[x×*]\ ?(?P<n4>[0-9]{{1,2}})(?![^\s,;\])>]))
    |(?P<star>\*)?(?:
        (?P<rank>{_RANK}|[BD]|{"|".join(_RANK_WORDS.values())})(?:\ of\ |[ _-])?
        (?P<suit>{_SYMBOL}|(?:{"|".join(_SUIT_WORDS.values())}|[SHDCНСПЧБТК]){_END})
        |(?P<suit_first>{_SYMBOL}\ ?|[SHDC])(?P<rank_last>{_RANK}){_END}
        |(?P<picture>[\U0001f0a1-\U0001f0de])
    )(?P<star_last>\*)?
    |(?P<run>(?:(?:10|[2-9ATJQK])[SHDC]){{2,52}}){_END}
    |(?P<unknown>(?:\?\??|[xх][xх]?|\*\*)(?![\w?*])|{_BACK})
    |(?P<open>[\[<({{]|(?:{_DOWN}){_END}:?)
    |(?P<close>[\]>)}}]|(?:face[ -]?)?up{_END}:?)
    |(?P<bar>[|/│]+)
    |(?P<junk>[^\s,;'‘’`\[\]<>(){{}}|/│]+)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MISTYPED_CARD = re.compile(rf"[0-9]{{1,2}}[^\W\d]|\w{{0,2}}{_SYMBOL}|\w{{1,2}}[SHDC]|[AJQKT][A-Z]")
CYRILLIC_T = "Т"


class Kind(Enum):
    """What a token of a typed board is."""

    CARD = auto()
    BLANK = auto()  # A dash or the like, which holds an empty place.
    OPEN = auto()  # A bracket or a word that starts the face-down cards.
    CLOSE = auto()
    BAR = auto()
    JUNK = auto()


class Token(NamedTuple):
    """One word or mark of a line, and where in the line it stands."""

    kind: Kind
    text: str  # For a card: UNKNOWN, or its rank and then its suit, in the writer's own letters.
    start: int
    end: int
    starred: bool = False  # A star marks a card as face down.


def tokens_of(line: str) -> list[Token]:
    tokens: list[Token] = []
    for found, match in enumerate(m for m in _TOKEN.finditer(line) if not m["gap"]):
        if (names := _card_names(match)) is None:
            tokens.append(Token(Kind[str(match.lastgroup).upper()], match[0], *match.span()))
        else:
            starred = bool(match["star"] or match["star_last"])
            tokens += [Token(Kind.CARD, name, *match.span(), starred) for name in names]
        if max(found, len(tokens)) >= _MOST_TOKENS:
            return [*tokens, Token(Kind.JUNK, line[match.start() :], match.start(), len(line))]
    return tokens


def count(tokens: list[Token], kind: Kind) -> int:
    return sum(token.kind is kind for token in tokens)


def mostly_cards(tokens: list[Token]) -> bool:
    """Whether these were meant as cards, a slip or two aside, and not as a title."""
    junk = [token.text for token in tokens if token.kind is Kind.JUNK]
    slips = sum(bool(_MISTYPED_CARD.fullmatch(text)) for text in junk)
    return count(tokens, Kind.CARD) + slips > len(junk) - slips


def cards_or_nothing(text: str) -> bool:
    tokens = tokens_of(text)
    return mostly_cards(tokens) or not count(tokens, Kind.JUNK)


def _card_names(match: re.Match[str]) -> list[str] | None:
    if match["counted"]:
        return [UNKNOWN] * int(match["n1"] or match["n2"] or match["n3"] or match["n4"])
    if match["unknown"]:
        return [UNKNOWN]
    if match["run"]:
        return re.findall("(?:10|.).", match["run"].upper())
    if match["picture"]:
        suit, rank = divmod(ord(match["picture"]) - ord(_BACK), 16)
        ranks = f"?{RANKS[:11]}?{RANKS[11:]}?"
        return [match["picture"] if ranks[rank] == "?" else ranks[rank] + SUITS[suit]]
    if written := match["rank"] or match["rank_last"]:
        suit_name = (match["suit"] or match["suit_first"]).strip()
        return [_letters(written, _RANK_WORDS) + _letters(suit_name, _SUIT_WORDS)]
    return None


def _letters(written: str, words: dict[str, str]) -> str:
    if len(written) <= 2:
        return written.upper()
    return next(key for key, word in words.items() if re.fullmatch(word, written, re.IGNORECASE))


class Cell(NamedTuple):
    """A card of a board, or an empty place in a grid, and where it was written."""

    name: str  # A card token's text. It is empty for an empty place.
    face_down: bool
    line: int
    start: int
    end: int


Column = list[Cell]


def cells_of(line: TextLine, bar_divides: bool = False) -> list[Cell]:
    """A line's cards and empty places. If `bar_divides`, those before a bar are face down."""
    cells: list[Cell] = []
    opened: Token | None = None
    tokens = tokens_of(line.value)
    divider = max(_inner_bars(tokens), default=0) if bar_divides else 0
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


def _inner_bars(tokens: list[Token]) -> list[int]:
    """Where the bars stand that have a card on each side."""
    cards = [token.start for token in tokens if token.kind is Kind.CARD]
    return [
        t.start for t in tokens if t.kind is Kind.BAR and cards and cards[0] < t.start < cards[-1]
    ]


def columns_of(lines: list[list[TextLine]]) -> list[Column]:
    """Reads each column's lines. A bar ends the face-down cards, unless any line has two bars."""
    each_line = [(line, tokens_of(line.value)) for column in lines for line in column]
    shapes = {(count(tokens, Kind.CARD), len(_inner_bars(tokens))) for _, tokens in each_line}
    if {shape for shape in shapes if shape[0] > 1} == {(2, 1)}:
        number = next(line.number for line, tokens in each_line if _inner_bars(tokens))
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
