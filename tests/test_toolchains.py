import os
import signal
import sys
from pathlib import Path

import pytest

from build import crates, smoke_test, toolchains
from tests.support import is_alive

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes through /proc")

LEAVES_A_CHILD = """
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
print(child.pid)
sys.exit(3)
"""


def test_a_run_ends_with_its_program_though_a_child_holds_the_output(capsys):
    assert toolchains.own().run("-c", LEAVES_A_CHILD) == 3
    child = int(capsys.readouterr().out)
    assert is_alive(child)
    os.kill(child, signal.SIGTERM)


def test_the_smoke_test_reads_a_command_though_a_child_holds_the_output():
    child = int(smoke_test.output(sys.executable, "-c", LEAVES_A_CHILD))
    assert is_alive(child)
    os.kill(child, signal.SIGTERM)


def test_every_crate_that_accesskits_library_names_has_a_notice():
    (path,) = Path(pytest.importorskip("accesskit").__file__).parent.glob("*.so")
    library = path.read_bytes()
    assert {"zbus", "pyo3", "gimli"} <= crates.named_in(library)
    newcomer = rb"index.crates.io-1949cf8c\left-pad-1.0.0\src\lib.rs"
    assert crates.without_notice(library + newcomer) == {"left-pad"}
