import pytest

from game.rules.cards import read_card
from game.rules.position import Move, column
from game.solver.results import BlindAdvice, Cause, Explanation, Option, Plan, Refutation
from game.text.cards import label
from game.text.odds import hint_sentence, odds_told
from game.text.traps import plan_told


def move(card):
    return Move(f"{card}-1", read_card(card), column(0))


def option(card, onto, odds, **facts):
    return Option(move(card), odds, odds == 1, onto and read_card(onto), **facts)


def trap(card, onto, *cause):
    harm, *cards = cause
    why = Explanation(move=move(card), cause=Cause(harm, *map(read_card, cards)))
    return option(card, onto, 0, ground="trap", refutation=Refutation((), ()), why=why)


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        (
            [option("9H", "TH", 1), trap("2C", "3C", "buries", "7C", "8C")],
            "9♥ looks best. Avoid 2♣: that buries 7♣ under the 8♣ it needs.",
        ),
        (
            [
                option("KD", None, 1, certain=True),
                trap("KS", None, "fills", "KD"),
            ],
            "K♦ is safe. Avoid K♠: that takes the space that K♦ needs.",
        ),
        (
            [option("2S", "3S", 1), option("KS", None, 0.5, ground="fills", other=read_card("KD"))],
            "2♠ looks best. Avoid K♠: that takes the space that K♦ needs.",
        ),
        (
            [option("2S", "3S", 1), option("7C", "8C", 0.99)],
            "2♠ looks best. Avoid 7♣: it could lose the game.",
        ),
        (
            [option("9H", "TH", 0.71), option("7C", "8C", 0.4)],
            "No move is safe. 9♥ is a guess: 7 in 10",
        ),
        (
            [option("9H", "TH", 1), option("7C", "8C", 1)],
            "No move looks risky. 9♥ turns a card over.",
        ),
        ([option("9H", "TS", 1), option("9H", "TC", 0.5)], "9♥ looks best on 10♠"),
        ([option("9H", "TS", 0, ground="idle")], "No move leads anywhere"),
    ],
)
def test_the_hints_sentence(options, sentence):
    advice = BlindAdvice(100, tuple(options), plan=Plan((options[0].move,), turns=1))
    assert hint_sentence(advice, label) == sentence


def test_the_better_line_says_what_it_opens():
    told = plan_told(Plan((move("KD"), move("5C")), empties=(2,)), label)
    assert told == "K♦ first empties column 3, so you get the space back"


@pytest.mark.parametrize(
    ("odds", "told"), [(0.7, "7 in 10"), (0.999, "99 in 100"), (0.001, "1 in 100")]
)
def test_odds_are_never_rounded_to_certainty(odds, told):
    assert odds_told(odds) == told
