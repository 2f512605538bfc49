"""Exact search for Russian, on sets of cards as bits.

A card leaves the place where it was laid only once: for its partner, a space or its foundation.
With every card that can go home sent there, the set that has `left` therefore fixes the position.
`opened` is the cards whose first cover has left, and `home` those on the foundations.
"""

from game.solver.core import bits
from game.solver.core.chance import Chance

# A remembered position is one word: `left`, its outcome at bit 52, and above that its layout.
_LAYOUT_SHIFT, _MOST_LAYOUTS = 53, 2047
_FEWEST_SLOT_BITS, _MOST_SLOT_BITS = 10, 22  # 16 kB to 67 MB


class RussianSearch:
    """A search for a win. `load` a position, or fill `cards` and `lay` them, then ask `outcome`."""

    def __init__(self) -> None:
        self.cards = [0] * 52  # column after column, deepest first
        self.lengths = [1, 6, 7, 8, 9, 10, 11]  # The shape is a deal's until another is loaded.
        self.hidden = [0, 1, 2, 3, 4, 5, 6]
        self.left = self.opened = self.home = self.face_up = self.grounded = 0
        self.under = [0] * 52
        self.blame = 0
        self.line = [0] * 52  # the cards that move across in the latest win, the last first
        self.line_length = 0
        self.visited = self.most_visited = 0
        self.shuffling = False
        self.chance = Chance(0)
        self.layout = self.remembered = 0
        self._new_table(_FEWEST_SLOT_BITS)

    def load(self, columns: list[list[int]], hidden: list[int]) -> None:
        """Whatever is in no column is home."""
        cards = [card for column in columns for card in column]
        self.cards = cards + [0] * (52 - len(cards))
        self.lengths = [len(column) for column in columns]
        self.hidden = hidden
        self.home = bits.ALL
        for card in cards:
            self.home ^= bits.one(card)
        self.lay()

    def lay(self) -> None:
        left = opened = face_up = self.home
        grounded = place = 0
        for column in range(7):
            under = bits.GROUND
            for depth in range(self.lengths[column]):
                card = self.cards[place + depth]
                self.under[card] = under
                if depth >= self.hidden[column]:
                    face_up |= bits.one(card)
                    if under == card + 1 and face_up & bits.one(under) & ~bits.ACES:
                        left |= bits.one(card)
                        opened |= bits.one(under)
                under = card
            if under != bits.GROUND:
                opened |= bits.one(under)
                grounded |= bits.one(self.cards[place])
            place += self.lengths[column]
        self.left, self.opened, self.face_up, self.grounded = left, opened, face_up, grounded
        if self.layout == _MOST_LAYOUTS or self.slot_bits > _FEWEST_SLOT_BITS:
            self.layout = 0
            self._new_table(_FEWEST_SLOT_BITS)
        self.layout += 1
        self.remembered = 0

    def put_back(self) -> None:
        """Returns every card to where it was laid, and keeps what has been learned."""
        place = 0
        for column in range(7):
            for depth in range(self.lengths[column]):
                self.under[self.cards[place]] = self.cards[place - 1] if depth else bits.GROUND
                place += 1

    def outcome(self, positions: int) -> int:
        """STOPPED after that many positions. Asked again, it goes on with what it has learned."""
        self.allow(positions)
        return self._explore(self.left, self.opened, self.home, True)

    def outcome_after(self, card: int, positions: int) -> int:
        self.allow(positions)
        return self.attempt(card, self.left, self.opened, self.home, True)

    def winning_cards(self) -> list[int]:
        """After the first win found in a layout: the cards that move across, in order."""
        return [self.line[index] for index in range(self.line_length - 1, -1, -1)]

    def allow(self, positions: int) -> None:
        self.most_visited = self.visited + positions
        self.line_length = 0

    def _new_table(self, slot_bits: int) -> None:
        self.slot_bits = slot_bits
        self.memory = bytearray(16 << slot_bits)
        self.table = bits.words(self.memory)

    def _grow_table(self) -> None:
        memory, slots = self.memory, 1 << self.slot_bits
        old = bits.words(memory)
        self._new_table(self.slot_bits + 2)
        for slot in range(0, 2 * slots, 2):
            if old[slot] >> _LAYOUT_SHIFT == self.layout:
                new = self._slot(old[slot] & bits.ALL)
                self.table[new], self.table[new + 1] = old[slot], old[slot + 1]

    def _slot(self, left: int) -> int:
        """A position takes the place of any other in its slot, so memory never ends a search."""
        return ((left * bits.GOLDEN) & bits.WORD) >> (64 - self.slot_bits) << 1

    def sent_home(self, left: int, opened: int, home: int) -> tuple[int, int, int]:
        due = opened & (home << 1 | bits.ACES) & ~home & bits.ALL
        while due:
            card = bits.lowest(due)
            if not left & bits.one(card):
                left |= bits.one(card)
                opened |= bits.one(self.under[card])
            home |= bits.one(card)
            due = opened & (home << 1 | bits.ACES) & ~home & bits.ALL
        return left, opened, home

    def spaces(self, left: int, home: int) -> int:
        return 7 - bits.count((self.grounded & ~left) | (bits.KINGS & left & ~home))

    def candidates(self, left: int, opened: int, home: int) -> int:
        """The face-up cards with a partner exposed or a space free. Some may be buried."""
        loose = (self.face_up | opened) & bits.ALL & ~left
        kings = loose & bits.KINGS & ~self.grounded
        if kings and not self.spaces(left, home):
            kings = 0
        return opened >> 1 & loose & ~bits.KINGS | kings

    def burial(self, card: int) -> int:
        """If the card lies under its own partner, the cards from there up to that partner."""
        if bits.one(card) & bits.KINGS:
            return 0
        under, between, other = self.under, 0, card + 1
        while other != card:
            if other == bits.GROUND:
                return 0
            between |= bits.one(other)
            other = under[other]
        return between

    def holds(self, card: int, other: int) -> bool:
        """Whether lifting the card would lift the other."""
        while other != card:
            if other == bits.GROUND:
                return False
            other = self.under[other]
        return True

    def _is_locked(self, left: int, opened: int, home: int) -> bool:
        """Whether a card fails to get home even if no move ever gets in the way of another."""
        under, kings = self.under, bits.KINGS & ~self.grounded
        in_spaces = bits.KINGS & left & ~home
        opened = opened & bits.ALL | bits.one(bits.GROUND) * (self.spaces(left, home) > 0)
        while True:
            # Adding the Aces carries through each suit's unbroken run of opened cards.
            low = opened & bits.ALL & ~bits.KINGS
            home = low & ~(low + bits.ACES)
            home |= home << 1 & opened & bits.KINGS
            able = opened >> 1 & ~bits.KINGS
            if opened >> bits.GROUND or home & in_spaces:
                able |= kings
            leaving = (home | able & (self.face_up | opened)) & ~left
            if not leaving:
                return home != bits.ALL
            left |= leaving
            while leaving:
                opened |= bits.one(under[bits.lowest(leaving)])
                leaving &= leaving - 1

    def _explore(self, left: int, opened: int, home: int, test: bool) -> int:
        """A loss sets `blame`: the moves so far without whose harm it might have been a win.

        A move does harm only by burying a card under its partner, or by filling a space. If the
        position after a move is lost and that move is not to blame, the one before it is lost too.
        """
        left, opened, home = self.sent_home(left, opened, home)
        if home == bits.ALL:
            return bits.WON
        slot, entry = self._slot(left), left | self.layout << _LAYOUT_SHIFT
        if self.table[slot] & ~bits.one(52) == entry:
            self.blame = self.table[slot + 1]
            return self.table[slot] >> 52 & 1
        if self.visited >= self.most_visited:
            return bits.STOPPED
        self.visited += 1
        if test and self._is_locked(left, opened, home):
            self.blame = bits.KINGS & left & ~home
            return bits.LOST
        moves, result, blame = self.candidates(left, opened, home), bits.LOST, 0
        if bits.KINGS & (self.face_up | opened) & ~(left | self.grounded | moves):
            blame = bits.KINGS & left & ~home
        while moves and result == bits.LOST:
            card = (
                self.chance.one_of(moves)
                if self.shuffling
                else bits.lowest(moves & ~bits.KINGS or moves)
            )
            moves ^= bits.one(card)
            between = self.burial(card)
            if between:
                blame |= between
                continue
            result = self.attempt(card, left, opened, home, False)
            if self.blame & bits.one(card):
                blame |= self.blame
            else:
                moves, blame = 0, self.blame
        self.blame = blame & left
        if result != bits.STOPPED:
            self._remember(left, entry | bits.one(52) * result)
        return result

    def _remember(self, left: int, entry: int) -> None:
        slot = self._slot(left)
        self.table[slot], self.table[slot + 1] = entry, self.blame
        self.remembered += 1
        if self.remembered >> (self.slot_bits - 1) and self.slot_bits < _MOST_SLOT_BITS:
            self._grow_table()

    def attempt(self, card: int, left: int, opened: int, home: int, test: bool) -> int:
        under, bit = self.under[card], bits.one(card)
        is_king = bit & bits.KINGS != 0
        self.under[card] = bits.GROUND if is_king else card + 1
        result = self._explore(left | bit, opened | bits.one(under), home, test or is_king)
        self.under[card] = under
        if result == bits.WON:
            self.line[self.line_length] = card
            self.line_length += 1
        return result
