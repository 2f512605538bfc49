"""Finds the lock of a one-pack position that is shortest to tell.

It assumes that no move gets in the way of another. The `stuck` cards still never leave their place.
Unseen cards are taken to be free, and are not counted as lying anywhere.
"""

from game.solver.core import bits

_PARTNER, _HOME, _COVERED = 0, 1, 2  # why a card waits, in the order of `results.Why`
_TO_TELL_OF_A_PARTNER, _TO_TELL_OF_ANY_OTHER = 10, 15  # how clumsy a wait is to put in words
_NEXT_FOR_HOME = 22  # added when a player would ask why the card needs a partner at all
_ENDLESS = 1 << 20


class LockFinder:
    """A search for stuck cards. `partners` holds, as bits, the cards that each may be put on."""

    def __init__(self, partners: list[int]) -> None:
        self.partners = partners
        self.order, self.cover, self.under = [0] * 52, [0] * 52, [0] * 52
        self.why, self.wanted, self.clumsiness, self.waits_on = (
            [0] * 52,
            [0] * 52,
            [0] * 52,
            [0] * 52,
        )
        self.costs, self.before = [0] * 52, [0] * 52
        self.size = self.placed = self.face_up = self.grounded = self.unseen = 0
        self.stuck = self.pinned = 0
        self.space = False

    def lock(
        self, columns: list[list[int]], hidden: tuple[int, ...], unseen: int
    ) -> list[tuple[int, int, list[tuple[int, int]]]]:
        """Each card of the lock, why it waits, and each card that it wants with what holds that."""
        self._lay(columns, hidden, unseen)
        self._find_waits()
        cards = self._shortest_lock()
        pairs = zip(cards, cards[1:] + cards[:1], strict=True)
        return [(card, self.why[card], self._needs(card, holder)) for card, holder in pairs]

    def waits(
        self, columns: list[list[int]], hidden: tuple[int, ...], unseen: int
    ) -> list[tuple[int, int, list[tuple[int, int]]]]:
        """The same for every card that is stuck, whether or not it is in the shortest lock."""
        self._lay(columns, hidden, unseen)
        self._find_waits()
        cards = [card for card in range(52) if self.stuck & bits.one(card)]
        return [(card, self.why[card], self._needs(card, bits.GROUND)) for card in cards]

    def _find_waits(self) -> None:
        while self._free_some():
            pass
        for index in range(self.size):
            if self.stuck & bits.one(self.order[index]):
                self._find_wait(self.order[index])

    def _lay(self, columns: list[list[int]], hidden: tuple[int, ...], unseen: int) -> None:
        self.size = self.placed = self.face_up = self.grounded = self.pinned = 0
        self.unseen, self.space = unseen, False
        for number in range(len(columns)):
            cards, under, down = columns[number], bits.GROUND, hidden[number]
            for depth in range(len(cards)):
                card = cards[depth]
                if unseen & bits.one(card):
                    continue
                self.order[self.size], self.under[card], self.cover[card] = card, under, bits.GROUND
                self.size += 1
                self.placed |= bits.one(card)
                self.face_up |= bits.one(card) * (depth >= down)
                self.grounded |= bits.one(card) * (depth == 0)
                if under != bits.GROUND:
                    self.cover[under] = card
                    self.pinned |= bits.one(under)
                under = card
            self.space = self.space or under == bits.GROUND
        self.stuck = self.placed

    def _free_some(self) -> bool:
        before = rest = self.stuck
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            if self._can_leave(card):
                self.stuck ^= bits.one(card)
                self.pinned &= ~bits.one(self.under[card])
                self.space = self.space or self.under[card] == bits.GROUND
        return self.stuck != before

    def _pinned_up_to(self, card: int) -> int:
        """The cards of its suit, itself included, that keep it from home."""
        return self.pinned & (bits.one(card + 1) - bits.one(card - card % 13))

    def _can_leave(self, card: int) -> bool:
        if not self._pinned_up_to(card):
            return True
        if bits.one(card) & self.pinned & ~self.face_up:
            return False
        if bits.one(card) & bits.KINGS:
            return self.space and not bits.one(card) & self.grounded
        free = self.partners[card] & self.placed & ~self.pinned
        if self.partners[card] & self.unseen:
            return True
        return free != 0 and free & ~self._riders(card) != 0

    def _riders(self, card: int) -> int:
        """The cards that lie on this one, up to the first that ever leaves."""
        riders, card = 0, self.cover[card]
        while self.stuck & bits.one(card):
            riders, card = riders | bits.one(card), self.cover[card]
        return riders

    def _holders(self, wanted: int, card: int) -> int:
        """The stuck cards that may be named as keeping `wanted` from `card`."""
        holders, under = bits.one(wanted) & self.partners[card] & self._riders(card), wanted
        # Face-down cards cannot carry their covers away, so any of those may be named.
        while bits.one(under) & self.pinned and (
            under == wanted or not bits.one(under) & self.face_up
        ):
            under = self.cover[under]
            holders |= bits.one(under)
        return holders

    def _find_wait(self, card: int) -> None:
        hidden, lowest = not bits.one(card) & self.face_up, bits.lowest(self._pinned_up_to(card))
        rest = self.partners[card] & self.placed & ~(bits.one(self.under[card]) & self.face_up)
        why, wanted, waits_on = _PARTNER, rest, 0
        while rest and self._holders(bits.lowest(rest), card):
            waits_on |= self._holders(bits.lowest(rest), card)
            rest &= rest - 1
        clumsiness = _TO_TELL_OF_A_PARTNER
        if rest or not wanted:
            why = _COVERED if bits.one(card) & self.pinned and (hidden or lowest == card) else _HOME
            lowest = card if why == _COVERED else lowest
            wanted, waits_on = bits.one(lowest), self._holders(lowest, card)
            clumsiness = _TO_TELL_OF_ANY_OTHER
        elif not (self.placed | self.unseen) << 1 & bits.one(card) & ~bits.ACES:
            clumsiness += _NEXT_FOR_HOME
        self.why[card], self.wanted[card], self.waits_on[card] = why, wanted, waits_on
        self.clumsiness[card] = clumsiness + hidden

    def _shortest_lock(self) -> list[int]:
        """Dijkstra's search from each stuck card back to itself, among those not yet tried."""
        best: list[int] = []
        least, untried = _ENDLESS, self.stuck
        for index in range(self.size):
            first = self.order[index]
            if not untried & bits.one(first):
                continue
            frontier = reached = bits.one(first)
            self.costs[first] = self.clumsiness[first]
            while frontier:
                card = self._cheapest(frontier)
                frontier ^= bits.one(card)
                if self.costs[card] >= least:
                    break
                if self.waits_on[card] & bits.one(first):
                    best, least = [card], self.costs[card]
                    while card != first:
                        card = self.before[card]
                        best.insert(0, card)
                    break
                rest = self.waits_on[card] & untried & ~reached
                frontier, reached = frontier | rest, reached | rest
                while rest:
                    other = bits.lowest(rest)
                    rest &= rest - 1
                    self.before[other] = card
                    self.costs[other] = self.costs[card] + self.clumsiness[other]
            untried ^= bits.one(first)
        return best

    def _cheapest(self, cards: int) -> int:
        cheapest = bits.lowest(cards)
        while cards:
            if self.costs[bits.lowest(cards)] < self.costs[cheapest]:
                cheapest = bits.lowest(cards)
            cards &= cards - 1
        return cheapest

    def _needs(self, card: int, holder: int) -> list[tuple[int, int]]:
        """Each wanted card goes with the next card of the lock if that holds it, else its cover."""
        needs, rest = [], self.wanted[card]
        while rest:
            wanted = bits.lowest(rest)
            rest &= rest - 1
            nearest = self.cover[wanted] if bits.one(wanted) & self.pinned else wanted
            holds = self._holders(wanted, card) & bits.one(holder) != 0
            needs.append((wanted, holder if holds else nearest))
        return needs
