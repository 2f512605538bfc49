"""Sorts the lines of a typed game into titles, comments, columns and rows, by how each begins."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from game.notation.cells import UNKNOWN, Kind, cards_or_nothing, count, mostly_cards, tokens_of
from game.notation.deals import looks_like_a_deal
from game.notation.errors import NotationError, TextProblem
from game.notation.plain import PADDING, TextLine, before_comment, compact, put_once, uncommented
from game.rules.errors import BadInputError

HOME, FACE_UP, FACE_DOWN, ROW, HEADING = "home", "face up", "face down", "row", "heading"

_WORDS = {
    HOME: r"(?:home|founds|foundations?|дом|база)(?: ?[1-4])?",
    FACE_UP: r"face[ _-]?up",
    FACE_DOWN: r"face[ _-]?down",
    ROW: r"(?:row|line|ряд) ?[0-9]{1,2}",
    HEADING: r"tableau|columns|piles|board|layout|position|pack|deck|freecells|fc|talon|stock",
}
_WORD_KEYS = {
    key: re.compile(rf"(?:{words})(?: ?[:=\t,;]| [-–—] |$)(.*)", re.IGNORECASE)
    for key, words in _WORDS.items()
}
_BARE_KEYS = {
    key: re.compile(rf"(?:{_WORDS[key]})[.)]? (.*)", re.IGNORECASE) for key in (HOME, ROW)
}
_ALL_FACE_UP = re.compile(r"all (?:cards )?(?:are )?face[ -]?up\.?", re.IGNORECASE)

_NOUN = r"tableau (?:pile|column)|column|col\.?|pile|stack|tableau|столбец|колонка|стопка"
_NAMES = [
    ["a", "b", "c", "d", "e", "f", "g"],
    ["i", "ii", "iii", "iv", "v", "vi", "vii"],
    ["one", "two", "three", "four", "five", "six", "seven"],
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"],
]
_NUMBERS = {name: number for names in _NAMES for number, name in enumerate(names, 1)}
_PLACE = rf"[0-9]{{1,2}}(?:st|nd|rd|th)?|{'|'.join(_NUMBERS)}"
_COLUMN = re.compile(
    rf"(?:[-*•|] ?)?(?P<bold>\*\*)?[(\[]?"
    rf"(?:(?P<noun>{_NOUN})[ _-]?(?:no\.? ?)?|[ctp](?=[0-9]))?"
    rf"(?P<place>{_PLACE})(?![^\W_])(?P<noun_last> (?:{_NOUN}))?"
    r"(?(bold):?\*\*) ?"
    r"(?P<mark>[)\]]?:|[=\t]|[,;](?![0-9]{3}\b)|\.\)|[.)\]|]|[-=]>|[-–—→>]|)(?P<value>.*)",
    re.IGNORECASE,
)
_HEADER_CELL = re.compile(
    rf"(?:(?:{_NOUN})[ _]?|[ctp](?=[0-9]))?({_PLACE})(?![^\W_])", re.IGNORECASE
)
_LONGEST_HEADER = 300
_MOST_LINES = 300
_RULE = re.compile(r"[-=_~*`+|:─│┼ \t]*")
_RULE_PART = re.compile(r"[-=_~*`─]{3}")
_NUMBER_SIGN = re.compile(r"^(\W{0,3}[^\W\d][^#]{0,40}?)#(?= ?(?:ms|c)?[0-9])")
_NEXT_LABEL = re.compile(r"(?<=[ ,;/|])(?=[2-7]:)")
_HASHES = re.compile(r"(?<![\w#])##(?![\w#])|#")
_HASH_LABEL = re.compile(r"^(\s*)#(?=[1-7][:.) ])")
_LONGEST_ROW = 1_000
_MOVE = re.compile(
    r"(?:[-–—−→]|->) ?(?:[0-9]{1,2}|F[1-4]?|[AK])(?![\w♠♥♦♣♤♡♢♧])|deal|gather|^[0-9]+[.)]$", re.I
)


def _word_label(line: str) -> tuple[str, str] | None:
    """The key that a line begins with, and the rest of it."""
    if _ALL_FACE_UP.fullmatch(line):
        return FACE_UP, "all"
    for key, pattern in _WORD_KEYS.items():
        if match := pattern.fullmatch(line):
            # "Board: from Tuesday" is a title.
            return (key, match[1]) if key != HEADING or cards_or_nothing(match[1]) else None
    for key, pattern in _BARE_KEYS.items():
        if (match := pattern.fullmatch(line)) and mostly_cards(tokens_of(match[1])):
            return key, match[1]
    return None


def _column_label(line: str, after_another: bool) -> tuple[int, str] | None:
    """The column's number that a line begins with, and the rest of it."""
    match = _COLUMN.fullmatch(line)
    if not match:
        return None
    tokens, mark = tokens_of(match["value"]), match["mark"]
    in_digits, noun = match["place"][0].isdigit(), match["noun"] or match["noun_last"]
    if count(tokens, Kind.JUNK):
        is_label = mostly_cards(tokens) or (in_digits and mark in (":", "=", "\t", ",", ";"))
    else:
        is_label = bool(tokens or mark or noun or after_another)
    if not is_label or not (in_digits or mark or noun):
        return None
    return _number(match["place"]), match["value"]


def header_spans(line: str) -> dict[int, tuple[int, int]]:
    """Where each column's name stands, from the left, if this line heads a grid."""
    if len(line) > _LONGEST_HEADER or re.search(r"[^\W_]", _HEADER_CELL.sub("", line)):
        return {}
    cells = [(_number(cell[1]), cell.span()) for cell in _HEADER_CELL.finditer(line)]
    return dict(cells) if sorted(number for number, _ in cells) == [1, 2, 3, 4, 5, 6, 7] else {}


def _number(place: str) -> int:
    if digits := re.match("[0-9]+", place):
        return int(digits[0])
    # A match that ignores case takes in letters, such as a dotless i, that no name has.
    return _NUMBERS.get(place.lower(), 0)


@dataclass
class SortedLines:
    """The lines of a typed game, other than `game:`, `deal:` and `moves:`, by what each one is."""

    titles: list[TextLine] = field(default_factory=list)
    comments: list[TextLine] = field(default_factory=list)  # Only those above the board.
    home: list[TextLine] = field(default_factory=list)
    facing: dict[str, TextLine] = field(default_factory=dict)  # By FACE_UP or FACE_DOWN.
    columns: dict[int, list[TextLine]] = field(default_factory=dict)  # By their labels.
    rows: list[TextLine] = field(default_factory=list)  # Lines of cards that have no label.
    header: TextLine | None = None  # The columns' numbers over a grid.
    rows_are_columns: bool = False  # The text is in Freecell Solver's form.

    @property
    def has_board(self) -> bool:
        return bool(self.home or self.columns or self.rows)


def sort_lines(lines: list[TextLine], first_key: int | None) -> SortedLines:
    """`first_key` is the number of the first `game:`, `deal:` or `moves:` line."""
    # With no board beside them, "c7" and "18." are deals, and not a club and a column's label.
    short = (line for line in lines[:_MOST_LINES] if len(line.value) < _LONGEST_ROW)
    deals = [line for line in short if looks_like_a_deal(uncommented(line.value))]
    if len(deals) == 1:
        with suppress(BadInputError):
            rest = _sorted([line for line in lines if line is not deals[0]], first_key)
            if not rest.has_board:
                rest.titles.append(deals[0]._replace(value=uncommented(deals[0].value)))
                return rest
    return _sorted(lines, first_key)


def is_board_and_not_moves(line: str) -> bool:
    """Whether a line is part of a board. Moves may be numbered just as columns are."""
    line = uncommented(_unhashed(line[:_LONGEST_ROW]))
    if _MOVE.search(line) and not _word_label(line):
        return False
    try:
        return _sort_board_line(SortedLines(), TextLine(0, line))
    except BadInputError:
        return True  # It is sorted again with its own number, which the error will name.


def _sorted(lines: list[TextLine], first_key: int | None) -> SortedLines:
    sorted_lines, sorted_so_far = SortedLines(), 0
    for number, typed in lines:
        if typed.lstrip(PADDING).startswith(("#", "//")):
            if not sorted_lines.has_board:
                sorted_lines.comments.append(TextLine(number, typed.strip(PADDING)))
            continue
        sorted_so_far += 1
        if sorted_so_far > _MOST_LINES:
            raise NotationError(TextProblem.TOO_MANY_LINES, limit=_MOST_LINES)
        if "#" in typed and not mostly_cards(tokens_of(before_comment(typed))):
            typed = _without_number_sign(typed)
        line = TextLine(number, before_comment(typed))
        if not _sort_board_line(sorted_lines, line) and (text := uncommented(compact(line.value))):
            is_late = sorted_lines.has_board or (first_key is not None and number > first_key)
            if is_late and (
                sorted_lines.has_board or (":" in text and not looks_like_a_deal(text))
            ):
                raise NotationError(TextProblem.NO_KEY, line=number, text=text)
            sorted_lines.titles.append(TextLine(number, text))
    return sorted_lines


def _without_number_sign(line: str) -> str:
    """Drops the sign from "Pile #1" and "Yukon #17". In "home: #1 is empty" it is a comment."""
    return line if _word_label(compact(before_comment(line))) else _NUMBER_SIGN.sub(r"\1", line)


def _sort_board_line(sorted_lines: SortedLines, line: TextLine) -> bool:
    """Files the line if it is part of a board, and returns whether it is."""
    text = compact(line.value)
    if _RULE.fullmatch(text) and _RULE_PART.search(text):
        return True
    if not sorted_lines.columns and not sorted_lines.rows and header_spans(line.value):
        sorted_lines.header = line
    elif labelled := _word_label(text.rstrip(" ")):
        _sort_keyed(sorted_lines, labelled[0], TextLine(line.number, labelled[1]))
    elif text.startswith(":") and cards_or_nothing(text[1:]):
        sorted_lines.rows_are_columns = True
        sorted_lines.rows.append(TextLine(line.number, text[1:]))
    else:
        tokens = tokens_of(line.value)
        is_clean = bool(tokens) and not count(tokens, Kind.JUNK)
        # "(1) TD" would also read as one unknown card and a ten.
        if is_clean and not re.match(r"[(\[][0-9][)\]]", text):
            _add_row(sorted_lines, line)
        elif _column_label(text, bool(sorted_lines.columns)):
            _add_columns(sorted_lines, TextLine(line.number, text))
        elif mostly_cards(tokens):
            _add_row(sorted_lines, line)
        else:
            return False
    return True


def _sort_keyed(sorted_lines: SortedLines, key: str, line: TextLine) -> None:
    if key == HOME:
        sorted_lines.home.append(line)
    elif key in (FACE_UP, FACE_DOWN):
        if sorted_lines.columns and count(tokens_of(line.value), Kind.CARD):
            _add_row(
                sorted_lines,
                line._replace(value=f"[{line.value}]") if key == FACE_DOWN else line,
            )
        else:
            put_once(sorted_lines.facing, key, line)
    elif key == ROW or count(tokens_of(line.value), Kind.CARD):
        sorted_lines.rows.append(line)


def _add_row(sorted_lines: SortedLines, line: TextLine) -> None:
    """Cards without a label go on with the last column that had one, if any did."""
    next(reversed(sorted_lines.columns.values()), sorted_lines.rows).append(line)


def _add_columns(sorted_lines: SortedLines, line: TextLine) -> None:
    """One line holds several columns if the line breaks between them were lost."""
    for part in _NEXT_LABEL.split(line.value) if line.value.startswith("1:") else [line.value]:
        labelled = _column_label(part, after_another=True)
        if labelled is None:
            raise NotationError(TextProblem.NO_KEY, line=line.number, text=part)
        place, cards = labelled
        if place in sorted_lines.columns:
            other = sorted_lines.columns[place][0].number
            raise NotationError(TextProblem.REPEATED_KEY, line=line.number, key=place, other=other)
        sorted_lines.columns[place] = [TextLine(line.number, cards)]


def hashes_as_cards(lines: list[TextLine]) -> list[TextLine]:
    """Takes `##` as an unknown card and `#1` as a label, wherever cards follow them."""
    return [
        line._replace(value=_unhashed(line.value)) if len(line.value) < _LONGEST_ROW else line
        for line in lines[:_MOST_LINES]
    ] + lines[_MOST_LINES:]


def _unhashed(line: str) -> str:
    if "#" not in line:
        return line
    line = _HASH_LABEL.sub(r"\1", line)
    line = re.sub(r"(?i)\b(pile|column|stack|col) #(?=[0-9])", r"\1 ", line)
    for hashes in _HASHES.finditer(line):
        following = before_comment(line[hashes.end() : hashes.end() + 30])
        first = [t for t in tokens_of(following) if t.kind in (Kind.CARD, Kind.JUNK)][:1]
        if hashes[0] == "#" or (first and not mostly_cards(first)):
            break
        line = line[: hashes.start()] + UNKNOWN + line[hashes.end() :]
    return line
