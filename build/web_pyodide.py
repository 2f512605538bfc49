"""Pyodide's own files, less the parts that the game never uses and that slow every launch."""

import io
import re
import zipfile
from collections import Counter
from pathlib import Path

_HEADER_BYTES, _IMPORTS, _EXPORTS = 8, 2, 7
_BINDING = re.compile(r'(\w+)=Module\["\1"\]=wasmExports\["(\w+)"\];')
_DECLARATION = re.compile(r"var [\w,]+;(?=function assignWasmExports)")
# This gives each function a single address, which only extension modules need.
_LISTING_OF_FUNCTIONS = "updateTableMap(0,wasmTable.length)"
# The game has no coroutines and loads no packages. These would import half of the library.
_STAND_INS = {
    "asyncio/__init__.py": (
        "class InvalidStateError(Exception): pass\n"
        "def get_event_loop(): raise RuntimeError('this Python has no asyncio')"
    ),
    "pyodide/webloop.py": (
        "from pyodide_js._api import scheduleCallback  # a snapshot must hold this\n"
        "def _initialize_event_loop(): pass"
    ),
    "pyodide/_package_loader.py": (
        "from pathlib import Path\n"
        "from pyodide_js import loadedPackages  # and this\n"
        "SITE_PACKAGES = DSO_DIR = Path('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
}


def library(path: Path) -> bytes:
    made = io.BytesIO()
    with zipfile.ZipFile(path) as whole, zipfile.ZipFile(made, "w") as trimmed:
        for name in whole.namelist():
            trimmed.writestr(name, _STAND_INS.get(name) or whole.read(name))
    return made.getvalue()


def without_unused_exports(wasm: bytes, script: str, callers: str) -> tuple[bytes, str]:
    """Some 8,000 are there only for extension modules. `callers` is all other JavaScript."""
    sections = _sections(wasm)
    uses = Counter(re.findall(r"\w+", f"{script} {callers} {sections[_IMPORTS].decode('latin-1')}"))
    unused = {
        variable: name
        for variable, name in _BINDING.findall(script)
        # It is declared, and named twice where it is bound.
        if uses[variable] == 3 and name.encode() not in sections[_IMPORTS] and uses[name] == 1
    }
    script = _BINDING.sub(lambda found: "" if found[1] in unused else found[0], script)
    script = _DECLARATION.sub(
        lambda found: f"var {','.join(v for v in found[0][4:-1].split(',') if v not in unused)};",
        script,
    )
    script = script.replace(_LISTING_OF_FUNCTIONS, "")
    sections[_EXPORTS] = _exports_without(sections[_EXPORTS], set(unused.values()))
    parts = (bytes([kind]) + _number(len(body)) + body for kind, body in sections.items())
    return wasm[:_HEADER_BYTES] + b"".join(parts), script


def _sections(wasm: bytes) -> dict[int, bytes]:
    stream, sections = io.BytesIO(wasm[_HEADER_BYTES:]), {}
    while kind := stream.read(1):
        sections[kind[0]] = stream.read(_read_number(stream))
    return sections


def _exports_without(section: bytes, names: set[str]) -> bytes:
    stream, kept = io.BytesIO(section), []
    for _ in range(_read_number(stream)):
        name, kind, index = stream.read(_read_number(stream)), stream.read(1), _read_number(stream)
        if name.decode() not in names:
            kept.append(_number(len(name)) + name + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def _read_number(stream: io.BytesIO) -> int:
    """WebAssembly writes seven bits to a byte, lowest first, with the top bit set if more come."""
    [byte] = stream.read(1)
    return byte if byte < 128 else byte - 128 + (_read_number(stream) << 7)


def _number(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _number(number >> 7)
