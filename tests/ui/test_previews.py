"""Lines played out in see-through cards."""

import pytest

from game.rules.cards import read_card
from game.rules.position import column
from game.solver.analysis.traps import Lookahead
from game.ui.table.prompt import Bar, Preview, Prompt, preview_of_refutation
from tests.driver import SMALL, Driver
from tests.listener import Listener
from tests.support import game_text

KING_TRAP = game_text("russian", 17016, ["AH-F", "2H-F", "AD-F"])


def showing_the_trap(**settings):
    table = Driver(KING_TRAP, SMALL, **settings)
    move = table.game.rules.move_to(table.position, read_card("KC"), column(0))
    preview = preview_of_refutation(Lookahead(table.game.history.view).refutation(move), move)
    return table, Prompt(bar=Bar("A trap.", ("bar_close",)), preview=preview)


def show(table, prompt):
    table.view.prompter.said = prompt
    table.update()


def see_through(table):
    return [sprite for sprite in table.scene.sprites if sprite.opacity < 1]


def pile_of(table, card):
    return table.table.animator.placement[read_card(card)].pile


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_refutation_is_played_to_its_standstill_and_the_cards_return(reduced_motion):
    table, prompt = showing_the_trap(reduced_motion=reduced_motion)
    before = table.position
    show(table, prompt)
    table.wait(1)
    assert (pile_of(table, "KC"), pile_of(table, "TS")) == (column(0), column(1))
    table.wait(5)
    assert pile_of(table, "TS") == column(2)
    assert len(see_through(table)) == 6
    assert table.table.marks.cards == ((read_card("KS"), "bad"),)
    assert not table.table.moving
    show(table, Prompt())
    table.settle()
    assert (pile_of(table, "KC"), see_through(table), table.position) == (column(4), [], before)


def test_a_touch_on_a_see_through_card_only_brings_the_cards_back():
    table, prompt = showing_the_trap()
    before = table.position
    spot = table.at("KC")
    show(table, prompt)
    table.wait(6)
    table.tap(spot)
    table.settle()
    assert (table.position, see_through(table)) == (before, [])


def test_a_card_that_a_line_uncovers_stays_face_down():
    table = Driver(game_text("yukon", 5), SMALL)
    position = table.position
    move = next(
        move
        for move in table.game.rules.legal_moves(position)
        if (under := position.beneath(move.card)) and not position.is_face_up(under)
    )
    show(table, Prompt(preview=Preview((move,))))
    table.wait(2)
    assert see_through(table)
    assert not table.table.animator.placement[position.beneath(move.card)].face_up
    table.wait(2)
    assert not see_through(table)


def test_a_line_is_told_move_by_move():
    table, prompt = showing_the_trap()
    listener = Listener(table)
    show(table, prompt)
    table.wait(6)
    assert listener.heard()[-1] == (
        "A trap. Move by move: king of clubs to column 1. Ten of spades onto jack of spades. "
        "Ace of spades home. Seven of diamonds onto eight of diamonds."
    )
