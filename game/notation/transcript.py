"""A game as it is shared, and the text that the program writes for it."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.notation.errors import NotationError, TextProblem, found_at
from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.deals import Deal
from game.rules.errors import BadInputError
from game.rules.one_pack import DEALT_FACE_DOWN, LENGTHS
from game.rules.position import Move, Position
from game.rules.view import View

MAX_MOVES = 20_000
ALL_FACE_UP = "face up: all"


class Assumption(Enum):
    """Something that the reader may have to take for granted. `game.text.notes` words each."""

    DEALT_FACE_DOWN = auto()
    DEALT_UNKNOWN = auto()
    SAVED_FACE_UP = auto()
    OPENING_GRID = auto()
    PACK = auto()
    GAME_IN_TITLE = auto()
    PYSOL_NUMBER = auto()


class Note(NamedTuple):
    """One thing that was assumed of a text, for whoever gave the text to be told."""

    assumption: Assumption
    subject: str = ""  # The game or the deal that was assumed, where there is one.


class Transcript(NamedTuple):
    """A game as it is shared: where it started, its checked moves, and where they lead."""

    rules: Rules
    deal: Deal | None
    start: Position
    moves: tuple[Move, ...]
    position: Position
    notes: tuple[Note, ...] = ()

    @classmethod
    def of_deal(cls, rules: Rules, deal: Deal) -> "Transcript":
        start = rules.start(deal)
        return cls(rules, deal, start, (), start)

    def reviewed_part(self) -> "Transcript | None":
        """The whole game, or of two packs only the last deal's play. None if that has no move."""
        rules, start, moves = self.rules, self.start, self.moves
        while moves and (start.pack or start.gathers < rules.max_gathers):
            start, moves = rules.apply(start, moves[0]), moves[1:]
        return self._replace(start=start, moves=moves) if moves else None

    def continued(
        self, written: Iterable[tuple[int | str, str]], unknown: frozenset[Card] = frozenset()
    ) -> "Transcript":
        """The game with more moves, given as pairs of where they were written and their text.

        A move that would turn one of the `unknown` cards is refused.
        """
        words = [(where, word) for where, text in written for word in _move_words(text)]
        if len(self.moves) + len(words) > MAX_MOVES:
            raise NotationError(TextProblem.TOO_MANY_MOVES, limit=MAX_MOVES)
        moves, position = list(self.moves), self.position
        for where, word in words:
            try:
                move = self.rules.read_move(position, word)
                position = self.rules.apply(position, move)
                if unknown and not unknown.isdisjoint(position.face_up_cards()):
                    raise NotationError(TextProblem.TURNS_UNKNOWN)
            except BadInputError as error:
                with found_at(where):
                    raise NotationError(
                        TextProblem.AT_MOVE, number=len(moves) + 1, text=word, cause=error
                    ) from None
            moves.append(move)
        return self._replace(moves=tuple(moves), position=position)

    def text(self) -> str:
        start = [f"deal: {self.deal}"] if self.deal else board_lines(self.start)
        if not self.deal and hidden_by_a_deal(self.start):
            start.insert(0, ALL_FACE_UP)
        moves = " ".join(["moves:", *map(str, self.moves)])
        return "\n".join([f"game: {self.rules.name}", *start, moves]) + "\n"


def hidden_by_a_deal(position: Position) -> tuple[int, ...] | None:
    """What a deal would hide, if this is all face up in a deal's shape or its mirror image."""
    lengths = tuple(map(len, position.columns))
    if any(position.face_down) or LENGTHS not in (lengths, lengths[::-1]):
        return None
    return DEALT_FACE_DOWN if lengths == LENGTHS else DEALT_FACE_DOWN[::-1]


def board_lines(position: Position) -> list[str]:
    tops = [str(pile[-1]) for pile in position.foundations if pile]
    lines = [" ".join(["home:", *tops])] if tops else []
    for number, cards in enumerate(position.columns):
        hidden = position.face_down[number]
        bracketed = [f"[{' '.join(map(str, cards[:hidden]))}]"] if hidden else []
        lines.append(" ".join([f"{number + 1}:", *bracketed, *map(str, cards[hidden:])]))
    return lines


def _move_words(text: str) -> list[str]:
    """The moves in a text, without commas, move numbers or the spaces round a dash."""
    spaced = " ".join(re.sub(r"[,;]|(?<!\S)[0-9]+[.)](?!\S)", " ", text).split())
    return re.sub(r" ?(->|[-–—−→]) ?", "-", spaced).split()


class SeenGame(NamedTuple):
    """A game whose writer may not know every face-down card.

    `filled` has the `unknown` cards in the unknown places in no particular order, so only what
    can be seen of it is true.
    """

    filled: Transcript
    unknown: frozenset[Card] = frozenset()

    @property
    def rules(self) -> Rules:
        return self.filled.rules

    @property
    def deal(self) -> Deal | None:
        return self.filled.deal

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.filled.notes

    @property
    def view(self) -> View:
        return View.of(self.filled.position)

    def continued(self, written: Iterable[tuple[int | str, str]]) -> "SeenGame":
        """The game with more moves, none of which may turn an unknown card."""
        return self._replace(filled=self.filled.continued(written, self.unknown))

    def transcript(self) -> Transcript:
        """The game with every card known. Raises NotationError if some are unknown."""
        if self.unknown:
            raise NotationError(TextProblem.NEEDS_THE_CARDS, count=len(self.unknown))
        return self.filled
