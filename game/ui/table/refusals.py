"""Why a card cannot move, or cannot go where it was dropped."""

from game.rules.base import Rules
from game.rules.cards import KING, Card
from game.rules.errors import IllegalMoveError
from game.rules.position import Pile
from game.rules.view import View
from game.text import advice
from game.text.cards import label
from game.text.errors import describe
from game.ui.table.prompt import Marks


def refusal(rules: Rules, view: View, card: Card) -> tuple[str, Marks]:
    position = view.any_layout()
    if not position.is_face_up(card):
        return advice.FACE_DOWN(), Marks()
    if position.pack:
        return advice.WAIT_FOR_PACK(), Marks()
    if not rules.can_lift(position, card):
        return advice.ONLY_EXPOSED(), Marks()
    resting = rules.rests_on_partner(position, card)
    wanted = [
        c for c in rules.partners(position, card) if not resting or c != position.beneath(card)
    ]
    if wanted:
        seen = [other for other in wanted if position.is_face_up(other)]
        hidden = sorted(other for other in wanted if other not in seen)
        return advice.needs(card, seen, hidden), Marks(cards=tuple((c, "target") for c in seen))
    if card.rank == KING and position.beneath(card):
        return advice.NEEDS_SPACE(), Marks()
    first = rules.first_to_go_home(position, card)
    if first is None:
        return advice.NOWHERE(card=label(card)), Marks()
    if position.is_face_up(first):
        return advice.waits_to_go_home(card, first, False), Marks(cards=((first, "target"),))
    return advice.waits_to_go_home(card, first, True), Marks()


def drop_refusal(rules: Rules, view: View, card: Card, pile: Pile | None) -> tuple[str, Marks]:
    position = view.any_layout()
    if drops := rules.drops(position, card):
        note = advice.GOES_ON_LIT(card=label(card))
        marks = Marks(piles=tuple((move.target, "target") for move in drops))
    else:
        note, marks = refusal(rules, view, card)
    try:
        if pile and rules.can_lift(position, card):
            rules.move_to(position, card, pile)
    except IllegalMoveError as error:
        note = advice.dropped(describe(error, label), note)
    return note, marks
