"""One level of the journey."""

from game.catalogue import GAMES
from game.modes.journey.levels import Journey, Lesson, Reward, WholeDeal, key_of, place_of, step_at
from game.modes.task_run.task_mode import TaskMode
from game.modes.task_run.tasks import PuzzleTask, Task, lesson
from game.modes.whole_deal.deal_mode import DealMode
from game.notation.transcript import Transcript
from game.play.game import Game
from game.play.player import Player
from game.play.score import MOST_STARS
from game.play.stars import stars
from game.solver.deals.reserve import nth_deal
from game.solver.puzzles.collection import listings, puzzle_of

_PUZZLES_PER_LEVEL = 3
_SEED = 1890


class TaskLevel(TaskMode):
    """Each mistake or hint costs a star, down to one."""

    def __init__(self, player: Player, number: int) -> None:
        self.level, self._step = number, step_at(number)
        self.length = 1 if isinstance(self._step, Lesson) else _PUZZLES_PER_LEVEL
        self.unlocked: list[Reward] = []
        super().__init__(player, key_of(number))

    def _task(self) -> Task:
        if isinstance(self._step, Lesson):
            return lesson(self._step.number)
        earlier, alike = place_of(self.level)
        listed = list(listings().values())
        first = round(len(listed) * (earlier / alike) ** 1.2)
        return PuzzleTask(puzzle_of(listed[first + self.round.number]))

    @property
    def finished(self) -> bool:
        return self.round.number >= self.length

    @property
    def stars(self) -> int:
        return max(1, MOST_STARS - self.round.mistakes - self.round.hints)

    def _finish(self) -> None:
        self.unlocked += Journey(self.player.store.levels).award(self.level, self.stars)


class DealLevel(DealMode):
    """Help belongs to a deal, so after a win the level brings another of its grade."""

    def __init__(self, player: Player, number: int, step: WholeDeal, game: Game | None) -> None:
        self.level, self.grade = number, step.grade
        self.unlocked: list[Reward] = []
        key, rules, keeper = key_of(number), GAMES[step.game], player.keeper
        if (game := game or keeper.to_resume(key, GAMES, rules)) is None:
            # Levels of one game and grade take its deals in turn, so that no two share a deal.
            (earlier, alike), wins = place_of(number), Journey(player.store.levels).wins(number)
            deal = nth_deal(step.game, step.grade, _SEED, earlier + wins * alike)
            game = keeper.game_of(Transcript.of_deal(rules, deal), key)
        super().__init__(player, game)

    def _won(self) -> None:
        self.unlocked += Journey(self.player.store.levels).award(self.level, stars(self.game))
