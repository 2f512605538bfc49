from game.rules.cards import read_card
from game.solver.results import Explanation, Wait
from game.text.reasons import reason


def wait(card, wanted, cover):
    return Wait(read_card(card), "partner", ((read_card(wanted), read_card(cover)),))


def test_a_lock_in_a_sentence():
    assert reason(Explanation((wait("7H", "8H", "7H"),))) == "7H needs 8H, which lies under it."


def test_a_ring_is_named_whole_and_a_long_one_is_counted():
    ring = tuple(wait(f"{n}H", f"{n}S", f"{n + 1}H") for n in range(2, 9))
    assert reason(Explanation(ring[:3])) == "2H, 3H and 4H wait on each other."
    assert reason(Explanation(ring)) == "7 cards wait on each other in a ring."


def test_twins_are_named_once():
    ace = read_card("AS")
    assert "uncovers AS or 1 other;" in reason(Explanation((), (ace, ace._replace(copy=1)), 9, 104))


def test_with_no_lock_the_buried_cards_and_the_best_line_are_told():
    told = reason(Explanation((), (read_card("AS"), read_card("2D")), 9))
    assert told == "No line of play uncovers AS or 2D; the best gets 9 of 52 cards home."
