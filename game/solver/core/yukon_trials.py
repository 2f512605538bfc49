"""Yukon searched many times over: layouts of a view, and thoughtless plays."""

from game.solver.core import bits
from game.solver.core.chance import Chance
from game.solver.core.yukon_board import YukonBoard
from game.solver.core.yukon_search import YukonSearch

_POSITIONS_PER_LAYING = 3  # what shuffling and laying out cost, against visiting a position
_STUCK = 10_000
_STRIDE = 7919  # a prime, which scatters the layouts when all of them are tried in turn


def thoughtless_wins(board: YukonBoard, plays: int, chance: Chance) -> int:
    """Each play turns a card if it can, and otherwise makes at random a move that is no shift."""
    wins = 0
    for _ in range(plays):
        wins += _play(board, chance, False) != _STUCK
    return wins


def least_risk(board: YukonBoard, plays: int, chance: Chance) -> int:
    """How little a careful player must leave to luck: the lower, the likelier that a deal is fair.

    Each move that could take a place from another card costs the number of cards then face down.
    """
    least = _STUCK
    for _ in range(plays):
        least = min(least, _play(board, chance, True))
    return least


def _play(board: YukonBoard, chance: Chance, careful: bool) -> int:
    """The risk taken on the way to a win."""
    left, opened, home, crossed = board.left, board.opened, board.home, board.crossed
    across, homeward = board.candidates(left, opened, home)
    risk = 0
    while not board.is_won(left):
        if not across | homeward:
            return _STUCK
        calm = across & board.unrivalled(left, opened, home) if careful else 0
        cards = calm or across | homeward
        card = chance.one_of(cards & board.turning & ~left or cards)
        bit = bits.one(card)
        goes_home = homeward & ~calm & bit != 0
        targets = board.targets(card, goes_home, left, opened, home, crossed)
        if targets:
            if careful and not calm and card % 13:
                risk += bits.count(bits.ALL & ~(board.face_up | opened))
            target = chance.one_of(targets)
            left, opened, home, crossed = board.moved(card, target, left, opened, home, crossed)
            across, homeward = board.candidates(left, opened, home)
        elif goes_home:
            homeward ^= bit
        else:
            across ^= bit
    return risk


class YukonLayouts:
    """A tally of how often each move keeps the win, as a board's face-down cards are shuffled."""

    def __init__(
        self, board: YukonBoard, moves: list[tuple[int, int]], chance: Chance, arrangements: int
    ) -> None:
        """With `arrangements`, the number there are, each is tried once. With 0, they are drawn."""
        self.board, self.search = board, YukonSearch(board)
        self.moves, self.chance, self.arrangements = moves, chance, arrangements
        self.kept = [0] * len(moves)
        self.undecided = [0] * len(moves)
        self.places = [0] * 52
        self.unseen = [0] * 52
        self.place_count = self.tried = self.winnable = 0
        start = 0
        for column in range(7):
            for place in range(start, start + self.board.hidden[column]):
                self.places[self.place_count] = place
                self.unseen[self.place_count] = self.board.cards[place]
                self.place_count += 1
            start += self.board.lengths[column]

    def work(self) -> int:
        return self.search.visited + self.tried * _POSITIONS_PER_LAYING

    def try_more(self, winnable: int, work: int, positions: int) -> bool:
        """Until `winnable` or `work` is reached in all. False once there is no more to do.

        A layout is passed over if `positions` find no win in it. Its moves get as many each, until
        they have had three times as many in all.
        """
        while self.winnable < winnable and not 0 < self.arrangements <= self.tried:
            if self.work() >= work:
                return True
            self._shuffle()
            if self.search.outcome(positions) == bits.WON:
                self._count(positions)
        return False

    def _shuffle(self) -> None:
        cards, places = self.board.cards, self.places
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
        self.board.lay()
        self.search.forget()

    def _count(self, positions: int) -> None:
        self.winnable += 1
        end = self.search.visited + 3 * positions
        for index, (card, target) in enumerate(self.moves):
            allowed = positions if self.search.visited < end else positions // 8
            outcome = self.search.outcome_after(card, target, allowed)
            self.kept[index] += outcome == bits.WON
            self.undecided[index] += outcome == bits.STOPPED
