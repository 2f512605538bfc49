"""What is said of the daily deal."""

import datetime
from collections.abc import Iterable

from game.solver.results import Grade
from game.text.message import Message

TITLES: dict[Grade, Message] = {
    "easy": Message("Daily Easy"),
    "medium": Message("Daily Medium"),
    "hard": Message("Daily Hard"),
    "expert": Message("Daily Expert"),
}
INTRODUCTION = Message("The daily for {date}.")
WINNABLE = Message("It can be won, but may need luck.")
SECOND_TRY = Message("Your first try stands, with its time and its traps.")
OF_DATE = Message("Daily, {date}")
WON = Message("Daily won: {date}")
STREAK = Message("Streak: {days}")
COPY_RESULT = Message("Copy")
RESULT_COPIED = Message("Result copied. It spoils nothing")
CALENDAR = Message("Calendar")
TODAY = Message("today")
BEGUN = Message("begun", "daily")
_RESULT = Message("Russian Solitaire daily {date} · {time} {marks}")
_HELPED_RESULT = Message("Russian Solitaire daily {date} · {time} with help {marks}")
_LOST_RESULT = Message("Russian Solitaire daily {date} · lost after {time} {marks}")
_PASSED, _SPRUNG = 0x1F7E2, 0x274C  # A green circle and a red cross.


def result(day: datetime.date, time: str, won: bool, helped: bool, marks: Iterable[bool]) -> str:
    """The line to share. It is for the clipboard, so it may use signs that the typeface lacks."""
    row = "".join(chr(_PASSED if each else _SPRUNG) for each in marks)
    form = _LOST_RESULT if not won else _HELPED_RESULT if helped else _RESULT
    return form(date=day.isoformat(), time=time, marks=row).strip()
