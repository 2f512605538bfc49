"""Russian searched many times over: runs of numbered deals, and the layouts of a view."""

from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.russian_search import RussianSearch

_POSITIONS_PER_LAYING = 2  # what shuffling and laying out cost, against visiting a position
_STRIDE = 7919  # a prime, which scatters the layouts when all of them are tried in turn


def sift_deals(first: int, last: int, positions: int) -> tuple[list[int], list[int]]:
    """The numbered deals that can be won, and those that so many positions do not settle."""
    search, chance = RussianSearch(), Chance(0)
    won, unsettled = [], []
    for number in range(first, last + 1):
        _deal(search, chance, number)
        outcome = search.outcome(positions)
        if outcome == bits.WON:
            won.append(number)
        elif outcome == bits.STOPPED:
            unsettled.append(number)
    return won, unsettled


def _deal(search: RussianSearch, chance: Chance, number: int) -> None:
    chance.state, cards = number, search.cards
    for place in range(52):
        cards[place] = 51 - place
    for place in range(51):
        other = 51 - chance.below(52 - place)
        cards[place], cards[other] = cards[other], cards[place]
    search.lay()


class RussianLayouts:
    """A tally of how often each move keeps the win, as a search's face-down cards are shuffled."""

    def __init__(
        self, search: RussianSearch, movers: list[int], chance: Chance, arrangements: int
    ) -> None:
        """With `arrangements`, the number there are, each is tried once. With 0, they are drawn."""
        self.search, self.chance, self.arrangements = search, chance, arrangements
        self.movers = movers + [0] * (52 - len(movers))
        self.mover_count = len(movers)
        self.counts = [0] * 52
        self.places = [0] * 52
        self.unseen = [0] * 52
        self.place_count = self.tried = self.winnable = 0
        start = 0
        for column in range(7):
            for place in range(start, start + self.search.hidden[column]):
                self.places[self.place_count] = place
                self.unseen[self.place_count] = self.search.cards[place]
                self.place_count += 1
            start += self.search.lengths[column]

    def kept(self) -> list[int]:
        return [self.counts[index] for index in range(self.mover_count)]

    def work(self) -> int:
        return self.search.visited + self.tried * _POSITIONS_PER_LAYING

    def try_more(self, winnable: int, work: int, positions: int) -> bool:
        """Until `winnable` or `work` is reached in all. False once there is no more to do.

        A layout is passed over if `positions` do not settle it, or one of the moves in it.
        """
        while self.winnable < winnable and not 0 < self.arrangements <= self.tried:
            if self.work() >= work:
                return True
            self._shuffle()
            self._count(positions)
        return False

    def _shuffle(self) -> None:
        cards, places = self.search.cards, self.places
        digits = self.tried * _STRIDE
        for index in range(self.place_count):
            if self.arrangements:
                other = digits % (index + 1)
                digits //= index + 1
            else:
                other = self.chance.below(index + 1)
            cards[places[index]] = cards[places[other]]
            cards[places[other]] = self.unseen[index]
        self.tried += 1
        self.search.lay()

    def _count(self, positions: int) -> None:
        keeping = 0
        for index in range(self.mover_count):
            outcome = self.search.outcome_after(self.movers[index], positions)
            if outcome == bits.STOPPED:
                return
            if outcome == bits.WON:
                keeping |= bits.one(index)
            elif not self.search.blame & bits.one(self.movers[index]):
                return  # the layout was lost before the move
        if not keeping and self.search.outcome(positions) != bits.WON:
            return
        self.winnable += 1
        for index in range(self.mover_count):
            self.counts[index] += keeping >> index & 1
