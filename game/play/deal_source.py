"""New deals without a wait.

Graded one-pack deals take long to find, so all come from the reserve. Any other comes from the
solver if it has one ready. The store keeps the player's place in each list, so none repeats until
it is used up.
"""

import random

from game.catalogue import offers_advice
from game.jobs.runner import Runner, Ticket
from game.jobs.work import FindDeal, Prove
from game.play.ports import ReservePlaces
from game.play.settings import ANY_FAIR, ANY_SHUFFLE
from game.rules.base import Rules
from game.rules.deals import HIGHEST_RANDOM_DEAL, Deal
from game.solver.deals import reserve
from game.solver.results import COMMON_GRADES, GRADES, Checked, Grade

_PROOFS_KEPT = 16


def _grade(rules: Rules, kind: str) -> Grade | None:
    """A game with no Expert deals gives its hardest."""
    grades = reserve.grades_of(rules.name)
    return next((g for g in grades if g == kind), grades[-1]) if kind in GRADES else None


def _is_sieved(rules: Rules, kind: str) -> bool:
    return reserve.has_sieved_deals(rules.name) and kind in (ANY_FAIR, *GRADES)


class DealSource:
    def __init__(self, runner: Runner, chance: random.Random) -> None:
        self._runner, self.chance = runner, chance
        self._orders: dict[tuple[str, Grade | None], Ticket[Deal | None]] = {}
        self._found: tuple[str, Deal, Grade | None] | None = None
        self._proofs: dict[tuple[str, Deal], Ticket[Checked | None]] = {}

    def take(self, rules: Rules, kind: str, places: ReservePlaces) -> Deal:
        if kind == ANY_SHUFFLE:
            return Deal(self.chance.randint(1, HIGHEST_RANDOM_DEAL))
        if _is_sieved(rules, kind):
            return self._from_reserve(rules, _grade(rules, kind), places, mixed=kind == ANY_FAIR)
        grade = _grade(rules, kind)
        order = self._orders.get((rules.name, grade))
        if order and order.done:
            del self._orders[rules.name, grade]
        self.prepare(rules, kind)
        if order and order.answer:
            self._found = rules.name, order.answer, grade
            return order.answer
        return self._from_reserve(rules, grade, places)

    def prepare(self, rules: Rules, kind: str) -> None:
        key = rules.name, _grade(rules, kind)
        if kind != ANY_SHUFFLE and not _is_sieved(rules, kind) and key not in self._orders:
            job = FindDeal(*key, self.chance.getrandbits(64))
            self._orders[key] = self._runner.submit(job, urgent=False)

    def checked(self, rules: Rules, deal: Deal) -> Checked | None:
        """What has been proved of a deal, if anything."""
        if (proof := self._proofs.get((rules.name, deal))) and proof.answer:
            return proof.answer
        if self._found and self._found[:2] == (rules.name, deal):
            return Checked(False, self._found[2])
        return reserve.checked(rules.name, deal)

    def is_proved(self, rules: Rules, deal: Deal | None) -> bool:
        checked = deal and self.checked(rules, deal)
        return bool(checked and checked.proved)

    def seek_proof(self, rules: Rules, deal: Deal | None, urgent: bool) -> bool:
        """For a deal that no list vouches for. It returns whether `is_proved` is now final."""
        if deal is None or not offers_advice(rules):
            return True
        key = rules.name, deal
        if (proof := self._proofs.get(key)) and (proof.done or proof.urgent or not urgent):
            return proof.done
        if self.is_proved(rules, deal):
            return True
        if proof:
            self._runner.cancel(proof)
        self._proofs = dict(list(self._proofs.items())[-_PROOFS_KEPT:])
        self._proofs[key] = self._runner.submit(Prove(rules.name, rules.start(deal)), urgent)
        return self._proofs[key].done

    def _from_reserve(
        self, rules: Rules, grade: Grade | None, places: ReservePlaces, mixed: bool = False
    ) -> Deal:
        if mixed:  # The grades take turns, the easiest first.
            grade = min(COMMON_GRADES, key=lambda each: places.dealt(rules.name, each))
        seed, index = places.seed(self.chance.getrandbits(32)), places.dealt(rules.name, grade)
        places.advance(rules.name, grade)
        return reserve.nth_deal(rules.name, grade, seed, index)
