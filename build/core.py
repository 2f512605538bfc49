"""Compiles each module of game/solver/core that has a .pxd. Installing does this too."""

import runpy
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "game.solver.core"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the annotations are for mypy, and the .pxd for C
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


def compile_core() -> list[Path]:
    """Compiles the core and returns its files. Raises whatever Cython or the C compiler does."""
    from setuptools import Distribution  # type: ignore[import-untyped]

    core = _package()
    stamp, folder = core["source_stamp"](), core["COMPILED"]
    with tempfile.TemporaryDirectory() as scratch, chdir(ROOT):
        command = Distribution({"ext_modules": _as_c(scratch)}).get_command_obj("build_ext")
        command.build_lib = command.build_temp = scratch
        command.parallel = True
        command.ensure_finalized()
        command.run()
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for built in command.get_outputs():
            shutil.copy(built, folder)
    (folder / core["STAMP"]).write_text(stamp)
    return sorted(folder.iterdir())


def core_for_this_python() -> Path:
    """The folder of the compiled core, which is compiled again only if the source has changed."""
    if (core := _package())["STATE"] != "compiled":
        compile_core()
    return Path(core["COMPILED"])


def core_for_windows(compiler: str, home: Path, version: str) -> Path:
    """The folder of a core cross-compiled for the Windows Python in `home`, and kept there."""
    core, folder, digits = _package(), home / "core", version.replace(".", "")
    stamp, stamp_file = core["source_stamp"](), folder / core["STAMP"]
    if stamp_file.exists() and stamp_file.read_text() == stamp:
        return folder
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    command = [compiler, "-shared", "-O3", "-s", "-static-libgcc", "-DMS_WIN64", "-DNDEBUG"]
    with tempfile.TemporaryDirectory() as scratch, chdir(ROOT):
        for module in _as_c(scratch):
            made = folder / f"{module.name.rpartition('.')[2]}.cp{digits}-win_amd64.pyd"
            inputs = [f"-I{home / 'include'}", *module.sources, home / f"python{digits}.dll"]
            subprocess.run([*command, *inputs, "-o", made], check=True)
    stamp_file.write_text(stamp)
    return folder


def _package() -> dict[str, Any]:
    return runpy.run_path(str(ROOT.joinpath(*PACKAGE.split("."), "__init__.py")))


def _as_c(scratch: str) -> Any:
    from Cython.Build import cythonize
    from setuptools import Extension

    flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
    extensions = [
        Extension(
            f"{PACKAGE}.{path.stem}",
            [str(path.with_suffix(".py").relative_to(ROOT))],
            extra_compile_args=flags,
        )
        for path in sorted(_package()["SOURCE"].glob("*.pxd"))
        if not path.read_text().startswith("# inline only")
    ]
    return cythonize(  # type: ignore[no-untyped-call]
        extensions, build_dir=scratch, compiler_directives=DIRECTIVES, quiet=True
    )


if __name__ == "__main__":
    print(*compile_core(), sep="\n")
