"""Puts moves in order by their odds, and finds what the face-up cards show of each."""

from collections.abc import Iterator

from game.rules.base import Rules
from game.rules.cards import KING, Card
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.locks import shortest_lock
from game.solver.analysis.odds import (
    BlindSearch,
    Commitment,
    Effort,
    Odds,
    commitment,
    landing,
    odds_of,
)
from game.solver.budget import Budget
from game.solver.results import Advice, Option, Wait

_NO_EFFORT = Effort(0, 0)
# Odds assume that all later choices are made with every card known, so they miss what a card shows.
_WORTH_OF_TURNING = 0.03


def advise(search: BlindSearch, view: View, seed: int, effort: Effort, budget: Budget) -> Advice:
    rules, position = search.rules, view.any_layout()
    lock = shortest_lock(rules, position, view.unseen)
    layouts, options = ranked(search, view, seed, _NO_EFFORT if lock else effort, budget)
    if lock:
        return Advice(layouts, tuple(options), lock)
    first = options[0].move if options else None
    return Advice(layouts, tuple(_grounded(rules, view, option, first) for option in options))


def advised(
    search: BlindSearch, position: Position, seed: int, effort: Effort, budget: Budget
) -> Iterator[tuple[Move, bool]]:
    """Each move that `advise` puts first, to the end of the game, and whether it is a guess."""
    rules = search.rules
    while True:
        view = View.of(position)
        if harmless := search.harmless_moves(view):
            move, guess = harmless[0], False
        else:
            forced = len(rules.legal_moves(position)) == 1
            idle = forced or shortest_lock(rules, view.any_layout(), view.unseen)
            layouts, options = ranked(search, view, seed, _NO_EFFORT if idle else effort, budget)
            best = Advice(layouts, tuple(options)).best
            if best is None:
                return
            move, guess = best.move, not (idle or best.safe or best.ground == "prepares")
        yield move, guess
        position = rules.apply(position, move)


def ranked(
    search: BlindSearch, view: View, seed: int, effort: Effort, budget: Budget
) -> tuple[int, list[Option]]:
    """The layouts tried and every legal move, the best first, with only the plainest grounds."""
    rules, position = search.rules, view.any_layout()
    odds, harmless = odds_of(search, view, seed, effort, budget), search.harmless_moves(view)
    unsure = not harmless and odds.layouts not in odds.kept.values()
    if unsure and effort.layouts == odds.layouts < effort.layouts_for_a_guess:
        more = effort._replace(layouts=effort.layouts_for_a_guess)
        odds = odds_of(search, view, seed, more, budget)
    order = sorted(odds.kept, key=lambda made: _merit(rules, view, odds, made), reverse=True)

    def option(move: Move, kept: int) -> Option:
        share = kept / odds.layouts if odds.layouts else 0.0
        return Option(move, share, share == 1, landing(position, move))

    options = [
        option(move, odds.layouts)._replace(ground="home" if move.goes_home else "harmless")
        for move in harmless
    ]
    moves = [move for move in rules.legal_moves(position) if move not in harmless]
    made = {move: commitment(rules, position, move) for move in moves}
    direct = [option(m, odds.kept[c]) for c in order for m in moves if made[m] == c]
    if effort.layouts and not odds.layouts:
        direct.sort(key=lambda each: bool(_lock_after(rules, view, position, each.move)))
    most = odds.kept[order[0]] if order else 0
    shifts = [option(move, most)._replace(ground="idle") for move in moves if made[move] is None]
    if order and len(line := odds.lines[order[0]]) > 1 and not (direct and direct[0].safe):
        options.append(option(line[0], most)._replace(ground="prepares", other=order[0].card))
        shifts = [shift for shift in shifts if shift.move != line[0]]
    elif direct and not harmless:
        options.append(direct.pop(0))
    return odds.layouts, options + sorted(direct + shifts, key=lambda each: -each.odds)


def _merit(rules: Rules, view: View, odds: Odds, made: Commitment) -> tuple[float, ...]:
    """Among safe moves or close guesses, turn a card: it makes the later choices better."""
    place = odds.base.find(made.card)
    assert place
    hidden = view.face_down[place[0]]
    turns = hidden > 0 and place[1] == hidden
    kept = odds.kept[made]
    worth = kept + turns * _WORTH_OF_TURNING * odds.layouts if kept else 0
    return kept == odds.layouts, worth, turns, hidden * turns


def _grounded(rules: Rules, view: View, option: Option, first: Move | None) -> Option:
    if option.ground:
        return option
    position, move = view.any_layout(), option.move
    assert move.card
    if not option.odds and (lock := _lock_after(rules, view, position, move)):
        cured = first is not None and _cures(rules, view, first, option)
        return option._replace(ground="locks", lock=lock, cured=cured)
    if not option.safe and not move.goes_home:
        if buried := _buried_by(rules, view, move):
            return option._replace(ground="buries", other=buried[0], needed=buried[1])
        if move.card.rank == KING:
            return option._replace(ground="fills")
    return option._replace(ground="turns") if position.beneath(move.card) in view.unseen else option


def _lock_after(rules: Rules, view: View, position: Position, move: Move) -> tuple[Wait, ...]:
    return shortest_lock(rules, rules.apply(position, move), view.unseen)


def _cures(rules: Rules, view: View, first: Move, option: Option) -> bool:
    """Whether the move can still be made after `first`, and then locks nothing."""
    position = rules.apply(view.any_layout(), first)
    return any(
        not _lock_after(rules, view, position, move)
        for move in rules.legal_moves(position)
        if move.card == option.move.card and landing(position, move) == option.onto
    )


def _buried_by(rules: Rules, view: View, move: Move) -> tuple[Card, Card] | None:
    """A face-up card in the target column, and a partner that the move carries above it."""
    assert move.card
    position = view.any_layout()
    block = position.block(move.card)
    for card in view.face_up[move.target.number]:
        for other in block:
            if rules.packs_on(card, other) and not rules.rests_on_partner(position, card):
                return card, other
    return None
