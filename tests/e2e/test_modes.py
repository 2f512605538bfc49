"""The modes in a real window, by touch."""

import sqlite3
import time
from contextlib import closing, suppress

from game.app.shell import Opening
from game.cli.still import first_screen
from game.modes.task_run.tasks import lesson
from game.play.settings import Settings
from game.text.cards import label as card_label
from tests.support import eventually

SIZE = 348, 261
MODE = "SELECT value FROM device WHERE name = 'mode'"
LESSON = "SELECT json_extract(fields, '$.number') FROM rounds WHERE mode = 'lessons'"


def kept(folder, query):
    address = f"{(folder / 'player.sqlite3').as_uri()}?mode=ro"
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(address, uri=True)) as db:
        return next((value for (value,) in db.execute(query)), None)
    return None


def place(mode, label):
    _, scene = first_screen(Opening(mode), SIZE, Settings())
    return next(node.box.centre for node in scene.nodes if node.label == label)


def test_a_new_player_solves_a_lesson_is_killed_skips_the_rest_and_starts_a_rush(
    launch, screen, tmp_path
):
    player = launch("--size", "348x261")
    card = lesson(0).good_move(lesson(0).position).card
    eventually(lambda: kept(tmp_path, MODE) == "lessons")
    eventually(
        lambda: kept(tmp_path, LESSON) == 1 or tap(screen, place("lessons", card_label(card)))
    )
    player.process.kill()
    player.process.wait()
    player = launch("--size", "348x261")
    eventually(lambda: kept(tmp_path, MODE) == "classic" or tap(screen, place("lessons", "Skip")))
    assert kept(tmp_path, LESSON) == 1
    assert player.game.deal
    screen.keys("Home", *["Tab"] * 4, "Return", "Tab", "Tab", "Return")
    eventually(lambda: kept(tmp_path, MODE) == "rush")


def tap(screen, point):
    """A tap while cards are still being dealt only hurries them, so callers tap until it tells."""
    screen.tap(*point)
    time.sleep(1.5)
