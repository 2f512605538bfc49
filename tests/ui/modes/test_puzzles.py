import datetime
import random

import pytest

from game.modes.puzzles.rating import FIRST_RATING, Rating, expected
from game.modes.task_run.tasks import PuzzleTask
from game.play.game import ModeKey
from game.play.ports import Attempt
from game.solver.puzzles.collection import listings
from game.solver.puzzles.turns import choices
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, OpenMode
from game.ui.toolkit.input import Key
from tests.driver import LARGE, SMALL, Driver
from tests.ui.modes.playing import blunder, relaunched, solve, start

LISTED = list(listings().values())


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
    assert table.table.previewer.ghosts and table.table.marks.cards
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
def test_a_small_position_has_large_cards_and_the_keys_keep_to_them(size):
    table, usual = with_puzzle(LISTED[0], size), Driver("deal: 1", size).table.frame.card[0]
    table.settle()
    cards = [node.box for node in table.scene.with_role("card")]
    field = table.table.frame.field
    assert all(box.w >= 1.4 * usual and field.union(box) == field for box in cards)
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
        for _ in range(3):
            met.append(table.mode.round.puzzle)
            solve(table)
        assert (missed in met) == comes
    assert [result.listing.id for result in table.mode.rating.results].count(missed) == 1


def test_the_move_that_lost_a_game_comes_back_as_a_puzzle():
    listing = next(each for each in LISTED if each.themes == ("which-king",))
    task, table = with_puzzle(listing).mode.task, Driver(f"deal: {listing.deal}", auto_home=True)
    for digit in listing.path:
        table.session.play(choices(table.position)[int(digit)])
    table.session.play(next(m for m in choices(task.position) if task.refutation(task.position, m)))
    table.player.keeper.give_up(table.game)
    table.today += datetime.timedelta(3)
    table.execute(OpenMode("puzzles"))
    table.execute(Action.SKIP)
    assert table.position == relaunched(table).position == task.position
    assert "You lost a game from here" in table.words
    miss(table)
    assert table.mode.rating.results == []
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


def attempts_of(solves, listed):
    chance = random.Random(1)
    return [
        Attempt(f"{at}", each.id, "puzzles", at, chance.random() < solves(each), False, 1)
        for at, each in enumerate(chance.sample(listed, 400))
    ]


def test_the_rating_finds_a_players_strength_in_whatever_order_the_attempts_arrive():
    attempts = attempts_of(lambda listing: expected(1300, listing), LISTED)
    assert Rating(attempts).now == Rating(attempts[::-1]).now == pytest.approx(1300, abs=120)


def test_guessing_earns_no_rating_and_a_weak_theme_shows():
    assert Rating(attempts_of(lambda listing: 1 / listing.odds, LISTED)).now < FIRST_RATING
    rating = Rating(attempts_of(lambda listing: "which-king" not in listing.themes, LISTED))
    assert rating.of("which-king").rating < rating.now < rating.of("swap").rating
