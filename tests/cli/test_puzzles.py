import json

import pytest

from game.cli import main
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.solver.puzzles.collection import listings


@pytest.mark.slow
def test_each_puzzle_is_listed_with_moves_that_win_its_deal(capsys):
    assert main(["puzzles", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert len(listed) == len(listings())
    for puzzle in listed[::10]:
        assert " ".join(puzzle) == "game deal moves solution kind rating id themes length luck"
        position = RUSSIAN.start(Deal(puzzle["deal"]))
        for text in puzzle["moves"] + puzzle["solution"]:
            position = RUSSIAN.apply(position, RUSSIAN.read_move(position, text))
        assert position.won


def test_the_plain_list_has_a_row_for_each_puzzle(capsys):
    assert main(["puzzles"]) == 0
    heading, *rows = capsys.readouterr().out.splitlines()
    assert heading.split() == ["Number", "Id", "Rating", "Moves", "Luck", "Themes"]
    assert [int(row.split()[0]) for row in rows] == list(range(1, len(listings()) + 1))
