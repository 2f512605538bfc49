import random

import pytest

from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.deals.proving import prove
from game.solver.results import Limit
from tests import oracle
from tests.support import random_walk


def views(deals):
    for number in range(1, deals):
        yield from ((p, View.of(p)) for p in random_walk(RUSSIAN, number, 60))


def test_a_refutation_is_legal_ends_as_it_says_and_names_no_hidden_card():
    endings = set()
    for position, view in views(40):
        lookahead = Lookahead(view)
        for move in [None, *RUSSIAN.legal_moves(position)]:
            if not (found := lookahead.refutation(move)):
                continue
            end = RUSSIAN.replay(position, [move, *found.moves] if move else found.moves)
            assert found.lock or not (RUSSIAN.legal_moves(end) or end.won)
            named = {*found.locked_cards, found.king, *(each.card for each in found.moves)}
            assert named.isdisjoint(view.unseen)
            assert move is None or found.depth == lookahead.depth(move)
            endings.add((bool(found.lock), found.depth > 1))
    assert endings >= {(False, False), (False, True), (True, False)}


def test_a_refuted_move_loses_wherever_the_hidden_cards_lie():
    chance, refuted = random.Random(0), 0
    for position, view in views(60):
        for move in RUSSIAN.legal_moves(position):
            if Lookahead(view).depth(move) is not None and not Lookahead(view).refutation():
                refuted += 1
                for layout in (position, view.sample(chance)):
                    assert not oracle.is_winnable(RUSSIAN.apply(layout, move), "russian", True)
    assert refuted > 5


def test_a_plan_turns_a_card_and_passes_no_trap():
    lengths = set()
    for position, view in views(30):
        plan = Lookahead(view).plan(RUSSIAN.legal_moves(position))
        for move in plan:
            assert Lookahead(View.of(position)).depth(move) is None
            position = RUSSIAN.apply(position, move)
        assert not plan or sum(position.face_down) < sum(view.face_down)
        lengths.add(len(plan))
    assert lengths >= {0, 1, 2, 3}


def test_only_a_deal_whose_every_losing_move_is_refuted_is_proved():
    def proof(number):
        return prove(RUSSIAN.start(Deal(number)), Budget(Limit()))

    hard = proof(17016)
    assert len(hard.traps) >= 3 and hard.deepest <= 6 and 0 < hard.thoughtless < 0.25
    assert proof(1) is None  # it cannot be won
    assert proof(17) is None  # it can be won, and lost by bad luck


def test_a_proof_can_be_cancelled():
    with pytest.raises(OutOfBudgetError):
        prove(RUSSIAN.start(Deal(17016)), Budget(Limit(cancelled=lambda: True)))
