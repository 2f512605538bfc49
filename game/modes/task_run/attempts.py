"""Writes down a try at a puzzle, and tells which misses are due to come back."""

import datetime
import os
from collections.abc import Iterable

from game.play.player import Player
from game.play.ports import Attempt

DAYS_UNTIL_IT_RETURNS = 3


def note_attempt(
    player: Player, puzzle: str, mode: str, seconds: float, solved: bool, helped: bool = False
) -> None:
    now = datetime.datetime.combine(player.services.today(), datetime.datetime.now().time())
    key = os.urandom(12).hex()
    player.store.attempts.add(Attempt(key, puzzle, mode, now.timestamp(), solved, helped, seconds))


def last_day_due(today: datetime.date) -> datetime.date:
    """What went wrong on this day or before it is due to come back."""
    return today - datetime.timedelta(DAYS_UNTIL_IT_RETURNS)


def due_again(attempts: Iterable[Attempt], today: datetime.date) -> list[str]:
    """The puzzles whose latest try was a miss, some days ago."""
    end = datetime.datetime.combine(last_day_due(today), datetime.time.max).timestamp()
    latest = {attempt.puzzle: attempt for attempt in attempts}
    return [name for name, a in latest.items() if (a.helped or not a.solved) and a.at <= end]
