"""Cards shown where the game does not have them: a trap's story, and a line played out."""

import pygame
import pytest

from game.rules.cards import read_card
from game.rules.position import column
from game.solver.analysis.traps import Lookahead
from game.ui.table.prompt import Preview, Prompt
from game.ui.table.stories import trap_prompt
from game.ui.toolkit.commands import Action
from tests.driver import LARGE, SMALL, Driver
from tests.listener import Listener
from tests.support import game_text

KING_TRAP = game_text("russian", 17016, ["AH-F", "2H-F", "AD-F"])
PLAIN = {"call_traps": False, "ask_before_help": False}


def showing_the_trap(size=SMALL, buttons=("bar_close",), make=Driver, **settings):
    table = make(KING_TRAP, size, **PLAIN, **settings)
    rules, position = table.game.rules, table.position
    move = rules.move_to(position, read_card("KC"), column(0))
    refutation = Lookahead(table.game.history.view).refutation(move)
    return table, trap_prompt(rules, position, move, refutation, buttons)


def show(table, prompt):
    table.notices.dismiss()
    table.view.prompter.said = prompt
    table.update()
    table.settle()


def pile_of(table, card):
    return table.table.animator.placement[read_card(card)].pile


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_story_waits_at_each_step_for_the_player_and_the_cards_return(reduced_motion):
    table, prompt = showing_the_trap(reduced_motion=reduced_motion)
    before = table.position
    show(table, prompt)
    table.wait(9)
    assert "That takes the space that K♠ needs." in table.words
    assert (pile_of(table, "KC"), pile_of(table, "TS")) == (column(0), column(1))
    assert table.table.marks.arrows == ((read_card("KS"), read_card("KC")),)
    assert all(sprite.opacity == 1 for sprite in table.scene.sprites)
    assert not table.table.moving
    place, told = table.control("bar_step").box, []
    for _ in range(4):
        table.push("bar_step")
        told.append(table.table.prompt.bar.text)
        assert table.control("bar_step").box == place
    assert told == [
        "Then the only move is 10♠ onto J♠.",
        "Then the only move is 7♦ onto 8♦.",
        "Now no move is left.",
        "That takes the space that K♠ needs.",
    ]
    show(table, Prompt())
    assert (pile_of(table, "KC"), table.position) == (column(4), before)


@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844), (844, 390), (800, 480), (720, 1280)])
@pytest.mark.parametrize("text_size", [100, 200])
def test_the_box_holds_its_words_and_buttons_clear_of_the_cards(size, text_size):
    buttons = "bar_practise", "bar_try_again"
    table, prompt = showing_the_trap(size, buttons, reduced_motion=True, text_size=text_size)
    show(table, prompt)
    frame, scene = table.table.frame, table.scene
    parts = [node.box for node in scene.buttons if node.name.startswith("bar_")]
    assert len(parts) == 3 and all(min(box.size) >= frame.viewport.button for box in parts)
    parts += [node.box for node in scene.nodes if node.label == prompt.bar.text]
    assert all(frame.bar.union(box) == frame.bar for box in parts)
    assert not any(a.overlap(b) for a in parts for b in parts if a is not b)
    assert not any(frame.bar.overlap(s.visible) for s in table.table.animator.placement.values())
    assert scene.cut_short == []


def test_a_story_is_turned_by_a_finger_and_by_its_key(rig):
    table, prompt = showing_the_trap(make=rig)
    show(table, prompt)
    table.push("bar_step")
    table.key(pygame.K_w)
    assert table.table.prompt.bar.text == prompt.story[2].text


def test_a_touch_on_an_imagined_card_only_brings_the_cards_back():
    table, prompt = showing_the_trap()
    before, spot = table.position, table.at("KC")
    show(table, prompt)
    table.tap(spot)
    table.settle()
    assert (table.position, pile_of(table, "KC")) == (before, column(4))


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
    assert table.table.previewer.imagining
    assert not table.table.animator.placement[position.beneath(move.card)].face_up
    table.wait(2)
    assert not table.table.previewer.imagining


def test_a_story_is_heard_a_step_at_a_time():
    table, prompt = showing_the_trap()
    listener = Listener(table)
    show(table, prompt)
    table.wait(1)
    assert "That takes the space that king of spades needs." in listener.heard()[-1]
    assert "ten of spades onto jack of spades" in listener.press("w")


def test_hint_show_me_and_the_review_tell_a_lost_game_alike():
    told = "Move 1 (9♠) lost the game: that buries 4♠ under the 5♠ it needs."
    for ask in (Action.HINT, Action.SHOW_ME, Action.REVIEW):
        table = Driver("37325336", SMALL, reduced_motion=True, **PLAIN)
        for card in ("9S", None):
            legal = table.game.rules.legal_moves(table.position)
            table.make(next(move for move in legal if card in (None, str(move.card))))
        table.execute(ask)
        assert (table.table.prompt.bar.text, table.table.prompt.revealed) == (told, False)
        assert table.table.marks.arrows == ((read_card("4S"), read_card("5S")),)
