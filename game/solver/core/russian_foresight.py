"""What the face-up cards of a Russian position show: locks, refutations and plans.

Cards go home as soon as they can, and a move is one between columns. `down` is the cards that were
face down when the player looked. One that a line uncovers stays unknown, and ends the line.
"""

from game.solver.core import bits
from game.solver.core.russian_search import RussianSearch

DEEPEST = 8  # the most moves that a refutation may take
OPEN = 99  # the depth of a move that is not refuted
NO_CARD = -1  # in place of a move, to ask about the position as it stands


class Foresight:
    """A look ahead from a search's position. Where the face-down cards lie never matters."""

    def __init__(self, search: RussianSearch) -> None:
        self.search = search
        self.depths: dict[int, int] = {}  # of the refuted positions, by the cards that have left
        self.tried: dict[int, int] = {}
        self.line = [0] * 52
        self.best: list[int] = []
        self.best_worth = 0

    def depth_after(self, card: int, limit: int) -> int:
        """The further moves in the longest line to a lock or a standstill, or OPEN."""
        search, down = self.search, self._down()
        if card == NO_CARD:
            return self._depth(search.left, search.opened, search.home, down, limit)
        return self.refute(card, search.left, search.opened, search.home, down, limit)

    def main_line(self, card: int) -> list[int]:
        """The cards that move after a refuted one, in the line that holds out longest."""
        search, down = self.search, self._down()
        left, opened, home = search.left, search.opened, search.home
        depth, line = self.depth_after(card, DEEPEST), []
        while 0 < depth <= DEEPEST:
            if card != NO_CARD:
                left, opened = left | bits.one(card), opened | bits.one(search.under[card])
                search.under[card] = bits.GROUND if bits.one(card) & bits.KINGS else card + 1
            left, opened, home = self._sent_home(left, opened, home, down)
            depth, moves = depth - 1, self.moves(left, opened, home)
            while self.refute(bits.lowest(moves), left, opened, home, down, depth) != depth:
                moves &= moves - 1
            card = bits.lowest(moves)
            line.append(card)
        search.lay()
        return line

    def plan(self, firsts: int, limit: int) -> list[int]:
        """The shortest line that begins with one of `firsts`, turns a card and locks nothing.

        Of several, it is the one that turns most cards, and then keeps most spaces.
        """
        search, down = self.search, self._down()
        self.best, self.best_worth = [], 0
        for length in range(1, limit + 1):
            self.tried = {}
            self._plan(firsts, search.left, search.opened, search.home, down, 0, length)
            if self.best:
                break
        return self.best

    def moves(self, left: int, opened: int, home: int) -> int:
        moves = rest = self.search.candidates(left, opened, home)
        while rest:
            if self.search.burial(bits.lowest(rest)):
                moves ^= bits.one(bits.lowest(rest))
            rest &= rest - 1
        return moves

    def turning(self, moves: int, down: int) -> int:
        found = 0
        while moves:
            card = bits.lowest(moves)
            found |= (down >> self.search.under[card] & 1) << card
            moves &= moves - 1
        return found

    def refute(self, card: int, left: int, opened: int, home: int, down: int, limit: int) -> int:
        search = self.search
        under = search.under[card]
        search.under[card] = bits.GROUND if bits.one(card) & bits.KINGS else card + 1
        depth = self._depth(left | bits.one(card), opened | bits.one(under), home, down, limit)
        search.under[card] = under
        return depth

    def _down(self) -> int:
        return bits.ALL & ~self.search.face_up

    def _sent_home(self, left: int, opened: int, home: int, down: int) -> tuple[int, int, int]:
        while True:
            due = opened & (home << 1 | bits.ACES) & bits.ALL & ~(home | down)
            if not due:
                return left, opened, home
            card = bits.lowest(due)
            if not left & bits.one(card):
                left |= bits.one(card)
                opened |= bits.one(self.search.under[card])
            home |= bits.one(card)

    def _depth(self, left: int, opened: int, home: int, down: int, limit: int) -> int:
        left, opened, home = self._sent_home(left, opened, home, down)
        if home == bits.ALL:
            return OPEN
        if opened & down:
            return 0 if self._is_locked(left, opened, home, down) else OPEN
        depth = self.depths.get(left, OPEN)
        if depth != OPEN:
            return depth if depth <= limit else OPEN
        depth = 0
        moves = 0 if self._is_locked(left, opened, home, down) else self.moves(left, opened, home)
        turning = self.turning(moves, down)  # these soonest show that nothing is refuted
        while moves:
            if not limit:
                return OPEN
            card = bits.lowest(moves & turning or moves)
            moves ^= bits.one(card)
            further = self.refute(card, left, opened, home, down, limit - 1)
            if further == OPEN:
                return OPEN
            depth = max(depth, further + 1)
        self.depths[left] = depth
        return depth

    def _is_locked(self, left: int, opened: int, home: int, down: int) -> bool:
        """Whether a card never gets home, even with the face-down cards exposed and in no way."""
        search = self.search
        floors, in_spaces = down | bits.one(bits.GROUND), bits.KINGS & left & ~home
        space = opened & down != 0 or search.spaces(left, home) > 0
        opened, left, gone = opened & bits.ALL | down, left | down, 0
        while True:
            # Adding the Aces carries through each suit's unbroken run of opened cards.
            low = opened & ~bits.KINGS
            home = low & ~(low + bits.ACES)
            home |= home << 1 & opened & bits.KINGS
            if home == bits.ALL:
                return False
            able = opened >> 1 & ~bits.KINGS | home
            if space or home & in_spaces:
                able |= bits.KINGS & ~search.grounded
            able &= ~left
            before, uncovered = gone, 0
            while able:
                card = bits.lowest(able)
                able &= able - 1
                # A card under its own partner waits until something between them has gone.
                between = 0 if home & bits.one(card) else search.burial(card)
                if not between or between & gone:
                    gone |= bits.one(card)
                    uncovered |= bits.one(search.under[card])
            if gone == before:
                return True
            left |= gone
            opened |= uncovered & bits.ALL
            space = space or uncovered & floors != 0

    def _plan(
        self, firsts: int, left: int, opened: int, home: int, down: int, made: int, length: int
    ) -> None:
        search = self.search
        left, opened, home = self._sent_home(left, opened, home, down)
        if opened & down:
            worth = 8 * bits.count(opened & down) + search.spaces(left, home)
            if worth > self.best_worth and not self._is_locked(left, opened, home, down):
                self.best, self.best_worth = [self.line[index] for index in range(made)], worth
            return
        if made == length or self.tried.get(left, OPEN) <= made:
            return
        self.tried[left] = made
        moves = self.moves(left, opened, home) & firsts
        while moves:
            card = self.line[made] = bits.lowest(moves)
            moves &= moves - 1
            under = search.under[card]
            search.under[card] = bits.GROUND if bits.one(card) & bits.KINGS else card + 1
            later, uncovered = left | bits.one(card), opened | bits.one(under)
            self._plan(bits.ALL, later, uncovered, home, down, made + 1, length)
            search.under[card] = under
