import sys

import pytest

from tests.support import MAIN, run


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
def test_a_picture_too_large_for_memory_is_refused_in_one_line(tmp_path):
    capped = "sh", "-c", 'ulimit -v 500000; exec "$@"', "sh", sys.executable, MAIN
    refused = run("show", "--size", "8000x8000", "--png", tmp_path / "a.png", program=capped)
    assert (refused.returncode, list(tmp_path.iterdir())) == (2, [])
    (line,) = refused.stderr.splitlines()
    assert "8000x8000" in line and "memory" in line
