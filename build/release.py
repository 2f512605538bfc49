"""Packs what build/executable.py made into an archive, with licences, and writes its checksum."""

import argparse
import hashlib
import importlib.metadata
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import licences
import toolchains

from game import __version__

NAME = "russian-solitaire"
# Each system's `sys.platform`, and the toolchain that its executable is made from.
_SYSTEMS = {
    "linux-x86_64": ("linux", "linux-64"),
    "linux-aarch64": ("linux", "linux-aarch64"),
    "windows-x86_64": ("win32", "win-64"),
    "macos-arm64": ("darwin", None),
}


def pygame_version(toolchain: str | None) -> str:
    places = sys.path
    if toolchain:
        places = list(map(str, (toolchains.FOLDER / toolchain).glob("*ib/**/site-packages")))
    for found in importlib.metadata.distributions(name="pygame-ce", path=places):
        return found.version
    sys.exit("a release is built with micromamba; see docs/building.md")


def pack(system: str, parts: list[Path], dist: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        (top := Path(scratch, f"{NAME}-{__version__}-{system}")).mkdir()
        for part in parts:
            if part.is_dir():
                shutil.copytree(part, top / part.name, symlinks=True)
            else:
                shutil.copy(part, top)
        platform, toolchain = _SYSTEMS[system]
        notices = licences.text(platform, {"pygame-ce": pygame_version(toolchain)})
        (top / "licences.txt").write_text(notices, encoding="utf-8")
        if platform == "darwin":
            shutil.copy(ROOT / "build" / "macos-readme.txt", top / "Read me first.txt")
        dist.mkdir(parents=True, exist_ok=True)
        if system.startswith("macos"):  # ditto keeps an app's links and signature
            archive = dist / f"{top.name}.zip"
            subprocess.run(["ditto", "-c", "-k", "--keepParent", top, archive], check=True)
        else:
            form = "zip" if system.startswith("windows") else "gztar"
            archive = Path(shutil.make_archive(str(dist / top.name), form, scratch, top.name))
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_text(f"{digest}  {archive.name}\n")
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=_SYSTEMS)
    parser.add_argument("parts", nargs="+", type=Path, help="the files and folders to pack")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist" / "release")
    options = parser.parse_args()
    if absent := [str(path) for path in options.parts if not path.exists()]:
        parser.error(f"{', '.join(absent)} has not been built")
    if not shutil.which("npm"):
        parser.error("npm is missing; it fetches the texts of the licences")
    print(pack(options.system, options.parts, options.dist.resolve()))


if __name__ == "__main__":
    main()
