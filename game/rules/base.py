"""What every rule set provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Literal

from game.rules.cards import Card, plain_suits
from game.rules.deals import Deal
from game.rules.errors import IllegalMoveError, MoveProblem
from game.rules.position import Move, Pile, Position, column, foundation

Status = Literal["playing", "stuck", "won"]

_DASHES = ("->", "→", "–", "—", "−", "‐", "‑", ">")


class Rules(ABC):
    """Everything that the table, the history and the commands need to know about a game."""

    name: str
    column_count: int
    foundation_count: int
    max_gathers = 0

    def __repr__(self) -> str:
        return f"<rules {self.name}>"

    @abstractmethod
    def undealt(self, deal: Deal) -> Position:
        """The empty table, with every card in the pack."""

    @abstractmethod
    def start(self, deal: Deal) -> Position: ...

    @abstractmethod
    def legal_moves(self, position: Position) -> list[Move]:
        """Moves that are listed and counted. `apply` also allows a few that gain nothing."""

    @abstractmethod
    def move_to(self, position: Position, card: Card, target: Pile) -> Move:
        """The move that takes a card there. Raises IllegalMoveError with the reason if none."""

    @abstractmethod
    def can_lift(self, position: Position, card: Card) -> bool: ...

    @abstractmethod
    def tap_move(self, position: Position, card: Card) -> Move | None:
        """The move that a tap on this card most likely means."""

    @abstractmethod
    def packs_on(self, card: Card, other: Card) -> bool:
        """Whether `card` may lie on `other` in a column."""

    @abstractmethod
    def is_safe(self, position: Position, move: Move) -> bool:
        """Whether a legal move home can never cost the win."""

    @abstractmethod
    def _read_move(self, position: Position, notation: str) -> Move: ...

    def read_move(self, position: Position, text: str) -> Move:
        notation = plain_suits(text)
        for dash in _DASHES:
            notation = notation.replace(dash, "-")
        return self._read_move(position, notation)

    def apply(self, position: Position, move: Move) -> Position:
        """The one way a position changes. Raises IllegalMoveError."""
        if move.card is None:
            raise IllegalMoveError(MoveProblem.NOT_IN_THIS_GAME, game=self.name, move=move.notation)
        self.move_to(position, move.card, move.target)
        return position.moved(move.card, move.target)

    def replay(self, position: Position, moves: Iterable[Move]) -> Position:
        for move in moves:
            position = self.apply(position, move)
        return position

    def status(self, position: Position) -> Status:
        if position.won:
            return "won"
        return "playing" if self.legal_moves(position) else "stuck"

    def drops(self, position: Position, card: Card) -> list[Move]:
        """Every move that a drag of this card may make."""
        piles = [
            *map(foundation, range(self.foundation_count)),
            *map(column, range(self.column_count)),
        ]
        moves = []
        for pile in piles:
            try:
                moves.append(self.move_to(position, card, pile))
            except IllegalMoveError:
                continue
        return moves

    def partners(self, position: Position, card: Card) -> list[Card]:
        """The cards in the columns on which this one could be put, were they exposed."""
        return [
            other for cards in position.columns for other in cards if self.packs_on(card, other)
        ]

    def rests_on_partner(self, position: Position, card: Card) -> bool:
        under = position.beneath(card)
        return under is not None and position.is_face_up(under) and self.packs_on(card, under)

    @abstractmethod
    def home_moves(self, position: Position) -> list[Move]:
        """The legal moves to a foundation, from the leftmost column first."""

    def safe_home_move(self, position: Position) -> Move | None:
        return next((m for m in self.home_moves(position) if self.is_safe(position, m)), None)

    def finishing_moves(self, position: Position) -> list[Move]:
        """The rest of the game if it is only sending cards home; otherwise nothing."""
        line = []
        while not position.pack and (moves := self.home_moves(position)):
            move = min(moves, key=lambda m: len(position.foundations[m.target.number]))
            line.append(move)
            position = self.apply(position, move)
        return line if position.won else []

    def never_parts(self, card: Card, under: Card) -> bool:
        """Whether only going home can take `card` off `under`, so that a long column may fold."""
        return False

    def first_to_go_home(self, position: Position, card: Card) -> Card | None:
        """The card of its suit that must go home next, where that is another and only one."""
        return None

    def counters(self, position: Position) -> dict[str, int]:
        """What this game counts besides the cards on the table."""
        return {}

    def pack_move(self, position: Position) -> Move | None:
        """What a tap on the pack does now."""
        return None

    def dealing_move(self, position: Position) -> Move | None:
        """The next move of automatic dealing, while cards remain in the pack."""
        return None

    def interlude(self, position: Position, move: Move) -> Position | None:
        """A position that the cards pass through during a move, for the picture's sake."""
        return None

    def foundation_step(self, number: int) -> int:
        """1 if this foundation builds up, -1 if down."""
        return 1

    def foundation_needs(self, position: Position, number: int) -> Card | None:
        """The card to show as wanted next on a foundation, in games that show one."""
        return None
