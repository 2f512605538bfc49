import random
from collections import Counter

import pytest

from build import last_deals as mining
from game.catalogue import engine_for
from game.notation.transcript import Transcript
from game.rules.deals import Deal
from game.rules.two_pack import GATHER, TWO_PACK
from game.solver.analysis.ways import has_vacancy, way_to
from game.solver.puzzles.last_deals import last_deals
from game.text.review import comment, summary

ENGINE = engine_for(TWO_PACK)
SAMPLE = random.Random(1).sample(last_deals(), 4)


def blocking_move(position):
    """The first of the moves after which no column can be emptied."""
    moves = TWO_PACK.legal_moves(position)
    return next(m for m in moves if way_to(TWO_PACK.apply(position, m), has_vacancy) is None)


def test_every_puzzle_holds_both_packs_and_no_vacancy():
    for puzzle in last_deals():
        position = puzzle.position
        assert len(set(position.all_cards())) == 104
        assert set(Counter(map(str, position.all_cards())).values()) == {2}
        assert all(position.columns)


@pytest.mark.parametrize("puzzle", SAMPLE)
def test_a_puzzle_takes_its_length_and_the_solver_agrees_about_both_ends(puzzle):
    position = puzzle.position
    way = way_to(position, has_vacancy)
    assert len(way) == puzzle.length
    assert ENGINE.solve(TWO_PACK.replay(position, way)).verdict == "winnable"
    assert ENGINE.solve(TWO_PACK.apply(position, blocking_move(position))).verdict == "unwinnable"


def test_mining_gives_a_listed_puzzle_again():
    assert next(mining.puzzles_in(SAMPLE[0].deal)) == SAMPLE[0]


@pytest.mark.parametrize("puzzle", SAMPLE)
def test_the_review_names_the_move_that_blocked_the_last_deal(puzzle):
    start = puzzle.position
    moves = [blocking_move(start)]
    for _ in range(2):
        moves += TWO_PACK.legal_moves(TWO_PACK.replay(start, moves))[:1]
    review = ENGINE.review(start, moves)
    assert [judged.mark for judged in review.moves] == ["mistake"] + ["lost"] * (len(moves) - 1)
    assert summary(review) == f"Move 1 of the last deal blocked it: {moves[0].card}."
    better = review.moves[0].better.move
    assert str(better.card) in comment(review.moves[0])
    assert ENGINE.solve(TWO_PACK.apply(start, better)).verdict == "winnable"


def test_no_move_is_blamed_for_a_last_deal_that_fell_blocked():
    blocked = (TWO_PACK.apply(p.position, blocking_move(p.position)) for p in last_deals())
    start = next(position for position in blocked if TWO_PACK.legal_moves(position))
    review = ENGINE.review(start, TWO_PACK.legal_moves(start)[:1])
    assert (review.losing_move, "blocked as it fell" in summary(review)) == (None, True)


def test_only_the_last_deal_is_reviewed():
    game = Transcript.of_deal(TWO_PACK, Deal(3))
    while game.position.gathers < 2 or game.position.pack:
        assert game.reviewed_part() is None
        move = TWO_PACK.dealing_move(game.position) or GATHER
        game = game.continued([("test", str(move))])
    fallen, move = game.position, TWO_PACK.legal_moves(game.position)[0]
    part = game.continued([("test", str(move))]).reviewed_part()
    assert (game.reviewed_part(), part.start, part.moves) == (None, fallen, (move,))
