import random

import pytest

from game.catalogue import GAMES
from game.jobs.inline import InlineRunner
from game.play.deal_source import DealSource
from game.play.settings import Settings
from game.rules.russian import RUSSIAN
from game.solver.deals.reserve import deals_in_reserve
from game.solver.results import COMMON_GRADES
from game.storage.store import SqliteStore


def taken(store, kind, count, rules=RUSSIAN):
    """As over as many launches."""
    sources = (DealSource(InlineRunner(), random.Random(n)) for n in range(count))
    return [source.take(rules, kind, store.reserve) for source in sources]


def test_no_fair_deal_comes_again_until_the_reserve_is_used_up():
    store, reserve = SqliteStore(), deals_in_reserve("russian", "hard")
    deals = taken(store, "hard", len(reserve) + 1)
    assert sorted(deals[:-1]) == sorted(reserve)
    assert deals[-1] == deals[0]


def test_by_default_new_deals_are_fair_and_the_grades_take_turns():
    source = DealSource(InlineRunner(), random.Random(0))
    deals = taken(SqliteStore(), Settings().deal_kind, 6)
    assert [source.checked(RUSSIAN, deal) for deal in deals] == [
        (True, g) for g in COMMON_GRADES * 2
    ]


@pytest.mark.parametrize("rules", GAMES.values())
def test_a_game_with_no_expert_deals_gives_hard_ones(rules):
    (deal,) = taken(SqliteStore(), "expert", 1, rules)
    assert deal in deals_in_reserve(rules.name, "expert" if rules is RUSSIAN else "hard")


@pytest.mark.parametrize("rules", GAMES.values())
@pytest.mark.parametrize("kind", ["fair", "easy", "winnable"])
def test_every_stored_choice_gives_a_checked_deal_at_once(rules, kind):
    source, (deal,) = (
        DealSource(InlineRunner(), random.Random(0)),
        taken(SqliteStore(), kind, 1, rules),
    )
    checked = source.checked(rules, deal)
    assert checked.grade == "easy" if kind == "easy" else checked
    assert not (checked.proved and rules is not RUSSIAN)
