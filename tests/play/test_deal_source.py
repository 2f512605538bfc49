import datetime
import random

import pytest

from game.catalogue import GAMES
from game.jobs.runner import InlineRunner
from game.notation.transcript import Transcript
from game.play.deal_source import DealSource
from game.play.game import Game, ModeKey
from game.play.history import History
from game.play.record import result_of
from game.play.settings import Settings
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.solver.deals.reserve import deals_in_reserve
from game.storage.store import SqliteStore


def taken(store, kind, count, rules=RUSSIAN):
    """As over as many launches."""
    sources = (DealSource(InlineRunner(), random.Random(n)) for n in range(count))
    return [source.take(rules, kind, store) for source in sources]


def test_no_fair_deal_comes_again_until_the_reserve_is_used_up():
    store, reserve = SqliteStore(), deals_in_reserve("russian", "hard")
    deals = taken(store, "hard", len(reserve) + 1)
    assert sorted(deals[:-1]) == sorted(reserve)
    assert deals[-1] == deals[0]


RESULTS = {"*": ("won", 3), "w": ("won", 2), "h": ("assisted", 1), "x": ("lost", 0)}


def enter(store, rules, deal, grade, mark):
    game = Game(History.of(Transcript.of_deal(rules, deal)), ModeKey("classic"))
    outcome, stars = RESULTS[mark]
    result = result_of(game, datetime.date(2027, 1, 2), grade)
    store.record.enter(result._replace(outcome=outcome, stars=stars), game)


def grade_due(store, rules=RUSSIAN):
    source = DealSource(InlineRunner(), random.Random(0))
    deal = source.take(rules, Settings().deal_kind, store)
    return deal, source.checked(rules, deal).grade


@pytest.mark.parametrize(
    ("game", "results", "grades"),
    [
        ("russian", "********x", "eemmhhxxxh"),
        ("russian", "x**xx**", "eeemeeem"),
        ("russian", "*w*h**w", "eeeeeemm"),
        ("yukon", "******x", "eemmhhhm"),
    ],
)
def test_by_default_new_rises_after_clean_wins_and_falls_after_a_loss(game, results, grades):
    store, dealt = SqliteStore(), ""
    for mark in results + "w":
        deal, grade = grade_due(store, GAMES[game])
        dealt += "x" if grade == "expert" else grade[0]
        enter(store, GAMES[game], deal, grade, mark)
    assert dealt == grades


def test_new_is_not_moved_by_old_grades_a_replay_or_a_loss_far_above_the_player():
    store, (easy, other, *_) = SqliteStore(), deals_in_reserve("russian", "easy")
    for deal in (Deal(17016), Deal(48554169), easy, easy):
        enter(store, RUSSIAN, deal, "easy", "*")
    assert grade_due(store)[1] == "easy"
    enter(store, RUSSIAN, other, "easy", "*")
    enter(store, RUSSIAN, deals_in_reserve("russian", "expert")[0], "expert", "x")
    assert grade_due(store)[1] == "medium"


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
