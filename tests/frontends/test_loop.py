import threading
import time

import pygame
import pytest

from game.frontends.sdl import native
from game.text import menus
from tests.support import game_text


@pytest.fixture
def naps(monkeypatch):
    """Lets a rig sleep on its own clock. It returns how long each of its waits for SDL was."""

    def through(table, seconds):
        def wait(nap):
            taken.append(nap)
            table.time += nap + 1e-6

        monkeypatch.setattr(native, "wait_for_event", wait)
        taken, end = [], table.time + seconds
        while table.time < end:
            table.loop.sleep()
            table.loop.step()
        return taken

    return through


def test_an_idle_table_sleeps_from_one_second_of_its_clock_to_the_next(rig, naps):
    table = rig(game_text("russian", 17, ["AH-F"]))
    table.tap(table.at(table.position.columns[4][-1]))
    naps(table, 5)
    before, began = table.game.seconds, table.time
    assert len(naps(table, 20)) <= 22
    assert table.game.seconds - before == pytest.approx(table.time - began, abs=0.02)


def test_a_press_ends_the_sleep_at_once_and_a_moving_finger_at_the_next_frame(rig, naps):
    table = rig("17")
    naps(table, 5)
    for phase, delay in (("down", 0), ("move", 1 / 60)):
        table.touch(phase, (5, 600))
        began = table.time
        table.loop.sleep()
        assert table.time - began == pytest.approx(delay, abs=1e-3)
        table.loop.step()


def test_another_thread_wakes_sdls_own_wait(rig):
    table = rig("17")
    pygame.event.clear()
    threading.Timer(0.05, table.loop.wake).start()
    began = time.monotonic()
    native.wait_for_event(60)
    assert table.app.answered and time.monotonic() - began < 50


def test_the_windows_title_follows_the_language(rig):
    table = rig("17")
    assert table.window.native.title == "Russian Solitaire"
    table.push("menu", "settings", *(f"tab_{tab}" for tab in menus.SETTINGS_TABS), "language_ru")
    assert table.window.native.title == "Русский солитер"
