import pygame
import pytest

from game.catalogue import GAMES
from game.rules.cards import read_card
from game.rules.position import foundation
from tests.driver import SMALL
from tests.support import best_move, board_text, game_text, winning_line

BOARD = board_text("russian", "9C 7H 2C 4D", "8H", "5S AS", "[3C] QD", "6D 5C")
CROWDED = board_text("russian", "9C 7H 2C 4D 2D 3D 5D 6D 7D 9D TD JD 2S 3S 4S 6S 7S 8S 9S TS", "8H")
TWINS = board_text("yukon", "QC 7H", "8S", "8C")


def click(rig, point):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        rig.post(kind, pos=point, button=1, touch=False)
    rig.step()


def at_rest(rig):
    rig.settle()
    animator = rig.table.animator
    return all(
        pose.box == animator.placement[pose.card].box
        for pose in animator.motion.poses(animator.now) + animator.motion.held
    )


@pytest.mark.parametrize("press", [click, lambda rig, point: rig.tap(point)])
def test_one_press_moves_one_block_once(rig, press):
    table = rig(BOARD)
    press(table, table.at("7H"))
    assert table.moves == ["7H-2"]


def test_a_touch_on_the_felt_within_twelve_pixels_takes_the_movable_card(rig):
    table = rig(BOARD, SMALL)
    card = table.table.animator.placement[read_card("AS")].visible
    table.tap((card.centre[0], card.bottom + 14))
    assert table.moves == []
    table.tap((card.centre[0], card.bottom + 11))
    assert table.moves == ["AS-F"]


def test_a_drag_marks_its_targets_and_decides_between_them(rig):
    table = rig(TWINS)
    table.down(table.at("7H"))
    table.move(table.at("8C"))
    assert [str(move) for move in table.table.gesture.drops] == ["7H-2", "7H-3"]
    table.up(table.at("8C"))
    assert table.moves == ["7H-3"]


def test_a_near_miss_is_forgiven_and_a_far_one_springs_back(rig):
    table = rig(BOARD)
    lanes = table.table.animator.frame.lanes
    table.drag(table.at("7H"), lanes[4].centre)
    table.drag(table.at("7H"), lanes[0].centre)
    assert table.moves == []
    assert at_rest(table)
    table.drag(table.at("7H"), (lanes[2].x + 10, 300))
    assert table.moves == ["7H-2"]


def test_an_ace_goes_to_the_foundation_it_is_dropped_on(rig):
    table = rig(BOARD)
    table.drag(table.at("AS"), table.table.animator.landing(foundation(2)).centre)
    assert table.moves == ["AS-F3"]


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("5C", "5♣ needs 6♣, which is face down"),
        ("3C", "That card is face down"),
        ("5S", "5♠ needs 6♠, which is face down"),
    ],
)
def test_a_card_that_cannot_move_says_why(rig, card, words):
    table = rig(BOARD)
    x, y = table.at(card)
    table.tap((x, y - 5))
    assert words in table.words
    assert (table.moves, table.table.prompt.marks.cards) == ([], ())
    assert "refuse" in table.ear.heard


def test_a_covered_partner_lights_up(rig):
    table = rig(board_text("russian", "7H", "8H 2C"))
    table.tap(table.at("7H"))
    assert table.table.prompt.marks.cards == ((read_card("8H"), "target"),)


def test_a_finger_that_brushes_the_screen_during_a_tap_is_ignored(rig):
    table = rig(BOARD)
    table.down(table.at("7H"), finger=50)
    table.down(table.at("AS"), finger=51)
    table.up(table.at("AS"), finger=51)
    assert table.moves == []
    table.up(table.at("7H"), finger=50)
    assert table.moves == ["7H-2"]


@pytest.mark.parametrize(
    "interrupt", [lambda r: r.post(pygame.WINDOWFOCUSLOST), lambda r: r.resize((500, 700))]
)
def test_an_interrupted_drag_is_cancelled(rig, interrupt):
    table = rig(BOARD)
    table.down(table.at("7H"))
    table.move(table.at("8H"))
    interrupt(table)
    table.step()
    table.up(table.at("8H"))
    assert table.moves == []
    assert at_rest(table)
    table.tap(table.at("AS"))
    assert table.moves == ["AS-F"]


def test_input_is_taken_in_mid_flight(rig):
    table = rig("17")
    table.tap(table.at("AH"))
    assert table.table.animator.busy
    table.push("undo", "redo")
    table.tap(table.at("2H"))
    assert table.moves == ["AH-F", "2H-F"]
    assert at_rest(table)


def test_holding_spreads_a_crowded_column_and_moves_nothing(rig):
    table = rig(CROWDED, SMALL)
    point, before = table.at("7H"), table.table.animator.placement[read_card("7H")].strip
    table.down(point)
    table.wait(1)
    assert table.table.animator.placement[read_card("7H")].strip > before
    table.up(point)
    assert table.moves == []
    assert table.table.animator.placement[read_card("7H")].strip == before


def test_holding_undo_repeats_it_until_let_go(rig):
    table = rig(game_text("russian", 17, winning_line("russian", 17)[:20]))
    button = table.control("undo").box.centre
    table.down(button)
    table.wait(1)
    table.up(button)
    left = len(table.moves)
    table.wait(1)
    assert len(table.moves) == left == 15


def test_shortcuts(rig):
    table = rig(BOARD + "\nmoves: 7H-2 AS-F")
    table.key(pygame.K_z, pygame.KMOD_LCTRL)
    table.key(pygame.K_z, pygame.KMOD_LGUI)
    assert table.moves == []
    table.key(pygame.K_y, pygame.KMOD_LCTRL)
    table.key(pygame.K_z, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    assert len(table.moves) == 2
    table.key(pygame.K_F1)
    assert "The aim" in table.words
    table.key(pygame.K_ESCAPE)
    table.post(pygame.KEYDOWN, key=ord("т"), scancode=pygame.KSCAN_N, mod=0)
    table.step()
    assert table.game.history.deal is not None


@pytest.mark.parametrize("game", ["yukon", "two-pack"])
@pytest.mark.slow
def test_a_whole_game_by_keyboard(rig, game):
    table = rig(game_text(game, 17), SMALL, reduced_motion=True)
    cursor, plain = table.table.cursor, table.pixels()
    table.key(pygame.K_RIGHT)
    assert table.pixels() != plain
    while not table.position.won:
        move = best_move(table.mode)
        if move.card is None:
            table.key(pygame.K_g)
            continue
        for _ in range(GAMES[game].column_count):
            table.key(pygame.K_LEFT)
            if cursor.column(table.position) == table.position.find(move.card)[0]:
                break
        while (card := cursor.card(table.position)) != move.card:
            table.key(pygame.K_DOWN if move.card in table.position.block(card) else pygame.K_UP)
        table.key(pygame.K_SPACE)
        for _ in range(cursor.drops.index(move)):
            table.key(pygame.K_RIGHT)
        table.key(pygame.K_RETURN)
        assert table.game.history.turns[-1].moves[0] == move


def test_pages_by_keyboard(rig):
    table = rig("17")
    table.key(pygame.K_ESCAPE)
    for name in ("more", "keypad"):
        for _ in table.scene.buttons:
            if table.display.focused != name:
                table.key(pygame.K_RIGHT)
        table.key(pygame.K_RETURN)
    for key in (pygame.K_4, pygame.K_8, pygame.K_BACKSPACE, pygame.K_KP7, pygame.K_KP_ENTER):
        table.key(key)
    assert "#47" in table.words
    assert not table.pages
