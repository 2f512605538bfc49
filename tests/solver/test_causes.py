"""The one sentence for a lost game names what the losing move did, whoever asks."""

import random
from functools import cache

import pytest

from game import api
from game.catalogue import blind_engine_for
from game.jobs.runner import never
from game.jobs.work import Explain
from game.notation.parser import read_game
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.causes import explain_trap
from game.solver.budget import Budget
from game.solver.results import Limit
from game.text import language
from game.text.message import aloud
from game.text.reasons import cause_told
from game.text.review import comment
from game.text.traps import WOULD_LOSE
from game.ui.table.stories import loss_prompt, trap_prompt
from tests.support import board_text, winnable_deals

ENGINE = blind_engine_for(RUSSIAN)


def can_win(position):
    return ENGINE.can_win(position, Budget(Limit()))


def moves_of(number, cards):
    """These cards' moves, with cards sent home only where the next one needs it."""
    position, made = RUSSIAN.start(Deal(number)), []
    for card in cards.split():
        while not made or str(made[-1].card) != card:
            legal = RUSSIAN.legal_moves(position)
            made.append(next((move for move in legal if str(move.card) == card), legal[0]))
            position = RUSSIAN.apply(position, made[-1])
    return tuple(made)


@cache
def losing_moves():
    """Every one beside a careful walk through each deal: its deal, the moves before, and itself."""
    found, chance = [], random.Random(4)
    for number in chance.sample(sorted(winnable_deals()), 60):
        position, made = RUSSIAN.start(Deal(number)), ()
        while not position.won:
            legal = RUSSIAN.home_moves(position) or RUSSIAN.legal_moves(position)
            good = [move for move in legal if can_win(RUSSIAN.apply(position, move))]
            found += [(number, made, position, move) for move in legal if move not in good]
            made += (chance.choice(good),)
            position = RUSSIAN.apply(position, made[-1])
    return found


@cache
def traps():
    tried = ((*each, ENGINE.sight(View.of(each[2])).refutation(each[3])) for each in losing_moves())
    return [each for each in tried if each[-1]]


def test_every_trap_names_a_face_up_card_that_the_move_itself_harmed():
    assert len(traps()) > 40
    for _, _, before, move, refutation in traps():
        harm, card, wanted = explain_trap(RUSSIAN, before, move, refutation).cause
        after = RUSSIAN.apply(before, move)
        assert before.is_face_up(card)
        if harm == "fills":
            assert card.rank == move.card.rank == 13 and before.beneath(card)
        else:
            assert RUSSIAN.packs_on(card, wanted)
            assert (wanted in before.block(card)) == (harm == "keeps")
            assert (wanted in after.block(card)) == (harm != "dooms")


def test_a_story_is_the_same_wherever_the_face_down_cards_lie():
    for _, _, before, move, refutation in traps()[::3]:
        other = View.of(before).sample(random.Random(1))
        ours, theirs = (trap_prompt(RUSSIAN, each, move, refutation) for each in (before, other))
        assert [step[::2] for step in ours.story] == [step[::2] for step in theirs.story]
        assert not ours.revealed


@pytest.mark.parametrize("code", ["en", "ru", "de", "fr", "es"])
def test_each_step_has_at_most_twenty_words_and_one_arrow(code):
    with language.restored():
        language.follow(code, ())
        stories = [trap_prompt(RUSSIAN, *trap[2:], (), WOULD_LOSE).story for trap in traps()]
        for number, made, _, move in losing_moves()[::25]:
            why = Explain("russian", RUSSIAN.start(Deal(number)), 9, (*made, move)).run(never)
            stories.append(loss_prompt(RUSSIAN, why, ()).story)
        for step in (step for story in stories for step in story):
            assert len(step.text.split(" ")) <= 20 and len(step.marks.arrows) <= 1, step.text
            assert not set(aloud(step.text)) & set("♠♥♦♣{}…")


def test_hint_review_and_solve_give_one_cause_however_long_the_game_went_on():
    for number, made, before, move, refutation in traps()[::8]:
        start, position, moves = RUSSIAN.start(Deal(number)), RUSSIAN.apply(before, move), (move,)
        while legal := RUSSIAN.legal_moves(position):
            position, moves = RUSSIAN.apply(position, legal[-1]), (*moves, legal[-1])
        why = explain_trap(RUSSIAN, before, move, refutation)._replace(turn=len(made))
        for blind in (False, True):
            assert Explain("russian", start, 9, made + moves, blind).run(never) == why
        assert ENGINE.review(start, made + moves).moves[len(made)].why == why


def test_bad_luck_too_is_blamed_on_the_move_and_a_card_that_it_harmed():
    for number, made, before, move in losing_moves()[::20]:
        why = Explain("russian", RUSSIAN.start(Deal(number)), 9, (*made, move)).run(never)
        assert (why.turn, why.move) == (len(made), move)
        assert (why.cause.wanted in before.block(why.cause.card)) == (why.cause.harm == "keeps")
        assert ("face down" in cause_told(why)) != before.is_face_up(why.cause.card)


def test_a_trap_that_harms_nothing_at_once_is_told_by_a_line_in_which_it_does():
    before = read_game(
        board_text(
            "russian",
            *("KH QH", "[JH] QS 9S 8S 7S", "[AS] JD TD 5D TH 6S 5S 4S JS TS 4D 8D 7D", "KC QC"),
            *("2C", "[KS 2S 9H AD 3D] TC AC 8C 8H 2D"),
            "[QD 3S 9D 6D KD JC] 7H 6H 5H 4H 3H 2H 9C 7C 6C 5C 4C 3C",
            home="AH",
        )
    ).position
    move = RUSSIAN.read_move(before, "2C-7")
    story = trap_prompt(RUSSIAN, before, move, ENGINE.sight(View.of(before)).refutation(move)).story
    assert [step.text for step in story[:2]] == [
        "That will bury 7♣ under the 8♣ it needs.",
        "Then try A♣ on 2♣.",
    ]


def test_the_commands_agree():
    moves = moves_of(37325336, "9S")
    told = "Move 1 (9S) lost the game: that buries 4S under the 5S it needs."
    written = [*map(str, moves)]
    assert api.solve(37325336, moves=written).reason == told
    assert api.advise(37325336, moves=written).hint == told
    short = "That buries 4S under the 5S it needs."
    assert next(m.reason for m in api.advise(37325336).moves if m.move == written[0]) == short
    assert comment(ENGINE.review(RUSSIAN.start(Deal(37325336)), moves).moves[0]) == short


def test_a_trap_played_after_the_game_was_lost_was_not_avoided():
    moves = moves_of(3361823, "9S 7D QD 9D JS 9C")
    review = ENGINE.review(RUSSIAN.start(Deal(3361823)), moves, proved=True)
    assert [(str(trap.card), trap.avoided) for trap in review.traps] == [
        ("JS", False),
        ("7D", False),
    ]
    assert comment(review.moves[1]) == "That buries 9H under the TH it needs."


def test_yukons_hint_says_which_move_to_avoid():
    """The plain core tries fewer layouts, so it may warn of another move."""
    advice = api.advise(1372973, game=YUKON.name)
    risky = tuple(each.move[:2] for each in advice.moves if not each.safe)
    assert advice.hint.startswith(tuple(f"6H looks best. Avoid {card}: " for card in risky))
