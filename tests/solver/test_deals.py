import datetime
import random
import zlib

import pytest

from game.catalogue import GAMES, daily_deal, engine_for
from game.rules.deals import COMPOSED, PYSOL, Deal, dealing_order
from game.rules.russian import RUSSIAN
from game.solver.analysis.study import wilson
from game.solver.budget import Budget
from game.solver.deals.reserve import (
    FIRST_COMPOSED_DAILY,
    checked,
    deals_in_reserve,
    grades_of,
    nth_deal,
)
from game.solver.results import GRADES, Checked, Limit
from tests import oracle


@pytest.mark.parametrize(
    ("game", "grade"),
    [
        pytest.param(game, grade, marks=[pytest.mark.slow] * ("pack" in game and grade == "easy"))
        for game in GAMES
        for grade in (*grades_of(game), None)
    ],
)
def test_the_reserve_is_winnable_and_truly_graded(game, grade):
    rules, deals = GAMES[game], list(deals_in_reserve(game, grade))
    engine, sample = engine_for(rules), deals[:: len(deals) // 5 or 1]
    assert len(set(deals)) == len(deals)
    assert all(engine.is_quickly_won(rules.start(deal)) for deal in sample)
    if grade:
        if "pack" in game:
            assert engine.offered_as(rules.start(sample[1]), GRADES, Budget(Limit())) == grade
        assert checked(game, sample[1]) == Checked(rules is RUSSIAN, grade)


def _proof(deal):
    return engine_for(RUSSIAN).prove(RUSSIAN.start(deal), Budget(Limit()))


@pytest.mark.parametrize("grade", GRADES)
def test_russian_deals_in_reserve_are_proved_at_their_grade(grade):
    deals = list(deals_in_reserve("russian", grade))
    assert {_proof(deal).grade for deal in deals[:: len(deals) // 10 or 1]} == {grade}


def test_only_what_was_checked_is_claimed():
    assert checked("russian", deals_in_reserve("russian", None)[0]) == Checked(False, None)
    assert not checked("two-pack", deals_in_reserve("two-pack", "easy")[0]).proved
    proved = deals_in_reserve("russian", "hard")[0]
    for other in (Deal(1), Deal(2**31 - 1), Deal(proved.number, PYSOL), Deal(proved.number)):
        assert checked("russian", other) is None
    assert checked("yukon", daily_deal(FIRST_COMPOSED_DAILY)) is None


@pytest.mark.parametrize("seed", [0, 1, -5, 2**70])
def test_no_deal_repeats_until_the_list_is_used_up(seed):
    deals = list(deals_in_reserve("russian", "hard"))
    dealt = [nth_deal("russian", "hard", seed, index) for index in range(len(deals))]
    assert sorted(dealt) == deals != dealt
    assert nth_deal("russian", "hard", seed, len(deals)) == dealt[0]


def test_a_found_deal_can_be_won():
    start = RUSSIAN.start(engine_for(RUSSIAN).find_deal(None, random.Random(1), lambda: False))
    assert oracle.is_winnable(start, "russian", home_first=True)


def _dailies(days):
    return [daily_deal(FIRST_COMPOSED_DAILY + datetime.timedelta(day)) for day in days]


def test_a_composed_deal_means_the_same_cards_for_ever():
    cards = (dealing_order(Deal(number, COMPOSED)) for number in range(1, 1772))
    assert zlib.crc32("".join(str(card) for each in cards for card in each).encode()) == 2070776540


def test_the_lists_are_as_large_as_the_manual_says():
    assert [len(deals_in_reserve("russian", grade)) for grade in GRADES] == [500, 500, 300, 100]


def test_dailies_before_the_composed_ones_keep_their_deals_and_are_not_called_proved():
    first = [daily_deal(datetime.date(2027, 1, day)) for day in (1, 2)]
    assert first == [Deal(11869710), Deal(11872091)]
    assert checked("russian", first[1]) == Checked(False, "hard")


def test_composed_dailies_come_neither_again_within_a_year_nor_from_new():
    offered = {deal for grade in GRADES for deal in deals_in_reserve("russian", grade)}
    assert len(set(_dailies(range(371))) - offered) == 371


def test_each_daily_is_proved_at_its_weekdays_grade_even_past_the_end_of_the_list():
    week = ["easy", "easy", "medium", "medium", "hard", "expert", "medium"]
    days = [FIRST_COMPOSED_DAILY + datetime.timedelta(day) for day in range(0, 700, 53)]
    for day in (*days, datetime.date.max):
        deal, grade = daily_deal(day), week[day.weekday()]
        assert (_proof(deal).grade, checked("russian", deal)) == (grade, Checked(True, grade))
    assert _dailies([371, 372]) == _dailies([0, 1])


def test_the_daily_deal_is_the_first_winnable_one():
    deal = daily_deal(datetime.date(2026, 12, 25))
    numbers = range(2026122500, deal.number + 1)
    winnable = [n for n in numbers if oracle.is_winnable(RUSSIAN.start(Deal(n)), "russian", True)]
    assert winnable == [deal.number]


def test_wilsons_interval():
    assert wilson(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)
