"""Each move's odds of keeping the win, from the player's view alone."""

from collections.abc import Sequence
from math import factorial
from typing import NamedTuple, Protocol

from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.traps import Sight
from game.solver.budget import Budget
from game.solver.results import Limit, Solution

Line = tuple[Move, ...]
_MOST_ARRANGEMENTS = 720  # those of six cards


class Effort(NamedTuple):
    """A limit on sampling: so many winnable layouts or positions, whichever comes first.

    If all the layouts were found and no move is safe, advice goes on to `layouts_for_a_guess`.
    """

    layouts: int
    positions: int
    layouts_for_a_guess: int = 0


class WinCounts(NamedTuple):
    """How many winnable layouts were tried, and in how many each line kept the win."""

    layouts: int
    kept: list[int]


def arrangements_to_try(view: View, effort: Effort) -> int:
    """How many layouts there are, if so few that all are tried and the odds are exact; else 0."""
    arrangements = factorial(len(view.unseen))
    return arrangements if arrangements <= min(_MOST_ARRANGEMENTS, 4 * effort.layouts) else 0


class BlindSearch(Protocol):
    """All that advice and the review need from a search."""

    rules: Rules

    def can_win(self, position: Position, budget: Budget) -> bool: ...

    def solve(self, position: Position, limit: Limit) -> Solution: ...

    def sight(self, view: View) -> Sight: ...

    def harmless_moves(self, view: View) -> list[Move]:
        """Legal moves that cannot be taken back, and that are proved to keep any win."""

    def tally(
        self, view: View, lines: Sequence[Line], seed: int, effort: Effort, budget: Budget
    ) -> WinCounts:
        """Only the last move of a line turns a card. `budget` is for cancelling."""


class Commitment(NamedTuple):
    """A move that cannot be taken back, told apart from the column where its cards happen to be."""

    card: Card
    goes_home: bool
    onto: Card | None


def commitment(rules: Rules, position: Position, move: Move) -> Commitment | None:
    """None for a shift: a move from one partner to the other, which can be taken straight back."""
    assert move.card
    if move.goes_home:
        return Commitment(move.card, True, None)
    if rules.rests_on_partner(position, move.card):
        return None
    return Commitment(move.card, False, landing(position, move))


def landing(position: Position, move: Move) -> Card | None:
    cards = () if move.goes_home else position.columns[move.target.number]
    return cards[-1] if cards else None


def within_reach(rules: Rules, start: Position) -> tuple[dict[Commitment, Line], Position]:
    """The shortest line to each commitment through shifts, and the least position they reach."""
    lines: dict[Commitment, Line] = {}
    reached: list[tuple[Position, Line]] = [(start, ())]
    seen = {start}
    for position, line in reached:
        for move in rules.legal_moves(position):
            if made := commitment(rules, position, move):
                lines.setdefault(made, (*line, move))
            elif (later := rules.apply(position, move)) not in seen:
                seen.add(later)
                reached.append((later, (*line, move)))
    return lines, min(seen)


class Odds(NamedTuple):
    """The count of layouts in which each commitment within reach of a view kept the win."""

    layouts: int
    kept: dict[Commitment, int]
    lines: dict[Commitment, Line]  # The way to each, in an order that no shift changes.
    base: Position  # It stands for all the positions that shifts can reach.


def odds_of(search: BlindSearch, view: View, seed: int, effort: Effort, budget: Budget) -> Odds:
    """Views that differ only by shifts get the same counts, so advice cannot go in circles."""
    here = view.any_layout()
    lines, base = within_reach(search.rules, here)
    from_base = lines if base == here else within_reach(search.rules, base)[0]
    tally = WinCounts(0, [0] * len(lines))
    if lines and effort.layouts:
        tally = search.tally(View.of(base), list(from_base.values()), seed, effort, budget)
    kept = dict(zip(from_base, tally.kept, strict=True))
    return Odds(tally.layouts, kept, {made: lines[made] for made in kept}, base)
