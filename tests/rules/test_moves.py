import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalogue import GAMES
from game.notation.parser import read_game
from game.rules.cards import read_card
from game.rules.errors import IllegalMoveError
from game.rules.russian import RUSSIAN
from game.rules.yukon import YUKON
from tests.support import board_text, random_walk


def tap(game, card, *columns, home=""):
    position = read_game(board_text(game, *columns, home=home)).position
    return str(GAMES[game].tap_move(position, read_card(card)))


@given(st.sampled_from(list(GAMES.values())), st.integers(1, 2**31 - 1), st.integers(0, 99))
def test_cards_are_conserved(rules, number, seed):
    walk = random_walk(rules, number, 150, seed)
    cards = sorted(walk[0].all_cards())
    assert len(set(cards)) == 13 * rules.foundation_count
    assert all(sorted(position.all_cards()) == cards for position in walk)


def test_a_king_that_starts_a_column_may_be_dragged_but_is_never_offered():
    position = read_game(board_text("russian", "KS 2H", "", "", "", "", "", "5C")).position
    assert RUSSIAN.status(position) == "stuck"
    assert RUSSIAN.tap_move(position, read_card("KS")) is None
    assert RUSSIAN.apply(position, RUSSIAN.read_move(position, "KS-2")).columns[1][0].rank == 13


def test_any_ace_opens_any_empty_foundation():
    position = read_game(board_text("russian", "AS", "2S", "AH") + "\nmoves: AS-F3 2S-F").position
    assert [len(pile) for pile in position.foundations] == [0, 0, 2, 0]
    with pytest.raises(IllegalMoveError):
        RUSSIAN.read_move(position, "AH-F3")


def test_a_tap_prefers_home():
    assert tap("russian", "2S", "2S", "3S", home="AS") == "2S-F"


def test_a_yukon_tap_keeps_a_card_that_another_waits_for():
    assert tap("yukon", "3S", "9C 3S", "4H", "2H 8C", home="2S") == "3S-2"
    assert tap("yukon", "3S", "9C 3S", "4H", "8C", home="2S") == "3S-F"


def test_a_yukon_tap_does_not_cover_a_card_that_can_go_home():
    assert tap("yukon", "3S", "9C 3S", "4H", "4D", home="3H") == "3S-3"


def test_a_yukon_card_is_safe_only_when_both_lower_cards_are_home():
    for home, safe in (("2S 2H 2D", "3S-F"), ("2S 2H AD", "None")):
        position = read_game(board_text("yukon", "3S", home=home)).position
        assert str(YUKON.safe_home_move(position)) == safe
