"""A card's chain of needs, as a player traces it. It takes no search."""

from typing import Literal, NamedTuple

from game.rules.base import Rules
from game.rules.cards import KING, Card, ordered_pack
from game.rules.position import Position
from game.rules.view import View
from game.solver.results import Need

End = Literal["moves", "space", "hidden", "home", "loop"]


class Chain(NamedTuple):
    """Each of `links` begins with the cover of the one before, and `last` is the last cover.

    With no links, `last` is the card itself. It `moves` now, or waits for a `space`, or for a
    partner that is `hidden`, or can only go `home`, or has come up before, in a `loop`.
    """

    links: tuple[Need, ...]
    last: Card
    end: End


def chain_of(rules: Rules, view: View, card: Card) -> Chain:
    """For a face-up card of a one-pack game. Of two partners, it follows the less covered."""
    position, links = view.any_layout(), list[Need]()
    movable = {move.card for move in rules.legal_moves(position)}
    while card not in (link.card for link in links):
        if card in movable:
            return Chain(tuple(links), card, "moves")
        under = position.beneath(card)
        wanted = [other for other in ordered_pack() if rules.packs_on(card, other)]
        seen = [other for other in wanted if other != under and position.is_face_up(other)]
        if not seen:
            hidden = any(other in view.unseen for other in wanted)
            end: End = "space" if card.rank == KING and under else "hidden" if hidden else "home"
            return Chain(tuple(links), card, end)
        partner = min(seen, key=lambda other: len(position.block(other)))
        links.append(Need(card, partner, _cover(position, card, partner)))
        card = links[-1].cover
    return Chain(tuple(links), card, "loop")


def _cover(position: Position, card: Card, partner: Card) -> Card:
    """What must move next: the partner's cover, or the partner itself if it covers the card."""
    return partner if partner in position.block(card) else position.block(partner)[1]
