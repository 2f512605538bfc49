import pytest

from game.notation.parser import read_game
from game.rules.deals import Deal
from game.rules.two_pack import TWO_PACK, TWO_PACK_STRICT
from game.solver.core import two_pack
from game.solver.results import Limit
from tests.support import explain, random_walk, solve


@pytest.mark.parametrize("rules", [TWO_PACK, TWO_PACK_STRICT])
def test_lines_win_and_deal_as_automatic_dealing_does(rules):
    for number in range(1, 21):
        position = rules.start(Deal(number))
        for move in solve(rules, position, Limit(positions=40_000)).moves:
            assert rules.dealing_move(position) in (None, move)
            position = rules.apply(position, move)
        assert position.won


def _reachable(position, rules=TWO_PACK):
    waiting, seen = [position], {position}
    while waiting and len(seen) < 3000:
        position = waiting.pop()
        later = {rules.apply(position, move) for move in rules.legal_moves(position)} - seen
        waiting += later
        seen |= later
    return None if waiting else seen


def test_a_lost_last_deal_is_proved_and_truly_explained():
    checked = 0
    for number in range(1, 13):
        position = next(
            p for p in random_walk(TWO_PACK, number, 400) if p.gathers == 2 and not p.pack
        )
        if everything := _reachable(position):
            checked += 1
            assert not any(later.won for later in everything)
            assert solve(TWO_PACK, position, Limit()).verdict == "unwinnable"
            why = explain(TWO_PACK, position, Limit())
            exposed = {cards[-1] for later in everything for cards in later.columns if cards}
            assert why.best_home == max(later.home for later in everything)
            assert set(why.buried) == set(position.face_up_cards()) - exposed
    assert checked >= 3


def test_a_standstill_is_not_called_lost_while_a_gather_remains():
    position = next(p for p in random_walk(TWO_PACK, 1, 400) if p.gathers == 1 and not p.pack)
    assert solve(TWO_PACK, position, Limit(positions=300)).verdict == "unknown"


def test_a_loss_is_proved_through_a_gather_that_is_the_only_move():
    moves = (
        "deal deal deal deal 12-A deal deal deal deal deal gather deal deal deal deal deal 1-A "
        "deal deal deal deal 1-A 7-2 2-7 2-7 2-1"
    )
    position = read_game(f"game: two-pack-strict\ndeal: 573\nmoves: {moves}").position
    assert solve(TWO_PACK_STRICT, position, Limit(positions=450_000)).verdict == "unwinnable"
    assert explain(TWO_PACK_STRICT, position, Limit()).best_home is None
    assert not any(later.won for later in _reachable(position, TWO_PACK_STRICT))


def test_a_search_may_restart_any_number_of_times(monkeypatch):
    attempts = iter([*[None] * 5000, []])
    monkeypatch.setattr(two_pack._Planner, "attempt", lambda *_: next(attempts))
    monkeypatch.setattr(two_pack, "_is_lost", lambda *_: False)
    assert solve(TWO_PACK, TWO_PACK.start(Deal(1)), Limit()).verdict == "winnable"
