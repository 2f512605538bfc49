"""The `show` command: a position as text, as JSON or as a picture."""

import json
import random
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from game.app.description import boxes_in, described, tables_of
from game.app.shell import Opening
from game.catalogue import DEFAULT
from game.cli.record import players_store, saved_game
from game.cli.sources import at_most_one, check_mode, named_game
from game.cli.still import boxes, dolls_in, first_screen, still_scene
from game.frontends.sdl.system_languages import preferred
from game.jobs.runner import InlineRunner
from game.layout.geometry import LARGE_STAGE
from game.modes.registry import MAIN
from game.notation.transcript import Transcript, board_lines
from game.play.deal_source import DealSource
from game.play.game import Game, ModeKey
from game.play.history import History
from game.play.settings import ANY_FAIR, Settings
from game.storage.store import SqliteStore
from game.text import language
from game.text.errors import InputError
from game.ui.toolkit.scene import Scene


def run_show(options: Namespace) -> int:
    at_most_one(file=options.file, deal=options.deal is not None, saved=options.saved)
    check_mode(options)
    settings, saved = Settings(), None
    if options.saved or options.data_dir:
        with players_store(options) as store:
            settings = store.settings.load()
            saved = saved_game(store, options) if options.saved else None
    if options.png is not None:
        wanted = [options.language or settings.language, *preferred()]
        settings = settings._replace(language=language.first_known(wanted))
    size, view, scene = options.size or LARGE_STAGE, None, None
    if options.mode in (None, MAIN):
        start = saved.history.transcript() if saved else named_game(options) or _any_deal(options)
        transcript = start.continued([("--moves", options.moves)])
    else:
        view, scene = first_screen(Opening(options.mode), size, settings)
        transcript = view.mode.game.history.transcript()
    game = saved if saved and not options.moves else Game(History.of(transcript), ModeKey(MAIN))
    if saved:
        game.sprung, game.called = saved.sprung, saved.called
    if options.png is not None:
        _draw(scene or still_scene(game, size, settings), options)
    if options.json:
        facts = described(transcript)
        facts["dolls"] = view.mode.dolls if view else dolls_in(game, settings)
        if options.size:
            facts["boxes"] = boxes_in(scene) if scene else boxes(game, size, settings)
        if view and view.tables[1:]:
            facts["tables"] = tables_of(view)
        print(json.dumps(facts))
    elif options.png is None:
        print(_as_text(transcript), end="")
    return 0


def _any_deal(options: Namespace) -> Transcript:
    rules = options.game or DEFAULT
    with closing(SqliteStore()) as nowhere:
        deal = DealSource(InlineRunner(), random.Random()).take(rules, ANY_FAIR, nowhere)
    return Transcript.of_deal(rules, deal)


def _draw(scene: Scene, options: Namespace) -> None:
    from game.frontends.sdl.snapshot import png_of  # brings in pygame

    try:
        picture = png_of(scene)
    except (MemoryError, RuntimeError) as error:  # pygame's errors are RuntimeErrors.
        (width, height), cause = scene.background.size, str(error) or "out of memory"
        raise InputError(f"cannot draw {width}x{height}: {cause}; give a smaller --size") from None
    try:
        Path(options.png).write_bytes(picture)
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot write {options.png}: {getattr(error, 'strerror', error)}"
        ) from None


def _as_text(transcript: Transcript) -> str:
    """The position follows as comments, so that the whole can be read back."""
    position = transcript.position
    notes = board_lines(position)
    if position.pack:
        notes.append(f"{len(position.pack)} cards in the pack")
    notes.append(transcript.rules.status(position))
    return transcript.text() + "".join(f"# {note}\n" for note in notes)
