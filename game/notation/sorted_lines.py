"""The lines of a typed game, sorted by what each one is."""

import re
from dataclasses import dataclass, field

from game.notation import line_labels
from game.notation.deals import looks_like_a_deal
from game.notation.errors import NotationError, TextProblem
from game.notation.fields import put_once
from game.notation.plain import PADDING, TextLine, before_comment, compact, uncommented
from game.notation.tokens import UNKNOWN, Kind, cards_or_nothing, count, mostly_cards, tokens_of

_MOST_LINES = 300
_RULE = re.compile(r"[-=_~*`+|:─│┼ \t]*")
_RULE_PART = re.compile(r"[-=_~*`─]{3}")
_NUMBER_SIGN = re.compile(r"^(\W{0,3}[^\W\d][^#]{0,40}?)#(?= ?(?:ms)?[0-9])")
_NEXT_LABEL = re.compile(r"(?<=[ ,;/|])(?=[2-7]:)")
_HASHES = re.compile(r"(?<![\w#])##(?![\w#])|#")
_HASH_LABEL = re.compile(r"^(\s*)#(?=[1-7][:.) ])")
_LONGEST_ROW = 1_000


@dataclass
class SortedLines:
    """`columns` holds the lines under each label, and `rows` the lines of cards that have none."""

    titles: list[TextLine] = field(default_factory=list)
    comments: list[TextLine] = field(default_factory=list)
    home: list[TextLine] = field(default_factory=list)
    facing: dict[str, TextLine] = field(default_factory=dict)
    columns: dict[int, list[TextLine]] = field(default_factory=dict)
    rows: list[TextLine] = field(default_factory=list)
    header: TextLine | None = None
    rows_are_columns: bool = False

    @property
    def has_board(self) -> bool:
        return bool(self.home or self.columns or self.rows)


def sort_lines(lines: list[TextLine], first_key: int | None) -> SortedLines:
    """`first_key` is the number of the first `game:`, `deal:` or `moves:` line."""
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
    # Alone, "c7" is a composed deal and not the seven of clubs.
    if len(sorted_lines.rows) == 1 and looks_like_a_deal(sorted_lines.rows[0].value):
        sorted_lines.titles.append(sorted_lines.rows.pop())
    return sorted_lines


def _without_number_sign(line: str) -> str:
    """Drops the sign from "Pile #1" and "Yukon #17". In "home: #1 is empty" it is a comment."""
    return (
        line
        if line_labels.word_label(compact(before_comment(line)))
        else _NUMBER_SIGN.sub(r"\1", line)
    )


def _sort_board_line(sorted_lines: SortedLines, line: TextLine) -> bool:
    text = compact(line.value)
    if _RULE.fullmatch(text) and _RULE_PART.search(text):
        return True
    if not sorted_lines.columns and not sorted_lines.rows and line_labels.header_spans(line.value):
        sorted_lines.header = line
    elif labelled := line_labels.word_label(text.rstrip(" ")):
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
        elif line_labels.column_label(text, bool(sorted_lines.columns)):
            _add_columns(sorted_lines, TextLine(line.number, text))
        elif mostly_cards(tokens):
            _add_row(sorted_lines, line)
        else:
            return False
    return True


def _sort_keyed(sorted_lines: SortedLines, key: str, line: TextLine) -> None:
    if key == line_labels.HOME:
        sorted_lines.home.append(line)
    elif key in (line_labels.FACE_UP, line_labels.FACE_DOWN):
        if sorted_lines.columns and count(tokens_of(line.value), Kind.CARD):
            _add_row(
                sorted_lines,
                line._replace(value=f"[{line.value}]") if key == line_labels.FACE_DOWN else line,
            )
        else:
            put_once(sorted_lines.facing, key, line)
    elif key == line_labels.ROW or count(tokens_of(line.value), Kind.CARD):
        sorted_lines.rows.append(line)


def _add_row(sorted_lines: SortedLines, line: TextLine) -> None:
    (
        next(reversed(sorted_lines.columns.values())) if sorted_lines.columns else sorted_lines.rows
    ).append(line)


def _add_columns(sorted_lines: SortedLines, line: TextLine) -> None:
    """One line holds several columns if the line breaks between them were lost."""
    for part in _NEXT_LABEL.split(line.value) if line.value.startswith("1:") else [line.value]:
        labelled = line_labels.column_label(part, after_another=True)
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
