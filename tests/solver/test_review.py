from itertools import accumulate

import pytest

from game.catalogue import blind_engine_for
from game.jobs.runner import never
from game.jobs.work import Review
from game.notation.parser import read_game
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.text.review import comment, judgement, summary
from tests import oracle
from tests.support import board_text, game_text, random_moves, winnable_deals

ENGINE = blind_engine_for(RUSSIAN)


def reviewed(text):
    game = read_game(text)
    return Review(game.rules.name, game.start, game.moves).run(never)


def marks(review):
    return [judged.mark for judged in review.moves]


def test_a_loss_that_nothing_in_sight_refutes_is_only_a_worse_guess():
    review = reviewed(
        game_text("russian", 9687548, ["3S-4", "8H-6", "7C-5", "7S-4", "3H-5", "7D-4", "9C-1"])
    )
    assert marks(review) == ["safe", "safe", "mistake", "lost", "lost", "lost", "lost"]
    assert summary(review) == "Move 3 was a worse guess than 7S."
    assert comment(review.moves[2]) == "That buries 4H under the 5H it needs."
    assert judgement(review.moves[2]) == "7S had better odds."


def test_the_move_blamed_is_the_one_that_lost():
    losses = 0
    for number in sorted(winnable_deals())[:12]:
        start, moves = RUSSIAN.start(Deal(number)), random_moves(RUSSIAN, number, 25, number)
        review = ENGINE.review(start, moves)
        positions = list(accumulate(moves, RUSSIAN.apply, initial=start))
        index = len(moves) if review.losing_move is None else review.losing_move
        assert oracle.is_winnable(positions[index], "russian", home_first=True)
        assert set(marks(review)[:index]) <= {"forced", "only", "safe", "guess"}
        for position, judged in zip(positions[:index], review.moves, strict=False):
            assert (judged.mark == "forced") == (len(RUSSIAN.legal_moves(position)) == 1)
        if review.losing_move is not None:
            losses += 1
            assert not oracle.is_winnable(positions[index + 1], "russian", home_first=True)
            assert marks(review)[index] in ("mistake", "unlucky")
            assert set(marks(review)[index + 1 :]) <= {"lost"}
    assert losses >= 3


def test_whoever_takes_the_best_odds_and_loses_is_unlucky():
    for number in sorted(winnable_deals()):
        start = RUSSIAN.start(Deal(number))
        moves, _ = ENGINE.follow_advice(start)
        if not RUSSIAN.replay(start, moves).won:
            break
    review = ENGINE.review(start, moves)
    assert marks(review)[review.losing_move] == "unlucky"
    assert summary(review).startswith("Bad luck")
    before = RUSSIAN.replay(start, moves[: review.losing_move])
    assert ENGINE.advise(View.of(before)).best.move == moves[review.losing_move]


def test_no_move_is_blamed_for_a_deal_that_could_never_be_won():
    review = reviewed(game_text("russian", 1, random_moves(RUSSIAN, 1, 3)))
    assert set(marks(review)) == {"lost"}
    assert "could never be won" in summary(review)


@pytest.mark.parametrize("game", ["russian", "yukon"])
def test_moves_that_are_allowed_but_not_listed_are_safe(game):
    board = board_text(game, "KS", "KH", "", "", "", "", "KD", home="QS QH QD KC")
    review = reviewed(board + "\nmoves: KS-3 KS-F KH-F KD-F")
    assert marks(review) == ["safe", "safe", "safe", "forced"]
    assert summary(review) == "You won without a guess."


def test_a_game_with_no_moves_is_reviewed():
    assert "can still be won" in summary(reviewed(game_text("russian", 17)))


def test_a_review_can_be_cancelled():
    moves = tuple(random_moves(RUSSIAN, 17, 20))
    assert Review("russian", RUSSIAN.start(Deal(17)), moves).run(lambda: True) is None
