"""One play of a deal, with all that is stored of it."""

import os
from typing import Any, Literal, NamedTuple

from game.play.history import History
from game.play.score import DECISION_POINTS, time_bonus
from game.rules.base import Rules
from game.rules.position import Position

State = Literal["dealt", "playing", "given_up", "won"]
DOLLS = 3


class ModeKey(NamedTuple):
    """A mode's name, and which `part` of it is meant if it has several, such as a date."""

    name: str
    part: str = ""


class Game:
    """One play of a deal. It keeps its `key`, and the `mode` that it belongs to, for ever."""

    def __init__(self, history: History, mode: ModeKey) -> None:
        self.history, self.mode, self.key = history, mode, os.urandom(12).hex()
        self.seconds = 0.0
        self.begun = False  # The player has moved, so giving it up is a loss.
        self.given_up = False
        self.unwinnable = False  # Its deal is proved to have no win.
        self.counted_as_won = False  # It was won once, or came already decided: no result is due.
        self.has_dolls = False  # Traps are called, and decisions are rewarded.
        # A trap goes by the name of its card, since a Russian card has only one place to move to.
        self.sprung: frozenset[str] = frozenset()  # Every trap that was ever played.
        self.called: frozenset[str] = frozenset()  # The traps that cost a doll.
        self.losing_moves = 0  # Moves that lost, were not called, and were replaced by others.
        self.helps: frozenset[str] = frozenset()  # Every kind of help ever taken with its cards.
        self.version: Any = None  # The store notes here which saves this one follows.

    @property
    def rules(self) -> Rules:
        return self.history.rules

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def state(self) -> State:
        if self.position.won:
            return "won"
        if self.given_up:
            return "given_up"
        return "playing" if self.begun or self.was_played else "dealt"

    @property
    def was_played(self) -> bool:
        return self.history.has_chosen_move(len(self.history.turns) - 1)

    @property
    def helped(self) -> bool:
        return bool(self.helps)

    @property
    def dolls_left(self) -> int:
        return max(0, DOLLS - len(self.called))

    @property
    def lost(self) -> bool:
        """Whether the last doll is gone. Whatever is played after that is practice."""
        return not self.dolls_left

    @property
    def passed(self) -> int:
        """How many decisions, in the moves that stand, are over with none of their traps played."""
        return sum(self.marks)

    @property
    def marks(self) -> tuple[bool, ...]:
        """True for each decision passed and False for each trap played, in the order of meeting."""
        marks, elsewhere = list[bool](), self.sprung
        for traps, over in self.history.decisions():
            marks += [False] * len(traps & self.sprung) or [True] * over
            elsewhere -= traps
        return (*marks, *[False] * len(elsewhere))

    @property
    def points(self) -> int:
        """The score before the time bonus."""
        return self.history.tally.points + (DECISION_POINTS * self.passed if self.has_dolls else 0)

    @property
    def score(self) -> int:
        return self.points + (time_bonus(self.seconds) if self.position.won else 0)


def stars(game: Game) -> int:
    """A star for each doll left, and one with help.

    Without dolls nothing is called, so a losing move costs the third star and no more.
    """
    if game.lost or not game.position.won:
        return 0
    slipped = game.losing_moves or game.sprung - game.called
    return 1 if game.helped else min(game.dolls_left, 2 if slipped else 3)
