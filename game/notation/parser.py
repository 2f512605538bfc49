"""A game as text, from a file, the clipboard or the command line. Only BadInputError is raised."""

from game.catalogue import DEFAULT
from game.notation.deals import Daily
from game.notation.errors import NotationError, TextProblem
from game.notation.fields import split_fields
from game.notation.files import MAX_BYTES, decode, read_bytes
from game.notation.keyed import named_rules, read_keyed
from game.notation.seen import SeenGame
from game.notation.transcript import Transcript
from game.rules.base import Rules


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
    fields = split_fields(text)
    if not fields.others:
        return SeenGame(read_keyed(fields, named_rules(fields, rules), daily, usual))
    from game.notation.typed import read_typed  # resuming a numbered deal needs none of it

    return read_typed(text, fields, rules, daily, usual, guess)


def read_file(
    name: str, rules: Rules | None = None, daily: Daily | None = None, usual: Rules = DEFAULT
) -> Transcript:
    """`name` is a path, or - for standard input."""
    return read_seen_file(name, rules, daily, usual).transcript()


def read_seen_file(
    name: str, rules: Rules | None = None, daily: Daily | None = None, usual: Rules = DEFAULT
) -> SeenGame:
    return read_seen_game(decode(read_bytes(name)), rules, daily, usual)
