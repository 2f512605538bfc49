import math
import random
from typing import NamedTuple

from game.modes.mode import unsigned
from game.modes.task_run.task_mode import Moment, Round, TaskMode
from game.modes.task_run.tasks import Clearing, puzzle
from game.play.events import Played
from game.play.game import ModeKey
from game.play.player import Player
from game.play.record import Signed
from game.solver.puzzles.collection import indices_of

ROUND_SECONDS, LIVES, HIGHEST_MULTIPLIER = 120, 3, 5
_PUZZLES_TO_THE_TOP, _STEEPNESS = 24, 1.7
_POINTS, _POINTS_PER_MOVE, _POINTS_PER_STEP = 100, 20, 10
_QUICK_SECONDS, _QUICK_SECONDS_PER_MOVE = 3.0, 2.0
_SECONDS_FOR_SPEED, _SECONDS_FOR_A_STREAK, _STREAK_THAT_BUYS = 3, 5, 3
_SECONDS_TO_READ_A_REFUTATION = 3.0
_MILLISECONDS = 1000
_PUZZLES = indices_of("find")  # clearing a table takes too long


class Gain(NamedTuple):
    points: int
    seconds: int
    quick: bool


class RushRound(Round):
    """Times are in milliseconds. It is `unranked` once any of it is played with no clock."""

    seed = solved = points = streak = longest_streak = 0
    used = bought = task_began = 0
    unranked = False


class Rush(TaskMode):
    """The clock waits for the first touch, and stops while an outcome is shown."""

    task: Clearing
    round: RushRound
    round_type = RushRound
    shortest_cheer, longest_cheer = 0.5, 0.8

    def __init__(self, player: Player, key: ModeKey) -> None:
        self._part_used, self.gain = 0.0, Gain(0, 0, False)
        self.running = self.new_best = self.most_solved = False
        self.best_before = player.store.bests.of(key.name, "score")
        super().__init__(player, key)

    @property
    def timed(self) -> bool:
        return self.settings.timed_rounds

    @property
    def seconds_left(self) -> float:
        return max(0.0, ROUND_SECONDS + (self.round.bought - self.round.used) / _MILLISECONDS)

    @property
    def multiplier(self) -> int:
        return min(HIGHEST_MULTIPLIER, 1 + self.round.streak)

    @property
    def finished(self) -> bool:
        return self.round.mistakes >= LIVES or not self.seconds_left

    @property
    def board_line(self) -> Signed | None:
        ranks = self.is_over and self.round.points and not self.round.unranked
        return unsigned(self.round.points) if ranks else None

    def touch(self) -> None:
        self.running = True

    def advance(self, seconds: float, settled: bool) -> None:
        if self.running and self.takes_moves:
            self._use(seconds)
        super().advance(seconds, settled)
        if self.timed and self.refuted and self._waited > _SECONDS_TO_READ_A_REFUTATION:
            self.go_on()

    def _use(self, seconds: float) -> None:
        run = self.round
        if not self.timed:
            if not run.unranked:
                run.unranked = True
                self._store()
            return
        whole, self._part_used = divmod(self._part_used + seconds * _MILLISECONDS, 1)
        before, run.used = run.used, run.used + int(whole)
        if self.finished or run.used // _MILLISECONDS != before // _MILLISECONDS:
            self._store()
        if self.finished:
            self.events.append(Moment.ENDED)

    def _task(self) -> Clearing:
        """Each step has a band of the list to itself, so that no puzzle comes twice in a round."""
        run = self.round
        run.seed = run.seed or 1 + self.player.services.deals.chance.getrandbits(31)
        step, beyond = min(run.number, _PUZZLES_TO_THE_TOP - 1), run.number - _PUZZLES_TO_THE_TOP
        band = range(_band_start(step), _band_start(step + 1))
        first = random.Random(run.seed + step).randrange(len(band))
        return puzzle(_PUZZLES[band[(first + max(0, beyond + 1)) % len(band)]])

    def _judge(self, event: Played) -> None:
        self.running = True
        self.round.unranked |= not self.timed
        super()._judge(event)

    def _count_solution(self) -> None:
        run, moves = self.round, self.task.player_moves
        taken = (run.used - run.task_began) / _MILLISECONDS
        quick = self.timed and taken <= _QUICK_SECONDS + _QUICK_SECONDS_PER_MOVE * moves
        worth = _POINTS + _POINTS_PER_MOVE * moves + _POINTS_PER_STEP * run.number
        points = worth * self.multiplier * (1 + quick)
        run.solved, run.streak = run.solved + 1, run.streak + 1
        run.longest_streak = max(run.longest_streak, run.streak)
        for_streak = _SECONDS_FOR_A_STREAK * (self.timed and run.streak % _STREAK_THAT_BUYS == 0)
        self.gain = Gain(points, _SECONDS_FOR_SPEED * quick + for_streak, quick)
        run.points += points
        run.bought += self.gain.seconds * _MILLISECONDS
        self._next()

    def _count_mistake(self) -> None:
        self.round.mistakes, self.round.streak = self.round.mistakes + 1, 0
        self._next()

    def _next(self) -> None:
        self.round.number, self.round.task_began = self.round.number + 1, self.round.used

    def _finish(self) -> None:
        if not self.round.unranked:
            bests, name = self.player.store.bests, self.key.name
            self.new_best |= bests.raise_to(name, "score", self.round.points)
            self.most_solved |= bests.raise_to(name, "solved", self.round.solved)


def _band_start(step: int) -> int:
    """The bands widen, from a few of the easiest to many of the hardest."""
    share = step / _PUZZLES_TO_THE_TOP
    return round(len(_PUZZLES) * (share / 2 + math.pow(share, _STEEPNESS) / 2))
