"""Builds the game as a static web site. It needs Node.js and npm."""

import argparse
import hashlib
import json
import lzma
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import deflate
import licences
import web_page
import web_pyodide

from game.text.language import write_catalogues

WEB = ROOT / "web"
SOURCE, PYODIDE = WEB / "src", WEB / "node_modules" / "pyodide"
SERVICE_WORKER = "service-worker.js"
LARGEST_SITE = 6_000_000
_BUILT_WITH = ("pyodide", "xz-decompress", "esbuild")
_LIBRARIES = ("cachetools", "qrcodegen")  # Those that the game imports in a browser.
_BEST_OF_LIBDEFLATE = 12  # It makes the WebAssembly 4% smaller than zlib can.
_XZ = [{"id": lzma.FILTER_LZMA2, "pb": 0}]


class BuildError(Exception):
    pass


def _run(program: str, *words: str | Path) -> None:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} was not found; install Node.js 20 or later, with npm")
    if subprocess.run([found, *words], cwd=WEB, stdout=subprocess.DEVNULL).returncode:
        raise BuildError(f"{program} {words[0]} failed")


def _pinned(package: str) -> str:
    listed = json.loads((WEB / "package.json").read_text())
    return str((listed["dependencies"] | listed["devDependencies"])[package])


def _install_packages() -> None:
    with suppress(OSError):
        paths = (WEB / "node_modules" / name / "package.json" for name in _BUILT_WITH)
        installed = (json.loads(path.read_text()) for path in paths)
        if all(each["version"] == _pinned(each["name"]) for each in installed):
            return
    _run("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts")


def _scripts() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as out:
        _run("node", "bundle.js", out)
        return {path.name: path.read_bytes() for path in sorted(Path(out).iterdir())}


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _copy_libraries(folder: Path) -> None:
    for library in _LIBRARIES:
        for file in metadata.files(library) or ():
            if file.suffix == ".py":
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                (folder / file).write_bytes(file.read_binary())


def _runtime(callers: str) -> dict[str, bytes]:
    """What web/src/runtime.js starts Python from. web/src/packs.js reads the two packs."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        write_catalogues(out)
        _copy_libraries(out / "libraries")
        (out / "sources.zip").write_bytes(web_pyodide.library(PYODIDE / "python_stdlib.zip"))
        _run("node", "run-python.js", ROOT, out, "build/web_library.py")
        library = (out / "library.zip").read_bytes()
        packs = {name: _files_in(out / name) for name in ("first", "later")}
    listing = {name: {path: len(data) for path, data in packs[name].items()} for name in packs}
    listing["lock"] = json.loads((PYODIDE / "pyodide-lock.json").read_text()) | {"packages": {}}
    wasm, script = web_pyodide.without_unused_exports(
        (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        (PYODIDE / "pyodide.asm.mjs").read_text(encoding="utf-8"),
        callers,
    )
    return {
        "wasm.wasm": wasm,
        "script.js": script.encode(),
        "library.zip": library,
        "first.pack": b"".join([json.dumps(listing).encode(), b"\n", *packs["first"].values()]),
        "later.pack": b"".join(packs["later"].values()),
    }


def _packed(data: bytes, suffix: str) -> bytes:
    """xz would save 0.9 MB more on the WebAssembly, but takes a phone over a second to unpack."""
    if suffix == "wasm":
        return bytes(deflate.gzip_compress(data, _BEST_OF_LIBDEFLATE))
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=_XZ)


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def _source(name: str) -> str:
    return (SOURCE / name).read_text(encoding="utf-8")


def site_files() -> dict[str, bytes]:
    """Nearly every name holds a digest of its file, so that no cache can mix two versions."""
    _install_packages()
    app, files, listed = _scripts(), {}, {}
    service_worker = app.pop(SERVICE_WORKER)
    for file, data in _runtime(b" ".join(app.values()).decode()).items():
        name, suffix = file.split(".")
        url = f"python/{name}-{_digest(data)}.{suffix}"
        packed = files[f"{url}.bin"] = _packed(data, suffix)
        listed[name] = {"url": url, "size": len(packed)}
    app |= web_page.icons() | web_page.rule_pictures()
    folder = f"app-{_digest(*app.values())}"
    files |= {f"{folder}/{name}": data for name, data in app.items()}
    files |= (manifests := web_page.manifests(folder))
    files["licences.txt"] = licences.text("emscripten", {"Pyodide": _pinned("pyodide")}).encode()
    page = web_page.page(_source("index.html"), _source("style.css"), folder, listed)
    version = _digest(page.encode(), *manifests.values(), files["licences.txt"])
    heading = f'const VERSION = "{version}";\nconst FILES = {json.dumps(list(files))};\n'
    return files | {
        "index.html": f"{page}<!-- {version} -->\n".encode(),
        SERVICE_WORKER: heading.encode() + service_worker,
        # Pyodide's licence asks that the source of a changed copy be offered with it.
        "pyodide-changes.txt": Path(web_pyodide.__file__).read_bytes(),
    }


def build(dist: Path) -> int:
    """Gives the site's size in bytes."""
    if dist.exists() and any(dist.iterdir()) and not (dist / SERVICE_WORKER).exists():
        raise BuildError(f"{dist} holds something other than the site, so it is left alone")
    files = site_files()
    if (size := sum(map(len, files.values()))) > LARGEST_SITE:
        raise BuildError(f"the site would take {size:,} bytes, which is over {LARGEST_SITE:,}")
    for earlier in (*dist.glob("app-" + "?" * 12), *dist.glob("python")):
        shutil.rmtree(earlier)
    for name, data in files.items():
        (dist / name).parent.mkdir(parents=True, exist_ok=True)
        (dist / name).write_bytes(data)
    return size


def serve(dist: Path, port: int) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory=dist)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server, suppress(KeyboardInterrupt):
        print(f"http://localhost:{server.server_port}/", flush=True)
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist" / "web", metavar="DIR")
    parser.add_argument("--serve", action="store_true", help="then serve it on localhost")
    parser.add_argument("--port", type=int, default=8000, help="8000 unless given; 0 for any")
    options = parser.parse_args()
    try:
        print(f"{options.dist}: {build(options.dist):,} bytes", flush=True)
        if options.serve:
            serve(options.dist, options.port)
    except (BuildError, OSError, OverflowError) as error:
        parser.exit(2, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
