"""What the face-up cards of a position prove: which moves are traps, and what turns a card.

In Russian, cards go home as soon as they can. A face-down card that a line uncovers stays unknown.
"""

from collections.abc import Iterable
from typing import Protocol

from game.rules.base import Rules
from game.rules.cards import KING, Card
from game.rules.position import Move, Position, column
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.locks import shortest_lock
from game.solver.core.russian_codes import CARDS, CODES, as_bits, loaded
from game.solver.core.russian_foresight import DEEPEST, NO_CARD, OPEN, Foresight
from game.solver.results import Refutation

_LONGEST_PLAN, _LONGEST_WAY_TO_A_SPACE = 6, 3


class Sight(Protocol):
    """The questions that can be asked of one view. `Lookahead` says what each means."""

    def depth(self, move: Move | None = None) -> int | None: ...

    def refutation(self, move: Move | None = None) -> Refutation | None: ...

    def plan(self, firsts: Iterable[Move]) -> tuple[Move, ...]: ...

    def way_to_a_space(self, first: Move) -> tuple[Move, ...]: ...


class Glance:
    """Yukon's sight. It has too many lines to follow, so it sees only what stands at once."""

    def __init__(self, rules: Rules, view: View) -> None:
        self._rules, self._view, self._position = rules, view, view.any_layout()

    def depth(self, move: Move | None = None) -> int | None:
        return 0 if self.refutation(move) else None

    def refutation(self, move: Move | None = None) -> Refutation | None:
        after = self._rules.apply(self._position, move) if move else self._position
        lock = shortest_lock(self._rules, after, self._view.unseen)
        stuck = after.face_down == self._view.face_down and self._rules.status(after) == "stuck"
        return Refutation((), lock) if lock or stuck else None

    def plan(self, firsts: Iterable[Move]) -> tuple[Move, ...]:
        return ()

    def way_to_a_space(self, first: Move) -> tuple[Move, ...]:
        return ()


class Lookahead:
    """Russian's sight. Ask one about every move of a view: it remembers what it has followed."""

    def __init__(self, view: View) -> None:
        self._position, self._unseen = view.any_layout(), frozenset(view.unseen)
        self._foresight = Foresight(loaded(self._position))

    def depth(self, move: Move | None = None) -> int | None:
        """How many more moves between columns refute a legal move. None if it is no trap."""
        depth = self._foresight.depth_after(self._code(move), DEEPEST)
        return None if depth == OPEN else depth

    def refutation(self, move: Move | None = None) -> Refutation | None:
        """Of a legal move, or with none, of the position itself, which is then lost already."""
        code, after = self._code(move), self._position
        if self._foresight.depth_after(code, DEEPEST) == OPEN:
            return None
        if move and move.card:
            after = after.moved(move.card, move.target)
        codes = self._foresight.main_line(code)
        if not codes and (lock := shortest_lock(RUSSIAN, after, self._unseen)):
            return Refutation((), lock)
        line, end = self._played(after, codes)
        lock = shortest_lock(RUSSIAN, end, self._unseen)
        return Refutation(line, lock, None if lock else self._king_without_a_space(end))

    def plan(self, firsts: Iterable[Move]) -> tuple[Move, ...]:
        """The shortest line that begins with one of these, turns a card and passes no trap.

        It holds the moves home on the way. It is empty if there is none within a few moves.
        """
        if not self._unseen or RUSSIAN.home_moves(self._position):
            return ()
        cards = as_bits(move.card for move in firsts if move.card)
        return self._played(self._position, self._foresight.plan(cards, _LONGEST_PLAN))[0]

    def way_to_a_space(self, first: Move) -> tuple[Move, ...]:
        """The shortest line that begins with a King's move, passes no trap and wins a space back.

        It is empty if there is none within a few moves, or if a card would be turned first.
        """
        waiting: list[tuple[Position, tuple[Move, ...], Move]] = [(self._position, (), first)]
        for before, line, move in waiting:
            assert move.card
            homeward, end = self._played(before.moved(move.card, move.target), [])
            line = (*line, move, *homeward)
            if end.face_down != self._position.face_down:
                continue
            if end.columns.count(()) >= self._position.columns.count(()):
                return line
            if sum(not each.goes_home for each in line) < _LONGEST_WAY_TO_A_SPACE:
                ahead = Lookahead(View.of(end))
                sound = (m for m in RUSSIAN.legal_moves(end) if ahead.depth(m) is None)
                waiting += [(end, line, later) for later in sound]
        return ()

    def _code(self, move: Move | None) -> int:
        """Going home changes nothing for the core, nor does a King that only changes its space."""
        if move is None or move.card is None or move.goes_home:
            return NO_CARD
        idle = move.card.rank == KING and not self._position.beneath(move.card)
        return NO_CARD if idle else CODES[move.card]

    def _king_without_a_space(self, end: Position) -> Card | None:
        """A face-up King on other cards at a standstill: if possible, one that could have moved."""
        kings = [card for card in end.face_up_cards() if card.rank == KING and end.beneath(card)]
        moves = RUSSIAN.legal_moves(self._position)
        sound = [m.card for m in moves if m.card in kings and self.depth(m) is None]
        return next(iter(sound or kings), None)

    def _played(self, position: Position, codes: list[int]) -> tuple[tuple[Move, ...], Position]:
        line, across = list[Move](), (CARDS[code] for code in codes)
        while True:
            homeward = (m for m in RUSSIAN.home_moves(position) if m.card not in self._unseen)
            if not (move := next(homeward, None)):
                if not (card := next(across, None)):
                    return tuple(line), position
                move = move_across(position, card)
            assert move.card
            line.append(move)
            position = position.moved(move.card, move.target)


def move_across(position: Position, card: Card) -> Move:
    """The one move between columns that a Russian card can have. A King takes the first space."""
    wanted = () if card.rank == KING else (Card(card.rank + 1, card.suit),)
    number = [cards[-1:] for cards in position.columns].index(wanted)
    return RUSSIAN.move_to(position, card, column(number))
