"""The journey's levels, the stars won on them, and what the stars unlock."""

from typing import NamedTuple

from game.play.game import ModeKey
from game.play.ports import Level, Levels
from game.play.score import MOST_STARS
from game.solver.results import Grade

NAME = "journey"
LEVELS_PER_CHAPTER = 10


class Lesson(NamedTuple):
    number: int


class Puzzles(NamedTuple):
    """Three of them, which are harder with each such level."""


class WholeDeal(NamedTuple):
    game: str
    grade: Grade


Step = Lesson | Puzzles | WholeDeal

_GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")
_THREE = Puzzles()
_EASY, _MEDIUM, _HARD = (WholeDeal("russian", grade) for grade in _GRADES)
_YUKON_1, _YUKON_2, _YUKON_3 = (WholeDeal("yukon", grade) for grade in _GRADES)
_PACKS_1, _PACKS_2 = (WholeDeal("two-pack", grade) for grade in _GRADES[:2])
_STRICT = WholeDeal("two-pack-strict", "medium")
_CHAPTERS: tuple[tuple[Step, ...], ...] = (
    (*map(Lesson, range(6)), _THREE, _THREE, _THREE, _EASY),
    (_THREE, _THREE, _EASY, _THREE, _THREE, _EASY, _THREE, _THREE, _EASY, _THREE),
    (_THREE, _THREE, _YUKON_1, _THREE, _THREE, _YUKON_1, _MEDIUM, _YUKON_1, _THREE, _MEDIUM),
    (_THREE, _MEDIUM, _THREE, _YUKON_2, _THREE, _MEDIUM, _YUKON_2, _THREE, _THREE, _MEDIUM),
    (_THREE, _PACKS_1, _THREE, _MEDIUM, _THREE, _PACKS_1, _THREE, _PACKS_2, _THREE, _HARD),
    (_THREE, _HARD, _THREE, _YUKON_3, _THREE, _HARD, _STRICT, _THREE, _THREE, _HARD),
)
_PLAN = [step for chapter in _CHAPTERS for step in chapter]
CHAPTER_COUNT, LEVEL_COUNT = len(_CHAPTERS), len(_PLAN)


class Reward(NamedTuple):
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


def step_at(number: int) -> Step:
    """Levels are numbered from 1."""
    return _PLAN[number - 1]


def place_of(number: int) -> tuple[int, int]:
    """How many levels just like this one come before it, and how many there are in all."""
    return _PLAN[: number - 1].count(step_at(number)), _PLAN.count(step_at(number))


def key_of(number: int) -> ModeKey:
    return ModeKey(NAME, str(number))


def chapter_of(number: int) -> int:
    """From 0."""
    return (number - 1) // LEVELS_PER_CHAPTER


class Journey:
    def __init__(self, levels: Levels) -> None:
        self._levels, kept = levels, levels.of(NAME)
        self._won = {n: kept.get(str(n), Level()) for n in range(1, LEVEL_COUNT + 1)}

    def stars(self, number: int) -> int:
        return min(MOST_STARS, self._won.get(number, Level()).stars)

    def wins(self, number: int) -> int:
        return self._won[number].wins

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
        return [reward for reward in REWARDS if reward.stars > self.total]

    def award(self, number: int, stars: int) -> list[Reward]:
        """A level keeps its best. It returns what that unlocks."""
        before = self.locked
        self._won[number] = Level(max(stars, self.stars(number)), self.wins(number) + 1)
        self._levels.raise_to(key_of(number), self._won[number])
        return [reward for reward in before if reward not in self.locked]
