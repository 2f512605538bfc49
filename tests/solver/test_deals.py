import datetime
import random
import zlib

import pytest

from game.catalogue import GAMES, daily_deal, engine_for
from game.rules.deals import PYSOL, Deal
from game.rules.russian import RUSSIAN
from game.solver.analysis.study import wilson
from game.solver.budget import Budget
from game.solver.core import IS_COMPILED
from game.solver.deals.daily import FIRST_LISTED, FIRST_PROVED, daily_grade
from game.solver.deals.finder import find_deal
from game.solver.deals.grades import grade_of
from game.solver.deals.reserve import checked, deals_in_reserve, grades_of, nth_deal
from game.solver.results import GRADES, Checked, Limit
from tests import oracle

compiled_only = pytest.mark.skipif(not IS_COMPILED, reason="slow without the compiled core")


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
    engine, sample = engine_for(rules), deals[:: len(deals) // 5]
    assert len(set(deals)) == len(deals)
    assert all(engine.is_quickly_won(rules.start(deal)) for deal in sample)
    if grade:
        assert rules is RUSSIAN or engine.grade(rules.start(sample[1])) == grade
        assert checked(game, sample[1]) == Checked(rules is RUSSIAN, grade)


def _proof(deal):
    return engine_for(RUSSIAN).prove(RUSSIAN.start(deal), Budget(Limit()))


@compiled_only
@pytest.mark.parametrize("grade", GRADES)
def test_russian_deals_in_reserve_are_proved_at_their_grade(grade):
    deals = list(deals_in_reserve("russian", grade))
    assert {grade_of(_proof(deal)) for deal in deals[:: len(deals) // 10]} == {grade}


def test_only_what_was_checked_is_claimed():
    assert checked("russian", deals_in_reserve("russian", None)[0]) == Checked(False, None)
    assert not checked("two-pack", deals_in_reserve("two-pack", "easy")[0]).proved
    proved = deals_in_reserve("russian", "hard")[0]
    for other in (Deal(1), Deal(2**31 - 1), Deal(proved.number, PYSOL)):
        assert checked("russian", other) is None
    assert checked("yukon", daily_deal(FIRST_PROVED)) is None


@pytest.mark.parametrize("seed", [0, 1, -5, 2**70])
def test_no_deal_repeats_until_the_list_is_used_up(seed):
    deals = list(deals_in_reserve("russian", "hard"))
    dealt = [nth_deal("russian", "hard", seed, index) for index in range(len(deals))]
    assert sorted(dealt) == deals != dealt
    assert nth_deal("russian", "hard", seed, len(deals)) == dealt[0]


def test_a_found_deal_can_be_won():
    start = RUSSIAN.start(find_deal(engine_for(RUSSIAN), None, random.Random(1), lambda: False))
    assert oracle.is_winnable(start, "russian", home_first=True)


def _dailies(first, days):
    return [daily_deal(first + datetime.timedelta(day)).number for day in range(days)]


def _checksum(numbers):
    return zlib.crc32(" ".join(map(str, numbers)).encode())


def test_januarys_dailies_stay_as_they_were_released_and_are_not_called_proved():
    assert _checksum(_dailies(FIRST_LISTED, 31)) == 1797939342
    assert checked("russian", daily_deal(datetime.date(2027, 1, 30))) == Checked(False, "hard")


def test_proved_dailies_never_change_and_come_neither_again_nor_from_new():
    numbers = _dailies(FIRST_PROVED, 522 * 7)
    offered = {deal.number for grade in GRADES for deal in deals_in_reserve("russian", grade)}
    assert len(set(numbers) - offered) == len(numbers)
    assert _checksum(numbers) == 451125072


def test_the_reserve_is_as_large_as_the_manual_says():
    assert [len(deals_in_reserve("russian", grade)) for grade in GRADES] == [2000, 2000, 2000, 500]


@compiled_only
def test_each_daily_is_proved_and_has_its_weekdays_grade():
    for day in (FIRST_PROVED + datetime.timedelta(day) for day in range(0, 3650, 261)):
        deal, grade = daily_deal(day), daily_grade(day)
        assert grade_of(_proof(deal)) == grade
        assert checked("russian", deal) == Checked(True, grade)


def test_dailies_begin_again_past_the_end_of_the_list():
    assert daily_grade(FIRST_LISTED - datetime.timedelta(1)) is None
    assert [daily_grade(datetime.date(2027, 2, day)) for day in (1, 6)] == ["easy", "expert"]
    assert checked("russian", daily_deal(datetime.date.max)).grade == daily_grade(datetime.date.max)


def test_the_daily_deal_is_the_first_winnable_one():
    deal = daily_deal(datetime.date(2026, 12, 25))
    numbers = range(2026122500, deal.number + 1)
    winnable = [n for n in numbers if oracle.is_winnable(RUSSIAN.start(Deal(n)), "russian", True)]
    assert winnable == [deal.number]


def test_wilsons_interval():
    assert wilson(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)
