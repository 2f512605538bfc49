"""A game with more in it than keyed lines: titles, a bare deal, or a board."""

from game.catalogue import GAMES
from game.notation.cells import respelled
from game.notation.deals import Daily, looks_like_a_deal, one_pack
from game.notation.errors import NotationError, TextProblem
from game.notation.fields import Fields
from game.notation.keyed import named_rules, read_keyed
from game.notation.notes import Assumption, Note
from game.notation.opening import settle_opening
from game.notation.seen import SeenGame
from game.notation.sorted_lines import SortedLines, hashes_as_cards, sort_lines
from game.notation.titles import check_order, deal_in_titles, game_in_comments, game_in_titles
from game.notation.transcript import Transcript
from game.notation.typed_board import TypedBoard, read_board
from game.rules.base import Rules
from game.rules.errors import BadInputError
from game.rules.one_pack import OnePack


def read_typed(
    text: str,
    fields: Fields,
    insisted: Rules | None,
    daily: Daily | None,
    usual: Rules,
    guess: bool,
) -> SeenGame:
    sorted_lines, board = _sort_and_read(fields)
    if board is None and fields.deal is None:
        fields = fields._replace(deal=deal_in_titles(sorted_lines.titles, sorted_lines.comments))
    rules, notes = _choose_rules(fields, sorted_lines, insisted)
    if board is None:
        transcript = read_keyed(fields, rules, daily, usual)
        return SeenGame(transcript._replace(notes=notes + transcript.notes))
    if not any(board.position.face_down):
        check_order(sorted_lines.titles)
    rules = rules or one_pack(usual)
    if not isinstance(rules, OnePack):
        raise NotationError(TextProblem.NEEDS_A_DEAL, game=rules.name)
    start = Transcript(rules, None, board.position, (), board.position, notes + board.notes)
    moves = [line._replace(value=respelled(line.value, board.spellings)) for line in fields.moves]
    if board.is_marked or not guess:
        return SeenGame(start, board.unknown).continued(moves)
    return SeenGame(settle_opening(start, moves, text))


def _sort_and_read(fields: Fields) -> tuple[SortedLines, TypedBoard | None]:
    """Reads `##` as a comment. If that gives no game, it reads `##` as an unknown card."""
    try:
        sorted_lines, board = _read_once(fields)
        if board or fields.deal or any(looks_like_a_deal(t.value) for t in sorted_lines.titles):
            return sorted_lines, board
    except BadInputError:
        if fields.deal:
            raise
    return _read_once(fields._replace(others=hashes_as_cards(fields.others)))


def _read_once(fields: Fields) -> tuple[SortedLines, TypedBoard | None]:
    keyed = [line.number for line in (fields.game, fields.deal, *fields.moves[:1]) if line]
    sorted_lines = sort_lines(fields.others, min(keyed, default=None))
    if fields.deal is None:
        return sorted_lines, read_board(sorted_lines) if sorted_lines.has_board else None
    if sorted_lines.columns or sorted_lines.home or len(sorted_lines.rows) > 1:
        raise NotationError(TextProblem.DEAL_AND_COLUMNS, line=fields.deal.number)
    # A line after the first key is not a title, so it is refused.
    for number, text in (*sorted_lines.titles, *sorted_lines.rows, *sorted_lines.facing.values()):
        if number > min(keyed):
            raise NotationError(TextProblem.NO_KEY, line=number, text=text.strip())
    return sorted_lines, None


def _choose_rules(
    fields: Fields, sorted_lines: SortedLines, insisted: Rules | None
) -> tuple[Rules | None, tuple[Note, ...]]:
    """A `game:` line or a link decides, then a title, then the caller, then a comment on top."""
    if named_rules(fields, None):
        return named_rules(fields, insisted), ()
    if title := game_in_titles(sorted_lines.titles, insisted.name if insisted else None):
        rules = named_rules(fields._replace(game=title), insisted)
        return rules, () if insisted else (Note(Assumption.GAME_IN_TITLE, title.value),)
    if insisted is None and (name := game_in_comments(sorted_lines.comments)):
        return GAMES[name], (Note(Assumption.GAME_IN_TITLE, name),)
    return insisted, ()
