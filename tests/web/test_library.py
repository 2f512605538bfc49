"""The site's Python is trimmed, and a module that it lacks would fail only when first used."""

import gzip
import json
import subprocess

import pytest

_TAIL_CALL = bytes.fromhex("0061736d01000000 010401600000 03020100 0a0601040012000b")
_VALIDATE = "WebAssembly.validate(fs.readFileSync(0))"

_USE_EVERYTHING = """
import importlib, json, pathlib, sys, traceback
for path in pathlib.Path("/installed").rglob("*.pyc"):
    importlib.import_module(".".join(path.with_suffix("").parts[2:]).removesuffix(".__init__"))

from game.notation.parser import decode
samples = [("Дама пик".encode(name)) for name in ("utf-8-sig", "utf-16", "utf-32")]
found = [*map(decode, [*samples, "deal".encode("utf-16-be")])]
try:
    sys.pathh
except AttributeError:
    found.append(traceback.format_exc().splitlines()[-1].split(":")[0])
json.dumps(found)
"""


def test_every_module_imports_and_every_kind_of_text_is_read(new_tab, site):
    found = json.loads(new_tab().open(site).run_python(_USE_EVERYTHING))
    assert found == [*["Дама пик"] * 3, "deal", "AttributeError"]


def test_the_webassembly_needs_nothing_that_safari_gained_after_16_4(dist):
    """Of those, Node.js 20 has only tail calls."""
    if not subprocess.check_output(["node", "--version"]).startswith(b"v20."):
        pytest.skip("later versions of Node.js cannot turn such features off")
    command = ["node", "--no-experimental-wasm-return-call", "-p", _VALIDATE]
    ours = gzip.decompress(next(dist.glob("python/wasm-*")).read_bytes())
    valid = [subprocess.check_output(command, input=wasm) for wasm in (ours, _TAIL_CALL)]
    assert valid == [b"true\n", b"false\n"]
