"""The executable and the wheel, built afresh. Slow, so they run only where CI is set."""

import json
import os
import re
import shutil
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest
from PyInstaller.archive.readers import CArchiveReader

from game.modes.registry import MODES
from tests.e2e.conftest import needs
from tests.support import ROOT, eventually, run, winning_line

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="builds packages; set CI=true")


def ask_to_be_shown(screen, player):
    """Only the worker finds Show me's moves. Review comes before it once a card has moved."""
    screen.keys("Escape", *["Tab"] * (3 + bool(player.game.moves)), "Return")


def assert_speaks_russian(program, folder):
    for code in ("en", "ru"):
        words = "show", "--deal", 17, "--language", code, "--png", f"{code}.png"
        run(*words, program=program, cwd=folder)
    assert (folder / "ru.png").read_bytes() != (folder / "en.png").read_bytes()


@pytest.fixture(scope="module")
def executable(tmp_path_factory):
    needs("micromamba")
    dist = tmp_path_factory.mktemp("dist")
    build = [sys.executable, ROOT / "build" / "executable.py", "--smoke-test", "--dist", dist]
    subprocess.run(build, check=True)
    return dist / "russian-solitaire"


def test_the_executable_is_played_by_touch_with_an_empty_environment(
    executable, launch, screen, tmp_path
):
    program, env = [executable], {"DISPLAY": screen.env["DISPLAY"]}
    player = launch("--deal", 17, "--size", "348x261", program=program, env=env)
    player.win(winning_line("russian", 17), screen.tap, screen.drag)
    screen.tap(*player.button("undo"))
    eventually(lambda: not player.game.position.won)
    ask_to_be_shown(screen, player)
    eventually(lambda: player.game.position.won)
    stats = run("stats", "--json", "--data-dir", tmp_path, program=program).stdout
    assert json.loads(stats)["russian"]["won"] == 1
    assert "Orphans" in run("study", "--deals", "1-30", "--jobs", 2, program=program).stdout
    assert_speaks_russian(program, tmp_path)


@pytest.mark.parametrize("mode", MODES)
def test_the_executable_draws_each_mode(executable, mode, tmp_path):
    """They and their data are loaded by name, so a build can lack them and still start."""
    drawn = run("show", "--mode", mode, "--png", "mode.png", program=[executable], cwd=tmp_path)
    assert (drawn.returncode, drawn.stderr, (tmp_path / "mode.png").exists()) == (0, "", True)


def test_the_executable_speaks_to_a_screen_reader(executable, launch, screen, tmp_path):
    from tests.e2e.accessibility_bus import Reader, session_bus  # Linux's alone

    with session_bus(screen.env) as env, Reader(env) as reader:
        launch("--deal", 17, program=[executable], env=env)
        reader.click(reader.find("Ace of hearts"))
        eventually(lambda: "Ace of hearts home." in reader.announcements())
    assert not (tmp_path / "errors.log").exists()


def test_the_executable_runs_on_glibc_2_17(executable, tmp_path):
    """The system is CentOS 7's libraries, from conda-forge, which never withdraws a package."""
    create = "micromamba", "create", "-q", "-y", "--always-copy", "-p", tmp_path / "env"
    wanted = "sysroot_linux-64=2.17", "libgcc", "libstdcxx", "libzlib"
    subprocess.run([*create, "--override-channels", "-c", "conda-forge", *wanted], check=True)
    root = tmp_path / "env" / "x86_64-conda-linux-gnu" / "sysroot"
    for name in ("libgcc_s.so.1", "libstdc++.so.6", "libz.so.1"):
        shutil.copy(tmp_path / "env" / "lib" / name, root / "lib64")
    for name in ("tmp", "dev"):
        (root / name).mkdir()
    os.mknod(root / "dev" / "null", stat.S_IFCHR | 0o666, os.makedev(1, 3))
    assert "version 2.17" in run(program=["chroot", root, "/lib64/libc.so.6"]).stdout
    shutil.copy(executable, root)
    program = ["chroot", root, "/russian-solitaire"]
    options = {"program": program, "env": {"TMPDIR": "/tmp"}}
    assert "core: compiled" in run("--version", **options).stdout
    assert run("solve", "--deals", "1-3000", "--count", "--jobs", 2, **options).stdout == "202\n"
    play = [*program, "--deal", "17", "--data-dir", "/data"]
    with subprocess.Popen(play, env=os.environ | options["env"]) as game:
        try:
            show = "show", "--saved", "--data-dir", "/data"
            eventually(lambda: "deal: 17" in run(*show, **options).stdout, 90)
        finally:
            game.terminate()
    assert game.returncode == 0


def test_the_release_archive_keeps_the_program_runnable_and_has_licences(executable, tmp_path):
    script = sys.executable, ROOT / "build" / "release.py"
    archive = run("linux-x86_64", executable, "--dist", tmp_path, program=script).stdout.strip()
    subprocess.run(["sha256sum", "--check", f"{archive}.sha256"], cwd=tmp_path, check=True)
    subprocess.run(["tar", "-xf", archive], cwd=tmp_path, check=True)
    top = Path(archive.removesuffix(".tar.gz"))
    assert "core: compiled" in run("--version", program=[top / "russian-solitaire"]).stdout
    notices = (top / "licences.txt").read_text()
    version = re.search(r"^pygame-ce (\d+\.\d+\.\d+)$", notices, re.MULTILINE)[1]
    assert f"pygame-ce-{version}-source.tar.gz" in notices
    holders = "PYTHON SOFTWARE FOUNDATION", "Chromium", "Kluyver", "Nayuki", "zbus contributors"
    for words in ("LESSER GENERAL PUBLIC", "Apache License", *holders):
        assert words in notices


def test_the_executable_holds_the_library_that_a_kiosk_loads_late(executable):
    assert "qrcodegen" in CArchiveReader(str(executable)).open_embedded_archive("PYZ.pyz").toc


def test_the_executable_holds_no_decoder_code(executable):
    archive = CArchiveReader(str(executable))
    sizes = {name: len(archive.extract(name)) for name in archive.toc if "libsndfile" in name}
    assert 0 < max(sizes.values()) < 30_000


def test_the_build_refuses_a_package_that_has_no_notice(tmp_path):
    (script := tmp_path / "main.py").write_text("import iniconfig")
    build = f"import executable as e; e.build(e.Path('dist'), True, e.Path({str(script)!r}))"
    env = {"PYTHONPATH": str(ROOT / "build")}
    result = run("-c", build, program=[sys.executable], cwd=tmp_path, env=env)
    assert (result.returncode, "no notice for iniconfig:" in result.stdout) == (1, True)


@pytest.fixture
def source(tmp_path):
    """A copy, because a build replaces the compiled core that other tests are running."""
    unwanted = shutil.ignore_patterns(".*", "compiled", "dist", "tests", "web", "__pycache__")
    return shutil.copytree(ROOT, tmp_path / "source", ignore=unwanted)


def test_the_wheel_runs_outside_the_checkout(source, launch, screen, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "clean"], check=True)
    pip = [tmp_path / "clean" / "bin" / "python", "-m", "pip", "-q"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, source], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        kinds = {Path(name).suffix for name in archive.namelist() if ".dist-info/" not in name}
        assert kinds == {".py", ".pxd", ".so", ".crc", ".mo"}
    subprocess.run([*pip, "install", wheel], check=True)
    program = [tmp_path / "clean" / "bin" / "russian-solitaire"]
    assert "core: compiled" in run("--version", program=program, cwd=tmp_path).stdout
    assert "winnable in" in run("solve", "--deal", 17, program=program, cwd=tmp_path).stdout
    assert_speaks_russian(program, tmp_path)
    player = launch("--deal", 17, program=program)
    ask_to_be_shown(screen, player)
    eventually(lambda: player.game.moves)


def test_the_desktop_entry_names_the_program_and_its_icon():
    script = sys.executable, ROOT / "build" / "desktop_entry.py"
    entry, icon = run(sys.executable, program=script).stdout.splitlines()
    assert f'Exec="{sys.executable}" %f' in Path(entry).read_text()
    assert pygame.image.load(icon).get_bounding_rect().height > 100


@pytest.mark.parametrize("form", [[], ["--editable"]])
def test_without_a_compiler_the_install_succeeds_and_runs_plain(source, tmp_path, form):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "clean"], check=True)
    scripts, env = tmp_path / "clean" / "bin", os.environ | {"CC": str(tmp_path / "no-compiler")}
    subprocess.run([scripts / "pip", "-q", "install", *form, source], check=True, env=env)
    program = [scripts / "russian-solitaire"]
    assert "core: plain Python" in run("--version", program=program, cwd=tmp_path).stdout
    counted = run("solve", "--deals", "1-3000", "--count", "--jobs", 2, program=program)
    assert counted.stdout == "202\n"
    assert_speaks_russian(program, tmp_path)
