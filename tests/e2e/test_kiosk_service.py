"""The kiosk's installer, and what its unit runs. Nothing here needs systemd to be running."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.e2e.conftest import needs
from tests.support import MAIN, ROOT, children_of, eventually, is_alive, run
from tests.touchscreen import CONFIG, XORG, Touchscreen, what_is_missing

INSTALL = [ROOT / "build" / "kiosk" / "install"]
UNIT = "etc/systemd/system/russian-solitaire.service"
PATIENCE = 90

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the kiosk's service is Linux's")


def install(root, folder):
    return run(folder, program=INSTALL, env={"DESTDIR": str(root)})


@pytest.fixture
def folder(tmp_path):
    """Stands in for the folder build, and runs the source."""
    (folder := tmp_path / "folder").joinpath("_internal").mkdir(parents=True)
    (folder / "russian-solitaire").write_text(f'#!/bin/sh\nexec "{sys.executable}" "{MAIN}" "$@"')
    (folder / "russian-solitaire").chmod(0o755)
    return folder


@pytest.fixture
def root(tmp_path, folder):
    assert install(tmp_path / "root", folder).returncode == 0
    return tmp_path / "root"


@pytest.fixture
def service_env(tmp_path):
    needs("xinit", "xinput", "xrandr", otherwise=what_is_missing())
    (tmp_path / "run").mkdir()
    places = {"RUNTIME_DIRECTORY": tmp_path / "run", "STATE_DIRECTORY": tmp_path / "state"}
    return {name: str(path) for name, path in places.items()} | {"SDL_VIDEODRIVER": "x11"}


@contextmanager
def running(program, env):
    with subprocess.Popen([program], env=env, stdin=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            started = children_of(process.pid)
            process.terminate()
            process.wait(PATIENCE)
            eventually(lambda: not any(map(is_alive, started)))


@pytest.fixture
def service(root, service_env, tmp_path):
    """The unit's own command, with an X server that needs no console."""
    config = tmp_path / "xorg.cfg"
    without_touch = CONFIG.partition('Section "InputDevice"')[0]
    config.write_text(without_touch.format(width=640, height=480))
    display = next(f":{n}" for n in range(170, 999) if not Path(f"/tmp/.X{n}-lock").exists())
    server = f"{XORG} {display} -config {config} -configdir {tmp_path} -logfile {tmp_path}/log"
    server += " -nolisten tcp -novtswitch -sharevts"
    env = os.environ | service_env | {"SERVER": server, "HANG_SECONDS": "8"}
    (command,) = re.findall(r"^ExecStart=/(.*)", (root / UNIT).read_text(), re.M)
    with running(root / command, env) as process:
        process.display = display
        yield process


def game_in(service, tmp_path, other_than=None):
    """Its process, once it is making frames."""

    def found():
        for pid in children_of(service.pid):
            with suppress(OSError):
                if pid != other_than and b"--kiosk" in Path(f"/proc/{pid}/cmdline").read_bytes():
                    return pid
        return None

    game, heartbeat = eventually(found, PATIENCE), tmp_path / "run" / "heartbeat"
    heartbeat.unlink(missing_ok=True)
    eventually(heartbeat.exists, PATIENCE)
    return game


def test_it_starts_again_after_a_crash_and_a_hang_but_not_once_left(service, tmp_path):
    game = game_in(service, tmp_path)
    for fault in (signal.SIGKILL, signal.SIGSTOP):
        os.kill(failed := game, fault)
        game = game_in(service, tmp_path, other_than=failed)
        assert not is_alive(failed)
    with pytest.raises(subprocess.TimeoutExpired):
        service.wait(11)
    assert is_alive(game), "a healthy game was taken for a hung one"
    os.kill(game, signal.SIGTERM)
    assert service.wait(PATIENCE) == 0


def test_stopping_the_service_ends_the_game_and_x(service, tmp_path):
    game_in(service, tmp_path)
    started = children_of(service.pid)
    service.terminate()
    assert service.wait(PATIENCE) == 0
    eventually(lambda: not any(map(is_alive, started)))


@pytest.mark.parametrize(
    ("turn", "lands"), [("left", (500, 200)), ("right", (100, 400)), ("inverted", (400, 500))]
)
def test_touch_turns_with_the_picture_and_stays_turned(root, service_env, tmp_path, turn, lands):
    with Touchscreen(600, 600) as screen:
        env = screen.env | service_env | {"ROTATE": turn}
        with running(root / "opt" / "russian-solitaire" / "session", env) as session:
            game_in(session, tmp_path)

            def has_landed():
                screen.tap(200, 100)
                said = run("getmouselocation", program=["xdotool"], env=screen.env).stdout
                return tuple(map(int, re.findall(r"\d+", said)[:2])) == pytest.approx(lands, abs=2)

            eventually(has_landed)
            # The test driver cannot be unplugged. This is the state that a panel comes back in.
            unturned = "set-prop", "panel", "Coordinate Transformation Matrix", *"100010001"
            assert run(*unturned, program=["xinput"], env=screen.env).returncode == 0
            screen.xdotool("mousemove", 0, 0)
            eventually(has_landed)


def test_the_venues_words_reach_the_game_whole_and_a_refused_flag_is_not_retried(root, tmp_path):
    home = root / "opt" / "russian-solitaire"
    (home / "russian-solitaire").write_text('#!/bin/sh\nprintf "%s\\n" "$@"\nexit 2')
    (xinit := tmp_path / "xinit").write_text('#!/bin/sh\nexec "$1"')
    xinit.chmod(0o755)
    env = {"TITLE": "Tom's  Toys & *", "LINK": "https://example.org/?a", "FLAGS": "--idle 5"}
    env |= dict.fromkeys(("RUNTIME_DIRECTORY", "STATE_DIRECTORY"), str(tmp_path))
    ended = run(program=[home / "supervise"], env=env | {"PATH": f"{tmp_path}:{os.defpath}"})
    given = ["--title=Tom's  Toys & *", "--link=https://example.org/?a", "--idle", "5"]
    assert (ended.returncode, ended.stdout.splitlines()[3:]) == (2, given)


def test_the_unit_is_valid(root):
    needs("systemd-analyze")
    unit = root / UNIT
    unit.write_text(unit.read_text().replace("=/opt/", f"={root}/opt/"))
    verified = run("verify", unit, program=["systemd-analyze"])
    assert verified.returncode == 0
    assert unit.name not in verified.stderr


def test_an_upgrade_replaces_the_program_and_keeps_the_settings(root, folder):
    settings, old = root / "etc/default/russian-solitaire", root / "opt/russian-solitaire/old"
    settings.write_text("ROTATE=left\n")
    old.touch()
    assert install(root, folder).returncode == 0
    assert (settings.read_text(), old.exists()) == ("ROTATE=left\n", False)


def test_the_one_file_build_is_refused(tmp_path, folder):
    shutil.rmtree(folder / "_internal")
    refused = install(tmp_path / "root", folder)
    assert (refused.returncode, (tmp_path / "root").exists()) == (2, False)
    assert "--folder" in refused.stderr
