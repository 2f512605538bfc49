"""Finding and playing the traps of a composed deal, by the solver and never by the umpire."""

from functools import cache
from itertools import count, islice

from game.rules.deals import COMPOSED, Deal
from game.rules.russian import RUSSIAN
from game.solver.deals import reserve
from game.solver.results import Limit
from tests.support import solve


def composed(grade="hard", index=0):
    deals = (Deal(number, COMPOSED) for number in count(1))
    graded = (deal for deal in deals if reserve.checked("russian", deal).grade == grade)
    return f"game: russian\ndeal: {next(islice(graded, index, None))}"


@cache
def loses(position, move):
    return solve(RUSSIAN, RUSSIAN.apply(position, move), Limit()).verdict == "unwinnable"


def traps(position):
    return [move for move in RUSSIAN.legal_moves(position) if loses(position, move)]


def sound_move(position):
    return next(move for move in RUSSIAN.legal_moves(position) if not loses(position, move))


def reach_a_trap(table):
    """Plays soundly until there is a trap that has not been played yet, and returns it."""
    while True:
        fresh = [move for move in traps(table.position) if str(move.card) not in table.game.sprung]
        if fresh:
            return fresh[0]
        table.session.play(sound_move(table.position))
        table.update()


def spring(table):
    """Plays the next trap, and dismisses its call."""
    trap = reach_a_trap(table)
    table.settle()
    table.make(trap)
    table.settle()
    table.push("bar_take_back")
    return trap


def play_out(table):
    while not table.position.won:
        table.session.play(sound_move(table.position))
        table.update()
