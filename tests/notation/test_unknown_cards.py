import pytest

from game.notation.parser import read_game, read_seen_game
from game.notation.transcript import board_lines
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.text.errors import InputError, worded

START = RUSSIAN.start(Deal(17))
KNOWN = "\n".join(board_lines(START))


def board(mark="??", opening="", closing=""):
    return "\n".join(
        f"{hidden + 1}: {opening * bool(hidden)}{' '.join([mark] * hidden)}{closing * bool(hidden)}"
        f" {' '.join(map(str, cards[hidden:]))}  # a note"
        for hidden, cards in enumerate(START.columns)
    )


@pytest.mark.parametrize("mark", ["??", "##", "XX", "xx", "?"])
@pytest.mark.parametrize("brackets", [("", ""), "[]", "<>"])
def test_unknown_cards_give_the_players_view(mark, brackets):
    seen = read_seen_game("## My table\n" + board(mark, *brackets))
    assert (seen.rules, seen.deal, seen.view) == (RUSSIAN, None, View.of(START))
    with pytest.raises(InputError, match=r"needs the cards, and 21 .* advise"), worded():
        read_game(board(mark, *brackets))


def test_moves_may_follow_until_one_turns_an_unknown_card():
    played = read_game("deal: 17\nmoves: AH-F 2H-F").position
    assert read_seen_game(board() + "\nmoves: AH-F 2H-F").view == View.of(played)
    columns = "home: KS KH KD 9C\n1: {} TC\n2: ?? ?? JC\nmoves: TC-F"
    with pytest.raises(InputError, match="move 1, 'TC-F': this turns an unknown"), worded():
        read_seen_game(columns.format("??").replace("?? ??", "??"))
    known = read_seen_game(columns.format("[9C]").replace("KD 9C", "KD 8C").replace("TC-F", "TC-2"))
    assert (known.view.face_down[:2], len(known.unknown)) == ((0, 2), 2)


def test_a_lone_unknown_card_is_the_one_left_over():
    assert read_game(KNOWN.replace(f"[{START.columns[1][0]}]", "??")).start == START


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (board().replace("7: ??", "7:"), "number 20, but those not named number 21"),
        (board().replace("1:  TD", "1: TD ??"), "line 1: an unknown card lies on the face-up TD"),
        (board().replace("1:  TD", "1: ??"), "line 1: the last card of a column lies face up"),
        ("home: ??\n" + board(), "line 1: a foundation has no face-down card"),
    ],
    ids=lambda value: value[:20],
)
def test_unknown_cards_that_cannot_be(text, message):
    with pytest.raises(InputError, match=message), worded():
        read_seen_game(text)
