"""Exact search for Yukon: depth first, learning from each loss the reason for it.

A move that is not to blame for the loss after it needs no alternative tried. One that is to blame
is barred, and the position is lost as soon as it is locked without the moves that are barred.
"""

from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.yukon_board import YukonBoard

# An entry is four words: `far_left`, `far_home`, `blame`, and `crossed` with `pinned` in the upper
# half. In the table, the first also has the outcome at bit 52, and above that the layout.
_LAYOUT_SHIFT, _MOST_LAYOUTS = 53, 2047
_FEWEST_SLOT_BITS, _MOST_SLOT_BITS = 10, 22  # 33 kB to 134 MB
_LOSSES_PER_CARD = 64
_POSITIONS_PER_TURN = 300
_UNRIVALLED, _TURNING, _PER_RANK, _ONLY_HOME, _NOISE = 100, 40, -8, -400, 100


class YukonSearch:
    """A search for a win on one board, with a table of what it has learned."""

    def __init__(self, board: YukonBoard) -> None:
        self.board = board
        self.line = [0] * 104  # the latest win as 64 * card + target, the last move first
        self.line_length = 0
        self.visited = self.most_visited = self.turn_ends = 0
        self.shuffling = False
        self.chance = Chance(0)
        self.layout = self.remembered = 0
        self._new_table(_FEWEST_SLOT_BITS)
        self.losses_memory = bytearray(52 * _LOSSES_PER_CARD * 32)
        self.losses = bits.words(self.losses_memory)  # for each card, the latest that blame it
        self.times_blamed = [0] * 52
        self.forget()

    def forget(self) -> None:
        """Needed whenever the board is laid out again."""
        if self.layout == _MOST_LAYOUTS or self.slot_bits > _FEWEST_SLOT_BITS:
            self.layout = 0
            self._new_table(_FEWEST_SLOT_BITS)
        self.layout += 1
        self.remembered = 0
        for card in range(52):
            self.times_blamed[card] = 0
        self._new_turn(False)

    def outcome(self, positions: int) -> int:
        """STOPPED after that many positions. Asked again, it goes on with what it has learned."""
        board = self.board
        return self._in_turns(board.left, board.opened, board.home, board.crossed, positions)

    def outcome_after(self, card: int, target: int, positions: int) -> int:
        """The move must be legal, if need be after shifts."""
        board = self.board
        left, opened, home, crossed = board.moved(
            card, target, board.left, board.opened, board.home, board.crossed
        )
        self._new_turn(False)
        return self._in_turns(left, opened, home, crossed, positions)

    def winning_moves(self) -> list[tuple[int, int]]:
        """The first win found in a layout, without shifts and safe moves home.

        It ends once every card is on a partner.
        """
        line = [self.line[index] for index in range(self.line_length - 1, -1, -1)]
        return [(move // 64, move % 64) for move in line]

    def _new_turn(self, shuffling: bool) -> None:
        self.shuffling = shuffling
        self.turn_ends = self.visited + _POSITIONS_PER_TURN

    def _in_turns(self, left: int, opened: int, home: int, crossed: int, positions: int) -> int:
        """Each turn but the first starts again in another order, which finds wins sooner."""
        end, self.line_length = self.visited + positions, 0
        while True:
            self.most_visited = min(end, self.turn_ends)
            result = self._explore(left, opened, home, crossed)
            if result != bits.STOPPED or self.visited >= end:
                return result
            self._new_turn(True)

    def _explore(self, left: int, opened: int, home: int, crossed: int) -> int:
        if self.board.is_won(left):
            return bits.WON
        slot = self._slot(left, home)
        if self.table[slot] >> _LAYOUT_SHIFT == self.layout:
            if not self.table[slot] & bits.one(52):
                if self._is_lost_by(self.table, slot, left, home, crossed):
                    return bits.LOST
            elif (
                self.table[slot] & bits.ALL == left
                and self.table[slot + 1] == home
                and self.table[slot + 3] == crossed
            ):
                return bits.WON
        if self.visited >= self.most_visited:
            return bits.STOPPED
        self.visited += 1
        result = self._try_moves(left, opened, home, crossed)
        if result != bits.STOPPED:
            self._remember(left, home, crossed, result)
        return result

    def _try_moves(self, left: int, opened: int, home: int, crossed: int) -> int:
        board, tested = self.board, False
        across, homeward = board.candidates(left, opened, home)
        barred_across = barred_home = blame = pinned = 0
        far_left = far_home = bits.ALL
        while True:
            targets = 0
            if across | homeward:
                # Only a move out of the reasons found so far can lead to a win.
                if across & ~far_left | homeward & ~far_home:
                    move = self._best(across & ~far_left, homeward & ~far_home, left, opened, home)
                else:
                    move = self._best(across, homeward, left, opened, home)
                card = move & 63
                bit = bits.one(card)
                targets = board.targets(card, move >= 64, left, opened, home, crossed)
                if targets:
                    result = self._try_card(card, targets, left, opened, home, crossed)
                    if result != bits.LOST or not board.blame & bit:
                        return result
                if move >= 64:
                    homeward, barred_home = homeward ^ bit, barred_home | bit
                else:
                    across, barred_across = across ^ bit, barred_across | bit
                blame, pinned = blame | board.blame & ~bit, pinned | board.pinned
                far_left, far_home = far_left & board.far_left, far_home & board.far_home
                if not targets:
                    continue
            if not tested:
                tested = True
                board.limit(0, 0, bits.ALL, bits.ALL)
                if board.is_locked(left, opened, home, 0):
                    break
            board.limit(barred_across, barred_home, far_left, far_home)
            if board.is_locked(left, opened, home, blame):
                board.pinned = pinned
                break
        self._learn(crossed)
        return bits.LOST

    def _best(self, across: int, homeward: int, left: int, opened: int, home: int) -> int:
        """The card to try first, with 64 added if it goes home."""
        unrivalled, turning = self.board.unrivalled(left, opened, home), self.board.turning
        best, most = 0, 2 * _ONLY_HOME
        while across | homeward:
            if across:
                move = bits.lowest(across)
                across &= across - 1
                merit = _PER_RANK * (move % 13 % 12)
                if unrivalled >> move & 1:
                    merit += _UNRIVALLED
                if turning >> move & 1:
                    merit += _TURNING
            else:
                move = bits.lowest(homeward)
                homeward &= homeward - 1
                merit = _ONLY_HOME if left >> move & 1 else 0
                move += 64
            if self.shuffling:
                merit += self.chance.below(_NOISE)
            if merit > most:
                best, most = move, merit
        return best

    def _try_card(
        self, card: int, targets: int, left: int, opened: int, home: int, crossed: int
    ) -> int:
        """The second way round for a pair of twins is tried only if the first is to blame."""
        board, pair = self.board, bits.one(card % 26)
        blame, pinned = board.blame, board.pinned
        far_left, far_home = board.far_left, board.far_home
        while targets:
            result = self._try(card, bits.lowest(targets), left, opened, home, crossed)
            if result != bits.LOST or not board.pinned & pair:
                return result
            blame, pinned = blame | board.blame, pinned | board.pinned
            far_left, far_home = far_left & board.far_left, far_home & board.far_home
            targets &= targets - 1
        board.blame, board.pinned = blame, pinned & ~pair
        board.far_left, board.far_home = far_left, far_home
        return bits.LOST

    def _try(self, card: int, target: int, left: int, opened: int, home: int, crossed: int) -> int:
        left, opened, home, crossed = self.board.moved(card, target, left, opened, home, crossed)
        losses, first = self.losses, 4 * _LOSSES_PER_CARD * card
        for index in range(min(self.times_blamed[card], _LOSSES_PER_CARD)):
            entry = first + 4 * index
            if not left & ~losses[entry] and self._is_lost_by(losses, entry, left, home, crossed):
                return bits.LOST
        result = self._explore(left, opened, home, crossed)
        if result == bits.WON:
            self.line[self.line_length] = 64 * card + target
            self.line_length += 1
        return result

    def _is_lost_by(self, words: memoryview, at: int, left: int, home: int, crossed: int) -> bool:
        """Whether that reason holds here. If so, it becomes the board's."""
        far_left, far_home, blame = words[at] & bits.ALL, words[at + 1], words[at + 2]
        if left & ~far_left or home & ~far_home or blame & ~left or blame & far_home & ~home:
            return False
        pinned = words[at + 3] >> 32
        if (words[at + 3] ^ crossed) & pinned:
            return False
        board = self.board
        board.far_left, board.far_home = far_left, far_home
        board.blame, board.pinned = blame, pinned
        return True

    def _write_reason(self, words: memoryview, at: int, crossed: int) -> None:
        board = self.board
        words[at], words[at + 1] = board.far_left, board.far_home
        words[at + 2], words[at + 3] = board.blame, crossed | board.pinned << 32

    def _learn(self, crossed: int) -> None:
        cards = self.board.blame
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            index = _LOSSES_PER_CARD * card + self.times_blamed[card] % _LOSSES_PER_CARD
            self._write_reason(self.losses, 4 * index, crossed)
            self.times_blamed[card] += 1

    def _remember(self, left: int, home: int, crossed: int, result: int) -> None:
        table, slot = self.table, self._slot(left, home)
        if result == bits.WON:
            table[slot], table[slot + 1], table[slot + 3] = left | bits.one(52), home, crossed
        else:
            self._write_reason(table, slot, crossed)
        table[slot] |= self.layout << _LAYOUT_SHIFT
        self.remembered += 1
        if self.remembered >> self.slot_bits and self.slot_bits < _MOST_SLOT_BITS:
            self._grow_table()

    def _slot(self, left: int, home: int) -> int:
        """A position takes the place of any other in its slot, so memory never ends a search."""
        mixed = (left ^ (home * bits.GOLDEN & bits.WORD) >> 11) * bits.GOLDEN & bits.WORD
        return mixed >> (64 - self.slot_bits) << 2

    def _new_table(self, slot_bits: int) -> None:
        self.slot_bits = slot_bits
        self.memory = bytearray(32 << slot_bits)
        self.table = bits.words(self.memory)

    def _grow_table(self) -> None:
        """An entry does not tell which position it was for, so it goes to all four new slots."""
        memory, slots = self.memory, 1 << self.slot_bits
        old = bits.words(memory)
        self._new_table(self.slot_bits + 2)
        for word in range(16 * slots):
            self.table[word] = old[word >> 4 << 2 | word & 3]
