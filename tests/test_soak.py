import sys

import pytest

from tests import soak

EVERYWHERE = {"Classic", "Daily", "Lessons", "Puzzles", "Replay", "Duel"}
BY_CHANCE = {"TwoPackLessons", "LastDeals", "Missed"}


@pytest.mark.skipif(sys.platform != "linux", reason="reads memory through /proc")
def test_a_short_soak_of_the_kiosk():
    report, reached = soak.soak_kiosk(hours=0.2, events=2000, seed=1)
    assert set(reached.screens) - {"Attract", *BY_CHANCE} == EVERYWHERE | {"Guide", "Rush"}
    assert ("Board" in reached.pages, "Journey" in reached.pages) == (True, False)
    assert report.visitors > 5
    assert reached.moves > 20
    assert report.spread < 5


def test_a_short_soak_of_a_player():
    reached = soak.soak_player(events=1, seed=1)
    assert set(reached.screens) - BY_CHANCE == EVERYWHERE | {"Rush", "TaskLevel", "DealLevel"}
    assert reached.moves > 20
