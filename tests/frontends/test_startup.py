import sys

from tests.support import ROOT, run

FIRST_FRAME = """
import os, sys
import game.cli
from game.frontends.sdl import startup
startup.chores = lambda *_: [lambda: (print(*sys.modules, flush=True), os._exit(0))]
game.cli.main(sys.argv[1:])
"""


def test_the_first_frame_comes_in_silence_and_without_what_it_does_not_need(tmp_path):
    program = sys.executable, "-c", FIRST_FRAME
    done = run("--new", "--data-dir", tmp_path, program=program, cwd=ROOT)
    loaded = set(done.stdout.split())
    assert ("game.app.shell" in loaded, done.stderr) == (True, "")
    slow = {
        "dataclasses",
        "subprocess",
        "game.solver.core",
        "game.ui.pages",
        "game.ui.table.tally_panel",
        "game.ui.accessibility",
        "game.text.menus",
        "assets_src.typeface_extended",
        "accesskit",
    }
    assert not loaded & slow


def test_a_command_runs_with_the_garbage_collector_on():
    program = "import gc, game.cli.puzzles as p; p.run = lambda _: print(gc.isenabled()); "
    program += "import game.cli; game.cli.main(['puzzles'])"
    assert run(program=(sys.executable, "-c", program), cwd=ROOT).stdout == "True\n"
