"""Yukon on sets of cards as bits: what can move, and what stands in the way of the rest.

A card is 13 * suit + rank - 1, with suits in the order of SUITS. It is where it was laid, or has
`left` that place and is settled on a partner or in a space, or is `home`. `opened` is the cards
whose first cover has left. Twins, of one rank and colour, share two partners.

A lone settled twin may be on either partner, since shifts between partners can reach every
arrangement in which no card lies above itself. So no shift is ever made here. A position notes only
which pairs of settled twins lie `crossed`, the lower-numbered on the higher-numbered partner.
"""

from game.solver.core import bits

SUITS = "SHCD"


def _twins(cards: int) -> int:
    return (cards >> 26 | cards << 26) & bits.ALL


def _other_colour(cards: int) -> int:
    """One of the two cards of the same rank and the other colour. Its twin is the second."""
    return (cards >> 13 | cards << 39) & bits.ALL


def _partners(cards: int) -> int:
    some = _other_colour((cards & ~bits.KINGS) << 1)
    return some | _twins(some)


def _takers(cards: int) -> int:
    """The cards that may be put on these."""
    some = _other_colour((cards & ~bits.ACES) >> 1)
    return some | _twins(some)


def _with_room(spare: int, settled: int) -> int:
    """The cards with a partner to go on, if `spare` are opened and not home."""
    first = _other_colour((spare & ~bits.ACES) >> 1)
    second = _twins(first)
    return first & second | (first | second) & ~_twins(settled)


def _held(spare: int, settled: int) -> int:
    """The cards that bear a settled card which has nowhere else to lie."""
    first = _other_colour((settled & ~bits.KINGS) << 1)
    second = _twins(first)
    return first & second | (first | second) & ~_twins(spare)


def _due(opened: int, home: int) -> int:
    return opened & (home << 1 | bits.ACES) & ~home


def _crossing(card: int, partner: int) -> int:
    return bits.one(card % 26) if (card < 26) != (partner < 26) else 0


class YukonBoard:
    """One layout. After a change to `cards`, `lay` them out again.

    Whatever finds a move impossible, or a position lost, leaves its reason here. The reason holds
    in every position that is within `far_left` and `far_home`, has the cards in `blame` as they
    are now, and has the pairs in `pinned` the same way round.
    """

    def __init__(self, columns: list[list[int]], hidden: list[int]) -> None:
        """Each column has its deepest card first. Whatever is in no column is home."""
        cards = [card for column in columns for card in column]
        self.cards = cards + [0] * (52 - len(cards))
        self.lengths = [len(column) for column in columns]
        self.hidden = hidden
        self.home = bits.ALL
        for card in cards:
            self.home ^= bits.one(card)
        self.under = [0] * 52  # as laid. Each is a set, which is empty for the ground.
        self.cover = [0] * 52
        self.far_left = self.far_home = self.blame = self.pinned = 0
        self.barred_across = self.barred_home = self.most_left = self.most_home = 0
        self.lay()

    def lay(self) -> None:
        left = opened = face_up = self.home
        grounded = turning = crossed = place = 0
        for column in range(7):
            under = 0
            for depth in range(self.lengths[column]):
                card = self.cards[place + depth]
                bit = bits.one(card)
                self.under[card] = under
                if under:
                    self.cover[bits.lowest(under)] = bit
                if under & ~face_up:
                    turning |= bit
                elif under & _partners(bit):
                    left |= bit
                    opened |= under
                    crossed |= _crossing(card, bits.lowest(under))
                if depth >= self.hidden[column]:
                    face_up |= bit
                under = bit
            if under:
                opened |= under
                grounded |= bits.one(self.cards[place])
            place += self.lengths[column]
        self.left, self.opened, self.face_up = left, opened, face_up
        self.grounded, self.turning = grounded, turning
        settled = left & ~self.home
        self.crossed = crossed & settled & settled >> 26

    def is_won(self, left: int) -> bool:
        """With every card on a partner, the lowest is always free to go home."""
        return left | self.grounded & bits.KINGS == bits.ALL

    def candidates(self, left: int, opened: int, home: int) -> tuple[int, int]:
        """The cards with room to settle, and those due home. `targets` has the last word."""
        settled, due = left & ~home, _due(opened, home)
        if due:
            due &= ~_held(opened & ~home, settled)
        return self._movable(left, opened, home, settled), due

    def unrivalled(self, left: int, opened: int, home: int) -> int:
        """The cards that would take no place from their twins."""
        return _twins(left) & ~bits.KINGS | _with_room(opened & ~home, bits.ALL)

    def targets(
        self, card: int, homeward: bool, left: int, opened: int, home: int, crossed: int
    ) -> int:
        """Where a candidate can go, as a set. Leaves the reason for where it cannot."""
        bit, settled = bits.one(card), left & ~home
        self.far_left = self.far_home = bits.ALL
        self.blame = self.pinned = 0
        if homeward:
            rider = _takers(bit) & settled
            if rider and self._is_above(_twins(bit), rider, left, opened, home, crossed):
                self._add_to_blame(rider, 0, opened, home)
                return 0
            return bits.one(bits.HOMEWARD)
        if bit & bits.KINGS:
            return bits.one(bits.ANYWHERE)
        twin, partners, found = _twins(bit) & settled, _partners(bit) & opened & ~home, 0
        while partners:
            target = bits.lowest(partners)
            partner = bits.one(target)
            partners ^= partner
            if not twin:
                if not self._is_above(partner, bit, left, opened, home, crossed):
                    return bits.one(bits.ANYWHERE)
            elif not self._is_above(_twins(partner), twin, left, opened, home, crossed):
                way_round = crossed | _crossing(card, target)
                if not self._is_above(partner, bit, left | bit, opened, home, way_round):
                    found |= partner
        self._add_to_blame(twin, bit, opened, home)
        self.blame &= ~bit
        self.pinned &= ~bits.one(card % 26)
        return found

    def moved(
        self, card: int, target: int, left: int, opened: int, home: int, crossed: int
    ) -> tuple[int, int, int, int]:
        """After the move, each card goes home on which nothing is left to be put."""
        bit = bits.one(card)
        if not bit & left:
            opened |= self.under[card]
        if target == bits.HOMEWARD:
            home |= bit
        elif target != bits.ANYWHERE and _twins(bit) & left & ~home:
            crossed |= _crossing(card, target)
        left |= bit
        while True:
            due = _due(opened, home)
            if due:
                due &= ~_partners(bits.ALL & ~home)
            if not due:
                return left, opened, home, crossed & ~(home | home >> 26)
            opened |= self._uncovered_by(due & ~left)
            left |= due
            home |= due

    def limit(self, across: int, homeward: int, most_left: int, most_home: int) -> None:
        """Bars these moves from `is_locked`, for a reason that holds only within those sets."""
        self.barred_across, self.barred_home = across, homeward
        self.most_left, self.most_home = most_left, most_home

    def is_locked(self, left: int, opened: int, home: int, needed: int) -> bool:
        """Whether play sticks even if no move to come gets in the way of another.

        The reason blames the `needed` cards, and no other that the lock can do without.
        """
        gone, settled, blame = home, left & ~home, needed
        left, opened, home = self._best_case(left, opened, home, gone, settled)
        if home == bits.ALL:
            return False
        while True:
            obstacles = self._obstacles(left, opened, home, gone, settled & ~home)
            if not obstacles & ~needed:
                self.far_left, self.far_home = left, home
                self.blame, self.pinned = blame | obstacles, 0
                return True
            bit = bits.one(bits.lowest(obstacles & ~needed))
            more_left, more_opened, more_home = self._best_case(
                left, opened, home, gone & ~bit, settled & ~bit
            )
            if more_home == bits.ALL:
                needed |= bit
            else:
                left, opened, home = more_left, more_opened, more_home
                gone, settled = gone & ~bit, settled & ~bit

    def _best_case(
        self, left: int, opened: int, home: int, gone: int, settled: int
    ) -> tuple[int, int, int]:
        """How far play gets if only the cards `gone` home or `settled` get in the way.

        Past the limit, every card is taken to get home.
        """
        while True:
            settled &= ~home
            due = _due(opened, home) & ~self.barred_home
            if due:
                due &= ~_held(opened & ~gone, settled)
            leaving = self._movable(left, opened, gone, settled) & ~self.barred_across | due & ~left
            if not leaving | due:
                return left, opened, home
            left |= leaving
            home |= due
            if left & ~self.most_left or home & ~self.most_home or self.is_won(left):
                return left, opened, bits.ALL
            opened |= self._uncovered_by(leaving)

    def _obstacles(self, left: int, opened: int, home: int, gone: int, settled: int) -> int:
        """The `gone` and `settled` cards that keep others from being candidates."""
        spare, movable = opened & ~gone, self._movable(left, opened, gone, settled)
        stuck = self._loose(left, opened) & ~(movable | self.barred_across)
        held = _due(opened, home) & _held(spare, settled) & ~self.barred_home
        in_the_way = _twins(stuck & _takers(spare)) | _takers(held)
        if stuck & bits.KINGS:
            in_the_way |= bits.KINGS
        return in_the_way & settled | (_partners(stuck) | _twins(held)) & gone

    def _loose(self, left: int, opened: int) -> int:
        return (self.face_up | opened) & ~(left | self.grounded & bits.KINGS)

    def _movable(self, left: int, opened: int, gone: int, settled: int) -> int:
        loose, room = self._loose(left, opened), _with_room(opened & ~gone, settled)
        if loose & bits.KINGS and bits.count(self.grounded & ~left | settled & bits.KINGS) < 7:
            room |= bits.KINGS
        return loose & room

    def _uncovered_by(self, cards: int) -> int:
        opened = 0
        while cards:
            opened |= self.under[bits.lowest(cards)]
            cards &= cards - 1
        return opened

    def _is_above(
        self, upper: int, lower: int, left: int, opened: int, home: int, crossed: int
    ) -> bool:
        """Whether one card lies above another however cards shift. If so, adds to the reason."""
        settled, spare = left & ~home, opened & ~home
        paired = settled & _twins(settled)
        between = self._between(upper, lower, settled, spare, crossed, paired)
        if not between:
            return False
        paired &= between
        if paired:
            either_way = self._between(upper, lower, settled, spare, crossed, 0)
            if either_way:
                between = either_way
            else:
                self._add_to_blame(_twins(paired), 0, opened, home)
                self.pinned |= (paired | paired >> 26) & bits.one(26) - 1
        self.far_left &= ~between | left
        self._add_to_blame(between & settled, between & settled, opened, home)
        return True

    def _between(
        self, upper: int, lower: int, settled: int, spare: int, crossed: int, paired: int
    ) -> int:
        """The cards from `upper` down to `lower`; none if it can reach the ground another way."""
        seen, waiting = lower, upper
        while waiting:
            card = bits.lowest(waiting)
            bit = bits.one(card)
            seen |= bit
            if not bit & settled:
                under = self.under[card]
            else:
                under = _partners(bit) & spare
                if bit & paired:
                    is_low = (card < 26) != (crossed >> card % 26 & 1 == 1)
                    under &= bits.one(26) - 1 if is_low else ~(bits.one(26) - 1)
            if not under:
                return 0
            waiting = (waiting | under) & ~seen
        return seen & ~lower

    def _add_to_blame(self, staying: int, wanting: int, opened: int, home: int) -> None:
        """The reason needs these cards to stay settled, and those to get no other partner."""
        partners = _partners(wanting)
        self.blame |= staying | partners & home
        self.far_home &= ~staying
        partners &= ~opened
        while partners:
            self.far_left &= ~self.cover[bits.lowest(partners)]
            partners &= partners - 1
