"""The small positions that lessons, puzzles, Rush and the journey are made of."""

from abc import ABC, abstractmethod

from game.notation.parser import read_game
from game.rules.cards import read_card
from game.rules.position import Move, Position
from game.rules.russian import RUSSIAN
from game.solver.puzzles.collection import KINDS, puzzle_at
from game.solver.puzzles.refutation import Refutation, refute, winning_move


class Task(ABC):
    """`topic` names the line of text that goes with it."""

    position: Position
    topic: str
    sends_cards_home: bool

    @property
    def is_lesson(self) -> bool:
        return self.topic not in KINDS

    @abstractmethod
    def is_solved(self, position: Position) -> bool: ...

    @abstractmethod
    def refutation(self, position: Position, move: Move) -> Refutation | None: ...

    @abstractmethod
    def good_move(self, position: Position) -> Move | None: ...


class Clearing(Task):
    """Send every card home, where a wrong move loses."""

    sends_cards_home = True

    def __init__(self, position: Position, topic: str, player_moves: int) -> None:
        self.position, self.topic, self.player_moves = position, topic, player_moves

    def is_solved(self, position: Position) -> bool:
        return position.won

    def refutation(self, position: Position, move: Move) -> Refutation | None:
        return refute(position, move)

    def good_move(self, position: Position) -> Move | None:
        return winning_move(position)


class Exercise(Task):
    """A few cards, with no move but those that teach. It is solved when none is left."""

    sends_cards_home = False

    def __init__(self, topic: str, *columns: str) -> None:
        """In a column, a slash follows the face-down cards."""
        cards = tuple(tuple(map(read_card, text.replace("/", " ").split())) for text in columns)
        face_down = tuple(len(text.rpartition("/")[0].split()) for text in columns)
        self.position, self.topic = Position(cards, face_down, ((),) * 4), topic

    def is_solved(self, position: Position) -> bool:
        return self.good_move(position) is None

    def refutation(self, position: Position, move: Move) -> Refutation | None:
        return None

    def good_move(self, position: Position) -> Move | None:
        return next(iter(RUSSIAN.legal_moves(position)), None)


_TRAP = "home: 8S 8H KD KC\n2: KH JH\n4: KS TH QH 9H QS JS\n6: 9S TS"
LESSON_COUNT = 6


def lesson(number: int) -> Task:
    """From 0."""
    if number == LESSON_COUNT - 1:
        return Clearing(read_game(_TRAP).position, "trap", 3)
    return (
        Exercise("suit", "", "8S", "", "8H", "", "7H", ""),
        Exercise("pile", "", "4D 9C QH 2S 6D", "", "", "", "TC", ""),
        Exercise("turn", "", "QD 9H / 5S", "", "6S", "", "TH", ""),
        Exercise("king", "5C", "QH / KS 4H", "9D", "", "2S", "JC", "7D"),
        Exercise("home", "", "AS", "", "3H 2H AH", "", "", ""),
    )[number]


def puzzle(index: int) -> Clearing:
    found = puzzle_at(index)
    return Clearing(found.position, found.kind, found.player_moves)
