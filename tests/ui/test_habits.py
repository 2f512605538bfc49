"""What hands do without thinking must not make a move, or keep one from being made."""

import math

import pygame
import pytest

from game.rules.russian import RUSSIAN
from tests.driver import LARGE, SMALL, Driver
from tests.support import board_text, game_text, random_moves, winnable_deals

BOARD = board_text("russian", "9C 7H 2C 4D", "8H", "5S AS", "[3C] QD", "6D 5C")
FELT = 150, 250


def double_tap(table, point, gap=0.12, shift=(0, 0)):
    table.down(point)
    table.up(point)
    table.wait(gap, gap / 2)
    second = point[0] + shift[0], point[1] + shift[1]
    table.down(second)
    table.up(second)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_double_tap_is_one_move(size):
    for number in sorted(winnable_deals())[:40]:
        played = random_moves(RUSSIAN, number, number % 9)
        table = Driver(game_text("russian", number, played), size, coach="off")
        table.settle()
        history = table.game.history
        for move in RUSSIAN.legal_moves(table.position)[:1]:
            before = history.cursor
            double_tap(table, table.at(move.card), 0.1 + number % 4 / 10, (number % 7 - 3, -3))
            assert history.cursor == before + 1
            assert not table.table.prompt.note


def test_fast_play_elsewhere_and_slow_play_in_place_are_kept():
    table = Driver(board_text("russian", "2S AS", "2H AH"), SMALL)
    for card in ("AS", "AH"):
        table.down(point := table.at(card))
        table.up(point)
    table.wait(0.6)
    table.down(point)
    table.up(point)
    assert table.moves == ["AS-F", "AH-F", "2H-F"]


def test_the_second_press_may_still_drag():
    table = Driver(board_text("russian", "7H AS", "8H"), SMALL)
    table.tap(point := table.at("AS"))
    table.drag(point, table.at("8H"))
    assert table.moves == ["AS-F", "7H-2"]


def test_a_double_tap_on_undo_is_two_but_on_gather_or_a_menu_is_one():
    table = Driver(BOARD + "\nmoves: 7H-2 AS-F", SMALL)
    double_tap(table, table.control("undo").box.centre)
    assert table.moves == []
    table.wait(1)
    double_tap(table, table.control("menu").box.centre)
    assert len(table.pages) == 1
    table = Driver(game_text("two-pack", 3), SMALL, reduced_motion=True)
    double_tap(table, table.control("gather").box.centre)
    assert table.position.gathers == 1


def test_a_double_tap_that_closes_a_page_plays_no_card_beneath():
    table = Driver(BOARD, (1600, 670))
    point = table.at("7H")
    table.push("menu")
    double_tap(table, point)
    assert (table.pages, table.moves) == ([], [])


@pytest.mark.parametrize("rested", [0, 0.1, 2, 30])
@pytest.mark.parametrize("on", [FELT, "QD", "7H", "menu"])
def test_a_second_finger_plays_while_a_thumb_rests_and_wobbles(on, rested):
    table = Driver(BOARD, SMALL)
    x, y = on if on == FELT else table.control(on).box.centre if on == "menu" else table.at(on)

    def wobble(seconds):
        for step in range(round(seconds * 10)):
            table.touch("move", (x + 4 * math.sin(step), y + 4 * math.cos(step)), "thumb")
            table.step(0.1)

    table.down((x, y), "thumb")
    wobble(rested)
    table.tap(table.at("AS"))
    wobble(0.5)
    assert table.moves == ["AS-F"]
    table.up((x, y), "thumb")
    assert (table.moves, table.table.prompt.note) == (["AS-F"], "")


def test_a_palm_that_lands_during_a_drag_or_a_pause_in_it_loses_nothing():
    for pause in (0, 3):
        table = Driver(BOARD, SMALL)
        x, y = table.at("7H")
        table.down((x, y), "finger")
        table.move((x, y + 90), "finger")
        table.wait(pause)
        table.down(FELT, "palm")
        table.move(table.at("8H"), "finger")
        table.up(table.at("8H"), "finger")
        table.up(FELT, "palm")
        assert table.moves == ["7H-2"]


def test_two_thumbs_whose_taps_overlap_both_play():
    table = Driver(BOARD, SMALL)
    first, second = table.at("AS"), table.at("7H")
    table.down(first, 1)
    table.down(second, 2)
    table.up(first, 1)
    table.up(second, 2)
    assert table.moves == ["AS-F", "7H-2"]


@pytest.mark.parametrize("flickers", [False, True])
def test_a_contact_that_does_nothing_lets_the_kiosk_go_idle(flickers):
    kiosk = Driver(None, SMALL)
    kiosk.tap(FELT)
    kiosk.down(FELT, "thumb")
    for step in range(300):
        point = FELT[0] + step % 5, FELT[1]
        for phase in ("up", "down") if flickers else ("move",):
            kiosk.touch(phase, point, "thumb")
        kiosk.step(0.2)
    assert kiosk.game_screen is None


def test_a_tap_squarely_on_a_card_that_cannot_move_explains_that_card():
    table = Driver("9687548", SMALL)
    table.settle()
    table.tap((65, 43))
    assert (table.moves, table.table.prompt.note) == ([], "A King needs an empty column")
    table.tap((65, table.table.animator.placement[table.position.columns[1][3]].box.y - 2))
    assert table.moves == ["7C-5"]


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.slow
def test_the_middle_of_any_card_means_that_card(size):
    for number in range(1, 9):
        table = Driver(str(number), size, reduced_motion=True)
        movable = {move.card for move in RUSSIAN.legal_moves(table.position)}
        for card in set(table.position.all_cards()) - movable:
            table.tap(table.at(card))
        assert table.moves == []


@pytest.mark.parametrize(("seconds", "moves"), [(0.6, ["7H-2"]), (3, ["7H-2"]), (20, [])])
def test_a_slow_unsteady_press_plays_but_a_resting_one_does_not(seconds, moves):
    table = Driver(BOARD, SMALL)
    x, y = table.at("7H")
    table.down((x, y))
    table.wait(seconds)
    table.move((x + 6, y + 5))
    table.up((x + 2, y + 1))
    assert table.moves == moves


@pytest.mark.parametrize(
    ("card", "onto", "note"),
    [
        ("5C", "8H", "5♣ does not go on 8♥. 5♣ needs 6♣, which is face down"),
        ("7H", "5C", "7♥ does not go on 5♣. 7♥ can go where it is lit"),
        ("3C", "8H", "That card is face down"),
    ],
)
def test_an_illegal_drop_says_why(card, onto, note):
    table = Driver(BOARD, SMALL)
    table.drag(table.at(card), table.at(onto))
    assert (table.moves, table.table.prompt.note) == ([], note)


@pytest.mark.parametrize(
    "send",
    [
        lambda table: table.key(pygame.K_a),
        lambda table: table.post(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=3, touch=False),
    ],
)
def test_a_right_click_or_a_key_sends_every_safe_card_home_as_one_turn(rig, send):
    table = rig(board_text("yukon", "3S 2S AS", "AH", "AD", "", "", "", "9C"))
    for said in (False, True):
        send(table)
        table.step()
        assert sorted(table.moves) == ["2S-F", "AD-F", "AH-F", "AS-F"]
        assert ("No card can safely go home" in table.words) == said
    table.push("undo")
    assert table.moves == []


def test_a_dropped_file_and_a_paste_open_the_same_game_and_say_what_was_assumed(rig, tmp_path):
    text = "\n".join(" ".join(map(str, cards)) for cards in Driver("17").position.columns)
    (file := tmp_path / "board.txt").write_text(text)
    for kind, fields in ((pygame.DROPFILE, {"file": str(file)}), (pygame.DROPTEXT, {"text": text})):
        table = rig(game_text("yukon", 5), SMALL)
        table.post(kind, **fields)
        table.step()
        assert (table.game.rules.name, sum(table.position.face_down)) == ("yukon", 21)
        assert "taken as face down" in table.words
