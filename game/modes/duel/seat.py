"""One side of a duel, and the puzzles that both sides meet."""

import random
from itertools import count, islice

from game.modes.task_run.task_mode import Round, TaskMode
from game.modes.task_run.tasks import PuzzleTask
from game.play.game import ModeKey
from game.play.player import Player
from game.solver.puzzles.collection import pick
from game.solver.puzzles.puzzle import Puzzle

SECONDS_FOR_A_MISTAKE, _MORE_FOR_EACH, _LONGEST_WAIT = 4.0, 2.0, 12.0
# The most cards and the least odds of the warm-up and the first puzzles, and then of the rest.
_LADDER = ((9, 2), (15, 2), (15, 2), (24, 2), (32, 2), (44, 3), (48, 3), (52, 4))
_FIRST_RATING, _RATING_PER_STEP, _LONGEST_RUN = 400, 50, 60
_MOST_TRIES = 60  # at an unlike disguise, which a puzzle of twin columns does not have


class PuzzleOrder:
    """The puzzles of one duel. Each side sees them in a disguise of its own."""

    def __init__(self, seed: int) -> None:
        self._chance, self._pairs = random.Random(seed), list[tuple[Puzzle, Puzzle]]()

    def puzzle(self, number: int, side: int) -> Puzzle:
        while len(self._pairs) <= number % _LONGEST_RUN:
            self._pairs.append(self._next_pair())
        return self._pairs[number % _LONGEST_RUN][side]

    def _next_pair(self) -> tuple[Puzzle, Puzzle]:
        step, seen = len(self._pairs), {pair[0].id for pair in self._pairs}
        most_cards, least_odds = _LADDER[min(step, len(_LADDER) - 1)]
        rating = _FIRST_RATING + _RATING_PER_STEP * step
        puzzle = pick(rating, self._chance, None, seen, most_cards, least_odds)
        disguises = map(puzzle.disguised, count(self._chance.getrandbits(31)))
        first = next(disguises)
        others = (other for other in islice(disguises, _MOST_TRIES) if _unlike(first, other))
        return first, next(others, None) or next(disguises)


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
