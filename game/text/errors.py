"""The sentence for each thing that can be wrong with input."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.notation.errors import ArchiveProblem, TextProblem
from game.rules.cards import Card
from game.rules.errors import BadInputError, CardProblem, MoveProblem, Problem
from game.text.message import Message, joined

SENTENCES: dict[Problem, Message] = {
    ArchiveProblem.NOT_A_RECORD: Message("this is not a record exported from the game"),
    ArchiveProblem.TOO_LARGE: Message("this is over {megabytes} MB, too large to be a record"),
    ArchiveProblem.EMPTY: Message("this is empty, so it holds no record"),
    ArchiveProblem.TOO_MANY: Message("this has far more entries than a record can"),
    ArchiveProblem.BROKEN: Message("the record is cut short or garbled at line {line}"),
    ArchiveProblem.NEWER: Message(
        "the record is from a newer release; import it with that release"
    ),
    ArchiveProblem.NOT_A_LIST: Message('the record\'s "{table}" is not a list of entries'),
    ArchiveProblem.BAD_ROW: Message(
        'entry {number} of the record\'s "{table}" has a bad "{column}"'
    ),
    ArchiveProblem.UNKNOWN_GAME: Message(
        'entry {number} of the record\'s "{table}" is of a game other than {games}'
    ),
    CardProblem.NOT_A_CARD: Message("{text} is not a card; write a rank and a suit, such as 7H"),
    CardProblem.ONE_PACK_DEAL: Message("{deal} is a one-pack deal; {game} takes a plain number"),
    MoveProblem.NOT_A_ONE_PACK_MOVE: Message("not a move; write 7H-3 (columns 1 to 7) or AS-F"),
    MoveProblem.NOT_A_TWO_PACK_MOVE: Message(
        "not a move; write 5-9 (columns 1 to 12), 5-A, 5-K, deal or gather"
    ),
    MoveProblem.NOT_IN_THIS_GAME: Message("{game} has no move {move}"),
    MoveProblem.NO_SUCH_PLACE: Message("there is no such place"),
    MoveProblem.ALREADY_HOME: Message("{card} is already home"),
    MoveProblem.NOT_IN_A_COLUMN: Message("{card} is not in a column"),
    MoveProblem.FACE_DOWN: Message("{card} is face down"),
    MoveProblem.SAME_COLUMN: Message("{card} is already in column {column}"),
    MoveProblem.NEEDS_KING: Message("only a King goes to an empty column, not {card}"),
    MoveProblem.DOES_NOT_FIT: Message("{card} does not go on {other}"),
    MoveProblem.COVERED: Message("{card} is covered"),
    MoveProblem.COVERED_BY: Message("{card} is covered by {other}"),
    MoveProblem.TOO_EARLY_FOR_HOME: Message("{card} cannot go home before {other}"),
    MoveProblem.WRONG_FOUNDATION: Message("{card} does not go on foundation {foundation}"),
    MoveProblem.NOT_NEXT: Message("{card} is not next on that foundation"),
    MoveProblem.EMPTY_COLUMN: Message("column {column} is empty"),
    MoveProblem.BUILD_DURING_DEAL: Message(
        "{card} must wait: after row one, only columns 1 and 12 build during the deal"
    ),
    MoveProblem.MOVE_DURING_DEAL: Message("{card} cannot change columns until the pack is out"),
    MoveProblem.GATHER_DURING_DEAL: Message("the columns cannot be gathered until the pack is out"),
    MoveProblem.PACK_IS_OUT: Message("the pack is out"),
    MoveProblem.GATHERS_USED: Message("both gathers are used"),
    MoveProblem.GAME_IS_WON: Message("the game is won"),
    TextProblem.ON_LINE: Message("line {line}: {cause}"),
    TextProblem.IN_ARGUMENT: Message("{name}: {cause}"),
    TextProblem.AT_MOVE: Message("move {number}, {text}: {cause}"),
    TextProblem.NOT_A_SOURCE: Message("source must be a deal number or a game as text, not {kind}"),
    TextProblem.NOT_A_NAME: Message("game must be a name such as 'yukon', not {kind}"),
    TextProblem.NOT_MOVES: Message("moves must be a string or a sequence of strings, not {kind}"),
    TextProblem.NOT_A_SEED: Message("seed must be a whole number, not {kind}"),
    TextProblem.NOT_SECONDS: Message("seconds must be a number more than 0"),
    TextProblem.UNREADABLE: Message("cannot read {name}: {why}"),
    TextProblem.TOO_LARGE: Message("the text is larger than the limit of 1 MB"),
    TextProblem.TOO_MANY_MOVES: Message("the game has more than the limit of {limit:,} moves"),
    TextProblem.NUL_BYTE: Message("line {line}: a NUL byte; save the game as plain text, in UTF-8"),
    TextProblem.NOT_TEXT: Message(
        "line {line}: this is not UTF-8 text; save the file again with the encoding UTF-8"
    ),
    TextProblem.BINARY: Message("this is not a text file, so it holds no game"),
    TextProblem.EMPTY: Message("no game found; the text is empty"),
    TextProblem.NO_GAME: Message("no game found; give a line such as 'deal: 17', or the columns"),
    TextProblem.NOT_A_GAME: Message("{text} is not a game; choose {games}"),
    TextProblem.OTHER_GAME: Message("line {line}: this is {game}, not {wanted}"),
    TextProblem.NOT_A_DEAL: Message(
        "{text} is not a deal; write a number, composed:N, pysol:N, kpat:N or daily"
    ),
    TextProblem.DEAL_OUT_OF_RANGE: Message(
        "deal {text} is out of range; {scheme} numbers run from {lowest} to {highest:,}"
    ),
    TextProblem.NEWER_DEAL: Message(
        "{deal} may need a newer release; this one's composed deals end at {highest:,}"
    ),
    TextProblem.DEAL_AND_COLUMNS: Message("line {line}: give a deal or the columns, not both"),
    TextProblem.NEEDS_A_DEAL: Message(
        "{game} needs a deal number; only one-pack positions can be typed"
    ),
    TextProblem.REPEATED_KEY: Message("line {line}: '{key}:' is also on line {other}"),
    TextProblem.NO_KEY: Message(
        "line {line}: {text} should start with "
        "game:, deal:, moves:, home: or a column number and a colon"
    ),
    TextProblem.NO_SUCH_COLUMN: Message("there is no column {column}; they run 1 to {last}"),
    TextProblem.REPEATED_CARD: Message("{card} appears twice; it is also on line {line}"),
    TextProblem.MISSING_CARD: Message("lines {first}-{last}: {cards} is missing"),
    TextProblem.MISSING_CARDS: Message("lines {first}-{last}: {cards} are missing"),
    TextProblem.STRAY_BRACKET: Message("a stray {bracket}"),
    TextProblem.OPEN_BRACKET: Message("a {bracket} is not closed"),
    TextProblem.FACE_DOWN_ON_TOP: Message("{card} is face down on top of a face-up card"),
    TextProblem.TOO_MANY_LINES: Message(
        "the text has more than the limit of {limit:,} lines besides moves and comments"
    ),
    TextProblem.DEAL_TOO_LARGE: Message(
        "deal {text} is out of range; "
        "deal numbers run from {lowest} to {highest:,}, and PySolFC's to 10^20"
    ),
    TextProblem.TWO_DEALS: Message("line {line}: a second deal; there is one on line {other}"),
    TextProblem.UNCLEAR_LINK: Message(
        "line {line}: these digits may belong to the link above them; give the link alone"
    ),
    TextProblem.UNCLEAR_TITLE: Message(
        "line {line}: the title {text} does not name just one of our games; "
        "add a line such as 'game: yukon'"
    ),
    TextProblem.ACE_OR_TEN: Message(
        "{text} has a Cyrillic letter that may mean an Ace or a ten here; write A or 10"
    ),
    TextProblem.COLUMNS_OR_GRID: Message(
        "lines {first}-{last}: these may be seven columns, or the rows of a grid; "
        "start each column with its number, or head the grid with 1 to 7"
    ),
    TextProblem.COLUMNS_OR_PACK: Message(
        "lines {first}-{last}: these may be seven columns, or a pack; "
        "start each column with its number, or take out the blank lines"
    ),
    TextProblem.NOT_SEVEN_ROWS: Message(
        "lines {first}-{last}: a board has 7 columns, and the lines of cards number {count}; "
        "start each column with its number, or write - for an empty one"
    ),
    TextProblem.UNCLEAR_GRID: Message(
        "lines {first}-{last}: these are neither 7 columns nor a grid whose cards line up; "
        "head a grid with 1 to 7, and write - in each empty place"
    ),
    TextProblem.UNCLEAR_BAR: Message(
        "line {line}: a bar may part two cards, or end the face-down ones; "
        "use spaces, and brackets for face-down cards"
    ),
    TextProblem.TOP_CARD_FIRST: Message(
        "line {line}: list each column from its deepest card, not its top"
    ),
    TextProblem.NOT_A_WHOLE_PACK: Message(
        "lines {first}-{last}: a pack has 52 cards, and this has {count}"
    ),
    TextProblem.PACK_ON_ONE_LINE: Message(
        "line {line}: 52 cards on one line may run by rows or by columns; "
        "give each column a line, or each card of a pack"
    ),
    TextProblem.ALL_IN_BRACKETS: Message(
        "line {line}: every column is wholly in brackets, which are for face-down cards only"
    ),
    TextProblem.NOT_A_FACING: Message(
        "{text} does not say which cards are face down; "
        "write 'face up: all', or 'face down:' and a number for each column"
    ),
    TextProblem.FACING_DIFFERS: Message(
        "line {line}: '{key}:' disagrees with the cards that are marked face down"
    ),
    TextProblem.UNKNOWN_ON_TOP: Message(
        "an unknown card lies on the face-up {card}; start each column from its deepest card, "
        "and put known face-down cards in brackets"
    ),
    TextProblem.UNKNOWN_EXPOSED: Message(
        "the last card of a column lies face up; turn it over and name it"
    ),
    TextProblem.UNKNOWN_AT_HOME: Message("a foundation has no face-down card; name its top card"),
    TextProblem.UNKNOWN_COUNT: Message(
        "lines {first}-{last}: the unknown cards number {marked}, but those not named "
        "number {unnamed}; with the foundations there must be 52 cards"
    ),
    TextProblem.TURNS_UNKNOWN: Message(
        "this turns an unknown card; name that card, or type the board as it is now"
    ),
    TextProblem.NEEDS_THE_CARDS: Message(
        "this needs the cards, and {count} face-down ones are unknown; "
        "name them, or use advise, which needs only the face-up cards"
    ),
}


class InputError(ValueError):
    """Something a person gave us cannot be used. The message is one line that names the cause."""


def quoted(text: str) -> str:
    """A short, printable excerpt of untrusted text."""
    return repr(text if len(text) <= 30 else text[:30] + "...")


def describe(error: BadInputError, name: Callable[[Card], str] = str) -> str:
    def worded_fact(key: str, fact: object) -> object:
        if isinstance(fact, BadInputError):
            return describe(fact, name)
        if isinstance(fact, Card):
            return name(fact)
        if isinstance(fact, list):
            return joined(map(name, fact))
        return quoted(str(fact)) if key == "text" else fact

    facts = {key: worded_fact(key, fact) for key, fact in error.facts.items()}
    return SENTENCES[error.problem](**facts)


@contextmanager
def worded() -> Iterator[None]:
    """Turns a BadInputError into an InputError that tells it."""
    try:
        yield
    except BadInputError as error:
        raise InputError(describe(error)) from None
