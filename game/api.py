"""The public Python interface. Nothing else in the package is promised to stay as it is."""

from game.play.judgement import Result, judge
from game.rules.errors import InputError
from game.rules.games import read_rules
from game.rules.reader import read_game
from game.solver.daily import todays_deal

__all__ = ["InputError", "Result", "solve"]


def solve(
    source: int | str, *, game: str | None = None, moves: str = "", seconds: float = 10.0
) -> Result:
    """Whether a game can be won.

    `source` is a deal, or a game as text. `game` names the rule set if the text does not, and
    `moves` are played first. Raises InputError for anything that cannot be used.
    """
    if not seconds > 0:
        raise InputError("seconds must be more than 0")
    rules = None if game is None else read_rules(game)
    transcript = read_game(str(source), rules, todays_deal).continued([("moves", moves)])
    return judge(transcript.rules, transcript.position, seconds)
