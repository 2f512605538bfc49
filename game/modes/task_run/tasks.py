"""The small positions that lessons, puzzles, Rush and the journey are made of."""

from abc import ABC, abstractmethod

from game.rules.base import Rules
from game.rules.cards import read_card
from game.rules.position import Cards, Move, Position
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.traps import Lookahead, move_across
from game.solver.puzzles.puzzle import Puzzle, turn
from game.solver.results import Refutation

FIND = "find"


class Task(ABC):
    """A small position with an aim. It says which moves are good, and why the others are not."""

    position: Position
    rules: Rules = RUSSIAN
    topic = FIND  # Names the line of text that goes with it. Any other makes it a lesson.
    sends_cards_home = True  # Whether cards go home by themselves.

    @property
    def is_lesson(self) -> bool:
        return self.topic != FIND

    @abstractmethod
    def is_solved(self, position: Position) -> bool: ...

    @abstractmethod
    def good_move(self, position: Position) -> Move | None: ...

    def refutation(self, position: Position, move: Move) -> Refutation | None:
        return Lookahead(View.of(position)).refutation(move)


class PuzzleTask(Task):
    """A puzzle, whose moves must be found one by one."""

    def __init__(self, puzzle: Puzzle, topic: str = FIND) -> None:
        self.puzzle, self.position, self.topic = puzzle, puzzle.position, topic
        # A King may be carried from one space to another, so the columns' order does not count.
        self._left: dict[frozenset[Cards], Cards] = {}
        position = puzzle.position
        for made, card in enumerate(puzzle.line):
            self._left[frozenset(position.columns)] = puzzle.line[made:]
            position = turn(position, move_across(position, card))[1]
        self._end = frozenset(position.columns)

    def moves_left(self, position: Position) -> int:
        return len(self._left.get(frozenset(position.columns), ()))

    def is_solved(self, position: Position) -> bool:
        return frozenset(position.columns) == self._end

    def good_move(self, position: Position) -> Move | None:
        left = self._left.get(frozenset(position.columns))
        return move_across(position, left[0]) if left else None


class Exercise(Task):
    """A few cards, with no move but those that teach. It is solved when none is left."""

    sends_cards_home = False

    def __init__(self, topic: str, *columns: str, rules: Rules = RUSSIAN) -> None:
        """In a column, a slash follows the face-down cards."""
        cards = tuple(tuple(map(read_card, text.replace("/", " ").split())) for text in columns)
        face_down = tuple(len(text.rpartition("/")[0].split()) for text in columns)
        self.position, self.topic = Position(cards, face_down, ((),) * 4), topic
        self.rules = rules

    def is_solved(self, position: Position) -> bool:
        return self.good_move(position) is None

    def refutation(self, position: Position, move: Move) -> Refutation | None:
        return None

    def good_move(self, position: Position) -> Move | None:
        return next(iter(self.rules.legal_moves(position)), None)


TRAP = "trap"
_TRAP_BOARD = "home: 8S 8H KD KC\n2: KH JH\n4: KS TH QH 9H QS JS\n6: 9S TS"
TOPICS = ("suit", "pile", "turn", "king", "home", TRAP)
LESSON_COUNT = len(TOPICS)
YUKON_LESSON = Exercise("yukon", "", "8S", "8H", "", "7H", "6C", "", rules=YUKON)


def lesson(number: int) -> Task:
    """The Russian lesson in that place of `TOPICS`."""
    if number == LESSON_COUNT - 1:
        from game.notation.parser import read_game  # The first frame does not need it.

        line = tuple(map(read_card, ("TS", "JH", "QH")))
        return PuzzleTask(Puzzle("", read_game(_TRAP_BOARD).position, line, (), 0, 4), TRAP)
    return (
        Exercise("suit", "", "8S", "", "8H", "", "7H", ""),
        Exercise("pile", "", "4D 9C QH 2S 6D", "", "", "", "TC", ""),
        Exercise("turn", "", "QD 9H / 5S", "", "6S", "", "TH", ""),
        Exercise("king", "5C", "QH / KS 4H", "9D", "", "2S", "JC", "7D"),
        Exercise("home", "", "AS", "", "3H 2H AH", "", "", ""),
    )[number]
