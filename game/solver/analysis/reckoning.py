"""The traps that a player met, and the moves that lost. No layout is sampled for either."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from game.rules.cards import Card
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.odds import BlindSearch, Effort
from game.solver.analysis.review import trap_cards, verdict_of
from game.solver.results import Reckoning, Trap, Verdict


def reckon(
    search: BlindSearch,
    tried: Sequence[tuple[Position, Move]],
    effort: Effort,
    cancelled: Callable[[], bool] | None,
) -> Reckoning:
    """The moves need not follow one another, so those that were taken back may be among them."""

    @cache
    def verdict(position: Position) -> Verdict:
        return verdict_of(search, position, effort, cancelled)

    traps, losing = [], {}
    for index, (position, move) in enumerate(tried):
        alive = verdict(position) == "winnable"
        traps.append(trap_cards(search, View.of(position)) if alive else ())
        if alive and verdict(search.rules.apply(position, move)) == "unwinnable":
            losing[index] = move
    return Reckoning(traps_met(traps, losing), tuple(losing))


def traps_met(traps: Sequence[Sequence[Card]], losing: Mapping[int, Move]) -> tuple[Trap, ...]:
    """`traps` are those at each turn. One that stays on the table for many turns counts once."""
    sprung = {move.card for turn, move in losing.items() if move.card in traps[turn]}
    met: dict[Card, Trap] = {}
    for turn, cards in enumerate(traps):
        for card in cards:
            met.setdefault(card, Trap(card, turn, card not in sprung))
    return tuple(met.values())
