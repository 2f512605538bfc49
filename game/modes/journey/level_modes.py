"""One level of the journey: the puzzles or the deal that it sets, and the stars that it gives."""

from collections.abc import Container
from functools import cache
from itertools import islice

from game.catalogue import DEFAULT, GAMES
from game.data.journey import DEALS
from game.modes.journey.goals import Goal, Standing
from game.modes.journey.levels import Journey, key_of
from game.modes.journey.plan import PLAN, LastDealStep, LessonStep, PuzzleStep, WholeDeal
from game.modes.task_run.learning import Course, Learning, lesson_on, stars_after
from game.modes.task_run.tasks import FIND, PuzzleTask, Task
from game.modes.task_run.two_pack_tasks import last_deal, shared_out
from game.modes.whole_deal.deal_mode import DealMode
from game.notation.deals import read_deal
from game.notation.transcript import Transcript
from game.play.events import Movement, Played, Seated
from game.play.game import Game, stars
from game.play.player import Player
from game.rules.deals import Deal
from game.solver.analysis.traps import move_across
from game.solver.puzzles.collection import Listing, listings, offered, puzzle_of
from game.solver.puzzles.puzzle import turn

_PUZZLES_PER_LEVEL, _PUZZLES_PER_LESSON = 3, 2
_AT_A_TIME, _TIMES, _LEAST_ODDS = 3, 3, 3


def _suits(step: PuzzleStep, puzzle: Listing) -> bool:
    """Whether a puzzle belongs in a level.

    Swaps are too easy for any level but their own, and only a lesson may be the toss of a coin.
    """
    if "swap" in (step.theme, *puzzle.themes):
        return step.theme == "swap" in puzzle.themes
    return step.theme in (None, *puzzle.themes) and (step.taught or puzzle.odds >= _LEAST_ODDS)


def _is_as_taught(number: int, name: str) -> bool:
    """The lesson on runs says to find the card that goes home, so that one must be in view."""
    if PLAN[number] != PuzzleStep("run-it-home", taught=True):
        return True
    puzzle = puzzle_of(listings()[name])
    _, *run = turn(puzzle.position, move_across(puzzle.position, puzzle.line[0]))[0]
    return len(run) > 2 and run[0].card in set(puzzle.position.face_up_cards())


@cache
def pools() -> dict[int, list[str]]:
    """The ids of the puzzles that each level draws on. No two levels share one.

    The levels with the fewest to choose from choose first.
    """
    choices = {}
    for number, step in PLAN.items():
        if isinstance(step, PuzzleStep):
            suited = [puzzle.id for puzzle in offered() if _suits(step, puzzle)]
            first = int(step.share * len(suited))
            choices[number] = suited[first:] + suited[:first][::-1]
    found, taken = {number: list[str]() for number in choices}, set[str]()
    for number in sorted(choices, key=lambda number: len(choices[number])) * _TIMES:
        free = (n for n in choices[number] if n not in taken and _is_as_taught(number, n))
        found[number] += islice(free, _AT_A_TIME)
        taken.update(found[number])
    return found


def _chosen(number: int, count: int, wins: int, seen: Container[str]) -> list[str]:
    """Each win of a level brings the next few. Those `seen` elsewhere come last.

    A lesson begins with its shortest columns, which leave room for what the doll says.
    """
    pool, step = pools()[number], PLAN[number]
    if isinstance(step, PuzzleStep) and step.taught:
        pool = sorted(pool, key=lambda n: max(map(len, puzzle_of(listings()[n]).position.columns)))
    pool = sorted(pool, key=lambda name: name in seen)
    return [pool[(wins * count + place) % len(pool)] for place in range(count)]


class LevelRound(Course):
    """What is stored of a level of lessons or puzzles."""

    puzzles = ""  # The ids of those that were chosen, with spaces between.


class TaskLevel(Learning):
    """A level that is a few lessons or puzzles."""

    round: LevelRound
    round_type = LevelRound

    def __init__(self, player: Player, number: int) -> None:
        self.level, self.step = number, (step := PLAN[number])
        self.length = len(step.topics) if isinstance(step, LessonStep) else _PUZZLES_PER_LEVEL
        if isinstance(step, PuzzleStep) and step.taught:
            self.length = _PUZZLES_PER_LESSON
        super().__init__(player, key_of(number))

    def _task(self) -> Task:
        step, place = self.step, self.round.number
        if isinstance(step, LessonStep):
            return lesson_on(step.topics[place])
        if isinstance(step, LastDealStep):
            return last_deal(shared_out()[0][step.first + place])
        assert isinstance(step, PuzzleStep)
        puzzle = puzzle_of(listings()[self._puzzles()[place]])
        return PuzzleTask(puzzle, step.theme if step.taught and step.theme else FIND)

    def _puzzles(self) -> list[str]:
        """The level's puzzles. They are stored, so that one tried meanwhile changes none."""
        names, store = self.round.puzzles.split(), self.player.store
        found = filter(None, map(listings().get, names))
        if not len(names) == sum(each.standing != "retired" for each in found) == self.length:
            seen = {attempt.puzzle for attempt in store.attempts.all()}
            names = _chosen(self.level, self.length, Journey(store.levels).wins(self.level), seen)
            self.round.puzzles = " ".join(names)
        return names

    @property
    def stars(self) -> int:
        return stars_after(self.round.slips)

    def _finish(self) -> None:
        Journey(self.player.store.levels).award(self.level, self.stars)


def _goals(number: int) -> dict[tuple[str, Deal | None], Goal]:
    """A level's goals, by the game and deal that each belongs to."""
    step = PLAN[number]
    if not isinstance(step, WholeDeal):
        return {}
    return {
        (step.game, read_deal(str(name))): Goal(step.goal, figure) for name, figure in DEALS[number]
    }


def game_for(player: Player, number: int) -> Game | None:
    """The level's game in play, whatever the level holds today, or else a deal of its own.

    Help belongs to the cards, so a deal that has had some is passed over if there is another.
    """
    key, keeper, goals, step = key_of(number), player.scorekeeper, _goals(number), PLAN[number]
    kept = keeper.to_resume(
        key, GAMES, GAMES[step.game] if isinstance(step, WholeDeal) else DEFAULT
    )
    if kept and (kept.state == "playing" or (kept.rules.name, kept.history.deal) in goals):
        return kept
    return min(_fresh_games(player, number), key=lambda game: game.helped, default=None)


def _fresh_games(player: Player, number: int) -> list[Game]:
    starts = (Transcript.of_deal(GAMES[name], deal) for name, deal in _goals(number) if deal)
    return [player.scorekeeper.game_of(start, key_of(number)) for start in starts]


class DealLevel(DealMode):
    """A level that is a whole deal. One that an earlier release dealt has no `goal`."""

    inherits_lost_dolls = False  # Try again must leave a level that can be won.

    def __init__(self, player: Player, number: int, game: Game) -> None:
        self.level = number
        self.goal = _goals(number).get((game.rules.name, game.history.deal))
        self.standing = Standing(None)
        self._undone = str(player.store.rounds.load(game.mode).get("undone", "")).split()
        super().__init__(player, game)

    def _standing_of(self, game: Game) -> Standing:
        undone = self.game.key in self._undone
        return (
            self.goal.standing(game.history.transcript(), undone) if self.goal else Standing(None)
        )

    def _take_stock(self) -> None:
        self.standing = self._standing_of(self.scored if self.is_over else self.game)

    @property
    def goal_earns_a_star(self) -> bool:
        """Where there are dolls, they give the stars, and the goal earns a seal on the map."""
        return self.goal is not None and not self.game.has_dolls

    @property
    def has_unhelped_deal(self) -> bool:
        """Whether playing the level again would bring a deal that can still give every star."""
        return any(not game.helped for game in _fresh_games(self.player, self.level))

    def stars_for(self, game: Game) -> int:
        """Without dolls: one for the win, one for taking no help, and one for the goal."""
        if game.lost or not self.goal_earns_a_star:
            return stars(game)
        return 1 + (not game.helped) + bool(self.standing.met)

    def _hear(self, event: Movement) -> None:
        game = event.game
        went_back = event.fresh and game.begun if isinstance(event, Seated) else True
        if went_back and not isinstance(event, Played):
            self._note_undo(game)
        super()._hear(event)
        self._take_stock()

    def _went_back(self) -> None:
        """A trap that is called is the rule of the game, and no move taken back."""
        super()._went_back()
        self._take_stock()

    def _note_undo(self, game: Game) -> None:
        matters = self.goal and self.goal.kind == "no-undo" and not game.counted_as_won
        if matters and game.begun and game.key not in self._undone:
            self._undone.append(game.key)
            self.player.store.rounds.save(self.key, {"undone": " ".join(self._undone)})

    def _won(self) -> None:
        self.standing, journey = self._standing_of(self.game), Journey(self.player.store.levels)
        journey.award(self.level, self.stars_for(self.game), bool(self.standing.met))
