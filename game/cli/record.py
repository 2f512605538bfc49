"""The commands on a player's store: export, import, reset, stats and games."""

import csv
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.catalogue import DAILY, GAMES
from game.cli.sources import at_most_one
from game.modes.registry import CALENDAR, Registry
from game.notation.errors import ArchiveProblem
from game.play import record
from game.play.game import Game
from game.play.ports import GameListing
from game.play.record import MOST_ARCHIVE_BYTES
from game.rules.errors import BadInputError
from game.storage.archive import read_export
from game.storage.companions import backup_of
from game.storage.database import Database
from game.storage.exports import writing
from game.storage.folders import data_folder
from game.storage.store import FILE_NAME, SqliteStore
from game.text import menus
from game.text import record as words
from game.text.errors import InputError, describe
from game.text.table import TROUBLES

_RECENT_IN_TEXT = 5


@contextmanager
def players_store(
    options: Namespace, create: bool = False, name: str = FILE_NAME
) -> Iterator[SqliteStore]:
    """Where there is no store and no backup, none is made unless it is asked for."""
    path = data_folder(options.data_dir) / name
    exists = any(map(os.path.exists, (path, backup_of(path))))  # Path's can raise.
    store = SqliteStore(Database(path if exists or create else None))
    try:
        if any(trouble.kind == "newer" for trouble in store.troubles):
            raise InputError(f"{path} is from a newer release; use that release to read it")
        yield store
    finally:
        store.close()
        for kind, where in store.troubles:
            if kind in ("damaged", "restored"):
                print("russian-solitaire:", TROUBLES[kind](name=where), file=sys.stderr)


def saved_game(store: SqliteStore, options: Namespace) -> Game:
    """The latest, of any mode."""
    for kept in store.games.listed("dealt", "playing", "won"):
        is_wanted = options.game is None or options.game.name == kept.game
        if is_wanted and (game := store.games.load(kept)):
            return game
    raise InputError("there is no stored game")


def run_export(options: Namespace) -> int:
    with players_store(options) as store:
        if options.file == "-":
            sys.stdout.writelines(store.archive.pieces())
            return 0
        with _using(options.file, "write") as path:
            if path.exists() and (loss := _lost_by_replacing(path, store)):
                raise InputError(f"{options.file!a} exists, and {loss}")
            list(writing(path.resolve(), store.archive.pieces()))
    return 0


def _lost_by_replacing(path: Path, store: SqliteStore) -> str | None:
    if not path.is_file():
        return "is not an exported record"
    with path.open("rb") as file:
        data = file.read(MOST_ARCHIVE_BYTES + 1)
    try:
        if not data or store.archive.holds_all_of(data):
            return None
    except BadInputError as error:
        if error.problem is ArchiveProblem.NOT_A_RECORD:
            return "is not an exported record"
        return f"is left alone: {describe(error)}"
    return "holds something that this record lacks; import it first, or give another name"


def run_import(options: Namespace) -> int:
    with _using(options.file, "read") as path:
        if options.file == "-":
            data = sys.stdin.buffer.read(MOST_ARCHIVE_BYTES + 1) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                data = file.read(MOST_ARCHIVE_BYTES + 1)
    facts = read_export(data)  # first, so that a bad file does not even make a store
    with players_store(options, create=True) as store:
        count = store.archive.add(facts).finished
        insist_on_saving(store)
    print(json.dumps({"added": count}) if options.json else words.IMPORTED(count=count))
    return 0


def run_reset(options: Namespace) -> int:
    if not (options.yes or agreed(words.RESET_QUESTION(), "reset erases the record")):
        print(words.WAS_KEPT())
        return 0
    with players_store(options) as store:
        store.archive.reset()
        insist_on_saving(store)
    print(words.WAS_RESET())
    return 0


def agreed(question: str, harm: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        raise InputError(f"{harm}, and cannot ask here; add --yes")
    print(question, "[y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def insist_on_saving(store: SqliteStore) -> None:
    if not store.database.save_or_forget():
        cause = "it is locked by another program, read-only or on a full disk"
        raise InputError(f"{store.database.path} was not changed: {cause}")


@contextmanager
def _using(name: str, verb: str) -> Iterator[Path]:
    try:
        yield Path(name)
    except InputError:
        raise
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", error)
        raise InputError(f"cannot {verb} {name!a}: {why}") from None


def run_stats(options: Namespace) -> int:
    at_most_one(json=options.json, csv=options.csv)
    with players_store(options) as store:
        records = {game: store.record.of(game) for game in GAMES}
        recent = {game: store.record.recent(game) for game in GAMES}
        days = sorted(store.record.by_part(CALENDAR).items())
        dailies = {day: result.outcome in record.WINS for day, result in days}
    if options.json:
        described = {
            game: figures._asdict()
            | {"win_rate": _rate(figures), "recent": [_result_as_json(row) for row in recent[game]]}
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
            days_won = len(own), sum(own.values())
            writer.writerow([game, *figures, *days_won, _listed(recent[game]), _rate(figures)])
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


def _result_as_json(row: record.Finished) -> dict[str, object]:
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


def run_games(options: Namespace) -> int:
    with players_store(options) as store:
        games = [_listing_as_json(listing) for listing in store.games.listed("playing")]
    if options.json:
        print(json.dumps(games))
        return 0
    for facts in games:
        game, deal, mode, moves, *part = facts.values()
        belongs = " ".join(map(str, [mode, *part]))
        print(f"{game!s:16} {deal or 'typed'!s:>12}  {belongs:18} moves: {moves}")
    if not games:
        print("No game is in play.")
    return 0


def _listing_as_json(listing: GameListing) -> dict[str, object]:
    deal = int(listing.deal) if listing.deal and listing.deal.isdecimal() else listing.deal
    facts = {"game": listing.game, "deal": deal, "mode": listing.mode.name, "moves": listing.moves}
    entry = Registry().get(listing.mode.name)
    return facts | (entry.facts(listing.mode.part) if entry else {})
