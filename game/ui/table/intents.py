"""What a touch or a key on the cards means, besides a `Move`."""

from typing import NamedTuple

from game.layout.geometry import Point
from game.rules.cards import Card
from game.rules.position import Move, Pile


class Tap(NamedTuple):
    """On a card, or with none on the felt."""

    card: Card | None
    at: Point = (0, 0)


class Lift(NamedTuple):
    card: Card


class BadDrop(NamedTuple):
    """`pile` is where the card was let go, if on any."""

    card: Card
    pile: Pile | None


class Touched(NamedTuple):
    """A finger has come down, or a key was pressed. `card` is the one under the finger."""

    card: Card | None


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
