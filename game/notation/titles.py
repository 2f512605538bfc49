"""What the words around a game say about it: its titles, its comments, or a whole message."""

import re
from typing import NamedTuple

from game.notation.cells import Kind, tokens_of
from game.notation.deals import looks_like_a_deal, read_deal
from game.notation.errors import NotationError, TextProblem
from game.notation.lines import SortedLines, is_board_and_not_moves
from game.notation.plain import TextLine, uncommented
from game.rules.deals import Deal
from game.rules.errors import BadInputError

_LONGEST = 300
_MOST_COMMENTS = 50
_FEWEST_CARDS = 5  # of a board: the tops of four foundations, and one card still to play
_ADDRESS = re.compile(r"(?<!\S)\S*[/=%]\S*")
_TWO = r"(?:two|2|double)[\W_]?(?:packs?|decks?)"
_WORD = r"(?<![^\W_])(?:{})(?![^\W\d_])"
_NAMES = {
    "two-pack": re.compile(_WORD.format(_TWO)),
    "yukon": re.compile(_WORD.format("yukon|юкон[а-я]{0,2}")),
    "russian": re.compile(_WORD.format("russian|русск[а-я]{1,3}")),
}
_OTHER_GAMES = re.compile(
    _WORD.format(
        r"klondike|spider|scorpion|alaska|canfield|free ?cell(?![\W_]?solver)|australian patience"
        r"|moosehide|russian bank|(?:double|triple|relaxed) (?:yukon|russian)|косынка|паук"
    )
)
_DENIAL = re.compile(r"\b(?:not|no|non|unlike|like|than|isn.t|не)\W{1,3}(?:an? |the )?$")
_BESIDE_A_NUMBER = re.compile(
    _WORD.format("deal|game|number|no|solitaire|patience|strict|seed")
    + r"[.:]?|(?<!\S)[-–—:,]+(?!\S)"
)


class Named(NamedTuple):
    """A line that speaks of a game."""

    line: TextLine
    games: list[str]  # Empty if it names a game that we do not play, or says "not Yukon".


def as_a_message(lines: list[TextLine]) -> SortedLines | None:
    """The lines around a link as titles, unless they hold a board.

    In a message "10:45" is no column and "as" is no card, though each looks like one.
    """
    words = [TextLine(n, _ADDRESS.sub(" ", line[:_LONGEST])) for n, line in lines[:_LONGEST]]
    board = (line.value for line in words if is_board_and_not_moves(line.value))
    cards = {token.text for line in board for token in tokens_of(line) if token.kind is Kind.CARD}
    return SortedLines(titles=words) if len(cards) < _FEWEST_CARDS else None


def _named_games(lines: list[TextLine]) -> list[Named]:
    found = []
    for line in lines:
        text = line.value.lower()
        matches = {name: match for name, word in _NAMES.items() if (match := word.search(text))}
        games = list(matches)
        if "two-pack" in games:  # its full name has "Russian" in it
            games = ["two-pack-strict" if "strict" in text else "two-pack"]
            games += ["yukon"] * ("yukon" in matches)
        denied = any(
            _DENIAL.search(text[max(m.start() - 16, 0) : m.start()]) for m in matches.values()
        )
        if denied or _OTHER_GAMES.search(text):
            found.append(Named(line, []))
        elif games:
            found.append(Named(line, games))
    return found


def game_in_titles(titles: list[TextLine], insisted: str | None) -> TextLine | None:
    """The game that the titles name. Where they leave a doubt, only `insisted` settles it."""
    named = _named_games(titles)
    games = {game for each in named for game in each.games}
    if len(games) == 1 and all(each.games for each in named):
        return TextLine(named[0].line.number, games.pop())
    if named and not insisted:
        line = next((each.line for each in named if not each.games), named[-1].line)
        raise NotationError(TextProblem.UNCLEAR_TITLE, line=line.number, text=line.value)
    return None


def game_in_comments(comments: list[TextLine]) -> str | None:
    """A `game:` line that is commented out names nothing."""
    prose = [line for line in comments[:_MOST_COMMENTS] if "game:" not in line.value.lower()]
    games = {game for each in _named_games(prose) for game in each.games}
    return games.pop() if len(games) == 1 else None


def check_order(titles: list[TextLine]) -> None:
    """With no card face down, only a title can show that the columns are upside down."""
    for number, text in titles:
        if re.search(r"\b(?:top|topmost|exposed)(?: cards?)? first", text, re.IGNORECASE):
            raise NotationError(TextProblem.TOP_CARD_FIRST, line=number)


def deal_in_titles(titles: list[TextLine], comments: list[TextLine]) -> TextLine | None:
    """The deal, in a text that has neither a `deal:` line nor a board."""
    remarks = [TextLine(n, uncommented(text[1:])) for n, text in comments[:_MOST_COMMENTS]]
    # "#17" is how the game shows a deal, where "# 17" is more likely a comment.
    numbered = [r for r, c in zip(remarks, comments, strict=False) if c.value[1:2].isalnum()]
    lone_title = titles[0] if len(titles) == 1 and not _named_games(titles) else None
    if lone_title:  # With a colon, it may be a mistyped key.
        remarks = [] if ":" in lone_title.value.rstrip(":") else numbered
    for lines in (titles, remarks):
        deals = [TextLine(line.number, deal) for line in lines if (deal := _deal_in(line.value))]
        # A date is no deal. In a title it may be blamed for that, but never in a comment.
        deals = [deal for deal in deals if not _is_malformed(deal)] or deals * (lines is titles)
        if len(deals) > 1:
            first, second = deals[:2]
            raise NotationError(TextProblem.TWO_DEALS, line=second.number, other=first.number)
        if deals:
            return deals[0]
    return lone_title  # Reading it as a deal gives an error that says why it is not one.


def _is_malformed(deal: TextLine) -> bool:
    try:
        read_deal(deal.value, lambda: Deal(1))
    except BadInputError as error:
        return error.problem is TextProblem.NOT_A_DEAL
    return False


def _deal_in(title: str) -> str | None:
    if looks_like_a_deal(title):
        return title
    if len(title) > _LONGEST:
        return None
    rest = title.lower()
    for word in (*_NAMES.values(), _BESIDE_A_NUMBER):
        rest = word.sub(" ", rest)
    return rest.strip(" ,:") if looks_like_a_deal(rest.strip(" ,:")) else None
