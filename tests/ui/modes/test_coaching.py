"""Hint's steps, the newcomer's glow, and what is said to be proved."""

import pytest

from game.jobs.runner import InlineRunner
from game.jobs.work import Prove
from game.rules.russian import RUSSIAN
from game.ui.toolkit.commands import Action, OpenPage
from tests import oracle
from tests.driver import SMALL, Driver
from tests.listener import Listener
from tests.support import game_text


class Prover(InlineRunner):
    def submit(self, job, urgent=True):
        return super().submit(job, urgent or isinstance(job, Prove))


def dealt(text, **settings):
    return Driver(str(text), SMALL, **{"auto_home": True, "reduced_motion": True, **settings})


def hint(table):
    table.execute(Action.HINT)
    return table.table.prompt


def test_near_a_trap_a_hint_says_whether_then_where_then_the_move_and_then_shows_the_trap():
    table = dealt(17016)
    whether = hint(table)
    assert whether.note in table.words
    where, plan, trap = (hint(table) for _ in range(3))
    assert whether.note.startswith("Careful: 2 cards here are traps.")
    assert not any(whether.marks)
    assert {str(card) for card, _ in where.marks.cards} == {"KC", "KH"}
    assert str(plan.preview.moves[0]) == "KS-1"
    assert plan.note.startswith("Play K♠, 3♣, then 6♦, to turn a card over.")
    assert trap.bar.text == "Avoid K♣: that takes the space that K♠ needs."
    assert len(table.moves) == 3


def test_a_spoken_hint_names_its_card_once():
    listener = Listener(dealt(17016))
    told = listener.press("h", "h", "h").lower()
    assert (told.count("king of spades"), told.endswith("from column 4 to column 1.")) == (1, True)


def test_in_a_game_that_is_seen_to_be_lost_a_hint_plays_out_why_and_leads_to_the_review():
    table = dealt(game_text("russian", 17016, ["AH-F", "2H-F", "AD-F", "KC-1"]))
    prompt = hint(table)
    assert prompt.bar.text == "Move 4 (K♣) lost the game: that takes the space that K♠ needs."
    assert prompt.story[-1].text == "Now no move is left."
    table.push("bar_close")
    assert table.table.prompt.bar.buttons == ("bar_undo", "bar_review", "bar_new")


@pytest.mark.parametrize(("deal", "glows"), [(3921549, None), (17016, True), (14285, True)])
def test_the_newcomers_glow_is_never_on_a_losing_move(deal, glows):
    table = dealt(deal)
    table.wait(9, 0.25)
    lit = [card for card, _ in table.table.prompt.marks.blocks]
    assert glows is None or lit
    for card in lit:
        after = RUSSIAN.apply(table.position, RUSSIAN.tap_move(table.position, card))
        assert oracle.is_winnable(after, "russian", True)
    assert not table.game.helped


@pytest.mark.parametrize(
    ("text", "proved"), [("145855", True), ("1", False), (game_text("yukon", 1296933), False)]
)
def test_only_a_proved_deal_is_said_to_be(text, proved):
    assert ("proved" in dealt(text, solver=Prover()).words) == proved


def test_expert_is_a_choice_only_in_russian():
    def after_hard(game):
        table = dealt(game_text(game, 5), deal_kind="hard")
        table.execute(OpenPage.SETTINGS)
        return table.control("deal_kind_more").command.value

    assert (after_hard("russian"), after_hard("yukon")) == ("expert", "winnable")
