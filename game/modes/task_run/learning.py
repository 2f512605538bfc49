"""The lessons of every game, by topic. Wherever one is done, its stars are kept in one place."""

from abc import ABC

from game.modes.task_run.task_mode import Round, TaskMode
from game.modes.task_run.tasks import TOPICS, TRAP, YUKON_LESSON, Task, lesson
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
    """What is stored of a run that wins stars."""

    earlier_slips = 0  # The mistakes and hints of the tasks before this one.

    @property
    def slips(self) -> int:
        return self.mistakes + self.hints


class Learning(TaskMode, ABC):
    """A run in which each task wins stars. The lesson on traps is played for dolls."""

    round: Course
    round_type, unhurried = Course, True

    @property
    def dolls(self) -> int | None:
        return max(0, MOST_STARS - len(self.sprung)) if self.task.topic == TRAP else None

    def _count_solution(self) -> None:
        self._keep(stars_after(max(0, self.round.slips - self.round.earlier_slips)))
        self.round.earlier_slips = self.round.slips
        super()._count_solution()

    def _keep(self, stars: int) -> None:
        """Stores the stars that the task on the table has won."""
        if self.task.is_lesson and self.player.present:
            self.player.store.levels.raise_to(ModeKey(_LEARNT, self.task.topic), Level(stars, 1))
