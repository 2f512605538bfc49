"""A front end that sleeps for as long as `App.rest` allows misses nothing."""

import math
import random

import pytest

from game.app.shell import Opening
from game.modes.registry import MODES
from game.ui.toolkit.commands import Action
from tests.driver import Driver


def sleep_through(driver, seconds):
    """Returns how many times it woke."""
    end, wakes = driver.time + seconds, 0
    while driver.time < end:
        driver.step(min(end - driver.time + 1e-9, driver.app.rest() or 1 / 60))
        wakes += 1
    return wakes


def test_a_table_with_no_clock_running_sleeps_for_ever():
    driver = Driver("1")
    sleep_through(driver, 10)
    assert driver.app.rest() == math.inf


def test_a_running_clock_wakes_once_a_second_and_keeps_time():
    driver = Driver("1")
    driver.settle()
    driver.make(driver.game.rules.legal_moves(driver.position)[0])
    sleep_through(driver, 5)
    before = driver.game.seconds
    assert sleep_through(driver, 60) <= 62
    assert driver.game.seconds - before == pytest.approx(60, abs=0.05)


def test_a_notice_goes_away_in_sleep():
    driver = Driver("1")
    driver.execute(Action.MUTE)
    assert driver.notices.current
    sleep_through(driver, 5)
    assert not driver.notices.current


@pytest.mark.parametrize("mode", MODES)
def test_no_mode_changes_while_it_has_said_that_it_will_not(mode):
    driver, chance = Driver(Opening(mode)), random.Random(mode)
    for _ in range(12):
        if moves := [move for move in driver.game.rules.legal_moves(driver.position) if move.card]:
            driver.make(chance.choice(moves))
        driver.tap(chance.choice(driver.scene.buttons).box.centre)
        sleep_through(driver, 3)
        before, rest = driver.scene, min(driver.app.rest(), 20)
        driver.wait(max(0, rest - 0.2))
        assert not rest or driver.scene.sprites == before.sprites
