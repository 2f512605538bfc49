"""From Home to a level of the journey, by touch, in a real window."""

import time
from contextlib import closing

from game.ui.toolkit.commands import OpenPage
from tests.driver import SMALL, Driver
from tests.support import eventually, stored_at


def test_touches_on_home_and_on_the_map_open_a_level(launch, screen, tmp_path):
    def mode():
        with closing(stored_at(tmp_path / "player.sqlite3")) as store:
            return store.device.load().mode

    launch("--size", "348x261", "--deal", 17)
    eventually(mode)
    twin = Driver("17", SMALL)
    screen.keys("Home")
    twin.execute(OpenPage.HOME)
    for name in ("mode_journey", "level_2"):
        time.sleep(2)  # A page that has only just opened takes a touch for half of a double tap.
        screen.tap(*twin.control(name).box.centre)
        twin.push(name)
    eventually(lambda: mode() == ("journey", "2"))
