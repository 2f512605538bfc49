"""Composes a Russian deal by simulated annealing.

It starts from a shuffle that is proved, and swaps two cards at a time. A swap stays if the deal is
still proved and costs no more, and now and then if it costs a little more. The cost says how far
the deal is from its aim. All figures are whole numbers, so that both cores compose the same deal.
"""

import random
from collections.abc import Callable

from game.rules.cards import Card
from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.russian_aims import AIMS, TASTES, Aim, Taste
from game.solver.core.russian_census import Census
from game.solver.core.russian_codes import CARDS
from game.solver.core.russian_proof import Prover
from game.solver.core.russian_search import RussianSearch
from game.solver.results import Grade

_ONE = 1000  # Means, chances and costs are in thousandths. One missing decision costs this much.
_HEAT = 120  # Each rise in cost of this much halves the chance that a swap stays.
_COST_OF_A_POSITION = 4  # It keeps the proofs small, which is what makes composing quick.
_REFUSED = 1 << 20
_MOST_POSITIONS, _POSITIONS_IN_A_GLANCE = 2000, 200
_TRIES_PER_TURN, _TURNS_PER_DECISION = 1000, 15

# Left alone, the search makes corridors of forced moves, short games, and runs dealt in order.
_MOST_FORCED_PERCENT, _FEWEST_MOVES = 19, 30
_MOST_RUNS, _MOST_SUITED = 3, 14  # neighbours in sequence, and of one suit; 8 shuffles in 10 pass
_FEWEST_HIDDEN_LOW = 3  # of the twelve Aces, twos and threes; 9 shuffles in 10 pass


def compose(grade: Grade, seed: str, cancelled: Callable[[], bool]) -> list[Card] | None:
    """The cards of a new deal, column after column and the deepest first. None if cancelled.

    A start that does not come good in its time is dropped for another, and in the end so is a
    taste, since some are hard to meet.
    """
    aim, starts = AIMS[grade], random.Random(f"{grade} {seed}")
    while True:
        taste = TASTES[int(starts.random() * len(TASTES))]
        for _ in range(aim.starts):
            composer = Composer(aim, taste, Chance(int(starts.random() * 2**32)))
            for _ in range(_TURNS_PER_DECISION * aim.decisions[0]):
                if cancelled():
                    return None
                if composer.go_on(_TRIES_PER_TURN):
                    return [CARDS[code] for code in composer.pack()]


def _thousandths(mean: int) -> int:
    return mean * _ONE // bits.CERTAIN


class Composer:
    """One deal in the making."""

    def __init__(self, aim: Aim, taste: Taste, chance: Chance) -> None:
        self.chance = chance
        self.least, self.most = aim.decisions
        self.least_planner, self.most_planner = aim.planner
        self.deep, self.in_each_third = aim.deep, aim.in_each_third
        self.least_kinds, self.most_kinds = list(taste.least), list(taste.most)
        self.search = RussianSearch()
        self.prover = Prover(self.search, aim.deepest)
        self.census = Census(self.prover)
        self.cards = list(range(52))
        self.cost, self.is_done = _REFUSED, False

    def pack(self) -> list[int]:
        """The cards so far, column after column, the deepest first."""
        return [self.cards[place] for place in range(52)]

    def go_on(self, tries: int) -> bool:
        """Makes at most so many tries, and returns whether the deal now meets the aim."""
        while tries and not self.is_done:
            tries -= 1
            self._change()
            # Drawing the highest acceptable cost first lets most tries be refused early.
            allowed = self.cost + self.chance.below(_HEAT)
            while self.chance.below(2):
                allowed += _HEAT
            cost = self._cost(allowed)
            if cost != _REFUSED:
                self.cost = cost
                for place in range(52):
                    self.cards[place] = self.search.cards[place]
        return self.is_done

    def _change(self) -> None:
        """Swaps two cards, or shuffles them all while no proved deal has been found."""
        cards = self.search.cards
        for place in range(52):
            cards[place] = self.cards[place]
        if self.cost == _REFUSED:
            for place in range(51, 0, -1):
                other = self.chance.below(place + 1)
                cards[place], cards[other] = cards[other], cards[place]
        else:
            place = self.chance.below(52)
            other = (place + 1 + self.chance.below(51)) % 52
            cards[place], cards[other] = cards[other], cards[place]

    def _cost(self, allowed: int) -> int:
        """The cost of the changed cards, if it is allowed. The cheapest refusals come first."""
        search, prover, census = self.search, self.prover, self.census
        flaws = self._flaws_of_look()
        if flaws > allowed:
            return _REFUSED
        search.lay()
        if search.outcome(_POSITIONS_IN_A_GLANCE) != bits.WON:
            return _REFUSED
        prover.forget()
        met = prover.decisions_in_a_play(self.chance, _POSITIONS_IN_A_GLANCE)
        room = (allowed - flaws - self._shortage(met, _ONE * met)) // _COST_OF_A_POSITION
        if met < 0 or room <= 0 or prover.outcome(min(room, _MOST_POSITIONS)) != bits.WON:
            return _REFUSED
        census.take()
        flaws += self._flaws_of_play()
        cost = self._shortage(census.fewest, _thousandths(census.decisions))
        cost += prover.positions * _COST_OF_A_POSITION
        if cost + flaws <= allowed and self.most_planner - self.least_planner < _ONE:
            wins = _thousandths(census.planner_chance())
            flaws += max(0, self.least_planner - wins, wins - self.most_planner)
        if cost + flaws > allowed:
            return _REFUSED
        self.is_done = not flaws and census.fewest >= self.least
        return cost + flaws

    def _shortage(self, fewest: int, mean: int) -> int:
        """The cost of missing decisions. One that only some plays meet is a step towards it."""
        return _ONE * max(0, self.least - fewest) + max(0, _ONE * self.least - mean)

    def _flaws_of_play(self) -> int:
        """The cost of all that makes a deal dull, other than having too few decisions."""
        census = self.census
        moves = _thousandths(census.moves)
        decisions = max(_thousandths(census.decisions), _ONE * self.least)
        flaws = _ONE * max(0, census.fewest - self.most)
        flaws += max(0, _thousandths(census.forced) - moves * _MOST_FORCED_PERCENT // 100) // 2
        flaws += max(0, _ONE * _FEWEST_MOVES - moves) // 8
        flaws += max(0, self.deep - _thousandths(census.deep))
        for third in range(3):
            flaws += max(0, self.in_each_third - _thousandths(census.in_third(third)))
        for kind in range(3):
            count = _thousandths(census.kinds[kind])
            flaws += max(0, _ONE * self.least * self.least_kinds[kind] // 100 - count)
            flaws += max(0, count - decisions * self.most_kinds[kind] // 100)
        for suit in range(4):
            flaws += max(0, _thousandths(census.suits[suit]) - decisions * 2 // 3)
        return flaws

    def _flaws_of_look(self) -> int:
        """The cost of all that a shuffle seldom shows."""
        cards, place, runs, suited, hidden_low = self.search.cards, 0, 0, 0, 0
        for column in range(7):
            for depth in range(self.search.lengths[column]):
                card = cards[place]
                hidden_low += depth < column and card % 13 < 3
                if depth and card // 13 == cards[place - 1] // 13:
                    suited += 1
                    runs += card + 1 == cards[place - 1] or card == cards[place - 1] + 1
                place += 1
        excess = max(0, runs - _MOST_RUNS) + max(0, suited - _MOST_SUITED)
        return _ONE // 2 * (excess + max(0, _FEWEST_HIDDEN_LOW - hidden_low))
