"""A game given by its `game:`, `deal:` and `moves:` lines."""

from game.notation.deals import Daily, linked_game, read_dealt_game, read_rules
from game.notation.errors import NotationError, TextProblem, found_at
from game.notation.fields import Fields
from game.notation.plain import TextLine
from game.notation.transcript import Transcript
from game.rules.base import Rules


def read_keyed(
    fields: Fields, rules: Rules | None, daily: Daily | None, usual: Rules
) -> Transcript:
    if fields.deal is None:
        raise NotationError(TextProblem.NO_GAME)
    with found_at(fields.deal.number):
        start = read_dealt_game(fields.deal.value, rules, daily, usual)
    return start.continued(fields.moves)


def named_rules(fields: Fields, insisted: Rules | None) -> Rules | None:
    """The game that the text names, which must be any that the caller insists on."""
    line = fields.game
    if line is None and fields.deal and (linked := linked_game(fields.deal.value)):
        line = TextLine(fields.deal.number, linked)
    if line is None:
        return insisted
    with found_at(line.number):
        named = read_rules(line.value)
    if insisted and named is not insisted:
        raise NotationError(
            TextProblem.OTHER_GAME, line=line.number, game=named.name, wanted=insisted.name
        )
    return named
