from game.modes.patience.progress import LESSONS, NAME, PUZZLES
from game.modes.task_run.learning import Learning
from game.modes.task_run.tasks import Task
from game.modes.task_run.two_pack_tasks import (
    TWO_PACK_TOPICS,
    last_deal,
    shared_out,
    two_pack_lesson,
)
from game.play.game import ModeKey
from game.play.player import Player
from game.play.ports import Level


class TwoPackLessons(Learning):
    length = len(TWO_PACK_TOPICS)

    def __init__(self, player: Player) -> None:
        super().__init__(player, ModeKey(NAME, LESSONS))

    def _task(self) -> Task:
        return two_pack_lesson(TWO_PACK_TOPICS[self.round.number])

    @property
    def finished(self) -> bool:
        return self.round.number >= self.length


class LastDeals(Learning):
    """They come from easy to hard, and then begin again."""

    def __init__(self, player: Player) -> None:
        self._puzzles = shared_out()[1]
        self.length = len(self._puzzles)
        super().__init__(player, ModeKey(NAME, PUZZLES))

    def _task(self) -> Task:
        return last_deal(self._puzzles[self.round.number])

    @property
    def finished(self) -> bool:
        return self.round.number >= self.length

    def _keep(self, stars: int) -> None:
        key = ModeKey(NAME, str(self._puzzles[self.task_number].deal))
        self.player.store.levels.raise_to(key, Level(stars, 1))
