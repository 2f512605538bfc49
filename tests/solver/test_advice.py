import random
from fractions import Fraction
from itertools import islice, permutations

import pytest

from game.catalogue import blind_engine_for
from game.jobs.work import Advise
from game.notation.parser import read_game
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.advice import advised
from game.solver.analysis.odds import Effort
from game.solver.budget import Budget
from game.solver.puzzles.collection import listings, puzzle_of
from game.solver.results import Limit
from game.text.odds import hint_sentence, option_reason
from tests import oracle
from tests.support import board_text, random_walk, winnable_deals, winning_line

ENGINE = blind_engine_for(RUSSIAN)


def _endgames():
    """Late positions of real deals with a trap in them, and where each move from there leads."""
    puzzles = (puzzle_of(listing).position for listing in listings().values())
    small = (p for p in puzzles if 2 <= sum(p.face_down) <= 4 and p.home >= 20)
    for position in islice(small, 20):
        yield position
        yield from (RUSSIAN.apply(position, move) for move in RUSSIAN.legal_moves(position))
    chance = random.Random(0)
    for _ in range(60):  # two suits in two tall columns, where guesses are common
        cards = chance.sample([rank + suit for rank in "789TJQK" for suit in "SH"], 14)
        rows = [f"[{c[0]} {c[1]}] {' '.join(c[2:])}" for c in (cards[:7], cards[7:])]
        text = board_text("russian", *rows, home="6S 6H KD KC")
        yield read_game(text.replace("[]", "")).position


def _true_odds(view):
    def wins(position):
        return oracle.is_winnable(position, "russian", home_first=True)

    layouts = [p for p in map(view.layout, permutations(view.unseen)) if wins(p)]
    return len(layouts), {
        move: Fraction(sum(wins(RUSSIAN.apply(p, move)) for p in layouts), len(layouts) or 1)
        for move in RUSSIAN.legal_moves(view.any_layout())
    }


@pytest.mark.slow
def test_odds_match_every_layout_of_small_endgames():
    seen = set()
    for view in map(View.of, _endgames()):
        advice, (layouts, truth) = ENGINE.advise(view), _true_odds(view)
        assert advice.layouts == layouts or not truth
        seen.add("locked" if advice.lost and advice.lost.lock and not advice.lost.after else None)
        assert {o.move: o.odds for o in advice.options} == {m: float(t) for m, t in truth.items()}
        odds = [option.odds for option in advice.options]
        assert odds[1:] == sorted(odds[1:], reverse=True)
        assert not odds or odds[0] == max(odds) or max(odds) - 0.03 <= odds[0] < max(odds) < 1
        for option in advice.options:
            assert option.safe == (truth[option.move] == 1)
            seen.add(option.ground)
            seen.add("guess" if 0 < option.odds < 1 else None)
    assert seen >= {"home", "harmless", "trap", "covers", "turns", "guess", "locked"}


@pytest.mark.parametrize("number", sorted(winnable_deals())[:3])
def test_advice_depends_on_the_view_and_the_seed_and_names_no_hidden_card(number):
    position = random_walk(RUSSIAN, number, 5)[-1]
    view = View.of(position)
    advice = ENGINE.advise(view, 5)
    assert advice == ENGINE.advise(View.of(view.sample(random.Random(0))), 5)
    named = []
    hint_sentence(advice, lambda card: named.append(card) or "x")
    for option in advice.options:
        option_reason(option, lambda card: named.append(card) or "x")
    assert named and not set(named) & set(view.unseen)


def test_the_seed_chooses_the_layouts():
    view = View.of(RUSSIAN.start(Deal(109)))
    assert len({ENGINE.advise(view, seed) for seed in (0, 1, -1, 10**30 + 7)}) > 1


def test_following_advice_plays_its_first_move_every_time():
    position = RUSSIAN.replay(RUSSIAN.start(Deal(17)), winning_line("russian", 17)[:25])
    moves, _ = ENGINE.follow_advice(position, 3)
    for move in moves:
        assert ENGINE.advise(View.of(position), 3).best.move == move
        position = RUSSIAN.apply(position, move)
    assert moves and ENGINE.advise(View.of(position), 3).best is None


@pytest.mark.parametrize("number", range(1, 9))
def test_yukon_advice_never_goes_in_circles(number):
    position = random_walk(YUKON, number, 30, number)[-1]
    seen = {position}
    for move, _ in advised(blind_engine_for(YUKON), position, 0, Effort(2, 200), Budget(Limit())):
        position = YUKON.apply(position, move)
        assert position not in seen
        seen.add(position)
    assert all(
        not m.goes_home and YUKON.rests_on_partner(position, m.card)
        for m in YUKON.legal_moves(position)
    )


@pytest.mark.parametrize("rules", [RUSSIAN, YUKON])
def test_advice_can_be_cancelled(rules):
    assert Advise(rules.name, View.of(rules.start(Deal(17)))).run(lambda: True) is None
