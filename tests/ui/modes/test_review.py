import pygame
import pytest

from game.layout.geometry import Box
from game.modes.review import signs
from game.rules.russian import RUSSIAN
from game.ui.toolkit.commands import Action
from tests import oracle
from tests.driver import LARGE, SMALL, Driver
from tests.support import game_text, random_moves
from tests.ui.modes.playing import win

MOVES = random_moves(RUSSIAN, 17, 99, 3)


def lost(size=SMALL, make=Driver):
    table = make(game_text("russian", 17), size, reduced_motion=True, ask_before_help=False)
    for move in MOVES:
        table.make(move)
    return table


@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844)])
def test_a_loss_opens_on_the_move_that_lost_and_play_goes_on_from_there(size):
    table = lost(size)
    key = table.game.key
    table.push("bar_review")
    number = len(table.moves) + 1
    said = table.table.prompt.bar.text
    assert said.startswith(f"Move {number} (K♣) lost the game: that takes the space that K")
    assert {button.label for button in table.scene.buttons if button.name != "deal"} == {
        *("Close", "Back", "Forward", "Try again")
    }
    table.push("later", "earlier")
    assert table.table.prompt.bar.text == said
    while not table.table.prompt.bar.text.startswith("Better:"):
        table.push("later")
        assert (len(table.moves), table.scene.cut_short) == (number - 1, [])
    ((better, _),), ((place, _),) = table.table.marks.blocks, table.table.marks.piles
    assert oracle.is_winnable(table.position.moved(better, place), "russian", True)
    table.push("try_again")
    assert (table.game.key, len(table.moves)) == (key, number - 1)
    assert oracle.is_winnable(table.position, "russian", True)
    assert not oracle.is_winnable(RUSSIAN.apply(table.position, MOVES[number - 1]), "russian", True)
    assert table.game.helped


@pytest.mark.parametrize(
    "deal", [17, *(pytest.param(n, marks=pytest.mark.slow) for n in (90, 9687548))]
)
def test_every_comment_fits_the_small_stage(deal):
    for seed in range(2):
        moves = " ".join(map(str, random_moves(RUSSIAN, deal, 99, seed)))
        table = Driver(
            f"deal: {deal}\nmoves: {moves}", SMALL, reduced_motion=True, ask_before_help=False
        )
        table.stack.send(Action.REVIEW)
        table.settle()
        while table.control("earlier").command:
            table.push("earlier")
        while table.control("later").command:
            table.push("later")
            assert table.control("try_again").command and table.scene.cut_short == []
        assert len(table.moves) == len(moves.split()) - 1


def test_the_strip_is_scrubbed_by_finger_and_keys_and_no_card_can_be_moved(rig):
    table = lost(make=rig)
    table.push("bar_review", "earlier")
    strip = next(node.box for node in table.scene.nodes if node.name == "strip")
    table.down((strip.x + 1, strip.centre[1]))
    assert table.moves == []
    table.move((strip.right + 30, 20))
    table.up((strip.right + 30, 20))
    assert len(table.moves) == len(MOVES) - 1
    table.key(pygame.K_LEFT)
    table.tap(table.at(MOVES[-2].card))
    assert len(table.moves) == len(MOVES) - 2
    table.key(pygame.K_ESCAPE)
    assert (len(table.moves), "No moves left" in table.words) == (len(MOVES), True)


def test_a_win_is_reviewed_without_becoming_a_helped_one():
    table = Driver("17", SMALL)
    win(table)
    table.push("won_review")
    assert "You won" in table.table.prompt.note
    table.push("close")
    assert "You won!" in table.words


def test_a_finished_game_is_reviewed_from_the_record():
    table = lost()
    table.push("bar_new", "menu", "more", "statistics", "tab_recent", "review_17")
    assert "Review | #17" in table.words
    table.push("try_again")
    assert (str(table.game.history.deal), bool(table.moves)) == ("17", True)


def test_signs_on_a_crowded_strip_keep_apart_and_a_mistake_keeps_its_own():
    marks = [*["only"] * 9, "mistake", *["lost"] * 10]
    placed = signs(marks, Box(0, 0, 60, 20).across(len(marks)), 7)
    assert [(mark, box.x) for mark, box in placed] == [
        ("mistake", 25),
        ("only", -2),
        ("only", 7),
        ("only", 16),
    ]
