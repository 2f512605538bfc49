"""One way through a winnable deal, in the core's own numbers, since mining takes very many."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from game.rules.cards import KING
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.russian_codes import CARDS, CODES
from game.solver.core.russian_search import RussianSearch
from game.solver.core.russian_trials import thoughtless_wins

_POSITIONS, _PLAYS, _MOST_WINS = 2000, 16, 3
_KINGS = [code for code, card in enumerate(CARDS) if card.rank == KING]


class Stop(NamedTuple):
    """`moves` are the `choices`, as a card and two columns. `keeping` are places among them."""

    path: str
    columns: list[list[int]]
    hidden: list[int]
    home: list[int]
    moves: list[tuple[int, int, int]]
    keeping: list[int]

    @property
    def losing(self) -> int:
        return len(self.moves) - len(self.keeping)


def walk(deal: Deal, search: RussianSearch) -> Iterator[Stop]:
    """It puts off Kings, and whatever takes a losing move away, until nothing else is left.

    A deal that thoughtless play often wins has few puzzles, and is passed over.
    """
    start = RUSSIAN.start(deal)
    columns = [[CODES[card] for card in cards] for cards in start.columns]
    search.load(columns, list(start.face_down))
    if thoughtless_wins(search, _PLAYS, Chance(deal.number)) > _MOST_WINS:
        return
    chance = random.Random(deal.number)
    order = [chance.random() + (card.rank == KING) for card in CARDS]
    stop = _stop("", columns, list(start.face_down), [0] * 4, search)
    while stop:
        yield stop
        ranked = sorted((order[stop.moves[place][0]], place) for place in stop.keeping)
        ways = (_after(stop, place, search) for _, place in ranked[: None if stop.losing else 1])
        stop = max(filter(None, ways), key=lambda way: way.losing, default=None)


def _after(stop: Stop, place: int, search: RussianSearch) -> Stop | None:
    (card, source, target), columns = stop.moves[place], stop.columns[:]
    depth = columns[source].index(card)
    columns[target] = columns[target] + columns[source][depth:]
    columns[source] = columns[source][:depth]
    return _stop(f"{stop.path}{place}", columns, stop.hidden[:], stop.home[:], search)


def _stop(
    path: str, columns: list[list[int]], hidden: list[int], home: list[int], search: RussianSearch
) -> Stop | None:
    """Sends cards home, and judges each move. None if one is too hard to judge."""
    before = None
    while before != (before := sum(home)):
        for number, cards in enumerate(columns):
            while cards and cards[-1] % KING == home[cards[-1] // KING]:
                home[cards[-1] // KING] += 1
                columns[number] = cards = cards[:-1]
            if hidden[number] >= len(cards):
                hidden[number] = max(0, len(cards) - 1)
    wanted = {cards[-1] - 1: n for n, cards in enumerate(columns) if cards and cards[-1] % KING}
    if [] in columns:
        grounded = [cards[0] for cards in columns if cards]
        wanted |= {king: columns.index([]) for king in _KINGS if king not in grounded}
    moves = [
        (card, number, wanted[card])
        for number, cards in enumerate(columns)
        for card in cards[hidden[number] :]
        if card in wanted and wanted[card] != number
    ]
    if len(moves) < 2:
        return Stop(path, columns, hidden, home, moves, [0] * len(moves))
    moves.sort(key=lambda move: CARDS[move[0]])
    search.load(columns, hidden)
    outcomes = [search.outcome_after(move[0], _POSITIONS) for move in moves]
    keeping = [place for place, outcome in enumerate(outcomes) if outcome == bits.WON]
    return None if bits.STOPPED in outcomes else Stop(path, columns, hidden, home, moves, keeping)
