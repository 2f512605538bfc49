"""One side of a duel, and the puzzles that both sides meet."""

from game.modes.task_run.task_mode import Round, TaskMode
from game.modes.task_run.tasks import PuzzleTask
from game.play.game import ModeKey
from game.play.player import Player
from game.solver.puzzles.collection import puzzle_of
from game.solver.puzzles.ladder import ladder
from game.solver.puzzles.puzzle import Puzzle

SECONDS_FOR_A_MISTAKE, _MORE_FOR_EACH, _LONGEST_WAIT = 4.0, 2.0, 12.0
_LONGEST_RUN = 60
_MOST_TRIES = 60  # at an unlike disguise, which a puzzle of twin columns does not have


class PuzzleOrder:
    """The puzzles of one duel. Each side sees them in a disguise of its own."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def puzzle(self, number: int, side: int) -> Puzzle:
        """Both climb the ladder as if they never missed, so that they meet the same puzzles."""
        puzzle = puzzle_of(ladder(self._seed, [True] * (number % _LONGEST_RUN)))
        start = (self._seed + number) * _MOST_TRIES
        disguises = map(puzzle.disguised, range(start, start + _MOST_TRIES))
        first = next(disguises)
        return next((each for each in disguises if _unlike(first, each)), puzzle) if side else first


def _unlike(one: Puzzle, other: Puzzle) -> bool:
    """Whether a glance at one is no help with the other. A table hides its empty columns."""
    ranks = [
        [[card.rank for card in cards] for cards in each.position.columns if cards]
        for each in (one, other)
    ]
    return one.line[0] != other.line[0] and ranks[0] != ranks[1]


class SeatRound(Round):
    """What is stored of one side."""

    solved = 0
    used = 0  # The milliseconds of its clock that have gone.


class Seat(TaskMode):
    """One side's run of puzzles. The first is a warm-up, which is tried until it is solved.

    After that a mistake loses the puzzle and a moment, longer each time, so guessing does not pay.
    """

    task: PuzzleTask
    round: SeatRound
    round_type = SeatRound
    shortest_cheer, longest_cheer = 0.5, 0.8

    def __init__(self, player: Player, key: ModeKey, course: PuzzleOrder, side: int) -> None:
        self._course, self.side, self.in_play, self.held_up = course, side, False, 0.0
        self.whole_wait = SECONDS_FOR_A_MISTAKE
        super().__init__(player, key)

    @property
    def warming_up(self) -> bool:
        return self.task_number == 0

    @property
    def takes_moves(self) -> bool:
        return self.in_play and super().takes_moves

    def advance(self, seconds: float, settled: bool) -> None:
        super().advance(seconds, settled)
        if self.held_up:
            self.held_up = max(0.0, self.held_up - seconds)
            if not self.held_up:
                self.go_on()

    def end_the_warm_up(self) -> None:
        if self.warming_up:
            self.round.number, self.held_up = 0, 0.0
            self.skip()

    def save(self) -> None:
        self._store()

    def _task(self) -> PuzzleTask:
        return PuzzleTask(self._course.puzzle(self.round.number, self.side))

    def _count_solution(self) -> None:
        self.round.solved += not self.warming_up
        self.round.number += 1

    def _count_mistake(self) -> None:
        wait = SECONDS_FOR_A_MISTAKE + _MORE_FOR_EACH * self.round.mistakes
        self.held_up = self.whole_wait = min(wait, _LONGEST_WAIT)
        if not self.warming_up:
            self.round.mistakes += 1
            self.round.number += 1
