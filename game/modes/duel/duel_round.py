"""The rules of a duel: the puzzles that both sides meet, their clocks, and who wins."""

from enum import Enum, auto

from game.modes.mode import Mode, NoSuchPartError
from game.modes.task_run.task_mode import Round, TaskMode
from game.modes.task_run.tasks import PuzzleTask
from game.play.game import ModeKey
from game.play.player import Player
from game.solver.puzzles.collection import puzzle_of
from game.solver.puzzles.ladder import ladder
from game.solver.puzzles.puzzle import Puzzle

DUEL_SECONDS, TURN_SECONDS, OVERTIME_SECONDS, WINNING_LEAD = 120, 60, 30, 5
STRONGEST_DOLL = STRONGEST_PULL = 3
NEW, REMATCH = "new", "rematch"
"""The parts that begin another duel. A rematch has no warm-up, and keeps the count of wins."""
_COUNT_SECONDS, _FINISH_SECONDS, _MILLISECONDS = 2.4, 2.6, 1000
_CHOICES = ("doll", "favoured", "pull", "face_to_face")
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


class Phase(Enum):
    """The stages of a duel, in order. A pause goes back to `WAITING`."""

    WARMING_UP = auto()
    WAITING = auto()
    COUNTING = auto()
    RACING = auto()
    FINISHING = auto()
    OVER = auto()


class DuelRound(Round):
    """What is stored of a duel, apart from each seat's own round."""

    seed = red_wins = blue_wins = 0
    length = 0  # The milliseconds that each side has, which is settled at the start.
    doll = 0  # The strength of the rival who plays the second side, or 0 for a person.
    favoured, pull = 0, 1  # Between two people, each puzzle of that side counts `pull` times.
    overtime = face_to_face = False


class Duel(Mode):
    """A race between two seats. Its game is the `near` seat's, and its events are its phases.

    Unless there is `room_for_two` tables, two people take turns.
    """

    def __init__(self, player: Player, key: ModeKey, part: str = "") -> None:
        if part not in ("", NEW, REMATCH):
            raise NoSuchPartError(part)
        super().__init__(player, key)
        rounds, keys = player.store.rounds, [key._replace(part=str(side)) for side in (1, 2)]
        stored = rounds.load(key)
        if part or not DuelRound(stored).seed:
            kept = (*_CHOICES, "red_wins", "blue_wins") if part == REMATCH else _CHOICES
            stored = {name: stored.get(name) for name in kept}
            stored["seed"] = 1 + player.services.deals.chance.getrandbits(31)
            for each in keys:
                rounds.save(each, {})
        self.round = DuelRound(stored)
        course = PuzzleOrder(self.round.seed)
        self.seats = [Seat(player, each, course, side) for side, each in enumerate(keys)]
        self.room_for_two, self.age, self._part_used = True, 0.0, 0.0
        self.starts_at_once = part == REMATCH or not player.present
        self._enter(Phase.WAITING if self.round.length else Phase.WARMING_UP)

    @property
    def doll(self) -> int:
        return min(self.round.doll, STRONGEST_DOLL)

    @property
    def pulls(self) -> list[int]:
        most = 1 if self.doll else max(1, min(self.round.pull, STRONGEST_PULL))
        return [most if side == self.round.favoured else 1 for side in (0, 1)]

    @property
    def points(self) -> list[int]:
        return [seat.round.solved * self.pulls[seat.side] for seat in self.seats]

    @property
    def lead(self) -> int:
        """By how many points the first side leads, which may be less than none."""
        return self.points[0] - self.points[1]

    @property
    def winning_lead(self) -> int:
        return WINNING_LEAD * max(self.pulls)

    @property
    def leader(self) -> int | None:
        return int(self.lead < 0) if self.lead else None

    @property
    def in_turns(self) -> bool:
        return not (self.room_for_two or self.doll or not self.player.present)

    @property
    def near(self) -> Seat:
        """The seat that the keys play, and that a screen with room for one table shows."""
        first, second = self.seats
        return second if self.in_turns and self._is_out(first) else first

    @property
    def seconds_left(self) -> float:
        seats = [self.near] if self.in_turns else self.seats
        length = self.round.length or self._length()
        return max(0, length - min(seat.round.used for seat in seats)) / _MILLISECONDS

    @property
    def count(self) -> int:
        """The number that the countdown shows."""
        return 3 - int(3 * self.age / _COUNT_SECONDS)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def is_decided(self) -> bool:
        return self.phase in (Phase.FINISHING, Phase.OVER)

    @property
    def takes_moves(self) -> bool:
        return self.near.takes_moves

    def choose(self, **choices: int) -> None:
        """Sets fields of the round, which can be done only before the start."""
        if self.phase is Phase.WARMING_UP:
            vars(self.round).update(choices)
            self._enter(self.phase)

    def fit(self, room_for_two: bool) -> None:
        in_turns, self.room_for_two = self.in_turns, room_for_two
        if in_turns != self.in_turns:
            self.pause()
        self._seat()

    def start(self) -> None:
        """Begins the countdown, at the start or after a pause."""
        if self.phase in (Phase.WARMING_UP, Phase.WAITING):
            self.round.length = self.round.length or self._length()
            for seat in self.seats:
                seat.end_the_warm_up()
            self._enter(Phase.COUNTING)

    def pause(self) -> None:
        if self.phase in (Phase.COUNTING, Phase.RACING):
            self._enter(Phase.WAITING)

    def advance(self, seconds: float, settled: bool) -> None:
        self.age += seconds
        if self.phase is Phase.COUNTING and self.age >= _COUNT_SECONDS:
            self._enter(Phase.RACING)
        elif self.phase is Phase.FINISHING and self.age >= _FINISH_SECONDS:
            self._enter(Phase.OVER)
        elif self.phase is Phase.RACING:
            self._use(seconds)
        self.update()

    def update(self) -> None:
        if self.phase is Phase.RACING:
            self._judge()
        elif self.phase is Phase.WARMING_UP:
            people = self.seats if self.room_for_two and not self.doll else self.seats[:1]
            self._seat()
            if not any(seat.warming_up for seat in people):
                self._enter(Phase.WAITING) if self.in_turns else self.start()

    def save(self) -> None:
        rounds = self.player.store.rounds
        rounds.save(self.key, vars(self.round) | ({"seed": 0} if self.is_decided else {}))
        for seat in self.seats:
            seat.save()

    def _length(self) -> int:
        return (TURN_SECONDS if self.in_turns else DUEL_SECONDS) * _MILLISECONDS

    def _is_out(self, seat: Seat) -> bool:
        return 0 < self.round.length <= seat.round.used

    def _use(self, seconds: float) -> None:
        whole, self._part_used = divmod(self._part_used + seconds * _MILLISECONDS, 1)
        for seat in (seat for seat in self.seats if seat.in_play):
            before = seat.round.used
            seat.round.used = min(self.round.length, before + int(whole))
            if seat.round.used // _MILLISECONDS != before // _MILLISECONDS:
                seat.save()

    def _judge(self) -> None:
        run, (ahead, behind) = self.round, self.seats[:: -1 if self.leader else 1]
        enough = abs(self.lead) >= (1 if run.overtime else self.winning_lead)
        # A lead won in more time than the other side has had is not yet a win.
        if self.lead and (
            self._is_out(behind) or (enough and ahead.round.used <= behind.round.used)
        ):
            self._finish()
        elif not all(map(self._is_out, self.seats)):
            if any(seat.in_play and self._is_out(seat) for seat in self.seats):
                self.pause() if self.in_turns else self._seat()
        elif run.overtime or self.in_turns:
            self._finish()
        else:
            run.overtime, run.length = True, run.length + OVERTIME_SECONDS * _MILLISECONDS
            self._enter(Phase.RACING)

    def _finish(self) -> None:
        self.round.red_wins += self.leader == 0
        self.round.blue_wins += self.leader == 1
        self._enter(Phase.FINISHING)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.age = phase, 0.0
        self.events.append(phase)
        self._seat()
        self.save()

    def _seat(self) -> None:
        self.session = self.near.session
        for seat in self.seats:
            races = self.phase is Phase.RACING and not self._is_out(seat)
            warms_up = self.phase is Phase.WARMING_UP and seat.warming_up
            seat.in_play = (races or warms_up) and (seat is self.near or not self.in_turns)
