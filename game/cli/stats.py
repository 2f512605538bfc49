"""The stats command: the record as a table, as JSON or as CSV."""

import csv
import json
import sys
from argparse import Namespace

from game.catalogue import DAILY, GAMES
from game.cli.sources import at_most_one, players_store
from game.modes.registry import CALENDAR
from game.play import record
from game.text import menus

_RECENT_IN_TEXT = 5


def run(options: Namespace) -> int:
    at_most_one(json=options.json, csv=options.csv)
    with players_store(options) as store:
        records = {game: store.record.of(game) for game in GAMES}
        recent = {game: store.record.recent(game) for game in GAMES}
        days = sorted(store.record.by_part(CALENDAR).items())
        dailies = {day: result.outcome in record.WINS for day, result in days}
    if options.json:
        described = {
            game: figures._asdict()
            | {"win_rate": _rate(figures), "recent": [_described(row) for row in recent[game]]}
            for game, figures in records.items()
        }
        described[DAILY.name]["dailies"] = dailies
        print(json.dumps(described))
    elif options.csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(
            ["game", *record.Record._fields, "dailies_played", "dailies_won", "recent", "win_rate"]
        )
        for game, figures in records.items():
            own = dailies if game == DAILY.name else {}
            writer.writerow(
                [
                    game,
                    *figures,
                    len(own),
                    sum(own.values()),
                    _listed(recent[game]),
                    _rate(figures),
                ]
            )
    else:
        _print_table(records)
        if dailies:
            print(f"\nDaily deals won: {sum(dailies.values())} of {len(dailies)}")
        for game, rows in recent.items():
            if rows:
                print(f"Latest in {game}: {_listed(rows[:_RECENT_IN_TEXT])}")
    return 0


def _rate(figures: record.Record) -> float | None:
    return None if figures.win_rate is None else round(figures.win_rate, 4)


def _listed(rows: list[record.Finished]) -> str:
    return ", ".join(f"{row.deal or 'typed'} ({row.outcome})" for row in rows)


def _described(row: record.Finished) -> dict[str, object]:
    facts = {name: value for name, value in row._asdict().items() if name not in ("key", "game")}
    return facts | {CALENDAR: row.part if row.mode == CALENDAR else None}


def _print_table(records: dict[str, record.Record]) -> None:
    print(f"{'':18}" + "".join(f"{game:>{len(game) + 5}}" for game in records))
    for field, label in menus.RECORD.items():
        cells = []
        for game, figures in records.items():
            value = getattr(figures, field)
            shown = "-" if value is None else menus.figure(field, value)
            cells.append(f"{shown:>{len(game) + 5}}")
        print(f"{label():18}{''.join(cells)}")
