import datetime
import random
from itertools import pairwise

import pytest

from game.modes.puzzles.rating import FIRST_RATING, Rating, expected
from game.modes.task_run.tasks import PuzzleTask
from game.play.game import ModeKey
from game.play.ports import Attempt
from game.solver.puzzles.collection import listings, offered
from game.solver.puzzles.puzzle import choices
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, OpenMode
from game.ui.toolkit.input import Key
from tests.driver import LARGE, SMALL, Driver
from tests.listener import Listener
from tests.ui.modes.playing import blunder, relaunched, solve, start, wrong_move

LISTED = offered()


def with_puzzle(listing, size=SMALL):
    store = SqliteStore()
    store.rounds.save(ModeKey("puzzles"), {"puzzle": listing.id})
    return start("puzzles", size, store=store)


def miss(table):
    blunder(table)
    table.push("bar_retry")
    solve(table)


def test_a_puzzle_counts_its_moves_down_is_kept_and_ends_at_its_last():
    table = with_puzzle(next(each for each in LISTED if each.length == 3))
    for told in ("Find the 3 moves", "2 moves to go", "1 move to go"):
        table = relaunched(table)
        table.settle()
        assert told in table.words
        table.make(table.mode.task.good_move(table.position))
    assert table.mode.outcome == "solved" and table.mode.rating.now > FIRST_RATING


def test_a_wrong_move_is_refuted_taken_back_and_corrected_and_costs_the_rating_once():
    deep = next(each for each in LISTED if each.themes == ("which-king", "long-lock"))
    table = with_puzzle(deep)
    blunder(table)
    while not table.mode.refuted:
        table.step(0.1)
    assert table.table.prompt.bar and table.table.marks.cards
    rating, right = table.mode.rating.now, table.mode.task.puzzle.line[0]
    table.push("bar_retry")
    assert table.position == table.mode.task.position
    assert table.table.marks.blocks[0][0] == right and "The right move is K" in table.words
    solve(table := relaunched(table))
    assert table.mode.rating.now == rating < FIRST_RATING


def test_a_hint_is_a_miss_and_a_double_tap_on_skip_skips_one():
    table = start("puzzles")
    for _ in range(2):
        table.down(at := table.control("skip").box.centre)
        table.up(at)
    table.push("hint")
    later = relaunched(table)
    assert later.position == table.position and "No. 2" in later.words
    solve(later)
    assert later.mode.rating.now < FIRST_RATING


@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844)])
def test_a_small_position_has_cards_of_at_least_the_usual_size_and_the_keys_keep_to_them(size):
    table, usual = with_puzzle(LISTED[0], size), Driver("deal: 1", size).table.frame.card[0]
    table.settle()
    cards = [node.box for node in table.scene.with_role("card")]
    field = table.table.frame.field
    assert all(box.w >= usual and field.union(box) == field for box in cards)
    for key in ("right", "right", "right", "left", "left", "left"):
        table.press(Key(key))
        assert table.table.frame.lanes[table.table.cursor.column(table.position)].w
    solve(table)
    assert table.mode.solved == 1


def test_a_miss_comes_back_after_three_days_until_it_is_solved():
    table = start("puzzles")
    missed = table.mode.round.puzzle
    miss(table)
    for days, comes in ((2, False), (1, True), (9, False)):
        table.today += datetime.timedelta(days)
        table.execute(OpenMode())
        table.execute(OpenMode("puzzles"))
        met = []
        for _ in range(5):
            met.append(table.mode.round.puzzle)
            solve(table)
        assert (missed in met) == comes
    assert len(table.mode.rating.history) == 1 + len(table.mode.rating.seen)


def test_the_move_that_lost_a_game_comes_back_as_a_puzzle():
    listing = next(each for each in LISTED if each.themes == ("which-king",) and each.deal)
    task, table = with_puzzle(listing).mode.task, Driver(f"deal: {listing.deal}", auto_home=True)
    for digit in listing.path:
        table.session.play(choices(table.position)[int(digit)])
    table.session.play(next(m for m in choices(task.position) if task.refutation(task.position, m)))
    table.player.scorekeeper.give_up(table.game)
    table.today += datetime.timedelta(3)
    table.execute(OpenMode("puzzles"))
    table.execute(Action.SKIP)
    assert table.position == relaunched(table).position == task.position
    assert "You lost a game from here" in table.words
    miss(table)
    assert len(table.mode.rating.history) == 2, "only the skip was rated"
    table.execute(Action.SKIP)
    assert isinstance(table.mode.task, PuzzleTask)


def test_a_theme_is_practised_from_the_graph():
    solve(table := start("puzzles"))
    table.push("themes")
    assert f"Rating: {table.mode.rating.now}" in table.words
    table.push("theme_make-a-space")
    for _ in range(2):
        assert "make-a-space" in table.mode.task.puzzle.themes
        solve(table)
    table = relaunched(table)
    assert (table.mode.theme, table.mode.rating.of("make-a-space")[1:]) == ("make-a-space", (2, 2))


def test_no_two_in_a_row_share_a_theme_whether_solved_missed_or_skipped():
    table, met = start("puzzles"), []
    for number in range(24):
        met.append(listings()[table.mode.round.puzzle])
        (solve, miss, solve, lambda table: table.execute(Action.SKIP))[number % 4](table)
        table.today += datetime.timedelta(1)
    assert len(set(met)) < len(met), "some came back"
    assert all({*one.themes}.isdisjoint(other.themes) for one, other in pairwise(met))


def test_a_retired_puzzle_keeps_its_rating_and_is_never_set():
    retired = next(each for each in listings().values() if each.standing == "retired")
    table = with_puzzle(retired)
    table.store.attempts.add(Attempt("a", retired.id, "puzzles", 1, False, False, 1))
    for _ in range(3):
        assert table.mode.round.puzzle != retired.id
        solve(table)
    assert table.mode.rating.history[1] < FIRST_RATING


def test_a_skip_is_a_miss_and_says_so():
    table = start("puzzles")
    table.push("skip")
    assert table.mode.rating.now < FIRST_RATING and "A skip counts as a miss" in table.words
    assert relaunched(table).mode.rating.now == table.mode.rating.now


def test_a_solution_shows_what_it_opened_and_then_the_wrong_move_until_a_tap():
    table = with_puzzle(
        next(each for each in LISTED if each.odds == 4 and "run-it-home" in each.themes)
    )
    table.settle()
    wrong = wrong_move(table)
    while not table.mode.outcome:
        table.make(table.mode.task.good_move(table.position))
        table.settle()
    assert "cards home" in table.words or "over." in table.words
    table.wait(20, 0.25)
    assert table.mode.passed.move == wrong and "would have lost" in table.words
    table.tap(table.table.frame.field.centre)
    assert table.mode.takes_moves and "No. 2" in table.words


def test_the_look_back_is_heard_and_left_by_keys():
    reader = Listener(table := start("puzzles", reduced_motion=True))
    while not table.mode.outcome:
        reader.click(f"move_{table.mode.task.good_move(table.position)}")
    table.wait(4)
    heard = " ".join(reader.heard())
    assert "Theme: " in heard and "would have lost" in heard
    table.press(Key("return"))
    assert table.mode.takes_moves


def test_easier_and_harder_apply_from_the_next_puzzle():
    ratings = {}
    for button in ("puzzle_level_less", "puzzle_level_more"):
        table = start("puzzles")
        first = table.position
        table.push("themes", button, "close")
        assert table.position == first
        solve(table)
        ratings[button] = table.mode.task.puzzle.rating
    assert ratings["puzzle_level_less"] + 300 < ratings["puzzle_level_more"]


def test_a_hidden_rating_is_nowhere_to_be_seen_and_is_still_kept():
    table = start("puzzles")
    table.push("themes", "show_rating", "close")
    miss(table)
    solve(table)
    words = table.words
    table.push("themes")
    assert "Solved | 1" in words and str(table.mode.rating.now) not in words + table.words
    table.push("show_rating")
    assert f"Rating: {table.mode.rating.now}" in table.words


def test_a_miss_under_a_clock_years_ahead_holds_nothing_back():
    right, wrong = start("puzzles"), start("puzzles")
    wrong.today += datetime.timedelta(5 * 365)
    for table in (right, wrong):
        miss(table)
    wrong.today = right.today
    for table in (right, wrong):
        while len(table.mode.rating.history) < 12:
            solve(table)
    assert wrong.mode.rating.in_a_row == 10
    assert wrong.mode.rating.now == pytest.approx(right.mode.rating.now, abs=80)


def test_an_answer_reads_no_earlier_attempt(monkeypatch):
    solve(table := start("puzzles"))
    counted, count = [], Rating._count
    monkeypatch.setattr(Rating, "_count", lambda *both: counted.append(count(*both)))
    solve(table)
    assert len(counted) == 1


def attempts_of(solves, listed):
    chance = random.Random(1)
    return [
        Attempt(f"{at}", each.id, "puzzles", at, chance.random() < solves(each), False, 1)
        for at, each in enumerate(chance.sample(listed, 400))
    ]


def test_the_rating_finds_a_players_strength():
    attempts = attempts_of(lambda listing: expected(1300, listing), LISTED)
    assert Rating(attempts).now == pytest.approx(1300, abs=120)


def test_guessing_earns_no_rating_and_a_weak_theme_shows():
    assert Rating(attempts_of(lambda listing: 1 / listing.odds, LISTED)).now < FIRST_RATING
    rating = Rating(attempts_of(lambda listing: "which-king" not in listing.themes, LISTED))
    assert rating.of("which-king").rating < rating.now < rating.of("swap").rating
