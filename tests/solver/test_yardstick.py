import datetime
from statistics import mean

import pytest

from game.catalogue import daily_deal, engine_for
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.solver.core import IS_COMPILED
from game.solver.core.russian_trials import sift_deals
from game.solver.deals.daily import FIRST_PROVED, WEEK
from game.solver.deals.grades import BANDS
from game.solver.deals.reserve import nth_deal
from game.solver.results import GRADES
from tests.yardstick import yardstick_or_skip

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def yardstick(tmp_path_factory):
    return yardstick_or_skip(tmp_path_factory.mktemp("yardstick"))


def test_the_same_deals_are_winnable(yardstick):
    first, last = 2**31 - (100_000 if IS_COMPILED else 5000), 2**31 - 1
    assert sift_deals(first, last, 10**7) == (yardstick.winnable(first, last), [])


def _check_proved(yardstick, numbers, grade):
    band, rows = BANDS[grade], yardstick.rows("proved", BANDS[grade].deepest, *numbers)
    assert [
        number for number, held, _, _, traps, _ in rows if held and traps >= band.traps
    ] == numbers
    share = mean(yardstick.thoughtless_shares(numbers))
    assert band.least <= share <= band.most
    return share


@pytest.mark.parametrize("grade", GRADES)
def test_graded_deals_are_proved_and_take_the_thought_promised(yardstick, grade):
    _check_proved(yardstick, [nth_deal("russian", grade, 7, n).number for n in range(25)], grade)


def test_dailies_are_proved_and_rise_from_monday_to_saturday(yardstick):
    shares = []
    for weekday, grade in enumerate(WEEK):
        days = (
            FIRST_PROVED + datetime.timedelta(weekday, weeks=week) for week in range(0, 520, 37)
        )
        shares.append(_check_proved(yardstick, [daily_deal(day).number for day in days], grade))
    assert shares[:6] == sorted(shares[:6], reverse=True)


@pytest.mark.skipif(not IS_COMPILED, reason="takes minutes without the compiled core")
def test_advice_wins_far_more_often_than_thoughtless_play(yardstick):
    numbers, engine = yardstick.winnable(1, 1000), engine_for(RUSSIAN)
    starts = [RUSSIAN.start(Deal(number)) for number in numbers]
    wins = sum(RUSSIAN.replay(start, engine.follow_advice(start)[0]).won for start in starts)
    assert wins / len(numbers) > mean(yardstick.thoughtless_shares(numbers)) + 0.1
