"""The rules of the two-pack game."""

import re

from game.rules.base import Rules
from game.rules.cards import ACE, KING, SUITS, Card
from game.rules.deals import OWN, Deal, dealing_order
from game.rules.errors import BadInputError, CardProblem, IllegalMoveError, MoveProblem
from game.rules.position import PACK, Area, Move, Pile, Position, column, foundation

DEAL = Move("deal", None, PACK)
GATHER = Move("gather", None, PACK)
OUTSIDE_COLUMNS = (0, 11)
_KING_SIDE = 4
_NOTATION = r"(1[0-2]|[1-9])-(1[0-2]|[1-9AK])"


class TwoPack(Rules):
    """The Victorian patience. Foundations 0-3 build up and 4-7 down, each in the order SHDC."""

    name = "two-pack"
    column_count = 12
    foundation_count = 8
    max_gathers = 2

    def drops_home_from(self, row: int, column: int) -> bool:
        """Whether an Ace or King dealt here goes straight to a foundation that needs it."""
        return True

    def counters(self, position: Position) -> dict[str, int]:
        return {"pack": len(position.pack), "gathers": position.gathers}

    def packs_on(self, card: Card, other: Card) -> bool:
        return card.suit == other.suit and abs(card.rank - other.rank) == 1

    def undealt(self, deal: Deal) -> Position:
        if deal.scheme != OWN:
            raise BadInputError(CardProblem.ONE_PACK_DEAL, deal=deal, game=self.name)
        return Position(((),) * 12, (0,) * 12, ((),) * 8, tuple(dealing_order(deal, packs=2)))

    def start(self, deal: Deal) -> Position:
        return self._dealt(self.undealt(deal))

    def foundation_step(self, number: int) -> int:
        return 1 if number < _KING_SIDE else -1

    def foundation_needs(self, position: Position, number: int) -> Card | None:
        built = len(position.foundations[number])
        if built == KING:
            return None
        return Card(ACE + built if number < _KING_SIDE else KING - built, SUITS[number % 4])

    def home_moves(self, position: Position) -> list[Move]:
        return [
            _build(source, cards[-1], number)
            for source, cards in enumerate(position.columns)
            if cards and _is_available(position, source)
            for number in _foundations_for(position, cards[-1])
        ]

    def legal_moves(self, position: Position) -> list[Move]:
        moves = self.home_moves(position)
        if not position.pack:
            for source, cards in enumerate(position.columns):
                for target, others in enumerate(position.columns if cards else ()):
                    if self.packs_on(cards[-1], others[-1]) if others else len(cards) > 1:
                        moves.append(Move(f"{source + 1}-{target + 1}", cards[-1], column(target)))
        if move := self.pack_move(position):
            moves.append(move)
        return moves

    def pack_move(self, position: Position) -> Move | None:
        if position.pack:
            return DEAL
        return GATHER if position.gathers < self.max_gathers and not position.won else None

    def dealing_move(self, position: Position) -> Move | None:
        return next(iter(self.home_moves(position)), DEAL) if position.pack else None

    def can_lift(self, position: Position, card: Card) -> bool:
        place = position.find(card)
        if place is None:
            return False
        return position.columns[place[0]][-1] == card and _is_available(position, place[0])

    def move_to(self, position: Position, card: Card, target: Pile) -> Move:
        place = position.find(card)
        if place is None:
            raise IllegalMoveError(MoveProblem.NOT_IN_A_COLUMN, card=card)
        source = place[0]
        if position.columns[source][-1] != card:
            raise IllegalMoveError(MoveProblem.COVERED, card=card)
        if target.area is Area.FOUNDATION:
            if not _is_available(position, source):
                raise IllegalMoveError(MoveProblem.BUILD_DURING_DEAL, card=card)
            if target.number not in _foundations_for(position, card):
                raise IllegalMoveError(MoveProblem.NOT_NEXT, card=card)
            return _build(source, card, target.number)
        if target.area is not Area.COLUMN or not 0 <= target.number < self.column_count:
            raise IllegalMoveError(MoveProblem.NO_SUCH_PLACE)
        if position.pack:
            raise IllegalMoveError(MoveProblem.MOVE_DURING_DEAL, card=card)
        if target.number == source:
            raise IllegalMoveError(MoveProblem.SAME_COLUMN, card=card, column=source + 1)
        others = position.columns[target.number]
        if others and not self.packs_on(card, others[-1]):
            raise IllegalMoveError(MoveProblem.DOES_NOT_FIT, card=card, other=others[-1])
        return Move(f"{source + 1}-{target.number + 1}", card, target)

    def _read_move(self, position: Position, notation: str) -> Move:
        for move in (DEAL, GATHER):
            if notation.lower() == move.notation:
                self._check_pack_move(position, move)
                return move
        match = re.fullmatch(_NOTATION, notation)
        if not match:
            raise IllegalMoveError(MoveProblem.NOT_A_TWO_PACK_MOVE)
        cards = position.columns[int(match[1]) - 1]
        if not cards:
            raise IllegalMoveError(MoveProblem.EMPTY_COLUMN, column=int(match[1]))
        card = cards[-1]
        if match[2].isdigit():
            return self.move_to(position, card, column(int(match[2]) - 1))
        side = _KING_SIDE if match[2] == "K" else 0
        return self.move_to(position, card, foundation(side + SUITS.index(card.suit)))

    def apply(self, position: Position, move: Move) -> Position:
        if move.card:
            return super().apply(position, move)
        self._check_pack_move(position, move)
        return self._dealt(self.interlude(position, move) or position)

    def _check_pack_move(self, position: Position, move: Move) -> None:
        if move == self.pack_move(position):
            return
        if move == DEAL:
            raise IllegalMoveError(MoveProblem.PACK_IS_OUT)
        if position.pack:
            raise IllegalMoveError(MoveProblem.GATHER_DURING_DEAL)
        raise IllegalMoveError(
            MoveProblem.GAME_IS_WON if position.won else MoveProblem.GATHERS_USED
        )

    def interlude(self, position: Position, move: Move) -> Position | None:
        if move != GATHER:
            return None
        pack = tuple(card for cards in reversed(position.columns) for card in cards)
        return position._replace(columns=((),) * 12, pack=pack, row=0, gathers=position.gathers + 1)

    def _dealt(self, position: Position) -> Position:
        columns, foundations = list(position.columns), list(position.foundations)
        last_row = position.row + all(len(cards) >= position.row for cards in columns)
        pack = list(reversed(position.pack))
        for row in range(1, last_row + 1):
            for number in range(self.column_count):
                while pack and len(columns[number]) < row:
                    card = pack.pop()
                    base = SUITS.index(card.suit) + (_KING_SIDE if card.rank == KING else 0)
                    may_drop = self.drops_home_from(row, number)
                    if card.rank in (ACE, KING) and may_drop and not foundations[base]:
                        foundations[base] = (card,)
                    else:
                        columns[number] += (card,)
        return position._replace(
            columns=tuple(columns),
            foundations=tuple(foundations),
            pack=tuple(reversed(pack)),
            row=last_row,
        )

    def is_safe(self, position: Position, move: Move) -> bool:
        """A build is never safe before the last deal, nor while a neighbour may need the card."""
        if position.pack or position.gathers < self.max_gathers:
            return False
        number = move.target.number
        opposite = position.foundations[(number + _KING_SIDE) % self.foundation_count]
        return len(opposite) >= min(KING, KING + 1 - len(position.foundations[number]))

    def tap_move(self, position: Position, card: Card) -> Move | None:
        def preference(move: Move) -> int:
            return 0 if move.goes_home else 1 if position.columns[move.target.number] else 2

        moves = [move for move in self.legal_moves(position) if move.card == card]
        return min(moves, key=preference, default=None)


class StrictTwoPack(TwoPack):
    """The form in which an Ace or King starts its foundation only from the table's edge."""

    name = "two-pack-strict"

    def drops_home_from(self, row: int, column: int) -> bool:
        return row == 1 or column in OUTSIDE_COLUMNS


TWO_PACK, TWO_PACK_STRICT = TwoPack(), StrictTwoPack()


def _is_available(position: Position, source: int) -> bool:
    return not position.pack or position.row == 1 or source in OUTSIDE_COLUMNS


def _foundations_for(position: Position, card: Card) -> list[int]:
    up = SUITS.index(card.suit)
    heights = ((up, card.rank - ACE), (up + _KING_SIDE, KING - card.rank))
    return [number for number, height in heights if len(position.foundations[number]) == height]


def _build(source: int, card: Card, number: int) -> Move:
    return Move(f"{source + 1}-{'A' if number < _KING_SIDE else 'K'}", card, foundation(number))
