"""New deals without a wait: from the worker if it has one ready, and otherwise from the book."""

import random
from collections import deque

from game.play.settings import ANY_SHUFFLE
from game.rules.base import Rules
from game.rules.deals import HIGHEST_RANDOM_DEAL, Deal
from game.solver.book import BOOK
from game.solver.results import GRADES
from game.solver.worker import Solver, Ticket


class Supply:
    def __init__(self, solver: Solver, chance: random.Random) -> None:
        self._solver, self._chance = solver, chance
        self._orders: dict[tuple[str, str], Ticket[Deal]] = {}
        self._lately: deque[int] = deque(maxlen=50)

    def take(self, rules: Rules, kind: str) -> Deal:
        if kind == ANY_SHUFFLE:
            return Deal(self._chance.randint(1, HIGHEST_RANDOM_DEAL))
        order = self._orders.get((rules.name, kind))
        if order and order.done:
            del self._orders[rules.name, kind]
        deal = (order and order.answer) or self._from_book(rules, kind)
        self.prepare(rules, kind)
        return deal

    def prepare(self, rules: Rules, kind: str) -> None:
        if kind != ANY_SHUFFLE and (rules.name, kind) not in self._orders:
            arguments = rules.name, kind if kind in GRADES else None, self._chance.getrandbits(64)
            order = self._orders[rules.name, kind] = Ticket("find_deal", arguments, urgent=False)
            self._solver.submit(order)

    def _from_book(self, rules: Rules, kind: str) -> Deal:
        pages = [BOOK[rules.name, grade] for grade in GRADES if kind == grade or kind not in GRADES]
        numbers = set(map(int, " ".join(pages).split())).difference(self._lately)
        self._lately.append(self._chance.choice(sorted(numbers)))
        return Deal(self._lately[-1])
