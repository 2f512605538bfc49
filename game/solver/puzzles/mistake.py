"""A refuted move, and the card that it leaves stranded."""

from typing import NamedTuple

from game.rules.cards import KING, Card
from game.rules.position import Move, Position
from game.rules.russian import RUSSIAN
from game.solver.results import Refutation


class Mistake(NamedTuple):
    position: Position
    move: Move
    refutation: Refutation

    @property
    def end(self) -> Position:
        return RUSSIAN.replay(self.position, (self.move, *self.refutation.moves))

    @property
    def buried(self) -> tuple[Card, Card] | None:
        """A card that the move puts under its partner for good, with that partner."""
        assert self.move.card
        carried, end = self.position.block(self.move.card), self.end
        covered = self.position.columns[self.move.target.number]
        pairs = ((card, Card(card.rank + 1, card.suit)) for card in reversed(covered))
        lasting = (pair for pair in pairs if pair[1] in carried and pair[1] in end.block(pair[0]))
        lock, seen = self.refutation.lock, self.position.face_up_cards()
        stuck = {wait.card for wait in lock} if lock else set(seen)
        return next((pair for pair in lasting if pair[0] in stuck), None)

    @property
    def shut_out(self) -> Card | None:
        """A King that could have had the space that the move took, and never gets another."""
        end, target = self.end, self.move.target
        rivals = (m.card for m in RUSSIAN.legal_moves(self.position) if m.target == target)
        return next((c for c in rivals if c and c.rank == KING and end.beneath(c)), None)
