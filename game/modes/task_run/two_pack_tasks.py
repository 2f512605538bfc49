"""The two-pack game's lessons, and its last-deal puzzles."""

from functools import lru_cache

from game.modes.task_run.tasks import Task
from game.rules.cards import read_card
from game.rules.position import Move, Position
from game.rules.two_pack import TWO_PACK
from game.solver.analysis.ways import Aim, has_vacancy, way_to, way_to_standstill
from game.solver.core.two_pack import code_of, packed
from game.solver.puzzles.last_deals import LastDeal, last_deals, two_pack_table
from game.solver.results import Refutation

TWO_PACK_TOPICS = ("sides", "packing", "vacancy", "gather")
LAST_DEAL = "last-deal"
_ACES_AND_KINGS, _KEPT_FOR_THE_COURSE = "1" * 8, 9

_way_to = lru_cache(32)(way_to)


class TwoPackTask(Task):
    """A two-pack position with an aim. Any way to it will do, and a move that leaves none fails."""

    rules, sends_cards_home = TWO_PACK, False

    def __init__(self, topic: str, position: Position, aim: Aim) -> None:
        self.topic, self.position, self._aim = topic, position, aim

    @property
    def is_lesson(self) -> bool:
        return self.topic != LAST_DEAL

    def is_solved(self, position: Position) -> bool:
        return self._aim(packed(position)[0])

    def good_move(self, position: Position) -> Move | None:
        return next(iter(_way_to(position, self._aim) or ()), None)

    def refutation(self, position: Position, move: Move) -> Refutation | None:
        after = self.rules.apply(position, move)
        return (
            None
            if _way_to(after, self._aim) is not None
            else Refutation(way_to_standstill(after), ())
        )


class Gathering(Task):
    """A table with no move but the gather."""

    rules, topic = TWO_PACK, "gather"

    def __init__(self, columns: str) -> None:
        self.position = two_pack_table(columns, _ACES_AND_KINGS, gathers=0)

    def is_solved(self, position: Position) -> bool:
        return position.gathers > 0

    def good_move(self, position: Position) -> Move | None:
        return None if self.is_solved(position) else self.rules.pack_move(position)

    def refutation(self, position: Position, move: Move) -> Refutation | None:
        return None


def _sending_home(topic: str, cards: str, columns: str) -> Task:
    codes, table = {code_of(read_card(name)) for name in cards.split()}, _ACES_AND_KINGS
    return TwoPackTask(
        topic, two_pack_table(columns, table), lambda left: codes.isdisjoint(b"".join(left))
    )


def two_pack_lesson(topic: str) -> Task:
    return {
        "sides": _sending_home("sides", "3H JS", "///3H2H/////JSQS///"),
        "packing": _sending_home("packing", "2H", "JS/4H/9C/7S/JH/2H8D6S/4C/9H/7D/6C/JD/4D"),
        "vacancy": _sending_home("vacancy", "QS", "5S/4H/9C/2C/7S/6H/4D/QS9H/7D/6C/9D/4C"),
        "gather": Gathering("TS4S/TH6H/TD8D/JC5C/6S8S/8H4H/2S6D/QH9C/2D6S/QC8H/2H4D/QS7C"),
    }[topic]


def last_deal(puzzle: LastDeal) -> Task:
    return TwoPackTask(LAST_DEAL, puzzle.position, has_vacancy)


def shared_out() -> tuple[list[LastDeal], list[LastDeal]]:
    """The last deals for the journey, and all the others, so that none is met in both places."""
    every = last_deals()
    course = list(every[:: len(every) // _KEPT_FOR_THE_COURSE][:_KEPT_FOR_THE_COURSE])
    return course, [each for each in every if each not in course]
