"""Pads and joysticks, through SDL's own events and the real loop."""

import pytest

from game.app.shell import Opening
from game.text import controls
from game.text.message import Message
from game.ui.toolkit.commands import OpenPage
from tests.driver import LARGE, SMALL
from tests.frontends.virtual_pad import KINDS, VirtualPad
from tests.support import board_text, game_text, winning_line

UPRIGHT = 390, 844


@pytest.fixture(autouse=True)
def without_focus(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")


@pytest.mark.parametrize("kind", KINDS)
def test_a_deal_is_won_with_a_stick_and_one_button_in_few_presses(rig, kind):
    table, line = rig("17", SMALL, reduced_motion=True), winning_line("russian", 17)
    pad, presses = VirtualPad(table, kind), []
    while not table.position.won:
        presses.append(pad.make(line[len(table.moves)]))
    assert table.moves[: len(presses)] == [str(move) for move in line[: len(presses)]]
    assert sum(presses) < 2.5 * len(presses)


def test_the_stick_stops_at_every_card_that_can_move_and_at_no_other(rig):
    table = rig(game_text("yukon", 3))
    pad, stops = VirtualPad(table), set()
    for _ in range(12):
        pad.push("left")
        stops.add(table.table.cursor.card(table.position))
    assert stops == {move.card for move in table.game.rules.legal_moves(table.position)}


def test_a_card_with_two_places_is_picked_up_and_can_be_put_back(rig):
    table = rig(board_text("yukon", "[AS] 7H", "8S", "8C", "[2S] KD", "KS", "KH", "KC"))
    pad = VirtualPad(table, "stick")
    pad.push("right", "a", "b")
    assert (table.moves, table.pages, table.table.cursor.drops) == ([], [], [])
    pad.push("a", "right", "a")
    assert table.moves[0] == "7H-3"


@pytest.mark.parametrize("size", [SMALL, LARGE, UPRIGHT])
def test_undo_is_one_push_down_and_the_cards_one_more(rig, size):
    table = rig("17", size)
    pad = VirtualPad(table, "stick")
    pad.make(winning_line("russian", 17)[0])
    pad.push("down", "a")
    assert table.moves == []
    pad.push("down", "a")
    assert len(table.moves) == 1


def test_a_pads_own_buttons_undo_redo_hint_and_open_the_menu(rig):
    table = rig("17")
    pad = VirtualPad(table)
    pad.make(winning_line("russian", 17)[0])
    pad.push("lb")
    assert table.moves == []
    pad.push("rb")
    assert len(table.moves) == 1
    pad.push("b")
    assert table.pages and table.display.focused
    pad.push("b", "y")
    table.wait(1)
    assert not table.pages and table.game.helps


def test_a_stick_that_trembles_or_slips_into_a_corner_presses_once(rig):
    table = rig(game_text("yukon", 3))
    pad, cursor = VirtualPad(table, "stick"), table.table.cursor
    pad.push("a")
    pad.lean(0, 21000)
    reached = cursor.card(table.position)
    for axis, value in ((0, 18000), (0, 22000), (1, 30000), (0, 17000), (1, 0), (0, 0)):
        pad.lean(axis, value)
    assert (cursor.card(table.position), table.display.focused) == (reached, "")


def test_a_pad_that_goes_while_it_is_held_lets_go_and_another_plays_on(rig):
    table, line = rig("17"), winning_line("russian", 17)
    pad = VirtualPad(table)
    for move in line[:3]:
        pad.make(move)
    pad.hold("lb")
    pad.unplug()
    table.wait(2)
    assert len(table.moves) == 2
    VirtualPad(table, "hat").make(line[2])
    assert len(table.moves) == 3


def test_two_pads_play_a_duel_and_one_that_is_plugged_in_again_keeps_its_seat(rig):
    table = rig(Opening("duel"), reduced_motion=True)
    pads, duel = [VirtualPad(table), VirtualPad(table, "stick")], table.mode

    def solve(side):
        seat, before = duel.seats[side], list(duel.points)
        table.wait(0.5)
        while list(duel.points) == before:
            if seat.takes_moves:
                pads[side].make(
                    seat.task.good_move(seat.game.position), table.view.seats[side].table
                )
            table.step(0.1)
        return [now > then for now, then in zip(duel.points, before, strict=True)]

    table.push("start")
    table.wait(4)
    assert (solve(1), solve(0)) == ([False, True], [True, False])
    pads[0].unplug()
    assert not any(seat.takes_moves for seat in duel.seats)
    pads[0] = VirtualPad(table, "hat")
    pads[1].push("a")
    table.wait(4)
    assert solve(0) == [True, False]


def test_one_press_wakes_the_kiosk_and_the_next_makes_the_guides_first_move(rig):
    kiosk = rig()
    stick = VirtualPad(kiosk, "stick")
    stick.push("a")
    kiosk.wait(1)
    assert kiosk.kiosk.visit and not kiosk.moves
    stick.push("a")
    assert kiosk.moves


def test_hints_follow_the_device_last_used(rig):
    hint, table = controls.ByDevice(Message("Touch"), Message("Press")), rig("17")
    pad = VirtualPad(table)
    assert hint() == "Touch"
    pad.push("right")
    assert (hint(), table.notices.current) == ("Press", controls.PAD_HINT())
    table.execute(OpenPage.MENU)
    table.tap((2, 2))
    assert hint() == "Touch"
