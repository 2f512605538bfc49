"""The chain of a held card, and the next card of a touched foundation."""

import random

import pytest

from game.notation.transcript import board_lines
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from tests.driver import SMALL, Driver
from tests.listener import Listener
from tests.support import game_text

GAME = game_text("russian", 17016, ["AH-F", "2H-F", "AD-F"])


def hold(table, point):
    table.down(point)
    table.wait(0.8)
    table.up(point)
    return table.table.prompt


def lit(table):
    return [str(card) for card, _ in table.table.marks.cards]


def test_a_held_card_draws_its_chain_and_that_is_no_help():
    table = Driver(GAME, SMALL)
    prompt = hold(table, table.at("7D"))
    assert [(str(a), str(b)) for a, b in prompt.marks.arrows] == [("7D", "8D")]
    assert prompt.note == "7♦ needs 8♦, which lies under A♠"
    assert (len(table.moves), "hint" in table.game.helps) == (3, False)
    table.wait(5)
    assert not table.table.marks.arrows


def test_a_longer_hold_goes_on_through_the_chain_one_link_at_a_time():
    table, told = Driver(GAME, SMALL), []
    table.down(table.at("7D"))
    for _ in range(70):
        table.wait(0.1)
        told.append(table.table.prompt.note)
        assert len(table.table.marks.arrows) <= 1
    links = [*filter(None, dict.fromkeys(told))]
    assert [link.split(",")[0] for link in links[:2]] == [
        "7♦ needs 8♦",
        "A♠ needs 2♠",
    ]
    assert told[-1] == links[-1]


def test_a_held_card_that_can_move_lights_its_target_and_is_still_a_tap():
    table = Driver(GAME, SMALL)
    table.down(table.at("TS"))
    table.wait(0.8)
    assert [pile.number for pile, _ in table.table.marks.piles] == [2]
    table.up(table.at("TS"))
    assert table.moves[3] == "TS-3"


def test_space_draws_the_chain_and_a_reader_hears_it():
    table = Driver(GAME, SMALL)
    listener = Listener(table)
    listener.focus("card_7D_0")
    assert listener.press("space").startswith("Seven of diamonds needs eight of diamonds, which")
    assert listener.press("space").startswith("Ace of spades needs")


def test_a_foundation_lights_its_next_card_if_that_is_face_up():
    table = Driver(GAME, SMALL)
    hearts, diamonds, empty, _ = (box.centre for box in table.table.frame.foundations)
    table.tap(diamonds)
    assert (lit(table), table.table.prompt.note) == (["2D"], "2♦ goes here next")
    table.tap(hearts)
    assert (lit(table), table.table.prompt.note) == ([], "3♥ goes here next, but is not in sight")
    table.tap(empty)
    assert lit(table) == ["AS", "AC"]


@pytest.mark.slow
def test_neither_tells_how_the_face_down_cards_lie():
    view, told = View.of(RUSSIAN.start(Deal(9687548))), set()
    for seed in range(3):
        table = Driver("\n".join(board_lines(view.sample(random.Random(seed)))), SMALL)
        table.settle()
        stuck = [c for c in table.position.columns[6] if not RUSSIAN.drops(table.position, c)]
        told.add(tuple(hold(table, table.at(card)) for card in stuck))
    assert len(told) == 1
