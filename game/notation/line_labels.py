"""How the lines of a typed board begin."""

import re

from game.notation.tokens import Kind, cards_or_nothing, count, mostly_cards, tokens_of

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


def word_label(line: str) -> tuple[str, str] | None:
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


def column_label(line: str, after_another: bool) -> tuple[int, str] | None:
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
