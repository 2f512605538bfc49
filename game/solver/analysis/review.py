"""Finds the move that lost a one-pack game, and judges each move by what could be seen.

The move that lost is found with every card known. The marks come from blind advice.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate, starmap

from game.rules.cards import Card
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.advice import advise, ranked
from game.solver.analysis.causes import explain_by_the_win, explain_trap
from game.solver.analysis.locks import nearest_lock
from game.solver.analysis.odds import BlindSearch, Effort
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.results import (
    BlindAdvice,
    Explanation,
    GameReview,
    Judged,
    Limit,
    Option,
    Trap,
    Verdict,
)

_SEED = 0  # that of a hint, so that whoever follows hints makes no mistake
_NO_GUESS = ("home", "harmless", "early", "prepares", "idle")
_CLEARLY_BETTER = 0.05  # a smaller lead in odds may come from the layouts drawn
_ADVICE_PER_VERDICT = 4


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
        return _verdict_of(search, positions[index], effort, cancelled)

    first_lost, losing = _first_lost(verdict, len(moves))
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
            why = _blame(search, position, move, _limit(effort, cancelled))
            return _losing(move, advice)._replace(why=why._replace(turn=index))
        return _kept(move, options(position)) if position in choices else Judged(move, "forced")

    traps = [_trap_cards(search, View.of(p)) if p in choices else () for p in positions[:-1]]
    marks = tuple(starmap(judged, enumerate(moves)))
    met = _traps_met(traps, moves, losing)
    began = verdict(0) if first_lost <= len(moves) or verdict(len(moves)) != "winnable" else None
    won = positions[-1].won
    return GameReview(marks, began or "winnable", verdict(len(moves)), won, losing, met, proved)


def explain_loss(
    search: BlindSearch, start: Position, moves: Sequence[Move], limit: Limit
) -> Explanation:
    """Why a lost game is lost, with every card known. It blames the move that the review does."""
    positions = list(accumulate(moves, search.rules.apply, initial=start))
    if moves and limit.seconds:  # Finding the move and explaining it share the time.
        limit = limit._replace(seconds=limit.seconds / 2)
    budget = Budget(limit)

    @cache
    def verdict(index: int) -> Verdict:
        won = index < len(moves) and search.can_win(positions[index], budget)
        return "winnable" if won else "unwinnable"

    with suppress(OutOfBudgetError):
        if (turn := _first_lost(verdict, len(moves))[1]) is not None:
            return _blame(search, positions[turn], moves[turn], limit)._replace(turn=turn)
    return nearest_lock(search.rules, positions[-1], limit)


def explain_loss_in_sight(
    search: BlindSearch, start: Position, moves: Sequence[Move]
) -> Explanation | None:
    """The same from the face-up cards alone, or None unless they show the game lost.

    It blames the first trap that was played. If there was none, a card that turned up did the harm.
    """
    positions = list(accumulate(moves, search.rules.apply, initial=start))
    sights = cache(lambda index: search.sight(View.of(positions[index])))
    if (lost := sights(len(moves)).refutation()) is None:
        return None
    turn = bisect_left(range(len(moves)), True, key=lambda at: sights(at).depth() is not None) - 1
    if turn >= 0 and (refutation := sights(turn).refutation(moves[turn])):
        why = explain_trap(search.rules, positions[turn], moves[turn], refutation)
        return why._replace(turn=turn)
    return explain_trap(search.rules, positions[-1], None, lost)


def _blame(search: BlindSearch, position: Position, move: Move, limit: Limit) -> Explanation:
    """A trap is told as the face-up cards show it, so that every telling of it is the same."""
    rules = search.rules
    if refutation := search.sight(View.of(position)).refutation(move):
        return explain_trap(rules, position, move, refutation)
    if why := explain_by_the_win(rules, position, move, search.solve(position, limit).moves):
        return why
    locked = nearest_lock(rules, rules.apply(position, move), limit._replace(positions=None))
    return locked._replace(position=position, move=move)


def _limit(effort: Effort, cancelled: Callable[[], bool] | None) -> Limit:
    return Limit(None, effort.positions * _ADVICE_PER_VERDICT, cancelled)


def _verdict_of(
    search: BlindSearch, position: Position, effort: Effort, cancelled: Callable[[], bool] | None
) -> Verdict:
    budget = Budget(_limit(effort, cancelled))
    try:
        return "winnable" if search.can_win(position, budget) else "unwinnable"
    except OutOfBudgetError as error:
        if error.stop == "cancelled":
            raise
        return "unknown"


def _trap_cards(search: BlindSearch, view: View) -> tuple[Card, ...]:
    """The cards that have a refuted move, in a position that is not itself refuted."""
    sight, moves = search.sight(view), search.rules.legal_moves(view.any_layout())
    refuted = (move.card for move in moves if sight.depth(move) is not None)
    return tuple(dict.fromkeys(filter(None, refuted))) if sight.depth() is None else ()


def _traps_met(
    traps: Sequence[Sequence[Card]], moves: Sequence[Move], losing: int | None
) -> tuple[Trap, ...]:
    """`traps` are those at each turn. One that stays on the table for many turns counts once.

    A trap that was still set when the game was lost is not avoided if its card is played later.
    """
    played = set() if losing is None else {m.card for m in moves[losing:] if not m.goes_home}
    sprung = set() if losing is None else {*played, moves[losing].card} & {*traps[losing]}
    met: dict[Card, Trap] = {}
    for turn, cards in enumerate(traps):
        for card in cards:
            met.setdefault(card, Trap(card, turn, card not in sprung))
    return tuple(met.values())


def _first_lost(verdict: Callable[[int], Verdict], last: int) -> tuple[int, int | None]:
    """The first position proved lost, or one past the last, and the move proved to have lost.

    A win lost stays lost, so the game can be halved.
    """
    if verdict(last) != "unwinnable":
        return last + 1, None
    lost = bisect_left(range(last), True, key=lambda index: verdict(index) == "unwinnable")
    return lost, lost - 1 if lost and verdict(lost - 1) == "winnable" else None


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
