"""The four arrows are all that a stick has, so they must lead to every button of every mode."""

import pytest

from game.app.shell import Opening
from game.modes.registry import MODES
from game.ui.toolkit.commands import OpenPage
from game.ui.toolkit.input import Key, KeyChange
from tests.driver import LARGE, SMALL, Driver


def reached(table, pad):
    """Down until it is among the buttons, and then round them to the right."""
    names = set()
    for way in ["down"] * 20 + ["right"] * 70:
        if way == "right" or not table.display.focused:
            for down in (True, False):
                table.stack.send(KeyChange(Key(way), down, pad=pad))
        if way == "right" and table.display.focused in names:
            break
        names |= {table.display.focused} if way == "right" else set()
    return names


def usable(table):
    return {button.name for button in table.display.usable_buttons()}


@pytest.mark.parametrize(("size", "pad"), [(SMALL, None), (LARGE, 0), ((390, 844), 0)])
@pytest.mark.parametrize("mode", MODES)
def test_arrows_reach_every_button_of_a_mode(mode, size, pad):
    table = Driver(Opening(mode), size, reduced_motion=True)
    table.wait(1)
    assert reached(table, pad) == usable(table) != set()


@pytest.mark.parametrize("page", OpenPage)
def test_arrows_reach_every_button_of_a_page(page):
    table = Driver("17", SMALL, reduced_motion=True)
    table.execute(page)
    assert reached(table, pad=0) == usable(table) != set()


def test_the_keyboard_stops_at_every_column_on_a_card_that_can_move_if_there_is_one():
    table = Driver("17")
    movable = {move.card for move in table.game.rules.legal_moves(table.position)}
    stops = []
    for _ in table.position.columns:
        table.press(Key("right"))
        stops.append(table.table.cursor.card(table.position))
    assert stops[0] in movable
    for cards in table.position.columns:
        assert set(stops) & (movable.intersection(cards) or {cards[-1]})
