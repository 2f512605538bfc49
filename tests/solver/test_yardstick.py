from statistics import mean

import pytest

from game.catalogue import engine_for
from game.rules.deals import COMPOSED, RANGES, Deal, dealing_order
from game.rules.russian import RUSSIAN
from game.solver.budget import Budget
from game.solver.core import IS_COMPILED
from game.solver.core.russian_trials import sift_deals
from game.solver.deals.proving import BANDS, prove
from game.solver.deals.reserve import checked, deals_in_reserve
from game.solver.results import GRADES, Limit
from tests.yardstick import yardstick_or_skip

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def yardstick(tmp_path_factory):
    return yardstick_or_skip(tmp_path_factory.mktemp("yardstick"))


def test_the_same_deals_are_winnable(yardstick):
    first, last = 2**31 - (100_000 if IS_COMPILED else 5000), 2**31 - 1
    assert sift_deals(first, last, 10**7) == (yardstick.winnable(first, last), [])


def _pack(deal):
    return "".join(map(str, dealing_order(deal)))


@pytest.mark.parametrize("grade", GRADES)
def test_every_composed_deal_has_its_grade_and_few_forced_moves(yardstick, grade):
    deals = (Deal(number, COMPOSED) for number in range(1, RANGES[COMPOSED][1] + 1))
    packs = [_pack(deal) for deal in deals if checked("russian", deal).grade == grade]
    band = BANDS[grade]
    for proved, fewest, *_, moves, forced in yardstick.rows("census", band.deepest, *packs):
        assert proved and fewest >= band.decisions and 5 * forced <= moves
    for (wins,) in yardstick.rows("planner", 1, *packs):
        assert band.planner[0] <= wins / 50 <= band.planner[1]


def test_the_census_and_the_planner_agree_on_proved_shuffles_and_composed_deals(yardstick):
    shuffles = [Deal(row[0]) for row in yardstick.rows("sieve", 8, 1, 2000) if row[2] < 3000]
    deals = [*shuffles[:6], *deals_in_reserve("russian", "medium")[:20]]
    proofs = [prove(RUSSIAN.start(deal), Budget(Limit())) for deal in deals]
    packs = list(map(_pack, deals))
    assert [p.decisions for p in proofs] == [row[1] for row in yardstick.rows("census", 8, *packs)]
    sampled = [wins / 50 for (wins,) in yardstick.rows("planner", 1, *packs)]
    assert [proof.planner for proof in proofs] == pytest.approx(sampled, abs=0.25)


@pytest.mark.skipif(not IS_COMPILED, reason="takes minutes without the compiled core")
def test_advice_wins_far_more_often_than_thoughtless_play(yardstick):
    numbers, engine = yardstick.winnable(1, 1000), engine_for(RUSSIAN)
    starts = [RUSSIAN.start(Deal(number)) for number in numbers]
    wins = sum(RUSSIAN.replay(start, engine.follow_advice(start)[0]).won for start in starts)
    assert wins / len(numbers) > mean(yardstick.thoughtless_shares(numbers)) + 0.1
