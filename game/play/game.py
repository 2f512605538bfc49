import os
from typing import Any, Literal, NamedTuple

from game.play.history import History
from game.play.score import time_bonus
from game.rules.base import Rules
from game.rules.position import Position

State = Literal["dealt", "playing", "given_up", "won"]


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
        self.given_up = self.unwinnable = self.counted_as_won = False
        self.losing_moves = 0  # These were taken back, and another move was made instead.
        self.sprung: frozenset[str] = frozenset()  # These cards made such a move, and were traps.
        self.helps: frozenset[str] = frozenset()  # These kinds were ever taken with its cards.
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
    def score(self) -> int:
        return self.history.tally.points + (time_bonus(self.seconds) if self.position.won else 0)
