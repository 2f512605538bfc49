"""Puzzles at the player's rating, among which earlier mistakes come back."""

from collections.abc import Iterator
from itertools import islice

from game.modes.puzzles.own_mistakes import own_mistake
from game.modes.puzzles.rating import Rating
from game.modes.task_run.attempts import due_again, last_day_due, note_attempt
from game.modes.task_run.task_mode import Round, TaskMode
from game.modes.task_run.tasks import PuzzleTask, Task
from game.play.game import ModeKey
from game.play.player import Player
from game.rules.position import Move
from game.rules.russian import RUSSIAN
from game.solver.puzzles.collection import listings, pick, puzzle_of
from game.solver.puzzles.puzzle import THEMES, Puzzle

_OF_A_GAME = "game:"
_GAMES_AT_A_TIME = 2  # Each is replayed, and that must fit between two frames.
_BELOW_THE_RATING, _PER_SOLUTION_IN_A_ROW, _LONGEST_RUN = 150, 90, 5


class PuzzleRound(Round):
    """A puzzle is `marked` once its try is written down. It `returns` if it was missed before."""

    puzzle = ""
    marked = returns = False


class Puzzles(TaskMode):
    """The key's part, if it has one, is the theme to practise."""

    round: PuzzleRound
    round_type = PuzzleRound
    shortest_cheer = 1.3

    def __init__(self, player: Player, key: ModeKey) -> None:
        self.theme = THEMES[THEMES.index(key.part)] if key.part else None
        self.change, self._seconds, self._examined = 0, 0.0, set[str]()
        self.player = player
        self._read()
        super().__init__(player, key)

    def _read(self) -> None:
        store = self.player.store
        self._attempts, self._arrivals = store.attempts.all(), store.arrivals
        self.rating, self.solved = Rating(self._attempts), store.bests.of("puzzles", "solved")

    def update(self) -> None:
        if self._arrivals != self.player.store.arrivals:
            self._read()

    def advance(self, seconds: float, settled: bool) -> None:
        self._seconds += seconds
        super().advance(seconds, settled)

    def skip(self) -> None:
        self._leave()
        super().skip()

    def take_hint(self) -> Move | None:
        self._mark(solved=False, helped=True)
        return super().take_hint()

    def _task(self) -> Task:
        run, self.change, self._seconds = self.round, 0, 0.0
        if task := self._named(run.puzzle):
            return task
        run.moves, run.marked, run.returns = "", False, True
        for name in self._returning() if run.number % 2 and not self.theme else ():
            if task := self._named(name):
                run.puzzle = name
                break
        else:
            puzzle = self._fresh()
            run.puzzle, run.returns, task = puzzle.id, False, PuzzleTask(puzzle)
        self._store()
        return task

    def _fresh(self) -> Puzzle:
        """A run of solutions brings harder ones. Outside practice, the theme keeps changing."""
        avoid, rating = {attempt.puzzle for attempt in self._attempts}, self.rating
        if rating.results and not self.theme:
            last = rating.results[-1].listing.themes[0]
            avoid |= {name for name, each in listings().items() if each.themes[0] == last}
        level = rating.of(self.theme).rating if self.theme else rating.now
        level += _PER_SOLUTION_IN_A_ROW * min(rating.in_a_row, _LONGEST_RUN)
        return pick(level - _BELOW_THE_RATING, self.player.services.deals.chance, self.theme, avoid)

    def _named(self, name: str) -> Task | None:
        if listing := listings().get(name):
            puzzle, run = puzzle_of(listing), self.round
            return PuzzleTask(puzzle.disguised(run.number) if run.returns else puzzle)
        key = name.removeprefix(_OF_A_GAME)
        game = self.player.store.record.replay(key) if key != name else None
        return own_mistake(game) if game and game.rules is RUSSIAN else None

    def _returning(self) -> Iterator[str]:
        """Each is offered once in a sitting, so that Skip does pass it over."""
        today, tried = self.player.services.today(), {each.puzzle for each in self._attempts}
        recent = self.player.store.record.recent(RUSSIAN.name)
        due = last_day_due(today).isoformat()
        lost = (_OF_A_GAME + one.key for one in recent if one.outcome == "lost" and one.day <= due)
        untried = (name for name in lost if name not in tried and name not in self._examined)
        for name in (*islice(untried, _GAMES_AT_A_TIME), *due_again(self._attempts, today)):
            if name not in self._examined:
                self._examined.add(name)
                yield name

    def _mark(self, solved: bool, helped: bool = False) -> None:
        if not self.round.marked:
            self.round.marked, before = True, self.rating.now
            note_attempt(
                self.player, self.round.puzzle, self.key.name, self._seconds, solved, helped
            )
            self._read()
            self.change = self.rating.now - before

    def _leave(self) -> None:
        self.round.puzzle = ""

    def _count_mistake(self) -> None:
        super()._count_mistake()
        self._mark(solved=False)

    def _count_solution(self) -> None:
        super()._count_solution()
        if not self.round.marked:
            self.player.store.bests.raise_to(self.key.name, "solved", self.solved + 1)
        self._mark(solved=True)
        self._leave()
