"""New deals without a wait.

Graded one-pack deals take long to find, so all come from the reserve. Any other comes from the
solver if it has one ready. The store keeps the player's place in each list, so none repeats until
it is used up.
"""

import random
from collections import deque

from game.jobs.runner import Runner
from game.jobs.work import FindDeal, Prove
from game.play.ports import ReservePlaces, Store
from game.play.settings import ANY_FAIR, ANY_SHUFFLE
from game.play.tickets import Tickets
from game.rules.base import Rules
from game.rules.deals import HIGHEST_RANDOM_DEAL, Deal
from game.rules.position import Position
from game.solver.deals import reserve
from game.solver.results import GRADES, Checked, Grade

_PROOFS_KEPT = 16


def _grade(rules: Rules, kind: str) -> Grade | None:
    """A game with no Expert deals gives its hardest."""
    grades = reserve.grades_of(rules.name)
    return next((g for g in grades if g == kind), grades[-1]) if kind in GRADES else None


def _is_sieved(rules: Rules, kind: str) -> bool:
    return rules.name in reserve.SIEVED_GAMES and kind in (ANY_FAIR, *GRADES)


def _proof_of(rules: Rules, deal: Deal | None, start: Position | None) -> Prove | None:
    """None where no proof can be had."""
    if rules.name != reserve.PROVED_GAME:
        return None
    start = start or (deal and rules.start(deal))
    return start and Prove(rules.name, start)


class DealSource:
    """Where new deals come from, and what is known of any deal.

    A typed board has no name, so the methods that tell of a deal also take its `start`.
    """

    def __init__(self, runner: Runner, chance: random.Random) -> None:
        self._tickets, self.chance = Tickets(runner), chance
        self._orders: dict[tuple[str, Grade | None], FindDeal] = {}
        self._found: tuple[str, Deal, Grade | None] | None = None  # The last deal from the solver.
        self._proofs: deque[Prove] = deque(maxlen=_PROOFS_KEPT)

    def take(self, rules: Rules, kind: str, store: Store) -> Deal:
        """The next deal of a kind that Settings offers."""
        places = store.reserve
        if kind == ANY_SHUFFLE:
            return Deal(self.chance.randint(1, HIGHEST_RANDOM_DEAL))
        if _is_sieved(rules, kind):
            due = _grade(rules, kind) or store.record.pace(rules.name).grade
            return self._from_reserve(rules, due, places)
        grade = _grade(rules, kind)
        order = self._orders.get((rules.name, grade))
        ended = self._tickets.drop(lambda ticket: ticket.job is order and ticket.done)
        if ended:
            del self._orders[rules.name, grade]
        self.prepare(rules, kind)
        deal: Deal | None = ended[0].answer if ended else None
        if deal:
            self._found = rules.name, deal, grade
        return deal or self._from_reserve(rules, grade, places)

    def prepare(self, rules: Rules, kind: str) -> None:
        key = rules.name, _grade(rules, kind)
        if kind != ANY_SHUFFLE and not _is_sieved(rules, kind) and key not in self._orders:
            self._orders[key] = FindDeal(*key, self.chance.getrandbits(64))
            self._tickets.ask(self._orders[key], urgent=False)

    def checked(
        self, rules: Rules, deal: Deal | None, start: Position | None = None
    ) -> Checked | None:
        """What has been proved of a deal, if anything."""
        listed = deal and reserve.checked(rules.name, deal)
        if listed and listed.proved:
            return listed
        job = _proof_of(rules, deal, start)
        if job and isinstance(proved := self._tickets.answer(job), Checked):
            return proved
        if self._found and self._found[:2] == (rules.name, deal):
            return Checked(False, self._found[2])
        return listed

    def is_proved(self, rules: Rules, deal: Deal | None, start: Position | None = None) -> bool:
        checked = self.checked(rules, deal, start)
        return bool(checked and checked.proved)

    def seek_proof(
        self, rules: Rules, deal: Deal | None, urgent: bool, start: Position | None = None
    ) -> bool:
        """Asks for a proof, unless a list vouches for the deal. It returns whether that is over."""
        job = _proof_of(rules, deal, start)
        if job is None or self.is_proved(rules, deal, job.start):
            return True
        if job not in self._proofs:
            self._proofs.append(job)
            self._tickets.drop(lambda t: isinstance(t.job, Prove) and t.job not in self._proofs)
        return self._tickets.ask(job, urgent).done

    def _from_reserve(self, rules: Rules, grade: Grade | None, places: ReservePlaces) -> Deal:
        seed, index = places.seed(self.chance.getrandbits(32)), places.dealt(rules.name, grade)
        places.advance(rules.name, grade)
        return reserve.nth_deal(rules.name, grade, seed, index)
