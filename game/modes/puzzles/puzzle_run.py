"""Puzzles at the player's rating, among which earlier mistakes come back."""

import datetime
from collections.abc import Iterator
from itertools import islice

from game.modes.mode import NoSuchPartError
from game.modes.puzzles.rating import Rating
from game.modes.task_run.task_mode import Round, TaskMode
from game.modes.task_run.tasks import PuzzleTask, Task
from game.play.game import Game, ModeKey
from game.play.moves import traced
from game.play.player import Player
from game.rules.cards import Card
from game.rules.position import Move, Position
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.solver.core import bits
from game.solver.core.russian_codes import CODES, loaded
from game.solver.puzzles.collection import Listing, listings, offered, puzzle_of
from game.solver.puzzles.ladder import are_unlike, choose
from game.solver.puzzles.puzzle import THEMES, choices, settled, turn

_OF_A_GAME = "game:"
_DAYS_UNTIL_IT_RETURNS = 3
# Lost games are replayed and searched between two frames, so both are limited.
_GAMES_AT_A_TIME, _POSITIONS = 2, 2000
_FROM_THE_RATING = {"easier": -450, "usual": -150, "harder": 150}
_PER_SOLUTION_IN_A_ROW, _LONGEST_RUN = 90, 5


class PuzzleRound(Round):
    """What is stored of a run of puzzles."""

    puzzle = previous = ""  # The ids of the one in play, and of the one before it.
    marked = False  # The try at it has been written down.
    returns = False  # It was missed before.


class Puzzles(TaskMode):
    """An endless run of rated puzzles. The key's part, if it has one, is a theme to practise."""

    round: PuzzleRound
    round_type = PuzzleRound
    unhurried = True

    def __init__(self, player: Player, key: ModeKey) -> None:
        if key.part and key.part not in THEMES:
            raise NoSuchPartError(f"puzzles have no theme {key.part!r}")
        self.theme = THEMES[THEMES.index(key.part)] if key.part else None
        self.rating = Rating(player.store.attempts.all())
        self.change = 0  # How the latest try moved the rating.
        self.skipped = False  # The puzzle before this one was skipped, and so was a miss.
        self._seconds, self._examined = 0.0, set[str]()
        super().__init__(player, key)

    @property
    def solved(self) -> int:
        return self.player.store.attempts.solved(self.key.name)

    def update(self) -> None:
        self.rating = self.rating.following(self.player.store.attempts.all())

    def advance(self, seconds: float, settled: bool) -> None:
        self._seconds += seconds
        super().advance(seconds, settled)

    def skip(self) -> None:
        """Skipping a rated puzzle is a miss, or else one could play only those that one sees."""
        is_rated = self.round.puzzle in listings() and self.round.puzzle not in self.rating.seen
        if is_rated:
            self._mark(solved=False)
        change = self.change * is_rated
        self._leave()
        super().skip()
        self.change, self.skipped = change, is_rated

    def take_hint(self) -> Move | None:
        self._mark(solved=False, helped=True)
        return super().take_hint()

    def _task(self) -> Task:
        run, self.change, self.skipped, self._seconds = self.round, 0, False, 0.0
        if task := self._named(run.puzzle):
            return task
        may_return = run.number and not (run.returns or self.theme)
        run.moves, run.marked, run.returns = "", False, True
        for name in self._returning() if may_return else ():
            if task := self._named(name):
                run.puzzle = name
                break
        else:
            puzzle = puzzle_of(self._fresh())
            run.puzzle, run.returns, task = puzzle.id, False, PuzzleTask(puzzle)
        # It is stored at once, or a reload would be a skip that costs nothing.
        self._store()
        return task

    def _fresh(self) -> Listing:
        """A run of solutions brings harder ones. One that was tried comes only when all were."""
        rating, chance = self.rating, self.player.services.deals.chance
        level = rating.of(self.theme).rating if self.theme else rating.now
        level += _PER_SOLUTION_IN_A_ROW * min(rating.in_a_row, _LONGEST_RUN)
        level += _FROM_THE_RATING[self.settings.puzzle_level]
        fitting = [each for each in offered() if self._may_come(each)]
        return choose(level, chance, [e for e in fitting if e.id not in rating.seen] or fitting)

    def _may_come(self, listing: Listing) -> bool:
        if self.theme:
            return self.theme in listing.themes
        return are_unlike(listings().get(self.round.previous), listing)

    def _named(self, name: str) -> Task | None:
        if (listing := listings().get(name)) and listing.standing != "retired":
            puzzle, run = puzzle_of(listing), self.round
            return PuzzleTask(puzzle.disguised(run.number) if run.returns else puzzle)
        key = name.removeprefix(_OF_A_GAME)
        game = self.player.store.record.replay(key) if key != name else None
        return _own_mistake(game) if game and game.rules is RUSSIAN else None

    def _returning(self) -> Iterator[str]:
        """The ids of what went wrong days ago. Each comes once a sitting, so Skip gets past it."""
        today, missed = self.player.services.today(), self.rating.missed
        # A day that lies ahead was written under a wrong clock, and must not hold anything back.
        too_soon = {today - datetime.timedelta(days) for days in range(_DAYS_UNTIL_IT_RETURNS)}
        days = {day.isoformat() for day in too_soon}
        recent = self.player.store.record.recent(RUSSIAN.name)
        lost = (_OF_A_GAME + g.key for g in recent if g.outcome == "lost" and g.day not in days)
        untried = (n for n in lost if n not in self.rating.seen and n not in self._examined)
        first = datetime.datetime.combine(min(too_soon), datetime.time.min).timestamp()
        last = datetime.datetime.combine(today, datetime.time.max).timestamp()
        due = (name for name, at in missed.items() if not first <= at <= last)
        for name in (*islice(untried, _GAMES_AT_A_TIME), *due):
            listing = listings().get(name)
            if name not in self._examined and (not listing or self._may_come(listing)):
                self._examined.add(name)
                yield name

    def _mark(self, solved: bool, helped: bool = False) -> None:
        if not self.round.marked:
            self.round.marked, before = True, self.rating.now
            self._note_attempt(self.round.puzzle, self._seconds, solved, helped)
            self.update()
            self.change = self.rating.now - before

    def _leave(self) -> None:
        self.round.puzzle, self.round.previous = "", self.round.puzzle

    def _count_mistake(self) -> None:
        super()._count_mistake()
        self._mark(solved=False)

    def _count_solution(self) -> None:
        super()._count_solution()
        self._mark(solved=True)
        self._leave()


class OwnMistake(Task):
    """A trap that the player fell into in a game of their own, set as a puzzle.

    Any safe move is right. It goes on while the trap is there and no guess is needed.
    """

    def __init__(self, position: Position, trap: Card) -> None:
        self.position, self._trap = position, trap

    def is_solved(self, position: Position) -> bool:
        return not _safe_moves(position, self._trap)

    def good_move(self, position: Position) -> Move | None:
        safe = _safe_moves(position, self._trap)
        return max(safe, key=lambda move: self.is_solved(turn(position, move)[1]), default=None)


def _safe_moves(position: Position, trap: Card) -> list[Move]:
    """The moves that are no traps. Empty unless that trap is on offer and they all keep the win."""
    look, search, moves = Lookahead(View.of(position)), loaded(position), choices(position)
    safe = {move.card: move for move in moves if move.card and look.depth(move) is None}
    if trap in safe or all(move.card != trap for move in moves):
        return []
    fair = all(search.outcome_after(CODES[card], _POSITIONS) == bits.WON for card in safe)
    return list(safe.values()) if fair else []


def _own_mistake(game: Game) -> OwnMistake | None:
    """The trap that lost a Russian game: one that stands, or the one that took its last doll."""
    moves = traced(game.rules, game.history.start, game.history.transcript().moves)
    called = ((game.position, m) for m in choices(game.position) if str(m.card) in game.called)
    for before, move in (*((each.before, each.move) for each in moves), *called):
        if move.card and Lookahead(View.of(before)).depth(move) is not None:
            position = settled(before)[1]
            fair = position.face_down == before.face_down and _safe_moves(position, move.card)
            return OwnMistake(position, move.card) if fair else None
    return None
