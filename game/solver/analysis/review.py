"""Judges each move of a game by what could be seen when it was made."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.advice import advise, ranked
from game.solver.analysis.odds import BlindSearch, Effort
from game.solver.analysis.reckoning import trap_cards, traps_met, verdict_of
from game.solver.budget import Budget
from game.solver.results import BlindAdvice, GameReview, Judged, Limit, Option, Verdict

_SEED = 0  # that of a hint, so that whoever follows hints makes no mistake
_NO_GUESS = ("home", "harmless", "early", "prepares", "idle")
_CLEARLY_BETTER = 0.05  # a smaller lead in odds may come from the layouts drawn


def review(
    search: BlindSearch,
    start: Position,
    moves: Sequence[Move],
    effort: Effort,
    advice_allowed: int,
    cancelled: Callable[[], bool] | None,
    proved: bool = False,
) -> GameReview:
    """The move that lost gets a hint's effort. The others share that of `advice_allowed` hints."""
    rules, budget = search.rules, Budget(Limit(cancelled=cancelled))
    positions = list(accumulate(moves, rules.apply, initial=start))

    @cache
    def verdict(index: int) -> Verdict:
        return verdict_of(search, positions[index], effort, cancelled)

    first_lost = _first_lost(verdict, len(moves))
    losing = first_lost - 1 if 0 < first_lost <= len(moves) else None
    if losing is not None and verdict(losing) != "winnable":
        losing = None
    alive = positions[: min(first_lost, len(moves))]
    choices = {position for position in alive if len(rules.legal_moves(position)) > 1}
    share = effort.positions * advice_allowed // max(len(choices), advice_allowed)

    @cache
    def options(position: Position) -> Sequence[Option]:
        if proved:
            return advise(search, View.of(position), _SEED, effort, budget, proved).options
        return ranked(search, View.of(position), _SEED, effort._replace(positions=share), budget)[1]

    def judged(index: int, move: Move) -> Judged:
        position = positions[index]
        budget.spend()
        if index >= first_lost:
            return Judged(move, "lost")
        if index == losing:
            advice = advise(search, View.of(position), _SEED, effort, budget, proved)
            return _losing(move, advice)
        return _kept(move, options(position)) if position in choices else Judged(move, "forced")

    traps = [trap_cards(search, View.of(p)) if p in choices else () for p in positions[:-1]]
    marks = tuple(judged(i, move)._replace(traps=traps[i]) for i, move in enumerate(moves))
    met = traps_met(traps, {} if losing is None else {losing: moves[losing]})
    began = verdict(0) if first_lost <= len(moves) or verdict(len(moves)) != "winnable" else None
    won = positions[-1].won
    return GameReview(marks, began or "winnable", verdict(len(moves)), won, losing, met, proved)


def _first_lost(verdict: Callable[[int], Verdict], last: int) -> int:
    """The first position proved lost, or one past the last. A win lost stays lost."""
    if verdict(last) != "unwinnable":
        return last + 1
    alive, lost = -1, last
    while lost - alive > 1:
        middle = (alive + lost) // 2
        alive, lost = (alive, middle) if verdict(middle) == "unwinnable" else (middle, lost)
    return lost


def _option_for(move: Move, options: Sequence[Option]) -> Option | None:
    """None for a move that is allowed but not listed, because it changes nothing."""
    for option in options:
        listed = option.move
        if listed == move or (listed.card == move.card and listed.goes_home and move.goes_home):
            return option
    return None


def _kept(move: Move, options: Sequence[Option]) -> Judged:
    played = _option_for(move, options)
    if played and not played.safe and played.ground not in _NO_GUESS:
        return Judged(move, "guess", played)
    safe = {(each.move.card, each.onto, each.move.goes_home) for each in options if each.safe}
    only = len(safe) == 1 and all(each.ground != "early" for each in options)
    return Judged(move, "only" if played and played.safe and only else "safe")


def _losing(move: Move, advice: BlindAdvice) -> Judged:
    played, best = _option_for(move, advice.options), advice.options[0]
    assert played
    seen = (best.safe and not played.safe) or (played.ground == "trap" != best.ground)
    if seen or best.odds - played.odds > _CLEARLY_BETTER:
        return Judged(move, "mistake", played, best, advice.plan)
    return Judged(move, "unlucky", played)
