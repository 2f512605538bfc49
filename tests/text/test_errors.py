from game.notation.transcript import Assumption, Note
from game.rules.cards import read_card
from game.rules.errors import IllegalMoveError, MoveProblem, Problem
from game.text.cards import label
from game.text.errors import SENTENCES, describe
from game.text.notes import note_sentence


def test_every_problem_has_a_sentence():
    assert set(SENTENCES) == {problem for kind in Problem.__subclasses__() for problem in kind}


def test_cards_are_named_as_the_caller_wishes():
    error = IllegalMoveError(MoveProblem.DOES_NOT_FIT, card=read_card("TS"), other=read_card("5H"))
    assert describe(error) == "TS does not go on 5H"
    assert describe(error, label) == "10♠ does not go on 5♥"


def test_every_assumption_has_a_sentence():
    for assumption in Assumption:
        assert note_sentence(Note(assumption, "yukon")).endswith(".")
