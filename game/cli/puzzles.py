"""Lists the puzzles."""

import json
from argparse import Namespace

from game.notation.transcript import Transcript
from game.rules.position import Position
from game.rules.russian import RUSSIAN
from game.solver.analysis.traps import move_across
from game.solver.core import bits
from game.solver.core.russian_codes import CARDS, loaded
from game.solver.puzzles.collection import Listing, listings, offered
from game.solver.puzzles.puzzle import Line, followed, turn

_POSITIONS_AT_A_TIME = 100_000


def run(options: Namespace) -> int:
    if options.json:
        print(json.dumps(list(map(_described, listings().values()))))
        return 0
    print("Number  Id            Rating  Moves  Luck      Themes")
    for number, each in enumerate(offered(), 1):
        figures = f"{each.rating:6}  {each.length:5}  1 in {each.odds:<3}"
        print(f"{number:6}  {each.id:12}  {figures}  {' '.join(each.themes)}")
    return 0


def _described(listing: Listing) -> dict[str, object]:
    moves, position = followed(listing.start, listing.path)
    answer, end = followed(position, listing.answer)
    start = (
        {} if listing.deal else {"start": Transcript(RUSSIAN, None, position, (), position).text()}
    )
    return {
        "game": RUSSIAN.name,
        "deal": listing.deal and listing.deal.as_json,
        "moves": list(map(str, moves)),
        **start,
        "solution": list(map(str, answer + _to_the_win(end))),
        "rating": listing.rating,
        "id": listing.id,
        "themes": listing.themes,
        "length": listing.length,
        "luck": 1 / listing.odds,
        "retired": listing.standing == "retired",
    }


def _to_the_win(position: Position) -> Line:
    search, line = loaded(position), Line()
    while search.outcome(_POSITIONS_AT_A_TIME) == bits.STOPPED:
        pass
    for code in search.winning_cards():
        moves, position = turn(position, move_across(position, CARDS[code]))
        line += moves
    return line
