"""The kiosk's score boards, and a visitor's place on them."""

import datetime
from collections.abc import Callable

from game.play.ports import SignedScores
from game.play.record import NO_INITIALS, Signed

RUSH_BOARD = "rush"
BOARDS = RUSH_BOARD, "classic"
"""Each is named after the mode whose scores it holds."""


class ScoreBoard:
    def __init__(self, name: str, scores: SignedScores, today: Callable[[], datetime.date]) -> None:
        self.name, self.scores, self.today = name, scores, today
        self._entries: dict[str, Entry] = {}

    def best(self) -> tuple[list[Signed], list[Signed]]:
        """Of today, and of all time."""
        return self.scores.best(self.today(), self.name), self.scores.best(None, self.name)

    def entry(self, key: str, line: Signed) -> "Entry":
        """A game has one entry once it is signed, however often it is undone and won again."""
        known = self._entries.get(key)
        if not (known and (known.signed or known.line == line)):
            known = self._entries[key] = Entry(self, line)
        return known


class Entry:
    """A finished game's score. `places` are today's and that of all time, from 1."""

    def __init__(self, board: ScoreBoard, line: Signed) -> None:
        self.board, self.line, self.signed = board, line, False
        self.asks_for_initials = board.scores.takes_initials()
        self._rank()

    def _rank(self) -> None:
        board, (_, score, helped) = self.board, self.line
        days = board.today(), None
        self.places = tuple(board.scores.rank(day, score, helped, board.name) for day in days)

    def sign(self, initials: str) -> None:
        board = self.board
        if not self.signed:
            self._rank()
            shown = initials if board.scores.takes_initials() else NO_INITIALS
            self.line, self.signed = self.line._replace(initials=shown), True
            board.scores.sign(board.today(), self.line, board.name)
