import hashlib
import random
import statistics
from collections import Counter
from itertools import accumulate, pairwise

import pytest

from build import puzzles as making
from game.rules.cards import KING
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.solver.puzzles.collection import Listing, listings, offered, puzzle_of
from game.solver.puzzles.ladder import choose, ladder
from game.solver.puzzles.puzzle import THEMES, choices, turn
from tests.oracle import is_winnable

LISTED = offered()
SAMPLE = LISTED[:: len(LISTED) // 30]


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
    assert len({each.id for each in LISTED}) == len(LISTED) >= 1500
    assert all(one.rating <= other.rating for one, other in pairwise(listings().values()))
    assert all(themes[theme] >= 100 for theme in THEMES)
    assert statistics.median(odds) >= 6 and sum(each >= 12 for each in odds) >= len(odds) / 4
    assert {each.length for each in LISTED} == {1, 2, 3, 4, 5}
    assert sum(each.cards <= 15 for each in LISTED) >= 250


def test_no_id_has_gone_for_ratings_are_worked_out_from_them():
    first = [name for name in listings() if name[0].isdigit()]
    assert hashlib.sha256(" ".join(sorted(first)).encode()).hexdigest()[:12] == "e6b631152989"
    assert hashlib.sha256(" ".join(sorted(listings())).encode()).hexdigest()[:12] == "1d23d057b8d7"


def test_a_seed_keeps_its_puzzles_for_challenges_rely_on_them():
    ids = [ladder(12345, [True] * count).id for count in (0, 5, 15)]
    assert ids == ["p-814b9317", "p-342571bb", "p-5557b756"]


def best_in_any_hundred(hits):
    totals = [0, *accumulate(hits)]
    return max(last - first for first, last in zip(totals, totals[100:], strict=False))


@pytest.mark.slow
def test_no_rule_that_the_puzzles_were_chosen_against_finds_more_than_55_in_a_hundred():
    hits = [making.hits_of(each) for each in LISTED]
    assert len(hits[0]) > 100
    assert [rule for rule in hits[0] if best_in_any_hundred(h[rule] for h in hits) > 55] == []


def other_measures(position, move):
    """The puzzles were chosen with no knowledge of these."""
    number, depth = position.find(move.card)
    source, target = position.columns[number], position.columns[move.target.number]
    pile, after = source[depth:], position.moved(move.card, move.target)
    hidden = position.face_down[number]
    lengths, uncovered = sorted(map(len, after.columns)), source[hidden:depth][-1:]
    return {
        "one card": len(pile) == 1,
        "odd pile": len(pile) % 2,
        "odd rank": move.card.rank % 2,
        "court card": move.card.rank > 10,
        "courts in pile": sum(card.rank > 10 for card in pile),
        "sum of pile": sum(card.rank for card in pile),
        "spread of pile": max(c.rank for c in pile) - min(c.rank for c in pile),
        "pile ends lower": pile[-1].rank < move.card.rank,
        "share of column": len(pile) / len(source),
        "tallest after": lengths[-1],
        "evenness after": sum(length**2 for length in lengths),
        "columns in use": sum(map(bool, lengths)),
        "first face-up card": depth == hidden,
        "King anywhere in source": any(card.rank == KING for card in source[hidden:]),
        "King at the bottom": source[0].rank == KING,
        "head of own suit": source[hidden].suit == move.card.suit,
        "uncovers a lower card": any(card.rank < move.card.rank for card in uncovered),
        "gap to uncovered": sum(abs(card.rank - move.card.rank) for card in uncovered),
        "lower cards in target": sum(card.rank < move.card.rank for card in target),
        "pile less target": len(pile) - len(target),
        "near the middle": abs(number - 3),
        "can go home after": len(RUSSIAN.home_moves(after)),
        "exposed ranks after": sum(cards[-1].rank for cards in after.columns if cards),
        "lowest exposed after": min(cards[-1].rank for cards in after.columns if cards),
    }


@pytest.mark.slow
def test_no_other_rule_of_thumb_finds_more_than_60_in_a_hundred():
    hits = {}
    for puzzle in map(puzzle_of, LISTED):
        moves = {m.card: other_measures(puzzle.position, m) for m in choices(puzzle.position)}
        for name, right in moves[puzzle.line[0]].items():
            values = [each[name] for each in moves.values()]
            for way in (max, min):
                hit = (right == way(values)) / values.count(right)
                hits.setdefault((way.__name__, name), []).append(hit)
    assert {r: best for r, found in hits.items() if (best := best_in_any_hundred(found)) > 60} == {}


@pytest.mark.parametrize("listing", SAMPLE, ids=lambda listing: listing.id)
def test_one_move_keeps_the_win_and_the_view_refutes_every_other(listing):
    puzzle, odds, kings = puzzle_of(listing), 1, False
    assert Listing.read(str(listing)) == listing
    for position, right, wrong in steps(puzzle.disguised(listing.rating)):
        look, odds = Lookahead(View.of(position)), odds * (len(wrong) + 1)
        kings |= any(move.card.rank == KING for move in wrong)
        assert look.refutation(right) is None
        for move in wrong:
            found = look.refutation(move)
            end = RUSSIAN.replay(position, (move, *found.moves))
            assert found.lock or (found.king and not RUSSIAN.legal_moves(end))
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


def test_the_script_makes_listed_puzzles_again():
    assert any(each in LISTED for start in range(40) for each in making.compose(start))
    for listing in [each for each in LISTED if each.deal and each.deal.scheme][::80]:
        assert listing in making.mined(listing.deal.number)


def test_a_choice_is_near_its_rating():
    chance = random.Random(1)
    chosen = {choose(1300, chance, LISTED) for _ in range(15)}
    assert len(chosen) > 5 and all(abs(each.rating - 1300) < 50 for each in chosen)


def climbed(seed, results):
    return [ladder(seed, results[:count]) for count in range(len(results) + 1)]


@pytest.mark.parametrize("seed", range(1, 21))
def test_the_ladder_rises_repeats_no_theme_and_is_easier_after_a_miss(seed):
    results = [True] * 24
    for place in random.Random(seed).sample(range(6), 2):
        results[place] = False
    met, faultless = climbed(seed, results), climbed(seed, [True] * 24)
    assert len(set(met)) == len(met) and met[0].cards <= 12 and met[-1].rating > 1300
    for solved, (one, other) in zip(results, pairwise(met), strict=True):
        assert not {*one.themes} & {*other.themes} and other.standing != "retired"
        assert solved or other.rating < one.rating
    assert len({*met} - {*faultless}) <= 2, "rivals meet the same puzzles"
