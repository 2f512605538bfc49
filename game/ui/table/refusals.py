"""The table's own answers to a touch: why a card cannot move, and what it waits for.

None of it counts as help, since the face-up cards show it all.
"""

from game.rules.base import Rules
from game.rules.cards import ACE, KING, Card
from game.rules.errors import IllegalMoveError
from game.rules.one_pack import OnePack
from game.rules.position import Move, Pile
from game.rules.view import View
from game.text import advice
from game.text.cards import label
from game.text.errors import describe
from game.ui.table.prompt import Marks, Prompt, marks_of_wait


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
        marks = _targets(drops)
    else:
        note, marks = refusal(rules, view, card)
    try:
        if pile and rules.can_lift(position, card):
            rules.move_to(position, card, pile)
    except IllegalMoveError as error:
        note = advice.dropped(describe(error, label), note)
    return note, marks


def chain_prompts(rules: Rules, view: View, card: Card) -> list[Prompt]:
    """A held card's needs, a link at a time. Each link begins with the cover of the one before."""
    from game.solver.analysis.locks import chain_of  # The first frame needs none of these.
    from game.text.reasons import wait_told
    from game.text.traps import chain_end_told

    position = view.any_layout()
    if drops := rules.drops(position, card):
        return [Prompt(advice.GOES_ON_LIT(card=label(card)), _targets(drops))]
    traceable = isinstance(rules, OnePack) and position.is_face_up(card)
    if not (traceable and (chain := chain_of(rules, view, card)).links):
        note, marks = refusal(rules, view, card)
        return [Prompt(note, marks._replace(arrows=tuple((card, c) for c, _ in marks.cards)))]
    links = [Prompt(wait_told(link, label), marks_of_wait(link)) for link in chain.links]
    last = Marks(cards=((chain.last, "hint" if chain.end == "moves" else "bad"),), dims=True)
    bites_itself = chain.end == "loop" and len(links) == 1
    return links if bites_itself else [*links, Prompt(chain_end_told(chain, label), last)]


def foundation_prompt(rules: Rules, view: View, number: int) -> Prompt:
    """Which card goes on a foundation next. It never says where a face-down one lies."""
    position, pile = view.any_layout(), view.foundations[number]
    if len(pile) == KING:
        return Prompt(advice.STAYS_HOME())
    wanted = rules.foundation_needs(position, number)
    wanted = wanted or (Card(pile[-1].rank + 1, pile[-1].suit) if pile else None)
    seen = [
        card
        for card in position.face_up_cards()
        if (card[:2] == wanted[:2] if wanted else card.rank == ACE)
    ]
    marks = Marks(cards=tuple((card, "target") for card in seen))
    return Prompt(advice.next_home(wanted, bool(seen)), marks)


def _targets(drops: list[Move]) -> Marks:
    return Marks(piles=tuple((move.target, "target") for move in drops))
