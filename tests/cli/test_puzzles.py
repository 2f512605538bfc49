import json

import pytest

from game.cli import main
from game.notation.parser import read_game
from game.solver.puzzles.collection import listings, offered, puzzle_of


@pytest.mark.slow
def test_each_puzzle_is_listed_with_moves_that_win(capsys):
    assert main(["puzzles", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert len(listed) == len(listings())
    assert [each["id"] for each in listed if not each["retired"]] == [e.id for e in offered()]
    for puzzle in listed[::10]:
        keys = "game deal moves start solution rating id themes length luck retired"
        assert " ".join(puzzle) == (keys.replace(" start", "") if puzzle["deal"] else keys)
        game = read_game(puzzle.get("start") or f"deal: {puzzle['deal']}")
        game = game.continued([("moves", " ".join(puzzle["moves"]))])
        assert game.position.columns == puzzle_of(listings()[puzzle["id"]]).position.columns
        assert game.continued([("solution", " ".join(puzzle["solution"]))]).position.won


def test_the_plain_list_has_a_row_for_each_puzzle_in_play(capsys):
    assert main(["puzzles"]) == 0
    heading, *rows = capsys.readouterr().out.splitlines()
    assert heading.split() == ["Number", "Id", "Rating", "Moves", "Luck", "Themes"]
    assert [int(row.split()[0]) for row in rows] == list(range(1, len(offered()) + 1))
