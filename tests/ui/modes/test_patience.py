import random

import pytest

from game.app.shell import Opening
from game.modes.task_run.two_pack_tasks import TWO_PACK_TOPICS, last_deal, shared_out
from game.notation.transcript import Transcript
from game.rules.deals import Deal
from game.rules.two_pack import TWO_PACK, TWO_PACK_STRICT
from game.solver.core.lines import played
from game.solver.core.two_pack import packed, steps_of
from game.solver.deals.playouts import hasty, looking_ahead
from game.ui.toolkit.commands import Action, OpenMode, OpenPage
from game.ui.toolkit.input import Key
from tests.driver import SMALL, Driver
from tests.listener import Listener
from tests.support import game_text
from tests.ui.languages.screens import win
from tests.ui.modes.playing import blunder, relaunched, solve, start


@pytest.mark.parametrize("size", [SMALL, pytest.param((390, 844), marks=pytest.mark.slow)])
def test_the_lessons_are_played_through_and_then_the_tile_leads_to_the_puzzles(size):
    table = start("patience", size, reduced_motion=True, by_hand=True)
    for number in range(1, len(TWO_PACK_TOPICS) + 1):
        assert (f"Lesson | {number} of 4" in table.words, table.scene.cut_short) == (True, [])
        solve(table)
    assert (table.position.pack, table.position.gathers) == ((), 1)
    assert table.position.home > table.game.history.start.home
    table.step()
    table.push("home", "door_puzzles", "mode_patience")
    assert "Puzzle | 1 of" in table.words
    assert table.store.games.listed("playing") == []


def test_a_first_two_pack_game_begins_with_the_lessons_which_can_be_skipped_for_good():
    table = start("classic", reduced_motion=True)
    table.execute(OpenPage.GAMES)
    table.push("two-pack-strict")
    assert "Lesson | 1 of 4" in table.words
    table.push("skip")
    assert (table.game.rules, bool(table.game.history.deal)) == (TWO_PACK_STRICT, True)
    table.execute(OpenPage.GAMES)
    table.push("two-pack")
    assert (table.game.rules, bool(table.game.history.deal)) == (TWO_PACK, True)


def test_a_move_that_blocks_a_last_deal_is_shown_up_and_taken_back():
    table = start("classic", reduced_motion=True)
    table.execute(OpenMode("patience", "last-deals"))
    before = table.position
    blunder(table)
    assert "the deal is blocked" in table.words
    table.push("bar_retry")
    assert table.position == before
    table.make(table.mode.task.good_move(before))
    half_way, table = table.position, relaunched(table)
    assert table.position == half_way != before and "Empty a column" in table.words
    solve(table)
    assert "Puzzle | 2 of" in table.words
    assert len(table.store.levels.of("patience")) == 1


def test_the_journey_has_last_deals_of_its_own():
    course, others = shared_out()
    assert (len(course), set(course) & set(others)) == (9, set())
    assert not any(last_deal(each).is_lesson for each in course)


def test_the_lessons_are_finished_by_ear_and_the_gather_by_its_key():
    reader = Listener(table := start("patience", reduced_motion=True))
    assert "Each suit has two foundations" in reader.heard()[0]
    while (move := table.mode.task.good_move(table.position)).card:
        reader.click(f"move_{move}")
        while table.mode.outcome:
            table.step(0.1)
    assert "choose Gather" in " ".join(reader.heard())
    table.press(Key("g"))
    table.wait(4)
    assert "You know the game" in " ".join(reader.heard())


def blocked_game():
    """Deal 2, where a player who looks ahead until the last deal then hurries."""
    chance, game = random.Random(0), Transcript.of_deal(TWO_PACK, Deal(2))
    while True:
        position, moves = game.position, []
        if not (move := TWO_PACK.dealing_move(position)):
            (columns, due), steps = packed(position), []
            while line := (looking_ahead if position.gathers < 2 else hasty)(columns, due, chance):
                columns, due, steps = line[0], line[1], steps + line[2]
            moves, position = played(TWO_PACK, position, steps_of(position, steps))
            move = TWO_PACK.pack_move(position)
        moves += [move] * bool(move)
        game = game.continued([("test", " ".join(map(str, moves)))])
        if not move:
            return game


@pytest.mark.slow
def test_the_review_of_a_lost_last_deal_names_its_move_and_the_game_is_won_from_there():
    table = Driver(Opening(transcript=blocked_game()), SMALL, reduced_motion=True)
    key, moves = table.game.key, table.moves
    table.execute(Action.REVIEW)
    assert "of the last deal blocked it" in table.words
    assert table.scene.cut_short == []
    before = table.position
    table.push("try_again")
    assert (table.game.key, table.position, table.position.gathers) == (key, before, 2)
    assert table.moves == moves[: len(table.moves)]
    win(table)
    assert table.position.won


def test_cards_that_drop_home_in_the_first_row_are_no_moves_to_review():
    table = Driver(game_text("two-pack", 4918481), SMALL, reduced_motion=True)
    assert table.game.history.start.home
    assert Action.REVIEW not in table.display.offered
    win(table)
    assert "You won!" in table.words
