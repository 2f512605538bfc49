"""The game that a command line names."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from game.play.folders import data_folder
from game.play.store import FILE_NAME, Store
from game.rules.deals import read_deal
from game.rules.errors import InputError
from game.rules.games import RUSSIAN
from game.rules.reader import linked_rules, read_file
from game.rules.transcript import Transcript
from game.solver.daily import todays_deal
from game.words.table import TROUBLES


def at_most_one(**given: object) -> None:
    names = ["FILE" if name == "file" else f"--{name}" for name, value in given.items() if value]
    if len(names) > 1:
        raise InputError(f"{names[0]} and {names[1]} cannot be used together")


def of_file(name: str, options: Namespace) -> Transcript:
    try:
        return read_file(name, options.game, todays_deal)
    except InputError as error:
        named = name == "-" or str(error).startswith("cannot read")
        raise error if named else InputError(f"{name}: {error}") from None


def named_game(options: Namespace) -> Transcript | None:
    at_most_one(file=options.file, deal=options.deal is not None)
    if options.file:
        return of_file(options.file, options)
    return None if options.deal is None else of_deal(options)


def of_deal(options: Namespace) -> Transcript:
    rules = options.game or linked_rules(options.deal) or RUSSIAN
    return Transcript.of_deal(rules, read_deal(options.deal, todays_deal))


@contextmanager
def players_store(options: Namespace) -> Iterator[Store]:
    """For reading. Where there is no store, none is made."""
    path = data_folder(options.data_dir) / FILE_NAME
    store = Store(path if os.path.exists(path) else None)  # noqa: PTH110 (Path's can raise)
    try:
        if any(trouble.kind == "newer" for trouble in store.troubles):
            raise InputError(f"{path} is from a newer release; use that release to read it")
        yield store
    finally:
        store.close()
        for kind, where in store.troubles:
            if kind == "damaged":
                print("russian-solitaire:", TROUBLES[kind].format(name=where), file=sys.stderr)
