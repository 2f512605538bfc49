"""The proof that every losing move of a Russian deal is refuted by the face-up cards."""

from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.russian_foresight import DEEPEST, Foresight
from game.solver.core.russian_search import RussianSearch

_CERTAIN = 1 << 30  # chances are whole numbers, so that both cores round alike
_FAILED, _UNFINISHED = -2, -3


class Prover:
    """Follows every move that keeps the win, and refutes each of the others.

    No refuted move keeps the win, so these are the plays of someone who avoids the traps.
    """

    def __init__(self, search: RussianSearch, limit: int = DEEPEST) -> None:
        self.search, self.foresight, self.limit = search, Foresight(search), limit
        self.chances: dict[int, int] = {}  # of a thoughtless win, by the cards that have left
        self.traps = self.deepest = self.start_chance = self.allowed = 0

    def thoughtless_share(self) -> float:
        """Once proved: the exact chance that thoughtless play wins."""
        return float(self.start_chance) / _CERTAIN

    def outcome(self, positions: int) -> int:
        """WON if proved, and LOST if not. After STOPPED, it goes on when it is asked again."""
        search = self.search
        result = search.outcome(positions)
        if result != bits.WON:
            return result
        self.allowed = positions
        self.start_chance = self._chance(search.left, search.opened, search.home)
        if self.start_chance == _UNFINISHED:
            return bits.STOPPED
        return bits.LOST if self.start_chance == _FAILED else bits.WON

    def survives(self, chance: Chance, positions: int) -> bool:
        """Whether one random play of a winnable deal passes no losing move that is unrefuted.

        Most deals fail this, in far less time than they would take to fail the proof.
        """
        search = self.search
        left, opened, home = search.sent_home(search.left, search.opened, search.home)
        keeping, self.allowed = 1, positions
        while home != bits.ALL and keeping > 0:
            keeping = self._keeping(self.foresight.moves(left, opened, home), left, opened, home)
            if keeping > 0:
                card = chance.one_of(keeping)
                left, opened = left | bits.one(card), opened | bits.one(search.under[card])
                search.under[card] = bits.GROUND if bits.one(card) & bits.KINGS else card + 1
                left, opened, home = search.sent_home(left, opened, home)
        search.lay()
        return keeping != _FAILED

    def _keeping(self, moves: int, left: int, opened: int, home: int) -> int:
        """Those of the moves that keep the win, provided that all the others are refuted."""
        search, keeping = self.search, 0
        down = bits.ALL & ~(search.face_up | opened)
        if not moves & (moves - 1):
            return moves
        while moves:
            card = bits.lowest(moves)
            moves &= moves - 1
            search.allow(self.allowed + 1)
            result = search.attempt(card, left, opened, home, False)
            if result == bits.STOPPED:
                return _UNFINISHED
            if result == bits.WON:
                keeping |= bits.one(card)
                continue
            depth = self.foresight.refute(card, left, opened, home, down, self.limit)
            if depth > self.limit:
                return _FAILED
            self.traps |= bits.one(card)
            self.deepest = max(self.deepest, depth)
        return keeping

    def _chance(self, left: int, opened: int, home: int) -> int:
        search = self.search
        left, opened, home = search.sent_home(left, opened, home)
        if home == bits.ALL:
            return _CERTAIN
        known = self.chances.get(left, _UNFINISHED)
        if known != _UNFINISHED or self.allowed <= 0:
            return known
        moves = self.foresight.moves(left, opened, home)
        keeping = self._keeping(moves, left, opened, home)
        if keeping < 0:
            return keeping
        chosen = self.foresight.turning(moves, bits.ALL & ~(search.face_up | opened)) or moves
        total = 0
        while keeping:
            card = bits.lowest(keeping)
            keeping &= keeping - 1
            under = search.under[card]
            search.under[card] = bits.GROUND if bits.one(card) & bits.KINGS else card + 1
            known = self._chance(left | bits.one(card), opened | bits.one(under), home)
            search.under[card] = under
            if known < 0:
                return known
            if chosen & bits.one(card):
                total += known
        self.allowed -= 1
        known = self.chances[left] = total // bits.count(chosen)
        return known
