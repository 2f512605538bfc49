import random
from contextlib import suppress
from itertools import islice, permutations

import pytest

from build.reserve import SHARES, YukonSieve
from game.catalogue import blind_engine_for
from game.rules.cards import SUITS, Card
from game.rules.deals import Deal
from game.rules.position import Position
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.advice import advised
from game.solver.analysis.odds import Effort, commitment, odds_of
from game.solver.budget import Budget
from game.solver.core import IS_COMPILED
from game.solver.deals.reserve import checked, deals_in_reserve
from game.solver.engines.yukon import estimated_wins
from game.solver.results import COMMON_GRADES, Checked, Limit
from tests import oracle
from tests.support import kpat_board, random_walk, shared_cases, solve

ENGINE, SIEVE = blind_engine_for(YUKON), YukonSieve(YUKON)


def small_board(chance, counts, width, hidden):
    """So many of each suit's top ranks, in so many columns."""
    heights = {suit: 13 - count for suit, count in zip(SUITS, counts, strict=True)}
    cards = [Card(rank, suit) for suit in SUITS for rank in range(heights[suit] + 1, 14)]
    chance.shuffle(cards)
    columns = [cards[first::width] for first in range(width)] + [[]] * (7 - width)
    face_down = [min(chance.choice(hidden), max(0, len(column) - 1)) for column in columns]
    home = (tuple(Card(rank + 1, suit) for rank in range(heights[suit])) for suit in SUITS)
    return Position(tuple(map(tuple, columns)), tuple(face_down), tuple(home))


def truth(position, most=3000):
    """The oracle's verdict, with the columns in order so that it has fewer spaces to try."""
    waiting, seen = [oracle.state_of(position)], set()
    while waiting:
        for state in reversed(list(oracle.successors(waiting.pop(), "yukon", home_first=False))):
            key = tuple(sorted(zip(state.columns, state.face_down, strict=True)))
            if not any(state.columns):
                return True
            if key not in seen:
                seen.add(key)
                waiting.append(state)
        if len(seen) > most:
            raise oracle.TooLargeError
    return position.won


def test_verdicts_match_the_oracle_on_tangled_boards():
    chance, outcomes = random.Random(0), []
    for _ in range(150):
        board = small_board(chance, chance.choices(range(7, 13), k=4), 7, range(2, 6))
        solution = solve(YUKON, board, Limit())
        assert YUKON.replay(board, solution.moves).won == (solution.verdict == "winnable")
        if solution.verdict == "unwinnable":
            with suppress(oracle.TooLargeError):
                outcomes.append(truth(board))
    assert len(outcomes) > 20 and not any(outcomes)


def test_a_verdict_agrees_with_those_after_each_move():
    """A loss learned wrongly in one search would not be learned again in all of the others."""
    limit, lost = Limit(positions=1000), 0
    for number in range(200, 260):
        position = random_walk(YUKON, number, number % 12, number)[-1]
        if solve(YUKON, position, limit).verdict == "unwinnable":
            lost += 1
            for move in YUKON.legal_moves(position):
                assert solve(YUKON, YUKON.apply(position, move), limit).verdict != "winnable"
    assert lost > 5


def test_it_decides_kpatiences_boards_and_denies_none_of_its_wins():
    decided = 0
    for case in shared_cases("kpat-yukon.json"):
        position = kpat_board(case)
        verdict, moves, *_ = solve(YUKON, position, Limit(positions=25_000))
        decided += verdict != "unknown"
        assert (verdict, case["kpat"]) != ("unwinnable", "won")
        assert YUKON.replay(position, moves).won == (verdict == "winnable")
    assert decided >= 99


def test_counting_agrees_with_solving():
    verdicts = [solve(YUKON, YUKON.start(Deal(n)), Limit()).verdict for n in range(40, 60)]
    assert ENGINE.count(range(40, 60), 60) == {v: verdicts.count(v) for v in set(verdicts)}
    assert ENGINE.count(range(636, 637), 0) == {"unknown": 1}


def _endgames():
    """Two tall columns and few twins, so that a move can do harm."""
    chance = random.Random(1)
    for _ in range(1000):
        view = View.of(small_board(chance, (6, 6, chance.randrange(5), 0), 2, (1, 2)))
        advice = ENGINE.advise(view)
        if any(not option.safe for option in advice.options) and advice.layouts:
            yield view, advice


def test_odds_match_every_layout_of_small_endgames():
    kinds = set()
    for view, advice in islice(_endgames(), 12):
        with suppress(oracle.TooLargeError):
            layouts = [p for p in map(view.layout, permutations(view.unseen)) if truth(p)]
            assert advice.layouts == len(layouts)
            for option in advice.options:
                share = sum(truth(YUKON.apply(p, option.move)) for p in layouts) / len(layouts)
                if commitment(YUKON, layouts[0], option.move):
                    assert (option.odds, option.safe) == (share, share == 1)
                    kinds.add("guess" if 0 < share < 1 else share)
    assert kinds == {0, 1, "guess"}


def test_a_search_cut_short_neither_clears_a_move_nor_condemns_it():
    assert estimated_wins(200, 199, 1) == 199
    assert estimated_wins(200, 0, 1) == 1
    assert estimated_wins(200, 100, 20) == 110
    assert [estimated_wins(200, won, 0) for won in (0, 150, 200)] == [0, 150, 200]


def test_advice_depends_on_the_view_and_the_seed_and_stops_on_counted_work():
    view, effort = View.of(YUKON.start(Deal(12))), Effort(10_000, 4000)

    def odds(view, seed):
        budget = Budget(Limit())
        found = odds_of(ENGINE, view, seed, effort, budget)
        assert found.layouts and effort.positions <= budget.spent < 1.2 * effort.positions
        return found.layouts, found.kept

    assert odds(view, 5) == odds(View.of(view.sample(random.Random(0))), 5) != odds(view, 6)


@pytest.mark.parametrize("grade", COMMON_GRADES)
def test_the_reserve_is_won_blind_without_a_guess(grade):
    *_, deal = deals_in_reserve("yukon", grade)
    start, (least, most) = YUKON.start(deal), SHARES[grade]
    assert checked("yukon", deal) == Checked(False, grade)
    assert least <= SIEVE.thoughtless_share(start, 300, Budget(Limit())) <= most
    if not IS_COMPILED:
        pytest.skip("the blind games take minutes unless the core is compiled")
    assert SIEVE.offered_as(start, COMMON_GRADES, Budget(Limit())) == grade
    moves, guesses = zip(*advised(ENGINE, start, 0, ENGINE.effort, Budget(Limit())), strict=True)
    assert YUKON.replay(start, moves).won and not any(guesses)


def test_a_deal_that_is_only_winnable_has_no_grade():
    *_, deal = deals_in_reserve("yukon", None)
    assert checked("yukon", deal) == Checked(False, None)
    assert solve(YUKON, YUKON.start(deal), Limit()).verdict == "winnable"
