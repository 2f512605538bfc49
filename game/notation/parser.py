"""A game as text, from a file, the clipboard or the command line. Only BadInputError is raised.

The program itself writes only `game:`, `deal:` and `moves:` lines for a numbered deal. The modules
that read anything else are imported when it is met, so that resuming a game loads none of them.
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from game.catalogue import DEFAULT, GAMES
from game.notation.deals import Daily, linked_deal, may_link, one_pack, read_dealt_game, read_rules
from game.notation.errors import NotationError, TextProblem, found_at
from game.notation.plain import LINE_BREAK, TextLine, compact, plain, put_once, uncommented
from game.notation.transcript import MAX_MOVES, Assumption, Note, SeenGame, Transcript
from game.rules.base import Rules
from game.rules.one_pack import OnePack

MAX_BYTES = 1_000_000
# Spreadsheets put a tab, a comma or a semicolon where the colon was.
_KEYED = re.compile(r"(game|deal|moves?) ?(?:[:=\t]|[,;](?![0-9]{3}\b))(.*)", re.IGNORECASE)
# In "deal: #17" the sign does not start a comment.
_NUMBER_SIGN = r"(?i)^([\s,;]*(?:[a-z]{4,9}(?:: ?| ))?)#(?= ?(?:ms ?|c|composed:)?[0-9])"


class _Fields(NamedTuple):
    """A text's lines, sorted by their keys."""

    game: TextLine | None
    deal: TextLine | None
    moves: list[TextLine]
    others: list[TextLine]  # Titles, comments and a board's lines, spaced as they were typed.


def read_game(
    text: str,
    rules: Rules | None = None,
    daily: Daily | None = None,
    usual: Rules = DEFAULT,
    *,
    guess: bool = True,
) -> Transcript:
    """`rules` is the game that the caller insists on; `usual` serves when nobody names one.

    Without `guess`, a card that is not marked face down is face up, as a stored game needs.
    """
    return read_seen_game(text, rules, daily, usual, guess=guess).transcript()


def read_seen_game(
    text: str,
    rules: Rules | None = None,
    daily: Daily | None = None,
    usual: Rules = DEFAULT,
    *,
    guess: bool = True,
) -> SeenGame:
    """As `read_game`, but face-down cards may be unknown."""
    if len(text) > MAX_BYTES:
        raise NotationError(TextProblem.TOO_LARGE)
    if not text.strip():
        raise NotationError(TextProblem.EMPTY)
    fields = _split_fields(text)
    if not fields.others:
        return SeenGame(_read_dealt(fields, _named_rules(fields, rules), daily, usual))
    from game.notation import boards, titles

    message = titles.as_a_message(fields.others) if not fields.deal and may_link(text) else None
    if message and (link := linked_deal(text)):
        game = fields.game or (TextLine(link.line, link.game) if link.game else None)
        fields = fields._replace(game=game, deal=TextLine(link.line, link.deal))
        lines, board = message, None
    else:
        keyed = [line.number for line in (fields.game, fields.deal, *fields.moves[:1]) if line]
        lines, board = boards.sort_and_read(fields.others, fields.deal, min(keyed, default=None))
    if board is None and fields.deal is None:
        fields = fields._replace(deal=titles.deal_in_titles(lines.titles, lines.comments))
    rules, notes = _choose_rules(fields, lines.titles, lines.comments, rules)
    if board is None:
        transcript = _read_dealt(fields, rules, daily, usual)
        return SeenGame(transcript._replace(notes=notes + transcript.notes))
    if not any(board.position.face_down):
        titles.check_order(lines.titles)
    rules = rules or one_pack(usual)
    if not isinstance(rules, OnePack):
        raise NotationError(TextProblem.NEEDS_A_DEAL, game=rules.name)
    start = Transcript(rules, None, board.position, (), board.position, notes + board.notes)
    moves = [board.respelled(line) for line in fields.moves]
    if board.is_marked or not guess:
        return SeenGame(start, board.unknown).continued(moves)
    return SeenGame(boards.settle_opening(start, moves, text))


def read_seen_file(
    name: str, rules: Rules | None = None, daily: Daily | None = None, usual: Rules = DEFAULT
) -> SeenGame:
    return read_seen_game(text_of_file(name), rules, daily, usual)


def text_of_file(name: str) -> str:
    """`name` is a path, or - for standard input."""
    try:
        if name == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        else:
            with Path(name).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", str(error))
        raise NotationError(TextProblem.UNREADABLE, name=name, why=why) from None
    return decode(data)


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16 and UTF-32, by the rule that `json.loads` applies to an exported record.

    A code page is refused. A board has too few letters to tell which one it is in, and a wrong
    guess can open another game.
    """
    from json import detect_encoding  # The first frame does not need json.

    if len(data) > MAX_BYTES:
        raise NotationError(TextProblem.TOO_LARGE)
    try:
        return data.decode(detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.encoding == "utf-8" and b"\0" in data:
            raise NotationError(TextProblem.BINARY) from None
        line = error.object.count(b"\n", 0, error.start) + 1
        raise NotationError(TextProblem.NOT_TEXT, line=line) from None


def _split_fields(text: str) -> _Fields:
    single: dict[str, TextLine] = {}
    moves: list[TextLine] = []
    others: list[TextLine] = []
    in_moves, line = False, ""
    for number, typed in enumerate(LINE_BREAK.split(plain(text)), 1):
        if "\0" in typed:
            raise NotationError(TextProblem.NUL_BYTE, line=number)
        if typed.startswith(">"):  # Each email reply puts one more of these before every line.
            typed = re.sub(r"^(?:>+(?: |$))+", "", typed)
        above, line = line, typed and compact(typed)
        if not line:
            continue
        # A link may be wrapped just before its "deal=".
        keyed = None if above.endswith(("/?", "&")) else _KEYED.fullmatch(line)
        key = keyed[1].lower() if keyed else ""
        # In the two-pack game, a line of moves may begin with the move "deal".
        if keyed and not (in_moves and key == "deal" and ":" not in line):
            value = (
                re.sub(_NUMBER_SIGN, r"\1", keyed[2]) if "#" in line and key == "deal" else keyed[2]
            )
            entry, in_moves = TextLine(number, uncommented(value)), key.startswith("move")
            if in_moves:
                moves.append(entry)
            else:
                put_once(single, key, entry)
        elif in_moves and not (rest := uncommented(line)):
            # "#1: TD" is a comment, unless the board turns out to need it.
            others += [TextLine(number, typed)] * bool(re.match("#[#1-7]", line))
        elif in_moves and ("deal" in single or not _resumes_the_board(line, len(moves))):
            moves.append(TextLine(number, rest))
        else:
            in_moves = False
            others.append(TextLine(number, typed))
    return _Fields(single.get("game"), single.get("deal"), moves, others)


def _resumes_the_board(line: str, lines_of_moves: int) -> bool:
    from game.notation.lines import is_board_and_not_moves

    return lines_of_moves <= MAX_MOVES and is_board_and_not_moves(line)


def _read_dealt(
    fields: _Fields, rules: Rules | None, daily: Daily | None, usual: Rules
) -> Transcript:
    if fields.deal is None:
        raise NotationError(TextProblem.NO_GAME)
    with found_at(fields.deal.number):
        start = read_dealt_game(fields.deal.value, rules, daily, usual)
    return start.continued(fields.moves)


def _named_rules(fields: _Fields, insisted: Rules | None) -> Rules | None:
    """The game that a `game:` line or a link names, which must be any that is `insisted` on."""
    line = fields.game
    if line is None and fields.deal and (link := linked_deal(fields.deal.value)) and link.game:
        line = TextLine(fields.deal.number, link.game)
    if line is None:
        return insisted
    with found_at(line.number):
        named = read_rules(line.value)
    if insisted and named is not insisted:
        raise NotationError(
            TextProblem.OTHER_GAME, line=line.number, game=named.name, wanted=insisted.name
        )
    return named


def _choose_rules(
    fields: _Fields, titles: list[TextLine], comments: list[TextLine], insisted: Rules | None
) -> tuple[Rules | None, tuple[Note, ...]]:
    """A `game:` line or a link decides, then a title, then the caller, then a comment on top."""
    from game.notation.titles import game_in_comments, game_in_titles

    if _named_rules(fields, None):
        return _named_rules(fields, insisted), ()
    if title := game_in_titles(titles, insisted.name if insisted else None):
        rules = _named_rules(fields._replace(game=title), insisted)
        return rules, () if insisted else (Note(Assumption.GAME_IN_TITLE, title.value),)
    if insisted is None and (name := game_in_comments(comments)):
        return GAMES[name], (Note(Assumption.GAME_IN_TITLE, name),)
    return insisted, ()
