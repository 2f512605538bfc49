"""What a touch or a key on the cards means, besides a `Move`."""

from typing import NamedTuple

from game.layout.geometry import Point
from game.rules.cards import Card
from game.rules.position import Move, Pile


class Tap(NamedTuple):
    """A tap on a card, or with no card on the felt."""

    card: Card | None
    at: Point = (0, 0)


class Lift(NamedTuple):
    """A card is picked up."""

    card: Card


class BadDrop(NamedTuple):
    """A card is let go where it may not lie."""

    card: Card
    pile: Pile | None  # None if that was on no pile.


class Touched(NamedTuple):
    """A finger has come down, or a key was pressed."""

    card: Card | None  # The one under the finger.


class Refused(NamedTuple):
    """The table has said why this card cannot make the move that was tried."""

    card: Card


class Chosen(NamedTuple):
    """A tap has picked this card up, or with none has put it back."""

    card: Card | None


Attempt = Move | Tap | Lift | BadDrop
"""What a gesture or the cursor gives the table."""

Intent = Move | Touched | Refused | Chosen
"""What the table gives whoever holds it."""
