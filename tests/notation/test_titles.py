import pytest

from game.notation.parser import read_game
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.yukon import YUKON
from game.text.errors import InputError, worded
from tests.notation.boards import cells, listed

BOARD = listed(cells(RUSSIAN.start(Deal(17))), "")


@pytest.mark.parametrize(
    "title",
    ["My Yukon game", "YUKON!", "yukon_3.txt", "Variant: Yukon (hard)", "## Yukon", "Пасьянс Юкон"],
)
def test_a_title_names_the_game(title):
    for rest in ("deal: 17", "17", BOARD):
        transcript = read_game(f"{title}\n{rest}")
        assert transcript.rules is YUKON
        assert [note.subject for note in transcript.notes] == ["yukon"]


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("Yukon #17", "yukon"),
        ("Yukon Solitaire, deal 17", "yukon"),
        ("Deal 17", "russian"),
        ("Two-pack Russian Patience\ndeal: 17", "two-pack"),
        ("Two packs (strict)\n#17", "two-pack-strict"),
        ("Freecell Solver output\ndeal: 17", "russian"),
        ("# game: yukon\ndeal: 17", "russian"),
        (": yukon\ndeal: 17", "yukon"),
        ("As dealt\ndeal: 17", "russian"),
        ("Harder than Yukon\ngame: russian\ndeal: 17", "russian"),
    ],
)
def test_titles_beside_a_number(text, game):
    transcript = read_game(text)
    assert (transcript.rules.name, transcript.deal) == (game, Deal(17))


@pytest.mark.parametrize("title", ["Yukon or Russian?", "Not Yukon", "My Klondike game"])
def test_a_title_that_leaves_a_doubt_needs_the_game_named(title):
    with pytest.raises(InputError, match=r"line 1: the title .* 'game: yukon'"), worded():
        read_game(f"{title}\ndeal: 17")
    assert read_game(f"{title}\ndeal: 17", YUKON).rules is YUKON


def test_a_title_is_not_overruled_in_silence():
    with pytest.raises(InputError, match="line 1: this is yukon, not russian"), worded():
        read_game("My Yukon game\ndeal: 17", RUSSIAN)


def test_two_deals_are_refused():
    with pytest.raises(InputError, match="line 2: a second deal"), worded():
        read_game("17\n18")
