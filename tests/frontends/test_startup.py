import sys
from contextlib import closing
from unittest.mock import Mock

import pytest

from game.storage.store import FILE_NAME
from game.text import language
from tests.play.sitting import sit
from tests.support import ROOT, game_text, run, stored_at, winning_line

FIRST_FRAME = """
import os, sys
import game.cli
from game.frontends.sdl import startup
startup.chores = lambda *_: [lambda: (print(*sys.modules, flush=True), os._exit(0))]
game.cli.main(sys.argv[1:])
"""
# Loading them is most of a launch. If this is passed, import the newcomer where it is first used.
MOST_MODULES = 195


def loaded_by(*words):
    done = run(*words, program=(sys.executable, "-c", FIRST_FRAME), cwd=ROOT)
    assert ("game.app.shell" in done.stdout, done.stderr) == (True, "")
    return set(done.stdout.split())


def test_a_clone_compiles_its_translation_only_when_that_has_changed(tmp_path, monkeypatch):
    source = (language.FOLDER / "de.po").read_bytes()
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    monkeypatch.setattr(language, "_compile", compiler := Mock(wraps=language._compile))
    said = []
    for text in (source, source, source.replace(b'msgstr "Men\xc3\xbc"', b'msgstr "Karte"')):
        (tmp_path / "de.po").write_bytes(text)
        said.append(language.catalogue.__wrapped__("de").gettext("Menu"))
    assert (said, compiler.call_count) == (["Menü", "Menü", "Karte"], 2)


@pytest.mark.parametrize("words", ["--new", "", "--deal 17", "--new --language ru"])
def test_the_first_frame_comes_in_silence_and_without_what_it_does_not_need(tmp_path, words):
    with closing(stored_at(tmp_path / FILE_NAME)) as store:
        sit(game_text("russian", 87, winning_line("russian", 87)[:3]), store, welcomed=True)
    loaded = loaded_by(*words.split(), "--data-dir", tmp_path)
    ours = sorted(name for name in loaded if name.startswith(("game", "assets_src")))
    assert len(ours) <= MOST_MODULES
    slow = {
        "dataclasses",
        "subprocess",
        "game.solver.core",
        "game.ui.pages",
        "game.ui.table.tally_panel",
        "game.app.spoken_stack",
        "game.text.menus",
        "ctypes",
        "darkdetect",
        "accesskit",
    }
    assert not loaded & slow


def test_a_command_runs_with_the_garbage_collector_on():
    program = "import gc, game.cli.deals as p; p.run_puzzles = lambda _: print(gc.isenabled()); "
    program += "import game.cli; game.cli.main(['puzzles'])"
    assert run(program=(sys.executable, "-c", program), cwd=ROOT).stdout == "True\n"
