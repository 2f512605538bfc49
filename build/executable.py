"""Builds dist/russian-solitaire with PyInstaller, checks what it holds, and tries it."""

import argparse
import importlib.util
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "build")]
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import core
import crates
import resources
import toolchains
from toolchains import Python

from game.text.language import write_catalogues

NAME = "russian-solitaire"
LARGEST_FILE = 15_000_000
NEWEST_GLIBC = (2, 28)
ASSET = re.compile(
    r"\.(bmp|png|jpe?g|gif|ico|icns|xpm|webp|svg|wav|ogg|mp3|flac|ttf|otf|fon)$", re.I
)


def build(
    dist: Path, folder: bool, script: Path = ROOT / "main.py", python: Python | None = None
) -> Path:
    python = python or toolchains.own()
    try:
        if python.platform == sys.platform:
            compiled = core.core_for_this_python()
        else:
            compiled = core.core_for_windows(toolchains.MINGW, python.home, toolchains.VERSION)
    except Exception as error:  # each system fails in its own way without a compiler
        sys.exit(f"the core did not compile; the executable needs a C compiler: {error}")
    with tempfile.TemporaryDirectory() as scratch:
        resources.write(Path(scratch), python.platform, NAME)
        write_catalogues(Path(scratch))
        spec = ROOT / "build" / "executable.spec"
        flags = ["--noconfirm", "--log-level=WARN", "--workpath", f"{scratch}/work"]
        for_spec = ["folder" if folder else "file", script, compiled, scratch]
        if python.run("-m", "PyInstaller", *flags, "--distpath", dist, spec, "--", *for_spec):
            sys.exit("PyInstaller failed")
    program = NAME + (".exe" if python.platform == "win32" else "")
    return dist / f"{NAME}-folder" / program if folder else dist / program


def contents(program: Path) -> Iterator[tuple[str, bytes]]:
    from PyInstaller.archive.readers import CArchiveReader  # type: ignore[import-untyped]

    yield program.name, program.read_bytes()
    archive = CArchiveReader(str(program))
    yield from ((name, archive.extract(name)) for name in archive.toc)
    beside = (program.parent / "_internal").rglob("*")
    yield from ((path.name, path.read_bytes()) for path in beside if path.is_file())


def glibc_needed(program: Path) -> tuple[tuple[int, int], str]:
    """The highest symbol version, and a file that asks for it."""
    return max(
        ((int(major), int(minor)), name)
        for name, data in contents(program)
        if data.startswith(b"\x7fELF")
        for major, minor in re.findall(rb"\0GLIBC_(\d+)\.(\d+)", data)
    )


def check(program: Path, folder: bool, python: Python) -> None:
    if assets := [name for name, _ in contents(program) if ASSET.search(name)]:
        sys.exit(f"{program} holds {', '.join(assets)}")
    for name, data in contents(program):
        if "accesskit" in name and (unknown := sorted(crates.without_notice(data))):
            sys.exit(f"no notice for {', '.join(unknown)} in {name}: add each to build/crates.py")
    if not folder and program.stat().st_size > LARGEST_FILE:
        sys.exit(f"{program} is larger than {LARGEST_FILE:,} bytes")
    if python.platform == "linux":
        version, culprit = glibc_needed(program)
        needs = f"{program} needs glibc {version[0]}.{version[1]}"
        if version <= NEWEST_GLIBC:
            print(needs)
        elif python.home.is_relative_to(toolchains.FOLDER):
            sys.exit(f"{needs}, because of {culprit}")
        else:
            print(f"{needs}; a build with micromamba installed runs on older systems too")


def chosen_python(windows: bool, own: bool) -> AbstractContextManager[Python]:
    if windows and sys.platform != "win32":
        if missing := toolchains.missing_for_windows():
            sys.exit(f"--windows needs {', '.join(missing)}; see docs/building.md")
        return toolchains.under_wine()
    # The core is compiled by this Python, and loads only in the same version.
    fits = sys.platform == "linux" and sys.version.startswith(f"{toolchains.VERSION}.")
    if fits and not own and shutil.which("micromamba"):
        return nullcontext(toolchains.for_old_linux())
    return nullcontext(toolchains.own())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", action="store_true", help="a folder, which starts faster")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--windows", action="store_true", help="for Windows, under Wine")
    which.add_argument("--own-python", action="store_true", help="pack this Python; fetch none")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where to put it")
    parser.add_argument("--smoke-test", action="store_true", help="run it once it is built")
    options = parser.parse_args()
    if importlib.util.find_spec("PyInstaller") is None:
        sys.exit('PyInstaller is missing; install it with: python -m pip install ".[dev]"')
    with chosen_python(options.windows, options.own_python) as python:
        program = build(options.dist.resolve(), options.folder, python=python)
        check(program, options.folder, python)
        depth = [] if options.smoke_test else ["--core-only"]
        if python.run(ROOT / "build" / "smoke_test.py", program, *depth):
            sys.exit(1)
    files = program.parent.rglob("*") if options.folder else [program]
    size = sum(path.stat().st_size for path in files if not path.is_symlink())
    print(f"{program}: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
