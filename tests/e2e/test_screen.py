"""Changes to the screen and the window that are made from outside."""

import shutil
import subprocess
import time
from contextlib import closing

import pytest

from game.rules.cards import read_card
from tests.support import eventually, stored_at

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("xrandr", "openbox", "wmctrl"))),
    reason="needs x11-xserver-utils, openbox and wmctrl",
)


def do(screen, *command):
    return not subprocess.run(command, env=screen.env, capture_output=True).returncode


def becomes(screen, *size):
    eventually(lambda: screen.wait_for_window() == size)
    time.sleep(0.7)  # and stays so, past the window's next look at the screen
    assert screen.wait_for_window() == size


@pytest.fixture
def manager(screen):
    with subprocess.Popen(["openbox"], env=screen.env, stderr=subprocess.DEVNULL) as openbox:
        eventually(lambda: do(screen, "wmctrl", "-m"))
        yield
        openbox.kill()


def test_with_no_manager_a_full_window_follows_the_screen(launch, screen):
    player = launch("--deal", 17, "--fullscreen")
    for screen.width, screen.height in ((800, 600), (1024, 768), (640, 480)):
        player.size = screen.width, screen.height
        assert do(screen, "xrandr", "--output", "DUMMY0", "--mode", "{}x{}".format(*player.size))
        becomes(screen, *player.size)
    screen.tap(*player.card(read_card("AH")))
    player.expect(["AH-F"])


def test_with_no_manager_f11_fills_the_screen_as_it_now_is(launch, screen):
    eventually(launch("--size", "500x400").stored)
    assert do(screen, "xrandr", "--output", "DUMMY0", "--mode", "800x600")
    for size in [(800, 600), (500, 400)] * 2:
        screen.keys("F11")
        becomes(screen, *size)


def test_f11_undoes_what_the_manager_did(manager, launch, screen):
    player = launch("--size", "500x400")
    eventually(player.stored)
    full, small = (screen.width, screen.height), (500, 400)
    toggle = "wmctrl", "-r", ":ACTIVE:", "-b", "toggle,fullscreen"
    for by_key, size in ((0, full), (1, small), (1, full), (0, small), (1, full), (1, small)):
        screen.keys("F11") if by_key else do(screen, *toggle)
        becomes(screen, *size)


def test_the_size_is_remembered_unless_one_is_given(launch, screen):
    def relaunch(player, *words):
        player.process.terminate()
        player.process.wait(20)
        return launch(*words)

    player = launch()
    eventually(player.stored)
    screen.xdotool("windowsize", "--sync", screen.window, 400, 600)
    screen.keys("F11")
    becomes(screen, screen.width, screen.height)
    player = relaunch(player, "--size", "500x300")
    assert player.size == (500, 300)
    eventually(player.stored)
    assert relaunch(player).size == (screen.width, screen.height)
    screen.keys("F11")
    becomes(screen, 400, 600)


@pytest.mark.parametrize(
    ("change", "undo"),
    [("maximise", "maximise"), ("maximise F11 F11", "maximise"), ("F11", "F11"), ("F11 F11", "")],
)
def test_maximised_and_full_screen_are_remembered_apart_from_the_size(
    manager, launch, screen, change, undo
):
    def stored_size():
        with closing(stored_at(player.folder / "player.sqlite3")) as store:
            return store.device.load().window

    def take(steps):
        for step in steps.split():
            before = screen.wait_for_window()
            if step == "F11":
                screen.keys(step)
            else:
                do(screen, "wmctrl", "-r", ":ACTIVE:", "-b", "toggle,maximized_vert,maximized_horz")
            eventually(lambda before=before: screen.wait_for_window() != before)
            time.sleep(0.7)
        return screen.wait_for_window()

    player = launch()
    eventually(player.stored)
    screen.xdotool("windowsize", "--sync", screen.window, 800, 600)
    eventually(lambda: stored_size() == (800, 600))
    changed = take(change)
    player.process.terminate()
    player.process.wait(20)
    launch()
    becomes(screen, *changed)
    assert take(undo) == (800, 600)
