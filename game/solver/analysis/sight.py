"""What a rule set can prove from the face-up cards alone."""

from collections.abc import Iterable
from typing import Protocol

from game.rules.base import Rules
from game.rules.position import Move
from game.rules.view import View
from game.solver.analysis.locks import shortest_lock
from game.solver.results import Refutation


class Sight(Protocol):
    """For one view. `traps.Lookahead` is Russian's, and says what each method means."""

    def depth(self, move: Move | None = None) -> int | None: ...

    def refutation(self, move: Move | None = None) -> Refutation | None: ...

    def plan(self, firsts: Iterable[Move]) -> tuple[Move, ...]: ...

    def way_to_a_space(self, first: Move) -> tuple[Move, ...]: ...


class Glance:
    """Sees a lock or a standstill only where it stands at once. Yukon has too many lines."""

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
