"""A round of Rush: its clock, its score and its ladder of puzzles."""

import random
from typing import NamedTuple

from game.modes.mode import unsigned
from game.modes.task_run.attempts import note_attempt
from game.modes.task_run.task_mode import Moment, Round, TaskMode
from game.modes.task_run.tasks import PuzzleTask
from game.notation.challenges import Challenge
from game.play.events import Played
from game.play.game import ModeKey
from game.play.player import Player
from game.play.record import OLD_RUSH, Signed
from game.play.rivals import keep_challenge, kept_challenge
from game.solver.puzzles.collection import Listing, listings, pick

ROUND_SECONDS, LIVES, HIGHEST_MULTIPLIER = 120, 3, 5
SEEDED = "seed "
"""A part that starts so names the seed of a round that is raced. It decides every puzzle."""
LAST_ROUND = ModeKey("rush", "last")
# The most cards and the least odds of the first puzzles, and then of all the rest.
_LADDER = ((9, 2), (15, 2), (30, 4), (34, 4), (52, 3), (44, 4), (52, 6))
_FIRST_KING = 4  # From there on, every other puzzle has a wrong King, as most lost games do.
_FIRST_RATING, _RATING_PER_STEP = 450, 70
_POINTS_PER_ODDS, _HIGHEST_ODDS_PAID, _POINTS_PER_STEP = 10, 16, 10
_LAST_STEP = 15
_QUICK_SECONDS, _QUICK_SECONDS_PER_MOVE, _QUICK_SECONDS_PER_CARD = 2.0, 2.0, 0.1
_SECONDS_FOR_SPEED, _SECONDS_FOR_A_STREAK, _STREAK_THAT_BUYS = 3, 5, 3
_SECONDS_TO_READ_A_REFUTATION, _SECONDS_TO_SEE_THE_ANSWER = 2.5, 1.5
_MILLISECONDS = 1000


class Gain(NamedTuple):
    points: int
    seconds: int
    quick: bool


class Met(NamedTuple):
    """A puzzle of a round. It was shown in that `disguise`."""

    listing: Listing
    disguise: int
    solved: bool


class RushRound(Round):
    """Times are in milliseconds. `played` is the puzzles' ids, each after a plus or a minus.
    `solved_at` is the whole seconds used by the time of each solution.

    It is `unranked` once any of it is played with no clock, and `untimed` if that was chosen for
    it alone. An `old` one was begun on the puzzles of an earlier release.
    """

    seed = solved = points = streak = longest_streak = 0
    used = bought = task_began = 0
    unranked = untimed = old = False
    played = solved_at = ""

    @property
    def met(self) -> list[Met]:
        return [
            Met(listing, self.seed + place, word[0] == "+")
            for place, word in enumerate(self.played.split())
            if (listing := listings().get(word[1:]))
        ]


class Rush(TaskMode):
    """The clock waits for a touch, and stops while an outcome is shown.

    A raced round is stored apart, and sets no best, since its puzzles can be practised.
    """

    task: PuzzleTask
    round: RushRound
    round_type = RushRound
    shortest_cheer, longest_cheer = 0.5, 0.8

    def __init__(self, player: Player, key: ModeKey) -> None:
        self._part_used, self.gain = 0.0, Gain(0, 0, False)
        self.corrected = self.running = self.new_best = self.most_solved = False
        self.best_before = player.store.bests.of(key.name, "score")
        super().__init__(player, key)

    @property
    def timed(self) -> bool:
        return self.settings.timed_rounds and not self.round.untimed

    @property
    def begun(self) -> bool:
        return bool(self.running or self.round.number or self.round.used or self.round.moves)

    @property
    def paused(self) -> bool:
        """Whether a round that was left is waiting for its clock to go again."""
        return self.timed and self.begun and not (self.running or self.finished)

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
        run = self.round
        ranks = self.is_over and run.points and not (run.unranked or run.old or self.key.part)
        return unsigned(run.points) if ranks else None

    @property
    def race_key(self) -> str:
        return self.key.part or super().race_key

    @property
    def clock(self) -> float:
        return self.round.used / _MILLISECONDS

    def challenge(self) -> Challenge | None:
        run = self.round
        steps = sorted(int(word) for word in run.solved_at.split() if word.isdecimal())
        part, seconds = f"{SEEDED}{run.seed}", int(self.clock)
        own = Challenge(
            self.key.name, part, "", "", run.points, seconds, run.unranked, tuple(steps)
        )
        return None if run.old else own

    def own_best(self) -> Challenge | None:
        store = self.player.store
        return kept_challenge(store, f"best {store.bests.of(self.key.name, 'score')}")

    def touch(self) -> None:
        self.running = True

    def do_without_the_clock(self) -> None:
        self.round.untimed = self.round.unranked = True

    def restart(self) -> None:
        self.round, self.outcome = RushRound({}), None
        self.refuted = self.corrected = self.running = False
        self.player.store.rounds.save(self.key, {})
        self._deal()

    def save(self) -> None:
        if self.running and not self.finished:
            self._store()

    def advance(self, seconds: float, settled: bool) -> None:
        if self.begun and self.takes_moves and not self.paused:
            self._use(seconds)
        super().advance(seconds, settled)
        shown = _SECONDS_TO_SEE_THE_ANSWER if self.corrected else _SECONDS_TO_READ_A_REFUTATION
        if self.timed and self.refuted and self._waited > shown:
            self.go_on()

    def go_on(self) -> None:
        """A mistake is first taken back, so that the right move can be shown."""
        self.corrected = bool(self.mistake) and not self.corrected
        if self.corrected:
            self.refuted = True
            self.session.go_back_to(self._last_sound_turn)
        else:
            self.mistake = None
            super().go_on()

    def _use(self, seconds: float) -> None:
        run = self.round
        if not self.timed:
            if not run.unranked:
                run.unranked = True
                self._store()
            return
        whole, self._part_used = divmod(self._part_used + seconds * _MILLISECONDS, 1)
        before, run.used = run.used, run.used + int(whole)
        if self.finished:
            run.played += f" -{self.task.puzzle.id}"
            self.events.append(Moment.ENDED)
        if self.finished or run.used // _MILLISECONDS != before // _MILLISECONDS:
            self._store()

    def _task(self) -> PuzzleTask:
        """Each is in a disguise of its own, so that a small one is not known by heart."""
        run = self.round
        if self.key.part:
            run.seed = int(self.key.part.removeprefix(SEEDED))
        run.seed = run.seed or 1 + self.player.services.deals.chance.getrandbits(31)
        most_cards, least_odds = _LADDER[min(run.number, len(_LADDER) - 1)]
        rating, played = _FIRST_RATING + _RATING_PER_STEP * run.number, run.played.split()
        chance, seen = random.Random(run.seed + run.number), {word[1:] for word in played}
        kings = run.number >= _FIRST_KING and run.number % 2 == _FIRST_KING % 2
        puzzle = pick(rating, chance, "which-king" if kings else None, seen, most_cards, least_odds)
        return PuzzleTask(puzzle.disguised(run.seed + len(played)))

    def _judge(self, event: Played) -> None:
        self.running = True
        self.round.unranked |= not self.timed
        super()._judge(event)

    def _count_solution(self) -> None:
        run, puzzle = self.round, self.task.puzzle
        allowed = _QUICK_SECONDS + _QUICK_SECONDS_PER_MOVE * puzzle.length
        allowed += _QUICK_SECONDS_PER_CARD * sum(map(len, puzzle.position.columns))
        # The first puzzle is in view before the clock starts.
        quick = self.timed and run.number > 0 and self._seconds_taken() <= allowed
        worth = _POINTS_PER_ODDS * min(puzzle.odds, _HIGHEST_ODDS_PAID)
        points = (
            (worth + _POINTS_PER_STEP * min(run.solved, _LAST_STEP) ** 2)
            * self.multiplier
            * (1 + quick)
        )
        run.solved, run.streak = run.solved + 1, run.streak + 1
        run.longest_streak = max(run.longest_streak, run.streak)
        for_streak = _SECONDS_FOR_A_STREAK * (self.timed and run.streak % _STREAK_THAT_BUYS == 0)
        self.gain = Gain(points, _SECONDS_FOR_SPEED * quick + for_streak, quick)
        run.points += points
        run.bought += self.gain.seconds * _MILLISECONDS
        run.solved_at += f" {int(self.clock)}"
        self._next("+")

    def _count_mistake(self) -> None:
        note_attempt(self.player, self.task.puzzle.id, self.key.name, self._seconds_taken(), False)
        self.round.mistakes, self.round.streak = self.round.mistakes + 1, 0
        self._next("-")

    def _seconds_taken(self) -> float:
        return max(0, self.round.used - self.round.task_began) / _MILLISECONDS

    def _next(self, sign: str) -> None:
        run = self.round
        run.number, run.task_began = run.number + 1, run.used
        run.played += f" {sign}{self.task.puzzle.id}"

    def _finish(self) -> None:
        run, store = self.round, self.player.store
        store.rounds.save(LAST_ROUND, {"seed": run.seed, "played": run.played})
        if not (run.unranked or self.key.part):
            name = OLD_RUSH if run.old else self.key.name
            self.new_best |= store.bests.raise_to(name, "score", run.points)
            self.most_solved |= store.bests.raise_to(name, "solved", run.solved)
        if self.new_best and (own := self.challenge()):
            keep_challenge(store, f"best {run.points}", own)
