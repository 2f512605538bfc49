import os
from contextlib import ExitStack

import pytest

from tests.e2e.player import Player
from tests.touchscreen import Touchscreen, what_is_missing


@pytest.fixture
def screen():
    if missing := what_is_missing():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    with Touchscreen() as screen:
        yield screen


@pytest.fixture
def launch(screen, tmp_path):
    with ExitStack() as players:
        yield lambda *words, **options: players.enter_context(
            Player(screen, tmp_path, *words, **options)
        )
