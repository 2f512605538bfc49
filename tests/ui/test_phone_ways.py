"""What matters most on a phone, but is the same on every front end."""

import pytest

from game.ui.toolkit.input import Pointer
from tests.driver import SMALL, Driver
from tests.ui.test_table import NEVER_WINNABLE


def prefer_reduced_motion(table, preferred):
    table.display.preferred, table.display.needs_update = {"reduced_motion": preferred}, True
    table.step()
    return table.player.settings.reduced_motion


def test_reduced_motion_follows_the_system_until_it_is_chosen():
    table = Driver("17")
    assert [prefer_reduced_motion(table, each) for each in (True, False, True)] == [
        True,
        False,
        True,
    ]
    assert not table.store.settings.load().reduced_motion
    table.player.change("reduced_motion", False)
    assert [prefer_reduced_motion(table, each) for each in (False, True)] == [False, False]


@pytest.mark.parametrize(("made", "handled", "counts"), [(0.1, 2.0, False), (0.7, 0.0, True)])
def test_a_double_tap_is_told_by_when_it_was_made(made, handled, counts):
    table = Driver("17", SMALL, reduced_motion=True)
    at = table.control("menu").box.centre

    def tap(time):
        table.app.step(table.time, [Pointer(phase, at, time=time) for phase in ("down", "up")])

    tap(100.0)
    opened = table.pages
    table.wait(handled)
    tap(100.0 + made)
    assert opened and (table.pages != opened) == counts


def test_a_slow_frame_does_not_part_a_double_tap_in_a_window(rig):
    table = rig("17", SMALL, reduced_motion=True)
    at = table.control("menu").box.centre
    table.push("menu")
    opened = table.pages
    table.wait(0.4)
    for phase in ("down", "up"):
        table.touch(phase, at)
    table.step(0.25)
    assert table.pages == opened


def test_back_has_an_explanation_to_close():
    table = Driver(NEVER_WINNABLE, reduced_motion=True)
    depths = [table.stack.depth]
    for name in ("bar_why", "bar_close"):
        table.push(name)
        depths.append(table.stack.depth)
    assert depths == [1, 2, 1]  # the last Back of all goes to Home


def test_what_is_kept_under_a_drag_is_what_would_be_painted():
    table = Driver("17", reduced_motion=True)
    x, y = table.at(table.position.columns[6][7])
    table.down((x, y))
    reused = 0
    for step in range(60):
        before = table.scene.sprites
        table.touch("move", (x - 11 * step, y + step))
        table.step(0.05)
        scene = table.scene
        reused += scene.sprites[0] is before[0]
        table.game_screen.update()
        assert table.scene == scene
    assert reused > 40
