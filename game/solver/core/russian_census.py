"""What a player meets on the way through a proved Russian deal.

A decision is a position in which some card is a trap for the first time in that game. Careful play
chooses at random among the safe moves. Its means are whole numbers of 1 / bits.CERTAIN, so that
both cores round alike.
"""

from game.solver.core import bits
from game.solver.core.russian_proof import Prover

# An arrival is the careful plays that reach a position having met the same traps. Its words are:
_MET = 0  # those of the traps met that can still be traps
_SHARE = 1  # the chance of arriving so
_MADE = 2  # that chance times the mean number of moves made
_FEWEST = 3  # the fewest decisions on the way
_NEXT = 4  # another arrival at the same position, or 0
_ARRIVAL = 5

# The kinds of decision, by the first that fits a card that has just become a trap.
_WRONG_KING, _SWAP, _COVER = 0, 1, 2
_BORDER = 3  # A decision within so many hundredths of the next third counts for neither.


class Census:
    """The figures of the graph that a prover has left. Call `take` after each proof."""

    def __init__(self, prover: Prover) -> None:
        self.prover = prover
        self.memory = bytearray(1 << 12)
        self.arrivals = bits.words(self.memory)
        self.size = 0
        self.fewest = 0  # the fewest decisions in any win
        # The rest are careful play's means.
        self.moves = self.forced = self.decisions = self.deep = 0
        self.kinds, self.suits, self.by_move = [0] * 3, [0] * 4, [0] * 52

    def take(self) -> None:
        prover, graph = self.prover, self.prover.graph
        self.moves = self.forced = self.decisions = self.deep = 0
        for index in range(52):
            self.kinds[index % 3] = self.suits[index % 4] = self.by_move[index] = 0
        graph[bits.ARRIVALS], self.size, row = 0, _ARRIVAL, prover.latest
        while row:
            graph[row + bits.ARRIVALS] = graph[row + bits.PLANNER] = 0
            row = graph[row + bits.EARLIER]
        self._arrive(prover.start, 0, bits.CERTAIN, 0, 0)
        row = prover.latest
        while row:
            arrival = graph[row + bits.ARRIVALS]
            while arrival:
                self._go_on(row, arrival)
                arrival = self.arrivals[arrival + _NEXT]
            row = graph[row + bits.EARLIER]
        self.fewest = self.arrivals[graph[bits.ARRIVALS] + _FEWEST]

    def in_third(self, third: int) -> int:
        """The decisions that fall well inside that third of the game, counted from 0."""
        total = 0
        for made in range(52):
            hundredths = 100 * (2 * made + 1) * bits.CERTAIN // (2 * self.moves)
            early = third > 0 and hundredths < 100 * third // 3 + _BORDER
            late = third < 2 and hundredths > 100 * (third + 1) // 3 - _BORDER
            if not (early or late):
                total += self.by_move[made]
        return total

    def planner_chance(self) -> int:
        """How often a player wins who always takes a shortest line to a turned card."""
        search = self.prover.search
        left, opened, home = search.sent_home(search.left, search.opened, search.home)
        return self._planner(left, opened, home)

    def _arrive(self, row: int, met: int, share: int, made: int, fewest: int) -> None:
        graph, arrivals = self.prover.graph, self.arrivals
        met &= graph[row + bits.TRAPS_AHEAD]
        arrival = graph[row + bits.ARRIVALS]
        while arrival and arrivals[arrival + _MET] != met:
            arrival = arrivals[arrival + _NEXT]
        if arrival:
            share += arrivals[arrival + _SHARE]
            made += arrivals[arrival + _MADE]
            fewest = min(fewest, arrivals[arrival + _FEWEST])
        else:
            arrival = self.size
            self.size += _ARRIVAL
            if 8 * self.size > len(self.memory):
                self.memory = self.memory * 2
                arrivals = self.arrivals = bits.words(self.memory)
            arrivals[arrival + _MET], arrivals[arrival + _NEXT] = met, graph[row + bits.ARRIVALS]
            graph[row + bits.ARRIVALS] = arrival
        arrivals[arrival + _SHARE], arrivals[arrival + _MADE] = share, made
        arrivals[arrival + _FEWEST] = fewest

    def _go_on(self, row: int, arrival: int) -> None:
        """Counts an arrival's move, and shares it out among the safe ones."""
        graph, arrivals = self.prover.graph, self.arrivals
        met, share = arrivals[arrival + _MET], arrivals[arrival + _SHARE]
        made, fewest = arrivals[arrival + _MADE], arrivals[arrival + _FEWEST]
        traps, ways = graph[row + bits.TRAPS], bits.count(graph[row + bits.SAFE])
        self.moves += share
        if ways == 1 and not traps:
            self.forced += share
        if traps & ~met:
            fewest += 1
            if share:
                self._count_decision(row, traps & ~met, share, min(51, made // share))
        share, made = share // ways, (made + share) // ways
        for way in range(ways):
            self._arrive(graph[row + bits.SUCCESSORS + way], met | traps, share, made, fewest)

    def _count_decision(self, row: int, fresh: int, share: int, made: int) -> None:
        graph = self.prover.graph
        if fresh & bits.KINGS:
            self.kinds[_WRONG_KING] += share
        elif fresh & graph[row + bits.SWAPS]:
            self.kinds[_SWAP] += share
        else:
            self.kinds[_COVER] += share
        if fresh & graph[row + bits.DEEP]:
            self.deep += share
        self.decisions += share
        self.suits[bits.lowest(fresh) // 13] += share
        self.by_move[made] += share

    def _planner(self, left: int, opened: int, home: int) -> int:
        down = bits.ALL & ~(self.prover.search.face_up | opened)
        graph, row = self.prover.graph, self.prover.row_of(left)
        if not row and home != bits.ALL:
            return 0
        if not down:
            return bits.CERTAIN
        if not graph[row + bits.PLANNER]:
            ends = wins = length = 0
            while not ends:
                length += 1
                ends, wins = self._lines({}, left, opened, home, down, length)
            graph[row + bits.PLANNER] = wins // ends + 1
        return graph[row + bits.PLANNER] - 1

    def _lines(
        self, tried: dict[int, int], left: int, opened: int, home: int, down: int, length: int
    ) -> tuple[int, int]:
        """The new positions in which so many moves turn a card, and the planner's wins in them."""
        search = self.prover.search
        left, opened, home = search.sent_home(left, opened, home)
        if (length == 0 and not opened & down) or tried.get(left, -1) >= length:
            return 0, 0
        tried[left] = length
        if opened & down:
            return 1, self._planner(left, opened, home)
        moves, ends, wins = self.prover.foresight.moves(left, opened, home), 0, 0
        while moves:
            card = bits.lowest(moves)
            moves &= moves - 1
            under = search.under[card]
            search.under[card] = bits.GROUND if bits.one(card) & bits.KINGS else card + 1
            later, uncovered = left | bits.one(card), opened | bits.one(under)
            more_ends, more_wins = self._lines(tried, later, uncovered, home, down, length - 1)
            search.under[card] = under
            ends, wins = ends + more_ends, wins + more_wins
        return ends, wins
