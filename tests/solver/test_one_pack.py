import random
from contextlib import suppress
from itertools import pairwise

import pytest

from game.catalogue import engine_for
from game.notation.parser import read_game
from game.rules.cards import ordered_pack
from game.rules.deals import Deal
from game.rules.position import Position
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.stalemate import is_stalemate
from game.solver.budget import Budget
from game.solver.core.russian_trials import sift_deals
from game.solver.deals.reserve import deals_in_reserve
from game.solver.results import Limit
from tests import oracle
from tests.support import (
    OPEN_RUSSIAN_BOARD,
    explain,
    random_walk,
    solve,
    winnable_deals,
    winning_line,
)


def _with_truth(rules, positions):
    """Those that the oracle, pruning nothing, can settle; each with its states, up to any win."""
    settled = []
    for position in positions:
        states = []
        with suppress(oracle.TooLargeError):
            for state in oracle.reachable(position, rules.name, most=1500):
                states.append(state)
                if not any(state.columns):
                    break
            settled.append((rules, position, states))
    return settled


def _late_on_a_win(rules, number):
    line = winning_line(rules.name, number)
    return [rules.replay(rules.start(Deal(number)), line[:cut]) for cut in (22, 40, 60, 70)]


@pytest.fixture(scope="module")
def mid_games():
    good = sorted(winnable_deals())[:70]
    walks = [random_walk(RUSSIAN, n, 6 + n % 25, n)[-1] for n in [*good, *good[:9], *range(1, 90)]]
    walks += [position for n in good[:20] for position in _late_on_a_win(RUSSIAN, n)]
    yukons = [random_walk(YUKON, n, 25 + n % 50, n)[-1] for n in range(1, 130)]
    for deal in list(deals_in_reserve("yukon", None))[:12]:
        yukons += _late_on_a_win(YUKON, deal.number)
    cases = _with_truth(RUSSIAN, walks) + _with_truth(YUKON, yukons)
    for rules in (RUSSIAN, YUKON):
        outcomes = [_wins(states) for r, _, states in cases if r is rules]
        assert outcomes.count(True) >= 10 and outcomes.count(False) >= 40
    return cases


def _wins(states):
    return any(not any(state.columns) for state in states)


def _plain(card):
    return card.rank, "SHDC".index(card.suit)


def test_russian_matches_all_ten_thousand_deals():
    engine, won = engine_for(RUSSIAN), winnable_deals()
    counts = engine.count(range(1, 10_001), 60)
    assert +counts == {"winnable": len(won), "unwinnable": 10_000 - len(won)}
    assert sift_deals(1, 10_000, 10**6) == (sorted(won), [])
    for number in range(1, 1001):
        assert engine.can_win(RUSSIAN.start(Deal(number)), Budget(Limit())) == (number in won)


def test_russian_boards_with_every_card_face_up_are_settled():
    chance, boards = random.Random(0), [read_game(OPEN_RUSSIAN_BOARD).position]
    for width in [4, 5, 6, 7] * 50:
        cards = chance.sample(ordered_pack(), 52)
        columns = [tuple(cards[first::width]) for first in range(width)] + [()] * (7 - width)
        boards.append(Position(tuple(columns), (0,) * 7, ((),) * 4))
    engine = engine_for(RUSSIAN)
    assert {engine.can_win(b, Budget(Limit(positions=500_000))) for b in boards} == {True, False}


def test_verdicts_match_the_oracle(mid_games):
    for rules, position, states in mid_games:
        solution = solve(rules, position, Limit())
        assert solution.verdict == ("winnable" if _wins(states) else "unwinnable")
        assert rules.replay(position, solution.moves).won == _wins(states)


def test_a_safe_move_home_never_loses(mid_games):
    tried = 0
    for rules, position, states in mid_games:
        if move := rules.safe_home_move(position):
            tried += 1
            assert oracle.is_winnable(rules.apply(position, move), rules.name) == _wins(states)
    assert tried > 30


def test_a_harmless_move_never_loses():
    tried = 0
    for number in sorted(winnable_deals())[:150]:
        for position in random_walk(RUSSIAN, number, 40, number)[12::3]:
            for move in engine_for(RUSSIAN).harmless_moves(View.of(position))[-1:]:
                assert move in RUSSIAN.legal_moves(position)
                if not move.goes_home:
                    tried += 1
                    before = oracle.is_winnable(position, "russian", home_first=True)
                    after = RUSSIAN.apply(position, move)
                    assert oracle.is_winnable(after, "russian", home_first=True) == before
    assert tried > 20


def test_every_explanation_is_true(mid_games):
    kinds = set()
    for rules, position, states in mid_games:
        why = explain(rules, position, Limit(positions=1) if _wins(states) else Limit())
        if _wins(states):
            assert why.after or not why.lock
            continue
        assert why.lock or rules is YUKON
        if why.after:
            position = rules.replay(position, why.after)
            states = list(oracle.reachable(position, rules.name))
        exposed = {cards[-1] for state in states for cards in state.columns if cards}
        for wait in why.lock:
            under = position.beneath(wait.card)
            assert under is None or _plain(under) not in exposed
            assert {each.card for each in why.lock} & {cover for _, cover in wait.needs}
            for wanted, cover in wait.needs:
                if wanted == cover:
                    assert wanted in position.block(wait.card)[1:]
                else:
                    assert cover in position.block(wanted)[1:]
                    assert _plain(wanted) not in exposed
                assert wait.why != "partner" or rules.packs_on(wait.card, wanted)
        kinds.add(bool(why.after))
    assert kinds == {True, False}


def test_a_stalemate_is_claimed_only_when_nothing_can_be_gained(mid_games):
    stalemates = [
        c for c in mid_games if len(c[2]) > 1 and is_stalemate(c[0], View.of(c[1]), Limit())
    ]
    assert stalemates
    for _, _, states in stalemates:
        assert {(state.home, state.face_down) for state in states} == {states[0][:0:-1]}


@pytest.mark.parametrize(
    ("limit", "stop"),
    [
        (Limit(positions=3), "positions"),
        (Limit(seconds=0), "time"),
        (Limit(cancelled=lambda: True), "cancelled"),
    ],
)
@pytest.mark.parametrize("rules", [RUSSIAN, YUKON])
def test_a_search_cut_short_says_unknown_and_why(rules, limit, stop):
    solution = solve(rules, rules.start(Deal(17)), limit)
    assert (solution.verdict, solution.stop) == ("unknown", stop)


def test_lines_never_move_a_card_twice_running_for_nothing_or_repeat_a_position():
    for number in range(20, 40):
        position = YUKON.start(Deal(number))
        moves = solve(YUKON, position, Limit(positions=5000)).moves
        seen = {position}
        for move, following in pairwise(moves):
            hidden, position = position.face_down, YUKON.apply(position, move)
            assert move.card != following.card or position.face_down != hidden
            assert position not in seen
            seen.add(position)
