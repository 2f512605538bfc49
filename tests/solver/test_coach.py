"""What the coach is given, and what it says."""

import random
import re

import pytest

from game.catalogue import blind_engine_for
from game.jobs.runner import never
from game.jobs.work import Prove, Review
from game.notation.parser import read_game
from game.rules.cards import read_card
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.locks import chain_of
from game.solver.budget import Budget
from game.solver.results import Limit
from game.text import traps as words
from game.text.odds import hint_sentence, option_reason
from game.text.reasons import wait_told
from game.text.review import comment, summary
from tests.support import board_text, game_text, random_moves, random_walk

ENGINE = blind_engine_for(RUSSIAN)
PROVED = 93483, 14285, 17016, 33168, 145855
LUCK = re.compile(r"guess|odds|luck|look|in 10|risk|may need", re.IGNORECASE)


def can_win(position):
    return ENGINE.can_win(position, Budget(Limit()))


def said(advice, name):
    yield hint_sentence(advice, name)
    yield from (option_reason(option, name) or "" for option in advice.options)
    yield words.plan_told(advice.plan, name) if advice.plan else ""


@pytest.mark.parametrize("number", PROVED)
def test_on_a_proved_deal_advice_is_exact_and_never_speaks_of_luck(number):
    """Random play leaves cards that could go home, as a player may."""
    for position in (p for seed in range(6) for p in random_walk(RUSSIAN, number, 45, seed)):
        view, named = View.of(position), []
        advice = ENGINE.advise(view, proved=True)
        told = " ".join(said(advice, lambda card, named=named: named.append(card) or "x"))
        assert not LUCK.search(told) and not set(named) & set(view.unseen)
        if not can_win(position):
            assert (advice.lost and "safe" not in told) or RUSSIAN.home_moves(position)
            continue
        assert not advice.lost and advice.best == advice.sure
        assert advice.plan.moves[0] == advice.best.move
        assert can_win(RUSSIAN.replay(position, advice.plan.moves))
        for option in advice.options:
            if option.ground != "early":
                keeps = can_win(RUSSIAN.apply(position, option.move))
                assert keeps == option.certain == option.safe == (not option.refutation)


@pytest.mark.parametrize("number", PROVED)
def test_hints_win_a_proved_deal(number):
    start = RUSSIAN.start(Deal(number))
    assert Prove("russian", start).run(never).proved
    moves, guesses = ENGINE.follow_advice(start, proved=True)
    review = Review("russian", start, tuple(moves), True).run(never)
    assert review.won and not guesses and all(trap.avoided for trap in review.traps)
    assert {judged.mark for judged in review.moves} <= {"forced", "only", "safe"}


def test_no_other_deal_is_called_proved():
    for rules, number in ((RUSSIAN, 1), (RUSSIAN, 17), (YUKON, 17016)):
        assert Prove(rules.name, rules.start(Deal(number))).run(never) is None


def test_you_could_see_why_only_with_a_refutation():
    seen = set()
    for number in (17, 109, 9687548, 17016, 145855):
        start = RUSSIAN.start(Deal(number))
        for seed in range(3):
            moves = random_moves(RUSSIAN, number, 14, seed)
            review = ENGINE.review(start, moves, proved=number in PROVED)
            if review.losing_move is not None:
                judged = review.moves[review.losing_move]
                refuted = bool(judged.played.refutation)
                assert ("you could see why" in summary(review)) == refuted
                assert not re.search(r"\b0 in 10|safe", comment(judged))
                seen.add(refuted)
    assert seen == {True, False}


def test_a_yukon_move_that_was_only_sampled_is_not_called_safe():
    game = read_game(game_text("yukon", 1296933, ["AS-F", "3H-4", "AC-F", "AD-F", "TC-5", "4C-1"]))
    advice = blind_engine_for(YUKON).advise(View.of(game.position))
    assert advice.sure is None
    assert not re.search(r"(?<!No move) is safe", hint_sentence(advice))


@pytest.mark.parametrize(
    ("card", "told"),
    [
        (
            "9D",
            "9D needs TD, which lies under QS; QS needs KS, which lies under 8D; 8D can move now",
        ),
        ("KC", "KC needs a space"),
        ("JD", "JD needs a card that is face down"),
        ("JH", "JH needs QH, which covers it; QH needs a card that is face down"),
        ("JC", "JC needs QC, which lies under JS; JS can move now"),
        ("KS", "KS can only go home"),
    ],
)
def test_a_chain_of_needs(card, told):
    columns = "9D", "TD QS", "KS 8D", "[QD] KC", "[KH] JD", "KD JH TC QH", "QC JS JC"
    view = View.of(read_game(board_text("russian", *columns, home="TS TH 7D 9C")).position)
    chain = chain_of(RUSSIAN, view, read_card(card))
    links = [wait_told(link, str) for link in chain.links]
    assert "; ".join([*links, words.chain_end_told(chain)]) == told


@pytest.mark.parametrize("rules", [RUSSIAN, YUKON])
def test_every_chain_ends_and_names_no_hidden_card(rules):
    for number in random.Random(0).sample(range(1, 10**6), 6):
        position = random_walk(rules, number, 12)[-1]
        for card in position.face_up_cards():
            chain = chain_of(rules, View.of(position), card)
            named = (each for link in chain.links for each in (link.card, *link.needs[0]))
            assert all(map(position.is_face_up, (chain.last, *named)))
