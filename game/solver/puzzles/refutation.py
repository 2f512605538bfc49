"""Judges a move inside a puzzle. The miner keeps only puzzles where that fits into a frame."""

from collections import deque
from typing import NamedTuple

from game.rules.cards import Card, ordered_pack
from game.rules.position import Move, Position
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.locks import shortest_lock
from game.solver.budget import Budget
from game.solver.core import bits
from game.solver.core.russian_search import RussianSearch
from game.solver.puzzles.turns import Line, choices, settled, turn
from game.solver.results import Explanation, Limit, Wait

_CARDS = ordered_pack()
_CODES = {card: code for code, card in enumerate(_CARDS)}
_POSITIONS_PER_TURN = 1000
_POSITIONS_PER_LOCK = 15  # what looking for a lock costs, against searching a position
_DEAD_END_DEPTH = 2


class Refutation(NamedTuple):
    """`line` follows the wrong move, moves home included, and leads to `end`.

    There the face-up cards of `cycle` wait on each other. With no cycle, no move is left.
    """

    line: Line
    cycle: tuple[Wait, ...]
    end: Position

    @property
    def explanation(self) -> Explanation:
        return Explanation(self.cycle)

    @property
    def depth(self) -> int:
        """The steps of thought in it: each wait, each move, and one for all cards going home."""
        across = sum(not move.goes_home for move in self.line)
        return (len(self.cycle) or _DEAD_END_DEPTH) + across + bool(self.line)


def refute(position: Position, move: Move, budget: Budget | None = None) -> Refutation | None:
    """None if the move keeps the win. Otherwise the nearest lock or dead end that it leads to."""
    budget, after = budget or Budget(Limit()), RUSSIAN.apply(position, move)
    if _winning_cards(after, budget) is not None:
        return None
    unseen = View.of(position).unseen
    budget.spend(_POSITIONS_PER_LOCK)
    if cycle := shortest_lock(RUSSIAN, after, unseen):
        return Refutation((), cycle, after)
    waiting = deque([settled(after)])
    seen = set()
    while True:
        line, end = waiting.popleft()
        budget.spend(_POSITIONS_PER_LOCK)
        cycle, moves = shortest_lock(RUSSIAN, end, View.of(end).unseen), choices(end)
        if cycle or not moves:
            return Refutation(line, cycle, end)
        for further, later in (turn(end, next_move) for next_move in moves):
            if (key := frozenset(later.columns)) not in seen:
                seen.add(key)
                waiting.append((line + further, later))


def winning_move(position: Position, budget: Budget | None = None) -> Move | None:
    """A move home, or else a move on the way to a win, or else None.

    Inside a puzzle, a move that keeps the win is safe however the face-down cards lie.
    """
    if homeward := RUSSIAN.home_moves(position):
        return homeward[0]
    cards = _winning_cards(position, budget or Budget(Limit()))
    return next(move for move in choices(position) if move.card == cards[0]) if cards else None


def _winning_cards(position: Position, budget: Budget) -> list[Card] | None:
    """Asks the core itself: the engine would spend longer than a frame on tidying the line."""
    search, outcome = RussianSearch(), bits.STOPPED
    columns = [[_CODES[card] for card in cards] for cards in position.columns]
    search.load(columns, list(position.face_down))
    while outcome == bits.STOPPED:
        before = search.visited
        outcome = search.outcome(_POSITIONS_PER_TURN)
        budget.spend(search.visited - before)
    return [_CARDS[code] for code in search.winning_cards()] if outcome == bits.WON else None
