import pytest

from game.frontends.sdl.window import fitted
from game.storage.store import SqliteStore


@pytest.mark.parametrize(
    ("stored", "size"),
    [((400, 600), (400, 600)), ((3000, 100), (1024, 261)), (None, (894, 670))],
)
def test_a_remembered_size_fits_the_screen_and_the_table(stored, size):
    device = SqliteStore().device
    device.save(window=stored)
    assert fitted(device.load().window, (1024, 768)) == size
