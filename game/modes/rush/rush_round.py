"""A round of Rush, with its clock and its score, and the replay of the puzzles that it missed."""

import re
from typing import TYPE_CHECKING, NamedTuple

from game.modes.mode import NoSuchPartError, unsigned
from game.modes.task_run.task_mode import Moment, Round, TaskMode
from game.modes.task_run.tasks import PuzzleTask
from game.notation.challenges import Challenge
from game.play.events import Played
from game.play.game import DOLLS, ModeKey
from game.play.player import Player
from game.play.rivals import keep_challenge, kept_challenge
from game.solver.puzzles.collection import Listing, listings, puzzle_of
from game.solver.puzzles.ladder import ladder

if TYPE_CHECKING:
    from game.play.record import Signed

ROUND_SECONDS, HIGHEST_MULTIPLIER = 120, 5
RACED = re.compile("ladder ([1-9][0-9]{0,9})")
"""The part of a round that is raced. It names the seed, which decides the puzzles."""
LAST_ROUND = ModeKey("rush", "last")
"""Where the round that ended last is kept. Opening it shows that round's result again."""
_LATEST_RACE = ModeKey("rush", "race")
_POINTS_PER_ODDS, _HIGHEST_ODDS_PAID, _POINTS_PER_STEP = 10, 16, 10
_LAST_STEP = 15
_QUICK_SECONDS, _QUICK_SECONDS_PER_MOVE, _QUICK_SECONDS_PER_CARD = 2.0, 2.0, 0.1
_SECONDS_FOR_SPEED, _SECONDS_FOR_A_STREAK, _STREAK_THAT_BUYS = 3, 5, 3
_SECONDS_TO_READ_A_REFUTATION, _SECONDS_TO_SEE_THE_ANSWER = 5.0, 1.5
_MILLISECONDS = 1000


class Gain(NamedTuple):
    """What a solution has earned."""

    points: int
    seconds: int
    quick: bool


class Met(NamedTuple):
    """A puzzle that was met in a round."""

    listing: Listing
    seed: int  # The round's.
    solved: bool

    @property
    def task(self) -> PuzzleTask:
        """The puzzle in this round's disguise, so that a small one is not known by heart."""
        return PuzzleTask(puzzle_of(self.listing).disguised(self.seed + self.listing.rating))


class RushRound(Round):
    """What is stored of a round of Rush."""

    seed = solved = points = streak = longest_streak = 0
    used = bought = task_began = 0  # These are in milliseconds.
    played = ""  # The puzzles' ids, each after a plus if it was solved and a minus if not.
    solved_at = ""  # The whole seconds on the clock at each solution.
    untimed = False  # No clock was chosen, for this round alone.
    unranked = False  # Some of it was played with no clock.
    raced = False  # Its puzzles came from a challenge, and so may have been practised.
    new_best = most_solved = False  # It beat those of the player's bests.

    @property
    def met(self) -> list[Met]:
        return [
            Met(listing, self.seed, word[0] == "+")
            for word in self.played.split()
            if (listing := listings().get(word[1:]))
        ]

    @property
    def results(self) -> list[bool]:
        return [word[0] == "+" for word in self.played.split()]

    @property
    def begun(self) -> bool:
        return bool(self.number or self.used or self.moves)


def _raced_part(seed: int) -> str:
    return f"ladder {seed}"


def unfinished_race(player: Player) -> str:
    """The part of the latest raced round, if that was left in the middle."""
    rounds = player.store.rounds
    part = _raced_part(RushRound(rounds.load(_LATEST_RACE)).seed)
    return part if RushRound(rounds.load(LAST_ROUND._replace(part=part))).begun else ""


class Rush(TaskMode):
    """Puzzles against the clock, which waits for a touch and stops while an outcome is shown."""

    task: PuzzleTask
    round: RushRound
    round_type, unhurried = RushRound, True
    shortest_cheer, longest_cheer = 0.5, 0.8

    def __init__(self, player: Player, key: ModeKey) -> None:
        self.gain = Gain(0, 0, False)
        self.running = False  # The player has set the clock going, and has not left since.
        self.corrected = False  # A mistake has been taken back, and the right move is shown.
        self._place, self._part_used = key, 0.0
        super().__init__(player, key)

    def _opening_round(self) -> Round:
        if self.key != LAST_ROUND:
            return super()._opening_round()
        self.round = RushRound(self.player.store.rounds.load(self.key))
        if not (self.finished and self.round.met):
            raise NoSuchPartError("no round of Rush has ended")
        return self.round

    @property
    def dolls(self) -> int:
        return max(0, DOLLS - self.round.mistakes)

    @property
    def looks_back(self) -> bool:
        return super().looks_back and not self.timed

    @property
    def timed(self) -> bool:
        return self.settings.timed_rounds and not self.round.untimed

    @property
    def begun(self) -> bool:
        return self.running or self.round.begun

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
        return not self.dolls or not self.seconds_left

    @property
    def board_line(self) -> "Signed | None":
        run = self.round
        ranks = self.finished and run.points and not (run.unranked or run.raced)
        return unsigned(run.points) if ranks else None

    @property
    def race_key(self) -> str:
        return _raced_part(self.round.seed) if self.round.raced else f"rush {self.round.seed}"

    @property
    def clock(self) -> float:
        return self.round.used / _MILLISECONDS

    def challenge(self) -> Challenge | None:
        """None for a round that was begun on the puzzles of an earlier release."""
        run = self.round
        if run.played and run.played.split()[0][1:] != ladder(run.seed).id:
            return None
        steps = tuple(sorted(int(word) for word in run.solved_at.split() if word.isdecimal()))
        part, seconds = _raced_part(run.seed), int(self.clock)
        return Challenge(self.key.name, part, "", "", run.points, seconds, run.unranked, steps)

    def own_best(self) -> Challenge | None:
        store = self.player.store
        return kept_challenge(store, f"best {store.bests.of(self.key.name, 'score')}")

    def touch(self) -> None:
        self.running = True

    def pause(self) -> None:
        self.save()
        self.running = False

    def do_without_the_clock(self) -> None:
        self.round.untimed = self.round.unranked = True

    def restart(self) -> None:
        self.round, self.outcome, self.passed = RushRound({}), None, None
        self.refuted = self.corrected = self.running = False
        self.player.store.rounds.save(self.key, {})
        self._deal()

    def save(self) -> None:
        if self.running and not self.finished:
            self._store()

    def advance(self, seconds: float, settled: bool) -> None:
        if self.paused:
            return
        if self.begun and self.takes_moves:
            self._use(seconds)
        super().advance(seconds, settled)
        shown = _SECONDS_TO_SEE_THE_ANSWER if self.corrected else _SECONDS_TO_READ_A_REFUTATION
        if self.timed and self.refuted and settled and self._waited > shown:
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
        run = self.round
        if self.finished:
            return run.met[-1].task
        if raced := RACED.fullmatch(self.key.part):
            run.seed, run.raced = int(raced[1]), True
        run.seed = run.seed or 1 + self.player.services.deals.chance.getrandbits(31)
        return Met(ladder(run.seed, run.results), run.seed, False).task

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
        worth += _POINTS_PER_STEP * min(run.solved, _LAST_STEP) ** 2
        points = worth * self.multiplier * (1 + quick)
        run.solved, run.streak = run.solved + 1, run.streak + 1
        run.longest_streak = max(run.longest_streak, run.streak)
        for_streak = _SECONDS_FOR_A_STREAK * (self.timed and run.streak % _STREAK_THAT_BUYS == 0)
        self.gain = Gain(points, _SECONDS_FOR_SPEED * quick + for_streak, quick)
        run.points += points
        run.bought += self.gain.seconds * _MILLISECONDS
        run.solved_at += f" {int(self.clock)}"
        self._next("+")

    def _count_mistake(self) -> None:
        self._note_attempt(self.task.puzzle.id, self._seconds_taken(), solved=False)
        self.round.mistakes, self.round.streak = self.round.mistakes + 1, 0
        self._next("-")

    def _seconds_taken(self) -> float:
        return max(0, self.round.used - self.round.task_began) / _MILLISECONDS

    def _next(self, sign: str) -> None:
        run = self.round
        run.number, run.task_began = run.number + 1, run.used
        run.played += f" {sign}{self.task.puzzle.id}"

    def _store(self) -> None:
        rounds = self.player.store.rounds
        if self.round.raced:
            rounds.save(_LATEST_RACE, {"seed": self.round.seed})
        if self.finished:
            self._finish()
        rounds.save(self.key, dict(vars(self.round)))

    def _finish(self) -> None:
        """From now on the round is the last one, so that a reload comes back to its result."""
        run, store = self.round, self.player.store
        if not (run.unranked or run.raced):
            run.new_best |= store.bests.raise_to(self.key.name, "score", run.points)
            run.most_solved |= store.bests.raise_to(self.key.name, "solved", run.solved)
        if run.new_best and (own := self.challenge()):
            keep_challenge(store, f"best {run.points}", own)
        store.rounds.save(self._place, {})
        self.key = LAST_ROUND


class Missed(TaskMode):
    """The puzzles that the last round missed, with no clock. The key's part is where to begin."""

    unhurried = True

    def __init__(self, player: Player, key: ModeKey) -> None:
        met = RushRound(player.store.rounds.load(LAST_ROUND)).met
        places = [str(place) for place in range(len(met))]
        if key.part not in places or all(each.solved for each in met):
            raise NoSuchPartError(f"the last round has no missed puzzle from {key.part!r}")
        first = int(key.part)
        self.missed = [each for each in (*met[first:], *met[:first]) if not each.solved]
        self.length = len(self.missed)
        super().__init__(player, key)

    def _task(self) -> PuzzleTask:
        return self.missed[self.round.number].task

    def _store(self) -> None:
        """The next round brings other puzzles, so no place among these is kept."""
