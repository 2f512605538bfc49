"""The game that a command line names."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from game.catalogue import daily_deal
from game.modes.registry import MAIN
from game.notation.deals import read_dealt_game
from game.notation.errors import TextProblem, found_at
from game.notation.parser import read_seen_file
from game.notation.transcript import Note, SeenGame, Transcript
from game.play.game import Game
from game.rules.errors import BadInputError
from game.storage.companions import backup_of
from game.storage.database import Database
from game.storage.folders import data_folder
from game.storage.store import FILE_NAME, SqliteStore
from game.text.errors import InputError
from game.text.notes import note_sentence
from game.text.table import TROUBLES


def at_most_one(**given: object) -> None:
    names = ["FILE" if name == "file" else f"--{name}" for name, value in given.items() if value]
    if len(names) > 1:
        raise InputError(f"{names[0]} and {names[1]} cannot be used together")


def check_mode(options: Namespace) -> None:
    """Any mode but the main one chooses its own game."""
    if options.mode not in (None, MAIN):
        for name in ("file", "deal", "game", "new", "moves", "saved"):
            at_most_one(**{f"mode {options.mode}": True, name: getattr(options, name, None)})


def of_file(name: str, options: Namespace) -> Transcript:
    with _in_file(name):
        transcript = read_seen_file(name, options.game, daily_deal).transcript()
    _tell(transcript.notes, name)
    return transcript


def seen_in_file(name: str, options: Namespace) -> SeenGame:
    with _in_file(name):
        seen = read_seen_file(name, options.game, daily_deal)
    _tell(seen.notes, name)
    return seen


def _tell(notes: tuple[Note, ...], file: str = "-") -> None:
    where = [] if file == "-" else [ascii(file)[1:-1] + ":"]
    for note in notes if sys.stderr else ():
        print("russian-solitaire:", *where, note_sentence(note), file=sys.stderr)


@contextmanager
def _in_file(name: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        if name == "-" or error.problem is TextProblem.UNREADABLE:
            raise
        with found_at(name):
            raise


def named_game(options: Namespace) -> Transcript | None:
    at_most_one(file=options.file, deal=options.deal is not None)
    if options.file:
        return of_file(options.file, options)
    return None if options.deal is None else of_deal(options)


def of_deal(options: Namespace) -> Transcript:
    transcript = read_dealt_game(options.deal, options.game, daily_deal)
    _tell(transcript.notes)
    return transcript


def saved_game(store: SqliteStore, options: Namespace) -> Game:
    """The latest, of any mode."""
    for kept in store.games.listed("dealt", "playing", "won"):
        is_wanted = options.game is None or options.game.name == kept.game
        if is_wanted and (game := store.games.load(kept)):
            return game
    raise InputError("there is no stored game")


def saved_transcript(options: Namespace) -> Transcript:
    with players_store(options) as store:
        return saved_game(store, options).history.transcript()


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
