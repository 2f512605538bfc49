"""The commands for a kiosk's owner: scores and visits. A running kiosk follows any change."""

import csv
import datetime
import json
import sys
from argparse import Namespace
from collections import Counter
from itertools import groupby
from statistics import median
from typing import Any

from game.app.kiosk.boards import ScoreBoard
from game.cli.record import agreed, insist_on_saving, players_store
from game.cli.sources import at_most_one
from game.play.ports import PastVisit
from game.storage.folders import data_folder
from game.storage.old_formats import RETIRED_BOARDS
from game.storage.signed_scores import SqliteScores
from game.storage.store import KIOSK_FILE_NAME
from game.text import kiosk as words
from game.text.errors import InputError
from game.text.message import clock

_BOARDS = list(dict.fromkeys([*words.BOARDS, *RETIRED_BOARDS.values()]))
_FIGURES = ("day", "visits", "median_seconds", "rounds", "duels")


def run_scores(options: Namespace) -> int:
    if both := sorted(set(options.block) & set(options.unblock)):
        raise InputError(f"{both[0]} is given to both --block and --unblock")
    cleared = [name for name in _BOARDS if options.clear in (name, "all")]
    if options.clear and not cleared:
        raise InputError(f"--clear takes {', '.join(_BOARDS)} or all, not {options.clear!a}")
    sets_rules = bool(options.block or options.unblock or options.initials)
    with players_store(options, sets_rules, KIOSK_FILE_NAME) as store:
        if cleared and not store.database.path:
            path = data_folder(options.data_dir) / KIOSK_FILE_NAME
            raise InputError(f"there is no {path}; give the kiosk's own --data-dir")
        question = words.CLEAR_QUESTION.format(boards=", ".join(cleared))
        if cleared and not (options.yes or agreed(question, "--clear erases scores")):
            print(words.NOT_CLEARED)
            return 0
        scores = store.scores
        for board in cleared:
            scores.clear(board)
        for initials in (*options.block, *options.unblock):
            scores.block(initials, initials in options.block)
        if options.initials:
            scores.take_initials(options.initials == "on")
        insist_on_saving(store)
        (_print_json if options.json else _print_text)(scores)
    return 0


def _boards(scores: SqliteScores) -> list[ScoreBoard]:
    return [ScoreBoard(name, scores, datetime.date.today) for name in _BOARDS]


def _print_json(scores: SqliteScores) -> None:
    boards = {
        board.name: {
            span: [line._asdict() for line in lines]
            for span, lines in zip(("today", "all_time"), board.best(), strict=True)
        }
        for board in _boards(scores)
    }
    rules = {"blocked": sorted(scores.blocked()), "initials": scores.takes_initials()}
    print(json.dumps({"boards": boards} | rules))


def _print_text(scores: SqliteScores) -> None:
    for board in _boards(scores):
        title = words.BOARDS.get(board.name, board.name)
        for span, lines in zip(words.SPANS, board.best(), strict=True):
            print(words.OWNERS_HEADING.format(board=title, span=span()))
            rows = [
                f"{place:3}  {initials:3} {score:9,}  {words.WITH_HELP * helped}".rstrip()
                for place, (initials, score, helped) in enumerate(lines, 1)
            ]
            print(*rows or [f"  {words.NO_SCORES}"], "", sep="\n")
    print(words.BLOCKED.format(initials=" ".join(sorted(scores.blocked()))))
    if not scores.takes_initials():
        print(words.NO_INITIALS_TAKEN)


def run_visits(options: Namespace) -> int:
    at_most_one(json=options.json, csv=options.csv)
    with players_store(options, name=KIOSK_FILE_NAME) as store:
        visits = sorted(store.visits.every())
    days = [_summed(list(group)) for _, group in groupby(visits, lambda visit: visit.day)]
    if options.json:
        print(json.dumps({"visits": days}))
    elif options.csv:
        places = sorted({visit.place for visit in visits})
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow([*_FIGURES, *(f"left_{place}" for place in places)])
        for day in days:
            writer.writerow([*map(day.get, _FIGURES), *(day["left"].get(p, 0) for p in places)])
    elif days:
        print(words.VISITS_HEADING)
        for day in days:
            left = ", ".join(f"{place} {count}" for place, count in day["left"].items())
            length = clock(round(day["median_seconds"]))
            print(words.VISITS_ROW.format_map(day | {"length": length, "left": left}))
    else:
        print(words.NO_VISITS.format(path=data_folder(options.data_dir) / KIOSK_FILE_NAME))
    return 0


def _summed(visits: list[PastVisit]) -> dict[str, Any]:
    return {
        "day": visits[0].day.isoformat(),
        "visits": len(visits),
        "median_seconds": median(visit.seconds for visit in visits),
        "rounds": sum(visit.rounds for visit in visits),
        "duels": sum(visit.duels for visit in visits),
        "left": dict(Counter(visit.place for visit in visits).most_common()),
    }
