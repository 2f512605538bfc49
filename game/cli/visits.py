"""What a kiosk's visitors did, day by day, for its owner."""

import csv
import json
import sys
from argparse import Namespace
from collections import Counter
from itertools import groupby
from statistics import median
from typing import Any

from game.cli.sources import at_most_one, players_store
from game.play.ports import PastVisit
from game.storage.folders import data_folder
from game.storage.store import KIOSK_FILE_NAME
from game.text import kiosk as words
from game.text.numbers import clock

_FIGURES = ("day", "visits", "median_seconds", "rounds", "duels")


def run(options: Namespace) -> int:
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
