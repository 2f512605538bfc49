"""Screens that may be held: upright ones, and phones lying down."""

from itertools import combinations, cycle

import pygame
import pytest

from game.app.shell import Opening
from game.layout.geometry import Viewport
from game.rules.russian import RUSSIAN
from game.rules.two_pack import TWO_PACK
from game.text.how_to_play import LESSONS
from game.ui.toolkit.commands import OpenMode
from tests.driver import Driver
from tests.support import game_text, random_moves, winning_line
from tests.ui.modes.playing import blunder, solve, start

SHORT_PHONE, PHONE, LYING = (360, 640), (390, 844), (844, 390)
UPRIGHT = [SHORT_PHONE, PHONE, (820, 1180), (1080, 1920), (1170, 2532, 3.0)]
HELD = [*UPRIGHT, LYING, (1688, 780, 2.0)]
IN_THE_TITLE = ("deal", "language")
LOST = game_text("russian", 17, random_moves(RUSSIAN, 17, 99, 3))
TOUR = (
    "menu home games previous door_puzzles previous mode_journey home more keypad previous "
    "settings tab_look tab_view tab_feel tab_sound previous "
    "statistics tab_recent tab_daily month_less previous help"
)


def assert_fit_for_thumbs(table):
    scene, viewport = table.scene, table.display.viewport
    assert scene.cut_short == []
    for button in scene.buttons:
        assert min(button.box.size) >= 44 * viewport.density, button.name
        assert viewport.box.union(button.box) == viewport.box, button.name
        if viewport.upright and not table.pages and button.name not in IN_THE_TITLE:
            assert button.box.y > 0.7 * viewport.height, button.name
    for one, other in combinations(scene.buttons, 2):
        assert not one.box.overlap(other.box), (one.name, other.name)


def dealt_in_two_rows(size=PHONE, make=Driver, **settings):
    table = make(game_text("two-pack", 3), size, reduced_motion=True, **settings)
    assert table.table.animator.frame.lanes_across == 6
    return table


@pytest.mark.parametrize("size", HELD)
def test_every_page(size):
    table = Driver(LOST, size, reduced_motion=True)
    table.game.begun = True
    for name in ["bar_new", *TOUR.split(), *["lesson_more"] * len(LESSONS["russian"])]:
        table.push(name)
        assert_fit_for_thumbs(table)
    assert table.scene.with_role("dialog")[0].box.h > 0.85 * size[1]


@pytest.mark.parametrize("size", [SHORT_PHONE, (1080, 1920), LYING])
def test_signing_at_a_kiosk(size):
    kiosk = Driver(None, size)
    kiosk.tap((20, 20))
    assert_fit_for_thumbs(kiosk)
    kiosk.push("skip")
    solve(kiosk)
    kiosk.mode.advance(200, True)
    kiosk.wait(5, 0.25)
    for name in ("won_again", "close", "won_sign", *"ABM", "done", "tab_classic"):
        assert_fit_for_thumbs(kiosk)
        kiosk.push(name)


@pytest.mark.parametrize("size", [SHORT_PHONE, LYING])
def test_a_duel(size):
    table = Driver(Opening("duel"), size)
    for name in ("set_up", "done", "start", "menu", "close", "new_duel"):
        assert all(min(button.box.size) >= 44 for button in table.scene.buttons)
        table.push(name)


@pytest.mark.parametrize("size", [SHORT_PHONE, LYING])
def test_the_pages_that_need_a_desktop(rig, size):
    table = rig("17", size)
    for name in ("menu", "help", "lesson_less", "previous", "more", "statistics", "tab_manage"):
        table.push(name)
        assert_fit_for_thumbs(table)


@pytest.mark.parametrize(("size", "left_handed"), list(zip(HELD, cycle([True, False]))))
def test_every_mode(size, left_handed):
    table = Driver(LOST, size, left_handed=left_handed, reduced_motion=True)
    for name in ("bar_review", "later", "earlier", "close", "menu", "show_me", "bar_back"):
        assert_fit_for_thumbs(table)
        table.push(name)
    for mode in (
        OpenMode("daily"),
        OpenMode("lessons"),
        OpenMode("journey", "1"),
        OpenMode("puzzles"),
    ):
        table.execute(mode)
        assert_fit_for_thumbs(table)
    blunder(table)
    assert_fit_for_thumbs(table)
    table.execute(OpenMode("rush"))
    assert_fit_for_thumbs(table)
    solve(table)
    table.mode.advance(200, True)
    table.wait(0.3)
    assert table.control("won_again")
    assert_fit_for_thumbs(table)


@pytest.mark.parametrize("size", UPRIGHT)
def test_a_new_deal_reaches_past_the_middle_with_strips_for_a_finger(size):
    animator, viewport = start("classic", size).table.animator, Viewport(*size)
    spots = [spot for spot in animator.placement.values() if spot.face_up]
    assert max(spot.box.bottom for spot in spots) > 0.6 * viewport.height
    assert min(spot.strip for spot in spots) >= 44 * viewport.density
    assert min(spot.band for spot in spots) >= 20 * viewport.density


@pytest.mark.parametrize(
    ("size", "left_handed"), [(SHORT_PHONE, True), ((1170, 2532, 3.0), False), ((820, 1180), False)]
)
@pytest.mark.slow
def test_a_game_in_two_rows_is_won_by_touch(size, left_handed):
    table = dealt_in_two_rows(size, left_handed=left_handed, by_hand=True)
    assert_fit_for_thumbs(table)
    for move in winning_line("two-pack", 3):
        if not table.position.won:
            expected = TWO_PACK.apply(table.position, move)
            table.make(move)
            assert table.position == expected or table.position.won
    assert table.position.won
    table.wait(1)
    assert_fit_for_thumbs(table)


def test_a_touch_means_the_card_under_it_in_either_row():
    table = dealt_in_two_rows(SHORT_PHONE)
    for cards in table.position.columns:
        for card, edge in ((cards[0], 1), (cards[-1], -1)):
            box = table.table.animator.placement[card].visible
            table.down((box.centre[0], box.centre[1] - edge * (box.h / 2 - 1)))
            assert table.table.gesture.card == card
            table.touch("cancel", box.centre)
            table.step()


@pytest.mark.parametrize("number", [0, 5, 6, 11])
def test_a_held_column_spreads_over_both_rows(number):
    table = dealt_in_two_rows(SHORT_PHONE)
    cards, animator = table.position.columns[number], table.table.animator
    table.down(table.at(cards[0]))
    table.wait(0.7)
    lane = animator.frame.lanes[number]
    assert all(animator.placement[card].strip >= 40 for card in cards)
    assert all(animator.placement[card].box.x == lane.x for card in cards)


def test_the_arrows_cross_between_the_rows(rig):
    table = dealt_in_two_rows(make=rig)
    columns, visited = table.position.columns, []
    table.table.cursor.go_to(0)
    for key in (pygame.K_RIGHT, pygame.K_DOWN, pygame.K_DOWN, *[pygame.K_UP] * 2):
        table.key(key)
        visited.append(table.table.cursor.card(table.position))
    upper, lower = columns[1], columns[7]
    assert visited == [upper[-1], lower[0], lower[1], lower[0], upper[-1]]


def test_the_bar_takes_its_room_from_the_lower_row():
    table = dealt_in_two_rows(SHORT_PHONE)
    animator, upper = table.table.animator, table.position.columns[0][-1]
    before = animator.placement[upper]
    table.push("menu", "show_me")
    assert table.table.prompt.bar
    assert_fit_for_thumbs(table)
    assert animator.placement[upper] == before
    assert not any(spot.visible.overlap(animator.frame.bar) for spot in animator.placement.values())
