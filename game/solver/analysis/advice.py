"""Blind advice: the moves in order of their odds, what the face-up cards show of each, and a plan.

Only face-up cards are ever moved or named.
"""

from collections.abc import Iterator, Sequence

from game.rules.base import Rules
from game.rules.cards import KING, Card
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.causes import explain_trap, harms_of
from game.solver.analysis.odds import (
    BlindSearch,
    Commitment,
    Effort,
    Odds,
    commitment,
    landing,
    odds_of,
)
from game.solver.analysis.traps import Sight
from game.solver.budget import Budget
from game.solver.results import BlindAdvice, Option, Plan

_NO_EFFORT = Effort(0, 0)
_EFFORT_WHILE_A_CARD_CAN_GO_HOME = Effort(20, 600)
# Odds assume that all later choices are made with every card known, so they miss what a card shows.
_WORTH_OF_TURNING = 0.03


def advise(
    search: BlindSearch, view: View, seed: int, effort: Effort, budget: Budget, proved: bool = False
) -> BlindAdvice:
    """`proved` says that the view comes from a proved deal, so that every losing move is a trap."""
    sight = search.sight(view)
    if lost := sight.refutation():
        refuted = (
            Option(o.move, 0.0, False, o.onto, "idle" if o.ground == "idle" else None)._replace(
                refutation=sight.refutation(o.move)
            )
            for o in ranked(search, view, seed, _NO_EFFORT, budget)[1]
        )
        why = explain_trap(search.rules, view.any_layout(), None, lost)
        return BlindAdvice(0, tuple(refuted), why, proved=proved)
    if proved:
        layouts, options = _ranked_by_proof(search, view, sight, seed, budget)
    else:
        layouts, options = ranked(search, view, seed, effort, budget)
    options = [_grounded(search.rules, view, sight, option) for option in options]
    if len(sound := [option for option in options if not option.refutation]) == 1:
        options[options.index(sound[0])] = sound[0]._replace(
            certain=sound[0].safe or sound[0].certain
        )
    advice = BlindAdvice(layouts, tuple(options), proved=proved)
    if not (best := advice.best):
        return advice
    firsts = [option.move for option in options if option.certain] if proved else []
    plan = _plan_from(search, view, sight, firsts or [best.move], proved)
    options.sort(key=lambda option: option.move != plan.moves[0])
    return advice._replace(options=tuple(options), plan=plan)


def advised(
    search: BlindSearch,
    position: Position,
    seed: int,
    effort: Effort,
    budget: Budget,
    proved: bool = False,
) -> Iterator[tuple[Move, bool]]:
    """Each move that `advise` puts first, to the end of the game, and whether it is a guess."""
    rules = search.rules
    while True:
        view, idle = View.of(position), True
        if proved:
            best = advise(search, view, seed, effort, budget, proved).best
        elif harmless := search.harmless_moves(view):
            best = Option(harmless[0], 1, True)
        else:
            idle = len(rules.legal_moves(position)) == 1 or search.sight(view).depth() is not None
            layouts, options = ranked(search, view, seed, _NO_EFFORT if idle else effort, budget)
            best = BlindAdvice(layouts, tuple(options)).best
        if best is None:
            return
        yield best.move, not (idle or best.safe or best.ground == "prepares")
        position = rules.apply(position, best.move)


def _ranked_by_proof(
    search: BlindSearch, view: View, sight: Sight, seed: int, budget: Budget
) -> tuple[int, list[Option]]:
    """The proof takes it that cards go home first. Until they have, other moves may hide a trap."""
    turner = _card_that_goes_home_and_turns(search.rules, view)
    effort = _EFFORT_WHILE_A_CARD_CAN_GO_HOME if turner else _NO_EFFORT
    layouts, options = ranked(search, view, seed, effort, budget)

    def judged(option: Option) -> Option:
        if not option.certain and sight.depth(option.move) is not None:
            return option
        if turner and not option.certain:
            return option._replace(safe=False, ground="early", other=turner)
        return option._replace(odds=1.0, safe=True, certain=True)

    return layouts, sorted(map(judged, options), key=lambda o: (not o.certain, -o.odds))


def _card_that_goes_home_and_turns(rules: Rules, view: View) -> Card | None:
    """The first card to send home, if sending home all that can go would turn a card."""
    position = view.any_layout()
    first = moves = rules.home_moves(position)
    while moves:
        position = rules.apply(position, moves[0])
        if position.face_down != view.face_down:
            return first[0].card
        moves = rules.home_moves(position)
    return None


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
        certain = move in harmless or (share == 1 and not view.unseen)
        return Option(move, share, share == 1, landing(position, move), certain=certain)

    options = [
        option(move, odds.layouts)._replace(ground="home" if move.goes_home else "harmless")
        for move in harmless
    ]
    moves = [move for move in rules.legal_moves(position) if move not in harmless]
    made = {move: commitment(rules, position, move) for move in moves}
    direct = [option(m, odds.kept[c]) for c in order for m in moves if made[m] == c]
    if effort.layouts and not odds.layouts:
        sight = search.sight(view)
        direct.sort(key=lambda each: sight.depth(each.move) is not None)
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


def _grounded(rules: Rules, view: View, sight: Sight, option: Option) -> Option:
    if option.ground:
        return option
    position, move = view.any_layout(), option.move
    assert move.card
    if not option.safe and not move.goes_home:
        option = _with_its_harm(rules, view, option)
    if not option.odds and (refutation := sight.refutation(move)):
        why = explain_trap(rules, position, move, refutation)
        return option._replace(ground="trap", refutation=refutation, why=why)
    turns = position.beneath(move.card) in view.unseen
    return option._replace(ground="turns") if turns and not option.ground else option


def _with_its_harm(rules: Rules, view: View, option: Option) -> Option:
    position = view.any_layout()
    seen = [c for c in harms_of(rules, position, option.move) if c.card not in view.unseen]
    if buried := next((cause for cause in seen if cause.harm == "buries"), None):
        return option._replace(ground="covers", other=buried.card, needed=buried.wanted)
    if not option.onto and (seen or any(card.rank == KING for card in view.unseen)):
        return option._replace(ground="fills", other=seen[0].card if seen else None)
    return option


def _plan_from(
    search: BlindSearch, view: View, sight: Sight, firsts: Sequence[Move], proved: bool
) -> Plan:
    """The line that turns a card soonest, or wins a King's space back, or else the first move.

    Only on a proved deal is a line that passes no trap sure to keep the win. On any other, it is
    shown only if nothing after its first move can do harm.
    """
    first = firsts[0]
    line = sight.plan(firsts)
    if not line and first.card and first.card.rank == KING and not first.goes_home:
        line = sight.way_to_a_space(first)
    if not line or not (proved or _is_harmless_after_the_first(search, view, line)):
        line = (first,)
    return _described(search, view, line)


def _is_harmless_after_the_first(search: BlindSearch, view: View, line: Sequence[Move]) -> bool:
    position = search.rules.apply(view.any_layout(), line[0])
    for move in line[1:]:
        if not (move.goes_home or move in search.harmless_moves(View.of(position))):
            return False
        position = search.rules.apply(position, move)
    return True


def _described(search: BlindSearch, view: View, line: tuple[Move, ...]) -> Plan:
    start = view.any_layout()
    end = search.rules.replay(start, line)
    under = start.beneath(line[0].card) if line[0].card else None
    emptied = (n for n, cards in enumerate(end.columns) if start.columns[n] and not cards)
    turns = sum(start.face_down) - sum(end.face_down)
    return Plan(line, turns, tuple(emptied), None if under in view.unseen else under)
