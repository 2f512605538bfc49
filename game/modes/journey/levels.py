"""The stars won on the journey's levels, and what they open and unlock."""

from typing import NamedTuple

from game.modes.journey.plan import LEVEL_COUNT, PLAN, LessonStep, WholeDeal
from game.modes.task_run.learning import learnt
from game.play.game import ModeKey
from game.play.ports import Level, Levels, Store
from game.play.score import MOST_STARS

NAME = "journey"
_GOALS = "journey goals"  # A level is listed under this name once its goal has been met.
_ANNOUNCED = ModeKey("journey prizes")  # Its stars are those of the last prize that was shown.


class Reward(NamedTuple):
    """A choice of a setting, which is locked until the journey has that many stars."""

    stars: int
    setting: str
    value: str


REWARDS = (
    Reward(10, "back", "gorodets"),
    Reward(22, "table", "birch"),
    Reward(36, "dolls", "gzhel"),
    Reward(52, "back", "palekh"),
    Reward(70, "table", "amber"),
    Reward(90, "dolls", "khokhloma"),
    Reward(110, "back", "mezen"),
    Reward(130, "table", "aurora"),
    Reward(150, "dolls", "winter"),
)


def key_of(number: int) -> ModeKey:
    return ModeKey(NAME, str(number))


def in_play(store: Store) -> list[int]:
    """The levels that were left half played. Whole deals come first, and the latest of those."""
    deals = (kept.mode.part for kept in store.games.listed("playing") if kept.mode.name == NAME)
    journey, levels = Journey(store.levels), [int(part) for part in deals if part.isdecimal()]
    for number in filter(journey.is_open, reversed(PLAN)):
        if not isinstance(PLAN[number], WholeDeal):
            stored = store.rounds.load(key_of(number))
            levels += [number] * any(map(stored.get, ("number", "moves", "mistakes", "hints")))
    return [number for number in dict.fromkeys(levels) if number in PLAN]


class Journey:
    """How far the player has come.

    Lessons that were done elsewhere give a level its stars, as soon as it is open.
    """

    def __init__(self, levels: Levels) -> None:
        self._levels, kept = levels, levels.of(NAME)
        self._won = {number: kept.get(str(number), Level()) for number in PLAN}
        self._goals = levels.of(_GOALS)
        self._count_lessons()

    def _count_lessons(self) -> None:
        done = learnt(self._levels)
        for number, step in PLAN.items():
            if isinstance(step, LessonStep) and self.is_open(number):
                stars = max(self.stars(number), min(done.get(topic, 0) for topic in step.topics))
                self._won[number] = self._won[number]._replace(stars=stars)

    def stars(self, number: int) -> int:
        return min(MOST_STARS, self._won.get(number, Level()).stars)

    def wins(self, number: int) -> int:
        return self._won[number].wins

    def goal_met(self, number: int) -> bool:
        return str(number) in self._goals

    @property
    def total(self) -> int:
        return sum(map(self.stars, self._won))

    def is_open(self, number: int) -> bool:
        """One level may be passed over, so that no single one bars the way."""
        reached = number <= 2 or any(self.stars(number - back) for back in (0, 1, 2))
        return number in self._won and reached

    @property
    def next_level(self) -> int:
        furthest = max(filter(self.stars, self._won), default=0)
        return min(furthest + 1, LEVEL_COUNT)

    @property
    def locked(self) -> list[Reward]:
        total = self.total
        return [reward for reward in REWARDS if reward.stars > total]

    def award(self, number: int, stars: int, goal_met: bool = False) -> None:
        """A level keeps its best."""
        self._won[number] = Level(max(stars, self.stars(number)), self.wins(number) + 1)
        self._levels.raise_to(key_of(number), self._won[number])
        if goal_met:
            self._levels.raise_to(ModeKey(_GOALS, str(number)), Level(wins=1))
        self._count_lessons()


def unannounced(store: Store) -> Reward | None:
    """The latest prize, if it has not been shown."""
    shown = store.rounds.load(_ANNOUNCED).get("stars")
    total = Journey(store.levels).total
    latest = max((reward for reward in REWARDS if reward.stars <= total), default=None)
    return None if latest is None or latest.stars == shown else latest


def note_announced(store: Store, reward: Reward) -> None:
    store.rounds.save(_ANNOUNCED, {"stars": reward.stars})
