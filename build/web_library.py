"""Run inside Pyodide by build/web.py: compiles the game, and what it needs of the standard library.

Compiled ahead, Python starts in a third of the time. The whole library would double the download.
"""

import ast
import importlib
import marshal
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

PROJECT, OUT = Path("/project"), Path("/out")
_DESKTOP_ONLY = (
    *("game.cli", "game.api", "game.frontends.sdl"),
    *("game.jobs.process", "game.jobs.server", "game.storage.background"),
)
# These are imported only on first use, by name or by other parts of the library.
_ENCODINGS = "ascii cp437 latin_1 unicode_escape utf_8_sig utf_16 utf_32"
_BYTE_ORDERS = "utf_16_be utf_16_le utf_32_be utf_32_le"
_LATE = (
    *(f"encodings.{name}" for name in f"{_ENCODINGS} {_BYTE_ORDERS}".split()),
    *("_strptime", "difflib"),
)


def _name_of(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _game_sources() -> dict[Path, bytes]:
    paths = (p for top in ("game", "assets_src") for p in sorted((PROJECT / top).rglob("*.py")))
    sources = {path.relative_to(PROJECT): path.read_bytes() for path in paths}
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


def main() -> None:
    from importlib.util import MAGIC_NUMBER

    game = _game_sources()
    imported = {name for source in game.values() for name in _imported_by(source)}
    standard = {name for name in imported if name.split(".")[0] in sys.stdlib_module_names}
    library = _library_sources(standard.union(_LATE))
    with zipfile.ZipFile(OUT / "library.zip", "w") as archive:
        for path, source in (library | game).items():
            # Pyodide's own modules read their docstrings.
            level = 0 if "pyodide" in path.parts[0] else 2
            tree = _without_signatures(source) if path in game else ast.parse(source)
            code = compile(tree, str(path), "exec", dont_inherit=True, optimize=level)
            compiled = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(str(path.with_suffix(".pyc"))), compiled)
        for path in sorted(OUT.glob("*.mo")):
            archive.writestr(zipfile.ZipInfo(f"game/text/locale/{path.name}"), path.read_bytes())


main()
