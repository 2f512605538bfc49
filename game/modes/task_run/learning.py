"""The lessons of every game, by topic. Wherever one is done, its stars are kept in one place."""

from abc import ABC

from game.modes.task_run.task_mode import Round, TaskMode
from game.modes.task_run.tasks import TOPICS, YUKON_LESSON, Task, lesson
from game.play.game import ModeKey
from game.play.ports import Level, Levels
from game.play.score import MOST_STARS

_LEARNT = "learnt"


def lesson_on(topic: str) -> Task:
    if topic in TOPICS:
        return lesson(TOPICS.index(topic))
    if topic == YUKON_LESSON.topic:
        return YUKON_LESSON
    from game.modes.task_run.two_pack_tasks import two_pack_lesson  # not needed for the first frame

    return two_pack_lesson(topic)


def learnt(levels: Levels) -> dict[str, int]:
    """The stars won in each lesson that has been done."""
    return {topic: level.stars for topic, level in levels.of(_LEARNT).items()}


def stars_after(slips: int) -> int:
    """Each mistake or hint costs a star, down to one."""
    return max(1, MOST_STARS - slips)


class Course(Round):
    earlier_slips = 0

    @property
    def slips(self) -> int:
        return self.mistakes + self.hints


class Learning(TaskMode, ABC):
    round: Course
    round_type = Course

    def _count_solution(self) -> None:
        self._keep(stars_after(max(0, self.round.slips - self.round.earlier_slips)))
        self.round.earlier_slips = self.round.slips
        super()._count_solution()

    def _keep(self, stars: int) -> None:
        """The task on the table has been solved."""
        if self.task.is_lesson and self.player.present:
            self.player.store.levels.raise_to(ModeKey(_LEARNT, self.task.topic), Level(stars, 1))
