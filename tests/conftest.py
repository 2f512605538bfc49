import os
from pathlib import Path

import pytest
from hypothesis import settings

from game.text import language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# Everything in these is slow. Elsewhere a slow test carries the mark itself.
SLOW = [Path(__file__).parent / name for name in ("e2e", "web", "test_soak.py")]


def pytest_itemcollected(item):
    if any(item.path.is_relative_to(path) for path in SLOW):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def no_real_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data-home"))


@pytest.fixture(autouse=True)
def english_afterwards():
    with language.restored():
        yield


@pytest.fixture
def rig():
    """Makes a Rig, closing the one before, since the tests share one display."""
    from tests.rig import Rig

    rigs = []

    def make(*arguments, **options):
        while rigs:
            rigs.pop().close()
        rigs.append(Rig(*arguments, **options))
        return rigs[0]

    yield make
    while rigs:
        rigs.pop().close()
