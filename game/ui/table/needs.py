"""What a held card or a touched foundation waits for. It is no help: the table shows it all."""

from game.rules.base import Rules
from game.rules.cards import ACE, KING, Card
from game.rules.one_pack import OnePack
from game.rules.position import Move, Pile
from game.rules.view import View
from game.text import advice
from game.text.cards import label
from game.ui.table.prompt import Marks, Prompt, Tone
from game.ui.table.refusals import refusal


def chain_prompt(rules: Rules, view: View, card: Card) -> Prompt:
    """An arrow runs from each card to the one that it needs, whose cover is the next in line."""
    from game.solver.analysis.chains import chain_of  # The first frame needs neither.
    from game.text.traps import chain_told

    position = view.any_layout()
    if drops := rules.drops(position, card):
        return Prompt(advice.GOES_ON_LIT(card=label(card)), Marks(piles=_targets(drops)))
    if not (isinstance(rules, OnePack) and position.is_face_up(card)):
        note, marks = refusal(rules, view, card)
        return Prompt(note, marks._replace(arrows=tuple((card, c) for c, _ in marks.cards)))
    chain = chain_of(rules, view, card)
    if not chain.links:
        return Prompt(*refusal(rules, view, card))
    tones: dict[Card, Tone] = {link.wanted: "target" for link in chain.links}
    tones |= {link.card: "bad" for link in chain.links}
    tones[chain.last] = "hint" if chain.end == "moves" else "bad"
    arrows = tuple((link.card, link.wanted) for link in chain.links)
    marks = Marks(cards=tuple(tones.items()), arrows=arrows, dims=True)
    return Prompt(chain_told(chain, label), marks)


def _targets(drops: list[Move]) -> tuple[tuple[Pile, Tone], ...]:
    return tuple((move.target, "target") for move in drops)


def foundation_prompt(rules: Rules, view: View, number: int) -> Prompt:
    """Of a card that is not face up, it says no more than that."""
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
