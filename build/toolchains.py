"""The Pythons that an executable is made from. Those fetched are kept in .toolchains."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".toolchains"
VERSION = "3.11"  # PyInstaller on 3.12 crashes under Wine 8
MINGW = "x86_64-w64-mingw32-gcc"
# pip judges a requirement's markers by the system that it runs on, so it would leave these out.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
_LAST_OUTPUT_SECONDS = 2

_PROCESS_PRNG = """
unsigned char SystemFunction036(void *bytes, unsigned long count);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
"""


class Python(NamedTuple):
    """An interpreter to build with. `platform` is its `sys.platform`."""

    command: list[str]
    env: dict[str, str]
    home: Path
    platform: str

    def run(self, *words: object, cwd: Path | None = None) -> int:
        """Runs it and relays what it prints, since under Wine it cannot write to a file."""
        reading, writing = os.pipe()
        relay = threading.Thread(target=_print_lines, args=(reading,), daemon=True)
        relay.start()
        command = [*self.command, *map(str, words)]
        try:
            return subprocess.run(
                command, env=self.env, cwd=cwd, input=b"", stdout=writing, stderr=writing
            ).returncode
        finally:
            os.close(writing)
            # A process that it leaves behind may hold the pipe open for ever.
            relay.join(_LAST_OUTPUT_SECONDS)


def _print_lines(descriptor: int) -> None:
    with open(descriptor, "rb") as pipe:
        for line in pipe:
            print(line.decode(errors="replace").rstrip(), flush=True)


def own() -> Python:
    return Python([sys.executable], dict(os.environ), Path(sys.base_prefix), sys.platform)


def for_old_linux() -> Python:
    """conda-forge's Python and these wheels ask no more of a system than glibc 2.17."""
    machine = os.uname().machine
    subdir = "linux-64" if machine == "x86_64" else f"linux-{machine}"
    packages = f"lib/python{VERSION}/site-packages"
    home = _fetch(subdir, f"manylinux2014_{machine}", packages, _requirements("pyinstaller"))
    return Python([str(home / "bin" / "python"), "-s"], dict(os.environ), home, "linux")


def missing_for_windows() -> list[str]:
    return [name for name in ("micromamba", "wine", MINGW) if not shutil.which(name)]


@contextmanager
def under_wine(display: str = "") -> Iterator[Python]:
    """Windows' Python in a new Wine prefix, whose programs all end with the block."""
    wanted = [*_requirements("pyinstaller", "pytest", "hypothesis"), *_WINDOWS_ONLY]
    home = _fetch("win-64", "win_amd64", "Lib/site-packages", wanted)
    with tempfile.TemporaryDirectory() as prefix:
        env = os.environ | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": prefix,
            "WINEPATH": f"{home};{home / 'Library' / 'bin'}",
            "WINEDEBUG": "-all",
            # A crash, or an offer to install Mono or Gecko, would wait on a dialog.
            "WINEDLLOVERRIDES": "winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d",
        }

        def call(*command: str) -> None:
            subprocess.run(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

        try:
            call("wineserver", "--persistent")
            call("wine", "winecfg", "-v", "win10")
            yield Python(["wine", str(home / "python.exe")], env, home, "win32")
        finally:
            call("wineserver", "--kill")
            call("wineserver", "--wait")


def supply_random_numbers(python: Python) -> None:
    """Wine 8 lacks a library of Windows 10, without which AccessKit does not load."""
    library = Path(python.env["WINEPREFIX"], "drive_c/windows/system32/bcryptprimitives.dll")
    if not library.exists():
        command = [MINGW, "-shared", "-o", str(library), "-x", "c", "-"]
        subprocess.run(command, input=_PROCESS_PRNG, text=True, check=True)


def _requirements(*tools: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    chosen = [
        line for line in project["optional-dependencies"]["dev"] if line.split(">")[0] in tools
    ]
    return [*project["dependencies"], *chosen]


def _fetch(subdir: str, wheel_tag: str, packages: str, wanted: Sequence[str]) -> Path:
    home, listing = FOLDER / subdir, "\n".join([VERSION, *wanted])
    if (done := home / "requirements.txt").exists() and done.read_text() == listing:
        return home
    shutil.rmtree(home, ignore_errors=True)
    create = ["micromamba", "create", "-q", "-y", "-p", str(home), "--platform", subdir]
    install = [sys.executable, "-m", "pip", "install", "-q", "--target", str(home / packages)]
    wheels = ["--platform", wheel_tag, "--python-version", VERSION, "--only-binary", ":all:"]
    # Some builds of conda-forge's SQLite link ICU, which is larger than the whole game.
    env = os.environ | {"MAMBA_PINNED_PACKAGES": "icu<0"}
    for command in (
        [*create, "--override-channels", "-c", "conda-forge", f"python={VERSION}"],
        [*install, "--upgrade", "--no-compile", *wheels, *wanted],
    ):
        if (result := subprocess.run(command, env=env, capture_output=True, text=True)).returncode:
            sys.exit(f"{result.stderr}Python for {subdir} could not be fetched")
    done.write_text(listing)
    return home
