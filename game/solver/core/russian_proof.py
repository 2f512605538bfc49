"""The proof that every losing move of a Russian deal is refuted by the face-up cards.

The proof leaves a graph of the positions that keep the win. Each is a row of words in
`Prover.graph`: the fields that `bits` names, and then the row that each safe move leads to.
"""

from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.russian_foresight import DEEPEST, Foresight
from game.solver.core.russian_search import RussianSearch

_FAILED, _UNFINISHED = -2, -3
_DEEP = 3  # A trap is deep if its refutation takes at least so many moves.


def _bucket(left: int) -> int:
    return ((left * bits.GOLDEN) & bits.WORD) >> 52


class Prover:
    """A walk that follows every move that keeps the win, and refutes each of the others.

    No refuted move keeps the win, so these are the plays of someone who avoids the traps.
    """

    def __init__(self, search: RussianSearch, limit: int = DEEPEST) -> None:
        self.search, self.foresight, self.limit = search, Foresight(search), limit
        self.memory = bytearray(1 << 12)
        self.graph = bits.words(self.memory)
        self.buckets = [0] * 4096  # Finding rows through a dict took a third of a proof's time.
        self.latest = 0  # the row finished last; each is finished after all that can follow it
        self.allowed = 0  # how many more positions may be added before the walk pauses
        self.deep = 0  # the deep traps of the latest position
        self.forget()

    def forget(self) -> None:
        """Begins again, for a search that has laid out other cards."""
        while self.latest:
            self.buckets[_bucket(self.graph[self.latest + bits.LEFT])] = 0
            self.latest = self.graph[self.latest + bits.EARLIER]
        self.foresight.depths.clear()
        self.graph[bits.THOUGHTLESS] = bits.CERTAIN  # Row 0 is the win.
        self.size = bits.SUCCESSORS
        self.start = self.positions = self.traps = self.deepest = 0

    def thoughtless_share(self) -> float:
        """Once proved: the exact chance that thoughtless play wins."""
        return float(self.graph[self.start + bits.THOUGHTLESS]) / bits.CERTAIN

    def outcome(self, positions: int) -> int:
        """WON if proved, and LOST if not. After STOPPED, it goes on when it is asked again."""
        search = self.search
        result = search.outcome(positions)
        if result != bits.WON:
            return result
        self.allowed = positions
        self.start = self._row(search.left, search.opened, search.home)
        if self.start == _UNFINISHED:
            return bits.STOPPED
        return bits.LOST if self.start == _FAILED else bits.WON

    def decisions_in_a_play(self, chance: Chance, positions: int) -> int:
        """How many decisions one random careful play of a winnable deal meets.

        It is -1 if the play passes a losing move that nothing refutes. Most deals fail so, in far
        less time than they would take to fail the proof.
        """
        search = self.search
        left, opened, home = search.sent_home(search.left, search.opened, search.home)
        safe, met, decisions, self.allowed = 1, 0, 0, positions
        while home != bits.ALL and safe > 0:
            moves = self.foresight.moves(left, opened, home)
            safe = self._safe(moves, left, opened, home)
            if safe > 0:
                decisions += (moves ^ safe) & ~met != 0
                met |= moves ^ safe
                card = chance.one_of(safe)
                left, opened = left | bits.one(card), opened | bits.one(search.under[card])
                search.under[card] = bits.GROUND if bits.one(card) & bits.KINGS else card + 1
                left, opened, home = search.sent_home(left, opened, home)
        search.put_back()
        return -1 if safe == _FAILED else decisions

    def row_of(self, left: int) -> int:
        """The row of a position that the proof has finished, or else 0."""
        row = self.buckets[_bucket(left)]
        while row and self.graph[row + bits.LEFT] != left:
            row = self.graph[row + bits.SAME_BUCKET]
        return row

    def _safe(self, moves: int, left: int, opened: int, home: int) -> int:
        """Those of the moves that keep the win, provided that all the others are refuted."""
        search, safe = self.search, 0
        down = bits.ALL & ~(search.face_up | opened)
        self.deep = 0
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
                safe |= bits.one(card)
                continue
            depth = self.foresight.refute(card, left, opened, home, down, self.limit)
            if depth > self.limit:
                return _FAILED
            self.traps |= bits.one(card)
            self.deep |= bits.one(card) * (depth >= _DEEP)
            self.deepest = max(self.deepest, depth)
        return safe

    def _swaps(self, traps: int, safe: int) -> int:
        """The traps that put one column on another, where a safe move does the opposite."""
        search, found = self.search, 0
        traps &= ~bits.KINGS
        while traps:
            card, others = bits.lowest(traps), safe & ~bits.KINGS
            traps &= traps - 1
            while others:
                other = bits.lowest(others)
                others &= others - 1
                if search.holds(card, other + 1) and search.holds(other, card + 1):
                    found |= bits.one(card)
        return found

    def _new_row(self, moves: int, safe: int) -> int:
        row = self.size
        self.size += bits.SUCCESSORS + bits.count(safe)
        if 8 * self.size > len(self.memory):
            self.memory = self.memory * 2
            self.graph = bits.words(self.memory)
        graph = self.graph
        graph[row + bits.SAFE] = safe
        graph[row + bits.TRAPS] = graph[row + bits.TRAPS_AHEAD] = moves ^ safe
        graph[row + bits.DEEP] = self.deep
        graph[row + bits.SWAPS] = self._swaps(moves ^ safe, safe)
        return row

    def _row(self, left: int, opened: int, home: int) -> int:
        """The row of a position that can be won. It is added, with all that follow it, if new."""
        search = self.search
        left, opened, home = search.sent_home(left, opened, home)
        if home == bits.ALL:
            return 0
        row = self.row_of(left)
        if row or self.allowed <= 0:
            return row or _UNFINISHED
        moves = self.foresight.moves(left, opened, home)
        safe = self._safe(moves, left, opened, home)
        if safe < 0:
            return safe
        hasty = self.foresight.turning(moves, bits.ALL & ~(search.face_up | opened)) or moves
        row = self._new_row(moves, safe)
        place, wins = row + bits.SUCCESSORS, 0
        while safe:
            card = bits.lowest(safe)
            safe &= safe - 1
            under = search.under[card]
            search.under[card] = bits.GROUND if bits.one(card) & bits.KINGS else card + 1
            later = self._row(left | bits.one(card), opened | bits.one(under), home)
            search.under[card] = under
            if later < 0:
                return later
            self.graph[place] = later
            self.graph[row + bits.TRAPS_AHEAD] |= self.graph[later + bits.TRAPS_AHEAD]
            place += 1
            if hasty & bits.one(card):
                wins += self.graph[later + bits.THOUGHTLESS]
        self.graph[row + bits.THOUGHTLESS] = wins // bits.count(hasty)
        self._finish(row, left)
        return row

    def _finish(self, row: int, left: int) -> None:
        graph, bucket = self.graph, _bucket(left)
        graph[row + bits.LEFT], graph[row + bits.EARLIER] = left, self.latest
        graph[row + bits.SAME_BUCKET] = self.buckets[bucket]
        self.latest = self.buckets[bucket] = row
        self.positions += 1
        self.allowed -= 1
