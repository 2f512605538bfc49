"""Run inside Pyodide by build/web.py: compiles the game, and what it needs of the standard library.

Compiled ahead, Python starts in a third of the time. The whole library would double the download.
It writes library.zip, and the game's files in two folders: `first` for the first table, and
`later`.
"""

import ast
import importlib
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

PROJECT, OUT = Path("/project"), Path("/out")
INSTALLED = Path("/installed")
_PHONE = [0, 0, 390, 844, 3]
_DESKTOP_ONLY = (
    "game.cli",
    "game.api",
    "game.frontends.sdl",
    "game.jobs.process",
    "game.jobs.server",
    "game.storage.background",
    # These parts of a library go unused, and would bring `inspect` with them.
    "cachetools._cachedmethod",
    "cachetools._descriptor",
    "cachetools.func",
)
# These are imported only on first use, by name or by other parts of the library.
_ENCODINGS = "ascii cp437 latin_1 unicode_escape utf_8_sig utf_16 utf_32"
_BYTE_ORDERS = "utf_16_be utf_16_le utf_32_be utf_32_le"
_LATE = (
    *(f"encodings.{name}" for name in f"{_ENCODINGS} {_BYTE_ORDERS}".split()),
    "_strptime",
    "difflib",
)


def _name_of(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _game_sources() -> dict[Path, bytes]:
    paths = (p for top in ("game", "assets_src") for p in sorted((PROJECT / top).rglob("*.py")))
    sources = {path.relative_to(PROJECT): path.read_bytes() for path in paths}
    libraries = OUT / "libraries"
    sources |= {p.relative_to(libraries): p.read_bytes() for p in sorted(libraries.rglob("*.py"))}
    return {p: text for p, text in sources.items() if not _name_of(p).startswith(_DESKTOP_ONLY)}


def _imported_by(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _library_sources(names: set[str]) -> dict[Path, bytes]:
    """These, what they import, and what Pyodide imported to start."""
    for name in sorted(names):
        with suppress(ImportError):  # one for another system
            importlib.import_module(name)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as whole:
        paths = (Path(name) for name in sorted(whole.namelist()) if name.endswith(".py"))
        return {path: whole.read(str(path)) for path in paths if _name_of(path) in sys.modules}


def _without_signatures(source: bytes) -> ast.Module:
    """Each annotated function would otherwise bring another, that nothing calls."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def _compiled(path: Path, tree: ast.Module) -> bytes:
    from importlib.util import MAGIC_NUMBER

    level = 0 if "pyodide" in path.parts[0] else 2  # Pyodide's own modules read their docstrings
    code = compile(tree, str(path), "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write(folder: Path, path: Path, data: bytes) -> None:
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_bytes(data)


def _opened_by_a_first_visit() -> set[str]:
    opened: set[str] = set()
    sys.addaudithook(lambda event, details: opened.add(str(details[0])) if event == "open" else 0)
    sys.path.insert(0, str(INSTALLED))
    importlib.import_module("game.frontends.web.rehearsal").rehearse(json.dumps(_PHONE), "en")
    return opened.copy()


def main() -> None:
    game = _game_sources()
    imported = {name for source in game.values() for name in _imported_by(source)}
    standard = {name for name in imported if name.split(".")[0] in sys.stdlib_module_names}
    for path, source in game.items():
        _write(INSTALLED, path.with_suffix(".pyc"), _compiled(path, _without_signatures(source)))
    for path in OUT.glob("*.mo"):
        _write(INSTALLED, Path("game/text/locale", path.name), path.read_bytes())
    for path in (PROJECT / "game/data").rglob("*"):
        if path.is_file() and path.suffix not in (".py", ".pyc", ".md"):
            _write(INSTALLED, path.relative_to(PROJECT), path.read_bytes())
    first = _opened_by_a_first_visit()
    for path in filter(Path.is_file, INSTALLED.rglob("*")):
        pack = OUT / ("first" if str(path) in first else "later")
        _write(pack, path.relative_to(INSTALLED), path.read_bytes())
    with zipfile.ZipFile(OUT / "library.zip", "w") as archive:
        for path, source in _library_sources(standard.union(_LATE)).items():
            name = str(path.with_suffix(".pyc"))
            archive.writestr(zipfile.ZipInfo(name), _compiled(path, ast.parse(source)))


main()
