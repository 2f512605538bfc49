import hashlib
import random
import statistics
from collections import Counter
from itertools import pairwise

import pytest

from game.rules.cards import KING
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.solver.core.russian_search import RussianSearch
from game.solver.puzzles.collection import Listing, listings, pick, puzzle_of
from game.solver.puzzles.miner import mine
from game.solver.puzzles.mistake import Mistake
from game.solver.puzzles.puzzle import THEMES
from game.solver.puzzles.turns import choices, turn
from tests.oracle import is_winnable

LISTED = list(listings().values())
SAMPLE = LISTED[:: len(LISTED) // 20]


def steps(puzzle):
    """Each position of the puzzle, with its right move and its wrong ones."""
    position = puzzle.position
    for card in puzzle.line:
        moves = RUSSIAN.legal_moves(position)
        (right,) = (move for move in moves if move.card == card)
        yield position, right, [move for move in moves if move != right]
        position = turn(position, right)[1]


def test_the_collection_is_large_varied_and_hard_to_guess():
    themes, odds = Counter(t for each in LISTED for t in each.themes), [e.odds for e in LISTED]
    assert len({each.deal for each in LISTED}) == len(LISTED) >= 3000
    assert all(one.rating <= other.rating for one, other in pairwise(LISTED))
    assert all(themes[theme] >= 150 for theme in THEMES)
    assert themes["swap"] <= len(LISTED) / 4 < len(LISTED) / 3 <= themes["which-king"]
    assert statistics.median(odds) >= 6 and sum(each >= 12 for each in odds) >= len(odds) / 4
    assert {each.length for each in LISTED} == {1, 2, 3, 4, 5}
    assert sum(each.cards <= 15 for each in LISTED) >= 250


def test_no_id_has_gone_for_ratings_are_worked_out_from_them():
    assert hashlib.sha256(" ".join(sorted(listings())).encode()).hexdigest()[:12] == "e6b631152989"


@pytest.mark.parametrize("listing", SAMPLE, ids=lambda listing: listing.id)
def test_one_move_keeps_the_win_and_the_view_refutes_every_other(listing):
    puzzle, odds, kings = puzzle_of(listing), 1, False
    assert Listing.read(str(listing)) == listing
    for position, right, wrong in steps(puzzle.disguised(listing.deal)):
        look, odds = Lookahead(View.of(position)), odds * (len(wrong) + 1)
        kings |= any(move.card.rank == KING for move in wrong)
        assert look.refutation(right) is None
        for move in wrong:
            mistake = Mistake(position, move, look.refutation(move))
            assert mistake.refutation.lock or not RUSSIAN.legal_moves(mistake.end)
            assert mistake.buried or mistake.shut_out or mistake.refutation.king
    assert wrong, "it ends with a decision"
    assert (odds, kings) == (puzzle.odds, "which-king" in puzzle.themes)


@pytest.mark.parametrize("listing", [each for each in SAMPLE if each.cards <= 44][:6], ids=str)
def test_the_oracle_agrees_and_finds_no_losing_move_straight_after(listing):
    def keeps(position, move):
        return is_winnable(RUSSIAN.apply(position, move), "russian", home_first=True)

    for position, right, wrong in steps(puzzle_of(listing)):
        assert keeps(position, right) and not any(keeps(position, move) for move in wrong)
    end = turn(position, right)[1]
    assert all(keeps(end, move) for move in choices(end))


@pytest.mark.parametrize("listing", SAMPLE[::5], ids=str)
def test_mining_a_listed_deal_gives_its_puzzle_again(listing):
    assert listing in mine(Deal(listing.deal), lambda cards, odds: True, RussianSearch())


def test_a_pick_is_near_its_rating_of_its_theme_and_new():
    chance, seen = random.Random(1), set()
    for _ in range(15):
        puzzle = pick(1300, chance, "which-king", seen)
        assert abs(puzzle.rating - 1300) < 100 and "which-king" in puzzle.themes
        assert puzzle.id not in seen
        seen.add(puzzle.id)
    assert pick(5000, chance, avoid=listings(), most_cards=9).position.home >= 43
