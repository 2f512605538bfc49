"""The game that a command line names."""

import sys
from argparse import Namespace

from game.catalogue import daily_deal
from game.modes.registry import MAIN
from game.notation.deals import read_dealt_game
from game.notation.errors import TextProblem, found_at
from game.notation.parser import read_seen_file
from game.notation.transcript import Note, SeenGame, Transcript
from game.rules.errors import BadInputError
from game.text.errors import InputError
from game.text.notes import note_sentence


def at_most_one(**given: object) -> None:
    names = ["FILE" if name == "file" else f"--{name}" for name, value in given.items() if value]
    if len(names) > 1:
        raise InputError(f"{names[0]} and {names[1]} cannot be used together")


def check_mode(options: Namespace) -> None:
    """Any mode but the main one chooses its own game."""
    if options.mode not in (None, MAIN):
        for name in ("file", "deal", "game", "new", "moves", "saved"):
            at_most_one(**{f"mode {options.mode}": True, name: getattr(options, name, None)})


def seen_in_file(name: str, options: Namespace, whole: bool = True) -> SeenGame:
    """The game in a file. If it must be `whole`, one with unknown cards is refused."""
    try:
        seen = read_seen_file(name, options.game, daily_deal)
        if whole:
            seen.transcript()
    except BadInputError as error:
        if name == "-" or error.problem is TextProblem.UNREADABLE:
            raise
        with found_at(name):
            raise
    _tell(seen.notes, name)
    return seen


def _tell(notes: tuple[Note, ...], file: str = "-") -> None:
    where = [] if file == "-" else [ascii(file)[1:-1] + ":"]
    for note in notes if sys.stderr else ():
        print("russian-solitaire:", *where, note_sentence(note), file=sys.stderr)


def named_game(options: Namespace) -> Transcript | None:
    at_most_one(file=options.file, deal=options.deal is not None)
    if options.file:
        return seen_in_file(options.file, options).filled
    return None if options.deal is None else of_deal(options)


def of_deal(options: Namespace) -> Transcript:
    transcript = read_dealt_game(options.deal, options.game, daily_deal)
    _tell(transcript.notes)
    return transcript
