"""The kiosk's score boards, and a visitor's place on them."""

import datetime
import os
from collections.abc import Callable
from typing import NamedTuple

from game.app.kiosk.options import RUSH
from game.modes.registry import MAIN
from game.play.ports import SignedScores
from game.play.record import Signed

BOARDS = RUSH, MAIN
"""Each is named after the mode whose scores it holds."""


class ScoreBoard(NamedTuple):
    """The scores of one mode."""

    name: str
    scores: SignedScores
    today: Callable[[], datetime.date]

    def best(self) -> tuple[list[Signed], list[Signed]]:
        """The best lines of today, and of all time."""
        return self.scores.best(self.today(), self.name), self.scores.best(None, self.name)


class Entry:
    """A visitor's line on a board. It is stored at once, unsigned, so that no crash can lose it."""

    def __init__(self, board: ScoreBoard, line: Signed) -> None:
        name, scores, today = board.name, board.scores, board.today()
        self.board, self.line, self.wants_initials = board, line, scores.takes_initials()
        # Its place today and of all time, from 1.
        self.places = [scores.rank(day, line.score, line.helped, name) for day in (today, None)]
        self._key = os.urandom(12).hex()
        scores.sign(today, line, name, self._key)

    def sign(self, initials: str) -> None:
        """Only the first answer counts, though it may be `NO_INITIALS`."""
        name, scores, today = self.board
        if self.wants_initials and scores.takes_initials():
            self.line = self.line._replace(initials=initials)
            scores.sign(today(), self.line, name, self._key)
        self.wants_initials = False
