"""What a move did, and the moves that follow from it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.play.settings import Settings
from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Move, Position


class Moved(NamedTuple):
    """A move, with what it did."""

    before: Position
    move: Move
    after: Position
    turned: Card | None  # The card that it turned face up.
    cards_home: int  # Dealing from the pack may send several home at once.

    @property
    def gone_home(self) -> list[Card]:
        piles = zip(self.before.foundations, self.after.foundations, strict=True)
        return [card for before, after in piles for card in after[len(before) :]]

    @property
    def freed_column(self) -> int | None:
        """The column that it emptied, unless it filled another in doing so."""
        before, after = self.before.columns, self.after.columns
        if self.move.card is None or self.before.pack or after.count(()) <= before.count(()):
            return None
        return next(number for number, cards in enumerate(before) if cards and not after[number])


def traced(rules: Rules, position: Position, moves: Iterable[Move]) -> Iterator[Moved]:
    """Makes the moves one by one, and tells what each did. Raises IllegalMoveError."""
    for move in moves:
        before, position = position, rules.apply(position, move)
        turns = position.face_down != before.face_down
        turned = before.beneath(move.card) if move.card and turns else None
        yield Moved(before, move, position, turned, position.home - before.home)


def consequences(
    rules: Rules, position: Position, settings: Settings, finish: bool = True
) -> list[Move]:
    """The moves that make themselves: dealing, safe cards going home, and the finish.

    With the coach off, the finish waits until no card is face down, or its coming
    would tell how those lie.
    """
    moves = []
    while not settings.by_hand and (move := rules.dealing_move(position)):
        moves.append(move)
        position = rules.apply(position, move)
    waits = settings.coach == "off" and any(position.face_down)
    if not waits and (ending := rules.finishing_moves(position)):
        return moves + ending if finish else moves
    while settings.auto_home and (move := rules.safe_home_move(position)):
        moves.append(move)
        position = rules.apply(position, move)
        if waits and not any(position.face_down):
            return moves + consequences(rules, position, settings, finish)
    return moves
