"""With the setting on, one tap picks a card up and another says where it goes."""

import pytest

from game.ui.toolkit.commands import Action
from game.ui.toolkit.input import Key
from tests.driver import SMALL, Driver
from tests.support import board_text, game_text, winning_line
from tests.ui.modes import duelling
from tests.ui.modes.playing import start

TWO_SPACES = board_text("russian", "JS QS KS", "QH KH JH", home="TS TH KD KC")


def opened(text=TWO_SPACES):
    return Driver(text, SMALL, two_taps=True, reduced_motion=True)


def lane(table, number):
    return table.table.frame.lanes[number].centre


def by_taps(table, move):
    table.tap(table.at(move.card))
    table.tap(table.table.animator.landing(move.target).centre)


@pytest.mark.parametrize("space", [2, 6])
def test_the_second_tap_chooses_between_two_spaces(space):
    table = opened()
    before = table.scene.sprites
    table.tap(table.at("KH"))
    assert table.moves == [] and len(table.scene.sprites) > len(before)
    table.tap(lane(table, space))
    assert table.moves[0] == f"KH-{space + 1}"


def test_a_double_tap_leaves_the_card_picked_up_and_a_later_tap_puts_it_back():
    table = opened()
    for _ in range(2):
        table.down(table.at("KH"))
        table.up(table.at("KH"))
    assert table.table.chosen
    table.tap(table.at("KH"))
    assert (table.table.chosen, table.moves) == ([], [])


def test_a_double_tap_on_the_place_picks_nothing_up_there():
    table = opened(game_text("russian", 17))
    move = winning_line("russian", 17)[0]
    table.tap(table.at(move.card))
    place = table.table.animator.landing(move.target).centre
    for _ in range(2):
        table.down(place)
        table.up(place)
    assert (table.moves, table.table.chosen, table.table.prompt.note) == ([str(move)], [], "")


def test_a_slow_press_on_the_place_counts():
    table = opened(game_text("russian", 17))
    move = winning_line("russian", 17)[0]
    table.tap(table.at(move.card))
    table.down(place := table.table.animator.landing(move.target).centre)
    table.wait(2)
    table.up(place)
    assert table.moves == [str(move)]


def test_a_wrong_place_says_why_and_keeps_the_card_and_another_card_takes_its_turn():
    table = opened()
    table.tap(table.at("KH"))
    table.tap(lane(table, 0))
    assert table.table.prompt.note and str(table.table.chosen[0].card) == "KH"
    table.tap(table.at("KS"))
    assert str(table.table.chosen[0].card) == "KS" and table.moves == []


def test_any_foundation_takes_a_card_that_goes_home():
    for number in range(4):
        table = opened()
        table.tap(table.at("JH"))
        table.tap(table.table.frame.foundations[number].centre)
        assert table.moves[0].startswith("JH")


def test_a_drag_still_moves_and_a_key_or_an_undo_puts_the_card_back():
    table = opened(game_text("russian", 17))
    first, second = winning_line("russian", 17)[:2]
    table.make(first)
    assert table.moves == [str(first)]
    for other in (lambda: table.press(Key("left")), lambda: table.execute(Action.UNDO)):
        table.tap(table.at(second.card))
        assert table.table.chosen
        other()
        assert not table.table.chosen


@pytest.mark.parametrize("game", ["russian", "yukon", "two-pack"])
def test_every_game_is_played_by_taps(game):
    table = opened(game_text(game, 17))
    for _ in range(3):
        before, rules = table.position, table.game.rules
        move = next((move for move in rules.legal_moves(before) if move.card), None)
        if move:
            by_taps(table, move)
            assert table.position != before
    assert table.game.history.can_undo


@pytest.mark.parametrize("mode", ["lessons", "puzzles"])
def test_a_task_is_solved_by_taps(mode):
    table = start(mode, two_taps=True, reduced_motion=True)
    for _ in range(9):
        if not table.mode.outcome:
            by_taps(table, table.mode.task.good_move(table.position))
    assert table.mode.outcome and not table.table.prompt.bar


def test_each_side_of_a_duel_holds_its_own_card_even_upside_down():
    table = duelling.opened((390, 844), two_taps=True)
    table.push("set_up", "face_to_face", "done")
    duelling.racing(table)
    assert table.view.seats[1].table.turned
    for points in zip(duelling.path(table, 0), duelling.path(table, 1), strict=True):
        assert not any(seat.game.history.can_undo for seat in table.mode.seats)
        for point in points:
            table.down(point)
            table.up(point)
    assert all(seat.game.history.can_undo for seat in table.mode.seats)
