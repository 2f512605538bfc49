import shutil
from pathlib import Path

import pytest

from tests.storage.records import Clock
from tests.support import OWN_CASES


@pytest.fixture
def path(tmp_path):
    return tmp_path / "player.sqlite3"


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def first_release(path):
    return Path(shutil.copy(OWN_CASES / "store-v1.sqlite3", path))


@pytest.fixture(autouse=True)
def patient_with_a_busy_machine(request, monkeypatch):
    """Only the tests of waiting are about a store that is slow to open."""
    if request.path.name != "test_waiting.py":
        monkeypatch.setattr("game.storage.background._SECONDS_TO_OPEN", 20.0)
