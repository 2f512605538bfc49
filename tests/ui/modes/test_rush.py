import pytest

from game.modes.rush.rush_round import RushRound
from game.play.game import ModeKey
from game.storage.store import SqliteStore
from tests.driver import LARGE, SMALL
from tests.ui.modes.playing import blunder, relaunched, solve, start


def test_speed_and_streaks_multiply_the_score_and_buy_seconds():
    quick, slow = start("rush"), start("rush")
    slow.tap((150, 250))
    slow.wait(25, 0.25)
    for table in (quick, slow):
        solve(table)
    assert quick.mode.round.points == 2 * slow.mode.round.points
    assert (quick.mode.gain.seconds, slow.mode.gain.seconds) == (3, 0)
    solve(quick)
    solve(quick)
    assert (quick.mode.multiplier, quick.mode.gain.seconds) == (4, 8)
    blunder(quick)
    assert quick.mode.multiplier == 1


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
    table.push("home")
    assert f"Best {points:,}" in table.words


def test_three_mistakes_end_it_and_each_is_shown_its_refutation():
    table = start("rush")
    for _ in range(3):
        blunder(table)
        assert table.table.prompt.bar.text.startswith(("Then", "Every way"))
        table.wait(3.2)
    table.wait(5)
    assert "Three mistakes" in table.words
    assert "Rush" not in relaunched(table).words


def test_a_kill_keeps_the_round_and_forgives_no_mistake():
    table = start("rush")
    solve(table)
    blunder(table)
    later = relaunched(table)
    assert (later.mode.round.points, later.mode.round.mistakes) == (table.mode.round.points, 1)
    assert later.mode.seconds_left == pytest.approx(table.mode.seconds_left, abs=1)
    later.settle()
    later.make(later.mode.task.good_move(later.position))
    assert later.mode.outcome or relaunched(later).position == later.position


def test_a_round_rises_and_repeats_no_puzzle():
    rush, tasks = start("rush").mode, []
    for _ in range(50):
        tasks.append(rush.task)
        rush.skip()
    assert len({task.position for task in tasks}) == 50
    assert sum(t.player_moves for t in tasks[:6]) < sum(t.player_moves for t in tasks[18:24])


@pytest.mark.parametrize("stored", ["", "x", "KS-9", "²" * 3, -7, 1.5, None, [1], 10**40])
def test_a_stored_round_that_makes_no_sense_still_opens(stored):
    store = SqliteStore()
    store.rounds.save(ModeKey("rush"), dict.fromkeys([*dir(RushRound), "unheard_of"], stored))
    solve(table := start("rush", store=store))
    assert table.mode.round.points > 0


def test_puzzles_go_on_from_where_they_were_left():
    table = start("puzzles")
    solve(table)
    table.push("skip", "hint")
    assert table.table.prompt.marks.blocks
    later = relaunched(table)
    assert (later.position, "Puzzle | No. 3 | Solved | 1" in later.words) == (table.position, True)


def test_a_round_stored_with_a_field_more_or_fewer_keeps_the_rest():
    store = SqliteStore()
    store.rounds.save(ModeKey("rush"), {"points": 900, "number": 4, "from_a_later_release": 1})
    run = start("rush", store=store).mode.round
    assert (run.points, run.number, run.mistakes) == (900, 4, 0)
