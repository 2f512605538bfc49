"""The rules that the one-pack games share."""

import re
from abc import abstractmethod

from game.rules.base import Rules
from game.rules.cards import ACE, KING, SUITS, Card, read_card
from game.rules.deals import COMPOSED, KPAT, OWN, Deal, dealing_order
from game.rules.errors import IllegalMoveError, MoveProblem
from game.rules.position import Area, Move, Pile, Position, column, foundation

LENGTHS = (1, 6, 7, 8, 9, 10, 11)
DEALT_FACE_DOWN = (0, 1, 2, 3, 4, 5, 6)
_COLUMN_BY_COLUMN = [number for number, length in enumerate(LENGTHS) for _ in range(length)]
_IN_PASSES = [n for first in (1, 2, 3, 4, 5, 6, 1, 1, 1, 1, 0) for n in range(first, 7)]
ROW_BY_ROW = [n for row in range(max(LENGTHS)) for n, length in enumerate(LENGTHS) if length > row]
_DESTINATIONS = {OWN: _COLUMN_BY_COLUMN, COMPOSED: _COLUMN_BY_COLUMN, KPAT: ROW_BY_ROW}
_NOTATION = r"(\w{2,3})-(?:([1-7])|F([1-4])?)"


class OnePack(Rules):
    """The rules that Russian and Yukon share: all but which suits go on which."""

    column_count = 7
    foundation_count = 4

    @abstractmethod
    def suits_match(self, suit: str, other: str) -> bool: ...

    def packs_on(self, card: Card, other: Card) -> bool:
        return other.rank == card.rank + 1 and self.suits_match(card.suit, other.suit)

    def undealt(self, deal: Deal) -> Position:
        return Position(((),) * 7, (0,) * 7, ((),) * 4, tuple(dealing_order(deal)))

    def start(self, deal: Deal) -> Position:
        return self.laid_out(dealing_order(deal), deal.scheme)

    def laid_out(self, cards: list[Card], scheme: str = OWN) -> Position:
        """The start that these cards make when they are dealt as that scheme deals them."""
        columns: list[list[Card]] = [[] for _ in LENGTHS]
        for card, number in zip(cards, _DESTINATIONS.get(scheme, _IN_PASSES), strict=True):
            columns[number].append(card)
        return Position(tuple(map(tuple, columns)), DEALT_FACE_DOWN, ((),) * 4)

    def home_moves(self, position: Position) -> list[Move]:
        ranks = {len(pile) + 1 for pile in position.foundations}
        exposed = [cards[-1] for cards in position.columns if cards and cards[-1].rank in ranks]
        return [
            Move(f"{card}-F", card, foundation(number))
            for card in exposed
            if (number := _foundation_for(position, card)) is not None
        ]

    def legal_moves(self, position: Position) -> list[Move]:
        moves = self.home_moves(position)
        targets_by_rank: dict[int, list[int]] = {}
        for target, others in enumerate(position.columns):
            targets_by_rank.setdefault(others[-1].rank - 1 if others else KING, []).append(target)
        for source, cards in enumerate(position.columns):
            for depth in range(position.face_down[source], len(cards)):
                card = cards[depth]
                for target in targets_by_rank.get(card.rank, ()):
                    others = position.columns[target]
                    fits = self.packs_on(card, others[-1]) if others else depth
                    if fits and target != source:
                        moves.append(Move(f"{card}-{target + 1}", card, column(target)))
        return moves

    def can_lift(self, position: Position, card: Card) -> bool:
        return position.is_face_up(card)

    def move_to(self, position: Position, card: Card, target: Pile) -> Move:
        place = position.find(card)
        if place is None:
            raise IllegalMoveError(MoveProblem.ALREADY_HOME, card=card)
        source, depth = place
        if depth < position.face_down[source]:
            raise IllegalMoveError(MoveProblem.FACE_DOWN, card=card)
        if target.area is Area.FOUNDATION and 0 <= target.number < self.foundation_count:
            return self._move_home(position, card, target)
        if target.area is not Area.COLUMN or not 0 <= target.number < self.column_count:
            raise IllegalMoveError(MoveProblem.NO_SUCH_PLACE)
        if target.number == source:
            raise IllegalMoveError(MoveProblem.SAME_COLUMN, card=card, column=source + 1)
        others = position.columns[target.number]
        if not others and card.rank != KING:
            raise IllegalMoveError(MoveProblem.NEEDS_KING, card=card)
        if others and not self.packs_on(card, others[-1]):
            raise IllegalMoveError(MoveProblem.DOES_NOT_FIT, card=card, other=others[-1])
        return Move(f"{card}-{target.number + 1}", card, target)

    def _move_home(self, position: Position, card: Card, target: Pile) -> Move:
        if len(block := position.block(card)) > 1:
            raise IllegalMoveError(MoveProblem.COVERED_BY, card=card, other=block[1])
        usual = _foundation_for(position, card)
        if usual is None:
            lower = Card(card.rank - 1, card.suit)
            raise IllegalMoveError(MoveProblem.TOO_EARLY_FOR_HOME, card=card, other=lower)
        if target.number == usual:
            return Move(f"{card}-F", card, target)
        if card.rank != ACE or position.foundations[target.number]:
            raise IllegalMoveError(
                MoveProblem.WRONG_FOUNDATION, card=card, foundation=target.number + 1
            )
        return Move(f"{card}-F{target.number + 1}", card, target)

    def _read_move(self, position: Position, notation: str) -> Move:
        match = re.fullmatch(_NOTATION, notation)
        if not match:
            raise IllegalMoveError(MoveProblem.NOT_A_ONE_PACK_MOVE)
        card = read_card(match[1])
        if match[2]:
            return self.move_to(position, card, column(int(match[2]) - 1))
        number = int(match[3]) - 1 if match[3] else _foundation_for(position, card) or 0
        return self.move_to(position, card, foundation(number))

    def is_safe(self, position: Position, move: Move) -> bool:
        assert move.card
        rank, suit, _ = move.card
        heights = {pile[0].suit: len(pile) for pile in position.foundations if pile}
        return all(heights.get(s, 0) >= rank - 1 for s in SUITS if self.suits_match(s, suit))

    def tap_move(self, position: Position, card: Card) -> Move | None:
        legal = self.legal_moves(position)
        home = next((m for m in legal if m.card == card and m.goes_home), None)
        across = [m for m in legal if m.card == card and not m.goes_home]
        if home and not (across and self._still_needed(position, card)):
            return home
        bound_for_home = {m.card for m in legal if m.goes_home}

        def cost(move: Move) -> tuple[bool, int]:
            covered = position.columns[move.target.number][-1:]
            return not bound_for_home.isdisjoint(covered), position.face_down[move.target.number]

        return min(across, key=cost, default=None)

    def _still_needed(self, position: Position, card: Card) -> bool:
        """Whether a loose face-up card waits for this one, and moving it across keeps it in play.

        A card that already lies on a partner is never kept, or taps would send it to and fro.
        """
        return not self.rests_on_partner(position, card) and any(
            self.packs_on(other, card) and not self.rests_on_partner(position, other)
            for other in position.face_up_cards()
        )

    def first_to_go_home(self, position: Position, card: Card) -> Card | None:
        suit = (c for cards in position.columns for c in cards if c.suit == card.suit)
        return min((other for other in suit if other < card), default=None)


def _foundation_for(position: Position, card: Card) -> int | None:
    for number, pile in enumerate(position.foundations):
        if len(pile) == card.rank - 1 and (not pile or pile[0].suit == card.suit):
            return number
    return None
