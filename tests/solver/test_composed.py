"""What makes the composed deals good to play, beyond their number of decisions."""

from collections import Counter
from itertools import combinations

import pytest

from game.jobs.runner import never
from game.rules.deals import dealing_order
from game.rules.russian import RUSSIAN
from game.solver.core import IS_COMPILED, bits
from game.solver.core.russian_census import Census
from game.solver.core.russian_codes import loaded
from game.solver.core.russian_composer import compose
from game.solver.core.russian_proof import Prover
from game.solver.deals.reserve import deals_in_reserve
from game.solver.results import GRADES


def sample(grade):
    deals = deals_in_reserve("russian", grade)
    return deals[:: len(deals) // (40 if IS_COMPILED else 20) or 1]


def census_of(deal):
    prover = Prover(loaded(RUSSIAN.start(deal)))
    assert prover.outcome(10**6) == bits.WON
    (census := Census(prover)).take()
    return census


@pytest.mark.parametrize("grade", GRADES)
def test_decisions_are_spread_and_varied_and_few_moves_are_forced(grade):
    commonest = Counter()
    for census in map(census_of, sample(grade)):
        assert 5 * census.forced <= census.moves
        assert max(census.kinds) <= 0.61 * census.decisions
        if grade != "easy":
            assert all(census.in_third(third) >= 0.9 * bits.CERTAIN for third in range(3))
        commonest[max(range(3), key=list(census.kinds).__getitem__)] += 1
    assert len(commonest) > 1


def test_no_two_deals_are_near_copies():
    packs = [dealing_order(deal) for grade in GRADES for deal in sample(grade)]
    shared = (sum(a == b for a, b in zip(*two, strict=True)) for two in combinations(packs, 2))
    assert max(shared) <= 10


@pytest.mark.skipif(not IS_COMPILED, reason="takes a minute without the compiled core")
def test_the_list_is_what_the_composer_makes():
    deal = deals_in_reserve("russian", "easy")[0]
    assert compose("easy", str(deal), never) == dealing_order(deal)


def test_composing_stops_when_it_is_cancelled():
    assert compose("expert", "1", lambda: True) is None
