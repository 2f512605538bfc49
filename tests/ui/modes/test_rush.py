import datetime
import random
import statistics
from contextlib import closing

import pytest

from game.jobs.runner import InlineRunner
from game.modes.rush.rush_round import Rush, RushRound
from game.play.game import ModeKey
from game.play.player import Player
from game.play.services import Services
from game.rules.russian import RUSSIAN
from game.solver.puzzles.collection import listings
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import OpenChallenge, OpenMode
from game.ui.toolkit.input import Attention, Key
from tests.driver import LARGE, SMALL
from tests.listener import Listener
from tests.ui.modes.playing import blunder, relaunched, solve, start


def simulated_score(seed, choose, seconds_a_move):
    chance = random.Random(seed)
    with closing(SqliteStore()) as store:
        services = Services.of(InlineRunner(), chance, datetime.date.today)
        rush = Rush(Player(store, services), ModeKey("rush"))
        rush.touch()
        while not rush.finished:
            rush.advance(seconds_a_move, True)
            if rush.takes_moves:
                rush.session.play(choose(rush, chance))
            while rush.outcome:
                rush.go_on()
        return rush.round.points


def at_random(rush, chance):
    return chance.choice(RUSSIAN.legal_moves(rush.game.position))


def soundly(rush, chance):
    return rush.task.good_move(rush.game.position)


@pytest.mark.slow
def test_tapping_at_random_earns_a_twentieth_of_steady_play_at_best():
    lucky = statistics.quantiles([simulated_score(n, at_random, 0.3) for n in range(150)], n=10)[-1]
    steady = statistics.median(simulated_score(seed, soundly, 5) for seed in range(9))
    assert 0 < lucky < steady / 20


def test_speed_and_streaks_multiply_the_score_and_buy_seconds():
    quick, slow = start("rush"), start("rush")
    for table in (quick, slow):
        solve(table)
    assert not quick.mode.gain.quick, "the first is seen before the clock starts"
    slow.wait(15, 0.25)
    for table in (quick, slow):
        solve(table)
    assert quick.mode.gain.points == 2 * slow.mode.gain.points
    assert (quick.mode.gain.seconds, slow.mode.gain.seconds) == (3, 0)
    solve(quick)
    assert (quick.mode.multiplier, quick.mode.gain.seconds) == (4, 8)
    blunder(quick)
    assert quick.mode.multiplier == 1


def cards_shown(table):
    return bool(table.scene.with_role("card"))


@pytest.mark.parametrize("way", ["reload", "full game"])
def test_a_round_that_was_left_shows_and_tells_no_card_until_its_clock_runs(way):
    solve(table := start("rush"))
    table.wait(2)
    if way == "reload":
        table = relaunched(table)
    else:
        table.push("full_game")
        table.execute(OpenMode("rush"))
    left, position = table.mode.seconds_left, table.position
    table.settle()
    table.make(table.mode.task.good_move(position))
    reader = Listener(table)
    assert "olumn" not in reader.press("t", "l", "1") and not cards_shown(table)
    assert (table.mode.seconds_left, table.position) == (left, position)
    table.press(Key("return"))
    table.wait(1)
    assert cards_shown(table) and table.mode.seconds_left < left


def test_a_stopped_round_cannot_be_studied_with_the_clock_off_and_stay_ranked():
    solve(table := start("rush"))
    table = relaunched(table)
    table.push("menu", "settings")
    table.change("timed_rounds", False)
    assert not cards_shown(table)
    table.push("close")
    table.step()
    assert cards_shown(table) and table.mode.round.unranked


def test_a_page_hides_the_cards_and_the_menu_restarts_the_round():
    solve(table := start("rush"))
    blunder(table)
    table.push("menu")
    assert not cards_shown(table)
    table.push("restart")
    run = relaunched(table).mode.round
    assert (run.number, run.points, run.mistakes, table.mode.seconds_left) == (0, 0, 0, 120)
    solve(table)
    assert table.mode.round.solved == 1


def lose(table):
    missed = []
    while not table.mode.finished:
        blunder(table)
        missed.append(table.mode.task.position)
        table.push("bar_go_on", "bar_go_on")
    table.wait(5, 0.25)
    return missed


def test_no_clock_is_chosen_for_one_round_only():
    table = start("rush")
    table.push("no_clock")
    solve(table)
    table = relaunched(table)
    lose(table)
    assert "not ranked" in table.words and not table.store.bests.of("rush", "score")
    table.push("won_again")
    assert table.mode.timed and not table.mode.round.unranked


def test_the_round_is_listed_and_its_misses_are_replayed_as_they_were_seen():
    solve(table := start("rush"))
    missed = lose(table)
    table.push("won_list")
    assert table.words.count("Missed") == 3 and "1. " in table.words
    table.push("missed_3")
    for position in (*missed[1:], missed[0]):
        assert table.position == position
        solve(table)
    table.wait(5, 0.25)
    table.push("won_again")
    assert table.mode.round.number == 0 and table.store.bests.of("rush", "solved") == 1


def test_a_round_begun_on_retired_puzzles_goes_on_and_cannot_be_sent():
    retired = next(name for name, each in listings().items() if each.standing == "retired")
    store = SqliteStore()
    store.rounds.save(
        ModeKey("rush"), {"seed": 7, "number": 1, "played": f"+{retired}", "points": 9}
    )
    table = start("rush", store=store)
    table.push("resume")
    lose(table)
    assert table.mode.challenge() is None and store.bests.of("rush", "score") == 9


def test_a_hidden_page_hides_the_cards_until_the_clock_runs_again():
    solve(table := start("rush"))
    table.execute(Attention("hidden"))
    assert not cards_shown(table)
    table.execute(Attention("shown"))
    left = table.mode.seconds_left
    table.wait(2)
    assert not cards_shown(table) and table.mode.seconds_left == left
    table.push("resume")
    table.wait(1)
    assert cards_shown(table) and table.mode.seconds_left < left


def test_a_solution_is_explained_only_with_no_clock():
    for timed in (True, False):
        table = start("rush", timed_rounds=timed)
        table.settle()
        while not table.mode.outcome:
            table.make(soundly(table.mode, None))
            table.settle()
        table.wait(6)
        assert ("would have lost" in table.words) != timed


def test_a_reload_on_the_result_keeps_it_with_its_missed_puzzles():
    solve(table := start("rush"))
    missed = lose(table)
    later = relaunched(table)
    later.wait(5, 0.25)
    assert "New best!" in later.words and later.mode.challenge() == table.mode.challenge()
    assert (later.mode.board_line, later.mode.race_key) == (
        table.mode.board_line,
        table.mode.race_key,
    )
    later.push("won_list", "replay_missed")
    assert later.position == missed[0]


def test_a_raced_round_that_was_left_is_resumed_and_then_gives_way():
    solve(table := start("rush"))
    own = table.mode.round.seed
    table.execute(OpenChallenge(table.mode.challenge()._replace(part="ladder 5", name="Ann")))
    solve(table)
    for _ in range(2):
        table.execute(OpenMode())
        table.execute(OpenMode("rush"))
        assert (table.mode.round.seed, table.mode.round.solved) == (5, 1)
    table.push("resume")
    lose(table)
    assert "Ann" in relaunched(table).words
    table.push("won_again")
    assert table.mode.round.seed == own


def test_merely_opening_a_round_or_a_lesson_stores_nothing():
    for mode in ("rush", "lessons"):
        table = start(mode)
        table.wait(1)
        table.execute(OpenMode())
        assert table.store.rounds.load(ModeKey(mode)) == {}


def test_the_clock_waits_for_a_touch_and_stops_under_the_menu():
    table = start("rush")
    table.wait(5)
    table.tap((150, 250))
    table.wait(3)
    table.push("menu")
    table.wait(5)
    assert table.mode.seconds_left == pytest.approx(117, abs=0.2)


@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844)])
def test_time_runs_out_and_one_tap_plays_again(size):
    table = start("rush", size)
    solve(table)
    points = table.mode.round.points
    table.wait(135, 0.25)
    assert all(told in table.words for told in ("Time!", "New best!", f"{points:,}"))
    assert ({"tick", "time_up"} <= set(table.ear.heard), table.scene.cut_short) == (True, [])
    table.push("won_again")
    assert (table.mode.round.points, table.mode.seconds_left) == (0, 120)
    table.push("home", "door_puzzles")
    assert f"Best {points:,}" in table.words


def test_three_mistakes_end_it_and_each_is_shown_its_refutation():
    table = start("rush")
    for _ in range(3):
        blunder(table)
        assert table.table.prompt.bar.text and f"Dolls: {table.mode.dolls} of 3" in table.words
        before, right = table.mode.mistake.position, table.mode.task.good_move
        while not table.mode.corrected:
            table.step(0.1)
        assert table.position == before
        assert table.table.prompt.marks.blocks[0][0] == right(before).card
        table.wait(1.7)
    table.wait(5)
    assert "No dolls left" in table.words and "New best" not in table.words


def test_someone_who_asks_why_is_not_hurried_on():
    blunder(table := start("rush"))
    table.push("bar_step")
    table.wait(20, 0.25)
    assert table.mode.outcome and not table.mode.corrected


def test_a_kill_keeps_the_round_and_forgives_no_mistake():
    table = start("rush")
    solve(table)
    blunder(table)
    later = relaunched(table)
    assert (later.mode.round.points, later.mode.round.mistakes) == (table.mode.round.points, 1)
    assert later.mode.seconds_left == pytest.approx(table.mode.seconds_left, abs=1)
    later.push("resume")
    later.settle()
    later.make(later.mode.task.good_move(later.position))
    assert later.mode.outcome or relaunched(later).position == later.position


def test_a_round_rises_from_tiny_to_hard_and_repeats_no_puzzle():
    rush, met = start("rush").mode, []
    for _ in range(30):
        met.append(rush.task.puzzle)
        while rush.takes_moves:
            rush.session.play(soundly(rush, None))
        rush.go_on()
    assert len({puzzle.id for puzzle in met}) == 30
    assert met[0].position.home >= 40 and met[0].rating < 600 < 1400 < met[20].rating


@pytest.mark.parametrize("stored", ["", "x", "KS-9", "²" * 3, -7, 1.5, None, [1], 10**40])
def test_a_stored_round_that_makes_no_sense_still_opens(stored):
    store = SqliteStore()
    store.rounds.save(ModeKey("rush"), dict.fromkeys([*dir(RushRound), "unheard_of"], stored))
    (table := start("rush", store=store)).mode.touch()
    solve(table)
    assert table.mode.round.points > 0


def test_a_round_stored_with_a_field_more_or_fewer_keeps_the_rest():
    store = SqliteStore()
    store.rounds.save(ModeKey("rush"), {"points": 900, "number": 4, "from_a_later_release": 1})
    run = start("rush", store=store).mode.round
    assert (run.points, run.number, run.mistakes) == (900, 4, 0)


def test_no_column_stands_in_front_of_the_ghost():
    table = start("rush")
    table.execute(OpenChallenge(table.mode.challenge()._replace(part="ladder 7", name="Ann")))
    table.settle()
    scene, first = table.scene, next(table.position.face_up_cards())
    card = table.table.animator.placement[first].block
    cards = [n for n, sprite in enumerate(scene.sprites) if sprite.picture.width == card.w]
    (ghost,) = (n for n, sprite in enumerate(scene.sprites) if sprite.opacity == 0.55)
    assert ghost > max(cards)


@pytest.mark.parametrize("size", [SMALL, LARGE, (844, 390), (390, 844), (1280, 720)])
def test_no_button_lies_on_the_running_clock(size):
    solve(table := start("rush", size))
    (clock,) = (node.box for node in table.scene.nodes if (node.spoken or "").endswith(" left"))
    corners = [(x, y) for x in (clock.x, clock.right - 1) for y in (clock.y, clock.bottom - 1)]
    assert [b.name for b in table.scene.buttons if any(map(b.box.contains, corners))] == []
