"""Playing by keys or a pad: a focus that moves over the cards, and can pick one up.

It favours the cards that can move. It knows only the rules, so it cannot give a trap away.
"""

from game.rules.cards import Card
from game.rules.position import Move, Position, column
from game.ui.table.animator import Animator
from game.ui.table.intents import Attempt, Lift, Tap
from game.ui.toolkit.input import ARROWS

_EXPOSED = 999

Place = tuple[int, int]
"""A column, and a card's depth in it."""


class Cursor:
    """The focus on one table's cards."""

    def __init__(self, animator: Animator) -> None:
        self._animator = animator
        self._column, self._depth = 0, _EXPOSED
        self.visible = False
        self.quick = False  # It stops only at the cards that can move, which suits a stick.
        self.drops: list[Move] = []  # The moves of the card that it holds. It aims at the first.

    def hide(self) -> None:
        self.visible, self.drops = False, []

    def go_to(self, column: int, depth: int | None = None) -> None:
        """With no depth, to the column's last card."""
        self.visible, self.drops = True, []
        self._column, self._depth = column, _EXPOSED if depth is None else depth

    def column(self, position: Position) -> int:
        return self._column % len(position.columns)

    def card(self, position: Position) -> Card | None:
        cards = position.columns[self.column(position)]
        return cards[self._within(position, self._depth)] if cards else None

    @property
    def is_on_only_choice(self) -> bool:
        return self.quick and self._movable() == [self._place]

    def follow_cards(self) -> None:
        """Call when the cards have moved."""
        self.drops = []
        if self.visible and (self.quick or self._place[0] not in self._shown_columns()):
            self.show()

    def show(self) -> None:
        """Come into view, on the nearest card that can move."""
        here, depth = self._place
        places = self._movable() or [(number, _EXPOSED) for number in self._shown_columns()]
        self.go_to(*min(places, key=lambda place: (abs(place[0] - here), abs(place[1] - depth))))

    def step(self, arrow: str) -> bool:
        """It returns False if the arrow leads off the cards."""
        across, down = ARROWS[arrow]
        if self.drops:
            self.drops = self.drops[across + down :] + self.drops[: across + down]
        elif across:
            self.go_to(*self._beside(across))
        else:
            return not self.quick and self._step_along(down)
        return True

    def use(self, lifts: bool) -> Attempt | None:
        """Put down the card that it holds, or else pick up or tap the card that it is on.

        A quick cursor has one button for both, so it picks up a card that has a choice of places.
        """
        if self.drops:
            return self.drops[0]
        rules, position = self._animator.history.rules, self._position
        if (card := self.card(position)) is None:
            return None
        moves = [move for move in rules.legal_moves(position) if move.card == card]
        if lifts or (self.quick and len(moves) > 1):
            drops = [m for m in rules.drops(position, card) if self._animator.frame.shows(m.target)]
            best = rules.tap_move(position, card)
            first = drops.index(best) if best in drops else 0
            self.drops = drops[first:] + drops[:first]
        return Lift(card) if self.drops else Tap(card)

    @property
    def _position(self) -> Position:
        return self._animator.history.position

    @property
    def _place(self) -> Place:
        return self.column(self._position), self._within(self._position, self._depth)

    def _within(self, position: Position, depth: int) -> int:
        column = self.column(position)
        return min(max(depth, position.face_down[column]), len(position.columns[column]) - 1)

    def _shown_columns(self) -> list[int]:
        numbers = range(len(self._position.columns))
        return [number for number in numbers if self._animator.frame.shows(column(number))]

    def _movable(self) -> list[Place]:
        position, shown = self._position, self._shown_columns()
        cards = {move.card for move in self._animator.history.rules.legal_moves(position)}
        return [
            (number, depth)
            for number in shown
            for depth, card in enumerate(position.columns[number])
            if card in cards
        ]

    def _beside(self, way: int) -> Place:
        """The next stop to the right or left, and round again from the other side."""
        here, stops = self._place, self._movable()
        if not (self.quick and stops):
            movable = dict(stops)
            stops = [(n, movable.get(n, _EXPOSED)) for n in self._shown_columns()]
            here = here[0], movable.get(here[0], _EXPOSED)
        onward = [stop for stop in stops[::way] if (stop > here if way > 0 else stop < here)]
        return (onward or stops[::way])[0]

    def _step_along(self, way: int) -> bool:
        """To the next card of the column, or past its end to the next row of columns."""
        number, depth = self._place
        beyond = number + way * self._animator.frame.lanes_across
        if self._within(self._position, depth + way) != depth:
            self._depth = depth + way
        elif beyond in self._shown_columns():
            self.go_to(beyond, 0 if way > 0 else None)
        else:
            return False
        return True
